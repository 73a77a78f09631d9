"""The part of GitHub's REST API that the bot may use. Each endpoint returns a status and a document."""

import hashlib
import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from urllib.parse import urlencode

from tests.standins.github import documents
from tests.standins.github.world import APP_ID, MANIFEST_CODE, TOKEN_LOGIN, World, app_private_key, now

ENDPOINTS = []
_REPO = "/repos/{owner}/{name}"
_ISSUE = _REPO + r"/issues/{number:\d+}"
_COMMENT = _REPO + "/issues/comments/{comment}"
_REPOSITORY_PART = re.compile(r"^/repos/[^/]+/[^/]+|^/repositories/\d+")


class Refusal(Exception):
    def __init__(self, status, message, headers=None):
        self.status, self.message, self.headers = status, message, headers or {}


@dataclass
class Call:
    world: World
    path: str
    parts: dict
    query: dict
    body: object
    method: str = "GET"
    login: str | None = None
    installation: int | None = None
    as_app: bool = False

    @property
    def api(self):
        return self.world.api_url

    @property
    def named_path(self):
        return _REPOSITORY_PART.sub(f"/repos/{self._found.name}", self.path) if self._found else self.path

    def url_by_id(self, query):
        path = _REPOSITORY_PART.sub(f"/repositories/{self._found.id}", self.path) if self._found else self.path
        return f"{self.api}{path}?{urlencode(query)}".removesuffix("?")

    @property
    def repo(self):
        repo = self._found
        if not repo or (repo.private and not self.login) or self.installation not in (None, repo.installation):
            raise Refusal(404, "Not Found")
        if "name" in self.parts and self._asked_name != repo.name:
            status = 301 if self.method == "GET" else 307
            raise Refusal(status, "Moved Permanently", {"Location": self.url_by_id(self.query)})
        return repo

    @property
    def issue(self):
        issue = self.repo.issues.get(int(self.parts["number"]))
        if not issue:
            raise Refusal(404, "Not Found")
        if not self.repo.has_issues:
            raise Refusal(410, "Issues are disabled for this repo")
        if issue.deleted:
            raise Refusal(410, "This issue was deleted")
        if moved := issue.moved_to:
            location = f"{self.api}/repositories/{moved.repo.id}/issues/{moved.number}"
            raise Refusal(301, "Moved Permanently", {"Location": location})
        return issue

    @property
    def comment(self):
        for issue in self.repo.issues.values():
            for comment in issue.comments:
                if str(comment.id) == self.parts["comment"]:
                    return comment
        raise Refusal(404, "Not Found")

    @property
    def signed_in(self):
        if not self.login:
            raise Refusal(401, "Requires authentication")
        return self.login

    @property
    def comment_text(self):
        if "body" not in self.body:
            raise Refusal(422, "Invalid request.")
        if len(self.body["body"]) > 65_536:
            raise Refusal(422, "Body is too long (maximum is 65536 characters)")
        return self.body["body"].strip()

    @property
    def _asked_name(self):
        return f"{self.parts.get('owner')}/{self.parts.get('name')}".lower()

    @property
    def _found(self):
        by_id = {str(repo.id): repo for repo in self.world.repos.values()}
        return by_id.get(self.parts.get("repository_id")) or self.world.repos.get(self._asked_name)


def endpoint(method, path):
    def register(function):
        ENDPOINTS.append((method, path, function))
        return function

    return register


@endpoint("GET", "/user")
def user(call):
    if call.signed_in not in (TOKEN_LOGIN, *call.world.user_tokens.values()):
        raise Refusal(403, "Resource not accessible by integration")
    return 200, documents.profile(call.api, call.login)


@endpoint("GET", "/app")
def app(call):
    return 200, documents.app(call.api)


@endpoint("POST", "/app-manifests/{code}/conversions")
def convert_manifest(call):
    if call.parts["code"] != MANIFEST_CODE:
        raise Refusal(404, "Not Found")
    credentials = {"client_id": "client", "client_secret": "secret", "webhook_secret": "standin-webhook-secret"}
    return 201, documents.app(call.api) | credentials | {"id": int(APP_ID), "pem": app_private_key()}


@endpoint("GET", "/app/installations")
def installations(call):
    numbers = {repo.installation for repo in call.world.repos.values() if repo.installation}
    return 200, [documents.installation(call.api, number) for number in sorted(numbers)]


@endpoint("POST", "/app/installations/{installation}/access_tokens")
def access_token(call):
    token = f"standin-installation-token-{len(call.world.exchanges)}"
    call.world.installation_tokens[token] = int(call.parts["installation"])
    return 201, {"token": token, "expires_at": documents.timestamp(now() + timedelta(hours=1))}


