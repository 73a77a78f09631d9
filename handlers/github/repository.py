"""The calls that the bot makes on one repository. There is none that closes, locks or assigns."""

import base64
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from urllib.parse import quote, urlencode

from handlers.github.client import Client, GitHubError
from handlers.github.payloads import (
    Comment,
    Commit,
    Content,
    Issue,
    IssueEvent,
    Label,
    Permission,
    Reaction,
    Rendered,
    RepositoryDetails,
    Visibility,
)


@contextmanager
def tolerating(*statuses: int) -> Iterator[None]:
    try:
        yield
    except GitHubError as error:
        if error.status not in statuses:
            raise


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


class Repository:
    def __init__(self, client: Client, name: str) -> None:
        self.name = name
        self._client = client
        self._path = f"/repos/{name}"

    def is_private(self) -> bool:
        return self.visibility().private

    def visibility(self) -> Visibility:
        return self._client.get(self._path, Visibility)

    def details(self) -> RepositoryDetails:
        return self._client.get(self._path, RepositoryDetails)

    def token_scopes(self) -> list[str] | None:
        """Only a classic token has any."""
        stated = self._client.request("GET", self._path).headers.get("x-oauth-scopes")
        return None if stated is None else stated.replace(",", " ").split()

    def try_to_comment(self, number: int) -> None:
        """Raises if the credential may not. A comment without a body is never made: with the right, it gets 422."""
        with tolerating(422):
            self._client.request("POST", f"{self._path}/issues/{number}/comments", {})

    def seconds_until_spare_quota(self) -> float:
        return self._client.limits.seconds_until_spare()

    def sibling(self, name: str) -> "Repository":
        """Another repository, as this one's credential sees it."""
        return Repository(self._client, name)

    def last_commit(self, ref: str, path: str) -> str | None:
        """Without `ref`, on the default branch; without `path`, of any file."""
        query = urlencode({name: value for name, value in {"sha": ref, "path": path, "per_page": 1}.items() if value})
        return next((each.sha for each in self._client.get(f"{self._path}/commits?{query}", list[Commit])), None)

    def archive_url(self, commit: str) -> str:
        return self._client.request("GET", f"{self._path}/tarball/{quote(commit)}").headers.get("location", "")

    def issue(self, number: int) -> Issue:
        return self._client.get(f"{self._path}/issues/{number}", Issue)

    def issues(self, query: Mapping[str, str]) -> Iterator[Issue]:
        return (i for i in self._client.every(f"{self._path}/issues", Issue, query) if i.pull_request is None)

    def updated_since(self, since: datetime, etag: str | None) -> tuple[list[Issue], str | None]:
        """Issues and pull requests, with the ETag for next time.

        Newest first: whatever changes lands on the first page, so its ETag stands for all of them, and an
        issue that is updated while we page makes another repeat instead of slipping past.
        """
        query = {"state": "all", "sort": "updated", "direction": "desc", "since": timestamp(since)}
        pages = list(self._client.pages(f"{self._path}/issues", query, etag=etag))
        issues = [issue for page in pages for issue in page.parse(list[Issue])]
        return issues, pages[0].headers.get("etag") if pages else etag

    def comments(self, number: int) -> list[Comment]:
        return list(self._client.every(f"{self._path}/issues/{number}/comments", Comment))

    def rendered_body(self, number: int, comment_id: int) -> str:
        """Of a comment, or with the id 0 of the issue itself."""
        post = f"comments/{comment_id}" if comment_id else number
        with tolerating(404):
            answer = self._client.request("GET", f"{self._path}/issues/{post}", media="github.full")
            return answer.parse(Rendered).body_html or ""
        return ""

    def post_comment(self, number: int, body: str) -> Comment:
        return self._client.request("POST", f"{self._path}/issues/{number}/comments", {"body": body}).parse(Comment)

    def edit_comment(self, comment_id: int, body: str) -> None:
        with tolerating(404):
            self._client.request("PATCH", f"{self._path}/issues/comments/{comment_id}", {"body": body})

    def delete_comment(self, comment_id: int) -> None:
        with tolerating(404):
            self._client.request("DELETE", f"{self._path}/issues/comments/{comment_id}")

    def reactions(self, comment_id: int) -> list[Reaction]:
        with tolerating(404):
            return list(self._client.every(f"{self._path}/issues/comments/{comment_id}/reactions", Reaction))
        return []

    def thumbs_up(self, comment_id: int) -> None:
        with tolerating(404):
            self._client.request("POST", f"{self._path}/issues/comments/{comment_id}/reactions", {"content": "+1"})

    def has_label(self, name: str) -> bool:
        return any(label.name.lower() == name.lower() for label in self._client.every(f"{self._path}/labels", Label))

    def add_label(self, number: int, name: str) -> None:
        self._client.request("POST", f"{self._path}/issues/{number}/labels", {"labels": [name]})

    def remove_label(self, number: int, name: str) -> None:
        with tolerating(404):
            self._client.request("DELETE", f"{self._path}/issues/{number}/labels/{quote(name, safe='')}")

    def last_labelling(self, number: int, name: str) -> IssueEvent | None:
        with tolerating(404):
            events = self._client.every(f"{self._path}/issues/{number}/events", IssueEvent)
            added = [e for e in events if e.event == "labeled" and e.label and e.label.name.lower() == name.lower()]
            return added[-1] if added else None
        return None

    def permission(self, login: str) -> Permission:
        return self._client.get(f"{self._path}/collaborators/{quote(login, safe='')}/permission", Permission)

    def read_file(self, path: str) -> str | None:
        """From the default branch; None if there is no such file."""
        found = self._contents(path)
        if not isinstance(found, Content) or found.type != "file":
            return None
        if found.size and not found.content:
            return "\0"  # GitHub withholds a file over 1 MB: make it invalid YAML rather than an empty file
        return base64.b64decode(found.content).decode("utf-8-sig", errors="replace")

    def list_folder(self, path: str) -> list[Content]:
        found = self._contents(path)
        return found if isinstance(found, list) else []

    def first_commit_date(self, path: str) -> datetime | None:
        commits = self._client.every(f"{self._path}/commits", Commit, {"path": path})
        return min((commit.commit.committer.date for commit in commits), default=None)

    def _contents(self, path: str) -> Content | list[Content] | None:
        with tolerating(404):
            return self._client.get_cached(f"{self._path}/contents/{quote(path)}", Content | list[Content])  # type: ignore[arg-type]
        return None
