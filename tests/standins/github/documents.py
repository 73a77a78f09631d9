"""The stand-in's JSON, with every field that GitHub's description requires."""

import base64
import hashlib
import zlib

LONG_AGO = "2020-01-01T00:00:00Z"
_DATES = {"created_at": LONG_AGO, "updated_at": LONG_AGO}
_REACTIONS = ("+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes")
_ROLES = ("read", "triage", "write", "maintain", "admin")
_USER_LINKS = "avatar events followers following gists html organizations received_events repos starred subscriptions"
_REPOSITORY_LINKS = """archive assignees blobs branches clone collaborators comments commits compare contents
contributors deployments downloads events forks git git_commits git_refs git_tags hooks html issue_comment issue_events
issues keys labels languages merges milestones notifications pulls releases ssh stargazers statuses subscribers
subscription svn tags teams trees"""


def timestamp(moment):
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")


def _node(url, links=""):
    number = zlib.crc32(url.encode())
    return {"id": number, "node_id": f"N_{number}", "url": url} | {f"{k}_url": f"{url}/{k}" for k in links.split()}


def user(api, login):
    if login is None:
        return None
    details = {"login": login, "type": "Bot" if login.endswith("[bot]") else "User"}
    return (
        _node(f"{api}/users/{login.removesuffix('[bot]')}", _USER_LINKS)
        | details
        | {"gravatar_id": "", "site_admin": False}
    )


def profile(api, login):
    blanks = dict.fromkeys(["bio", "blog", "company", "email", "hireable", "location", "name"])
    counts = dict.fromkeys(["followers", "following", "public_gists", "public_repos"], 0)
    return user(api, login) | blanks | counts | _DATES | {"user_view_type": "public"}


def repository(api, repo):
    owner, name = repo.name.split("/")
    return (
        _node(f"{api}/repos/{repo.name}", _REPOSITORY_LINKS)
        | dict.fromkeys(["description", "homepage", "language", "license", "mirror_url", "pushed_at"])
        | dict.fromkeys(
            ["fork", "has_downloads", "has_projects", "has_wiki", "has_pages", "archived", "disabled"], False
        )
        | dict.fromkeys(["forks", "forks_count", "open_issues", "open_issues_count", "size"], 0)
        | dict.fromkeys(["stargazers_count", "watchers", "watchers_count"], 0)
        | {"id": repo.id, "name": name, "full_name": repo.name, "owner": user(api, owner), "private": repo.private}
        | {
            "default_branch": "main",
            "has_issues": repo.has_issues,
            "html_url": f"https://github.com/{repo.name}",
            **_DATES,
        }
    )


def label(api, name):
    blanks = dict.fromkeys(["description", "archived_at", "archived_by"])
    return _node(f"{api}/labels/{name.encode().hex()}") | blanks | {"name": name, "color": "ededed", "default": False}


def _post(api, post, repo):
    return {
        "body": post.body,
        "user": user(api, post.author),
        "created_at": timestamp(post.created_at),
        # Only a collaborator with write access shows; a private member of the organisation looks like anyone.
        "author_association": "COLLABORATOR" if repo.roles.get(post.author) in _ROLES[2:] else "NONE",
    }


def issue(api, issue):
    repository_url = f"{api}/repos/{issue.repo.name}"
    pull = {"pull_request": dict.fromkeys(["url", "html_url", "diff_url", "patch_url"], issue.url)}
    return {
        **_node(f"{repository_url}/issues/{issue.number}", "comments events labels"),
        **_post(api, issue, issue.repo),
        **dict.fromkeys(["assignee", "milestone", "closed_at"]),
        **(pull if issue.is_pull else {}),
        "html_url": issue.url,
        "repository_url": repository_url,
        "number": issue.number,
        "title": issue.title,
        "state": issue.state,
        "locked": issue.locked,
        "labels": [label(api, name) for name in issue.labels],
        "comments": len(issue.comments),
        "updated_at": timestamp(issue.updated_at),
    }


def comment(api, comment):
    issues = f"{api}/repos/{comment.issue.repo.name}/issues"
    contents = [content for _, content in comment.reactions]
    counts = {"total_count": len(contents)} | {content: contents.count(content) for content in _REACTIONS}
    return {
        **_node(f"{issues}/comments/{comment.id}"),
        **_post(api, comment, comment.issue.repo),
        "id": comment.id,
        "html_url": f"{comment.issue.url}#issuecomment-{comment.id}",
        "issue_url": f"{issues}/{comment.issue.number}",
        "updated_at": timestamp(comment.created_at),
        "minimized": {"reason": "outdated"} if comment.hidden else None,
        "reactions": {"url": f"{issues}/comments/{comment.id}/reactions", **counts},
    }


def reaction(api, login, content):
    return _node(f"{api}/reactions") | {"user": user(api, login), "content": content, "created_at": LONG_AGO}


def labelling(api, name, actor, at):
    blanks = dict.fromkeys(["commit_id", "commit_url", "performed_via_github_app"])
    details = {"event": "labeled", "label": {"name": name, "color": "ededed"}, "created_at": timestamp(at)}
    return _node(f"{api}/events") | blanks | details | {"actor": user(api, actor)}


def permission(api, login, role):
    rights = dict(zip(("pull", "triage", "push", "maintain", "admin"), _ROLES, strict=True))
    held = {right: _ROLES.index(role) >= _ROLES.index(least) for right, least in rights.items()}
    return {
        "permission": {"triage": "read", "maintain": "write"}.get(role, role),
        "role_name": role,
        "user": user(api, login) | {"role_name": role, "permissions": held},
    }


def folder_entry(api, path, text):
    url, data = f"{api}/contents/{path}", text.encode()
    links = dict.fromkeys(["url", "git_url", "html_url", "download_url"], url)
    details = {"name": path.rpartition("/")[2], "path": path, "sha": hashlib.sha1(data).hexdigest(), "size": len(data)}
    return {"type": "file", "_links": dict.fromkeys(["git", "html", "self"], url)} | links | details


def file(api, path, text):
    return folder_entry(api, path, text) | {"encoding": "base64", "content": base64.encodebytes(text.encode()).decode()}


def commit(api, at):
    place = {"sha": "0" * 40, "url": f"{api}/commits/0"}
    signature = {"name": "Maintainer", "email": "maintainer@example.com", "date": timestamp(at)}
    details = {"author": signature, "committer": signature, "comment_count": 0, "message": "Add", "tree": place}
    people = {"author": None, "committer": None, "parents": []}
    return _node(place["url"], "html comments") | place | people | {"commit": details | {"url": place["url"]}}


def app(api):
    details = {"slug": "kubetriage", "name": "kubetriage", "description": None, "permissions": {}, "events": []}
    return _node(f"{api}/app", "external html") | details | _DATES | {"owner": user(api, "acme")}


def installation(api, number):
    return (
        _node(f"{api}/app/installations/{number}", "access_tokens html repositories")
        | dict.fromkeys(["account", "single_file_name", "suspended_by", "suspended_at"])
        | {"id": number, "app_id": 1, "app_slug": "kubetriage", "target_id": 1, "target_type": "Organization"}
        | {"repository_selection": "all", "events": ["issues", "issue_comment"], **_DATES}
        | {"permissions": {"contents": "read", "issues": "write", "metadata": "read"}}
    )