@endpoint("GET", "/installation/repositories")
def installed_repositories(call):
    repos = dict.fromkeys(repo for repo in call.world.repos.values() if repo.installation == call.installation)
    return 200, {"total_count": len(repos), "repositories": [documents.repository(call.api, repo) for repo in repos]}


@endpoint("GET", _REPO)
def repository(call):
    in_full = {"has_discussions": False, "network_count": 0, "subscribers_count": 0}
    return 200, documents.repository(call.api, call.repo) | in_full | {"pushed_at": documents.timestamp(now())}


@endpoint("GET", _REPO + "/installation")
def installation(call):
    if not call.repo.installation:
        raise Refusal(404, "Not Found")
    return 200, documents.installation(call.api, call.repo.installation)


@endpoint("GET", _REPO + "/issues")
def issues(call):
    since = datetime.fromisoformat(call.query.get("since", documents.LONG_AGO))
    found = [
        issue
        for issue in call.repo.issues.values()
        if call.query.get("state", "open") in (issue.state, "all")
        and issue.updated_at >= since
        and not (issue.deleted or issue.moved_to)
    ]
    order = call.query.get("sort", "created") + "_at"
    found.sort(key=lambda issue: (getattr(issue, order), issue.number), reverse=call.query.get("direction") != "asc")
    return 200, [documents.issue(call.api, issue) for issue in found]


@endpoint("GET", _ISSUE)
def issue(call):
    return 200, documents.issue(call.api, call.issue)


@endpoint("GET", _ISSUE + "/comments")
def comments(call):
    return 200, [documents.comment(call.api, comment) for comment in call.issue.comments]


@endpoint("POST", _ISSUE + "/comments")
def post_comment(call):
    if call.issue.locked:
        raise Refusal(403, "Unable to create comment because issue is locked.")
    return 201, documents.comment(call.api, call.world.comment(call.issue, call.comment_text, by=call.signed_in))


@endpoint("PATCH", _COMMENT)
def edit_comment(call):
    call.world.edit_comment(call.comment, call.comment_text)
    return 200, documents.comment(call.api, call.comment)


@endpoint("DELETE", _COMMENT)
def delete_comment(call):
    call.world.delete_comment(call.comment)
    return 204, None


@endpoint("GET", _COMMENT + "/reactions")
def reactions(call):
    return 200, [documents.reaction(call.api, *each) for each in call.comment.reactions]


@endpoint("POST", _COMMENT + "/reactions")
def react(call):
    reaction = (call.signed_in, call.body["content"])
    is_new = reaction not in call.comment.reactions
    call.comment.reactions += [reaction] * is_new
    return 201 if is_new else 200, documents.reaction(call.api, *reaction)


@endpoint("GET", _REPO + "/labels")
def labels(call):
    return 200, [documents.label(call.api, name) for name in call.repo.labels]


@endpoint("POST", _ISSUE + "/labels")
def add_labels(call):
    for name in call.body["labels"]:
        call.world.label(call.issue, name, by=call.signed_in)
    return 200, [documents.label(call.api, name) for name in call.issue.labels]


@endpoint("DELETE", _ISSUE + "/labels/{label}")
def remove_label(call):
    if call.parts["label"] not in call.issue.labels:
        raise Refusal(404, "Label does not exist")
    call.world.change(
        call.issue, "unlabeled", labels=[name for name in call.issue.labels if name != call.parts["label"]]
    )
    return 200, [documents.label(call.api, name) for name in call.issue.labels]


@endpoint("GET", _ISSUE + "/events")
def events(call):
    return 200, [documents.labelling(call.api, *each) for each in call.issue.labellings]


@endpoint("GET", _REPO + "/collaborators/{login}/permission")
def permission(call):
    login = call.signed_in and call.parts["login"]
    return 200, documents.permission(call.api, login, call.repo.roles.get(login, "read"))


@endpoint("GET", _REPO + "/contents/{path:.+}")
def contents(call):
    path, files = call.parts["path"], call.repo.files
    if path in files:
        return 200, documents.file(call.api, path, files[path])
    if inside := [name for name in files if name.rpartition("/")[0] == path]:
        return 200, [documents.folder_entry(call.api, name, files[name]) for name in inside]
    raise Refusal(404, "Not Found")


@endpoint("GET", _REPO + "/commits")
def commits(call):
    wanted = call.query.get("path", "")
    files = {path: text for path, text in call.repo.files.items() if f"{path}/".startswith(f"{wanted}/".lstrip("/"))}
    sha = hashlib.sha1(repr(files).encode()).hexdigest()
    return 200, [documents.commit(call.api, call.repo.committed_at) | {"sha": sha}] if files else []


@endpoint("GET", _REPO + "/tarball/{ref}")
def tarball(call):
    raise Refusal(302, "Found", {"Location": f"{call.api}/codeload/{call.repo.name}"})
