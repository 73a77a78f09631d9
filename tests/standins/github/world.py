"""What the stand-in GitHub holds, and what people can do to it. Each act leaves its webhook event in the outbox."""

import itertools
import threading
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import cache

from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from tests.standins.github import documents, faults

REPO = "acme/widgets"
REPORTER, MAINTAINER, STRANGER = "reporter", "maintainer", "stranger"
TOKEN, TOKEN_LOGIN = "standin-personal-token", "triage-account"
WORKFLOW_TOKEN, WORKFLOW_LOGIN = "standin-workflow-token", "github-actions[bot]"
APP_ID, APP_LOGIN = "4242", "kubetriage[bot]"
MANIFEST_CODE = "standin-manifest-code"


@cache
def app_key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


def app_private_key():
    return app_key().private_bytes(Encoding.PEM, PrivateFormat.TraditionalOpenSSL, NoEncryption()).decode()


def now():
    return datetime.now(UTC).replace(microsecond=0)


@dataclass(eq=False)
class Repo:
    id: int
    name: str
    installation: int | None = 1
    private: bool = False
    has_issues: bool = True
    issues: dict = field(default_factory=dict)
    files: dict = field(default_factory=dict)
    committed_at: datetime = field(default_factory=lambda: now() - timedelta(days=1))
    labels: list = field(default_factory=list)
    roles: dict = field(default_factory=lambda: {MAINTAINER: "triage"})


@dataclass(eq=False)
class Issue:
    repo: Repo
    number: int
    author: str | None
    title: str
    body: str | None
    created_at: datetime
    updated_at: datetime
    is_pull: bool = False
    state: str = "open"
    locked: bool = False
    deleted: bool = False
    moved_to: "Issue | None" = None
    labels: list = field(default_factory=list)
    labellings: list = field(default_factory=list)  # (label, actor, time)
    comments: list = field(default_factory=list)

    @property
    def url(self):
        return f"https://github.com/{self.repo.name}/issues/{self.number}"

    @property
    def bot_comments(self):
        return [each for each in self.comments if each.author in (TOKEN_LOGIN, WORKFLOW_LOGIN, APP_LOGIN)]


@dataclass(eq=False)
class Comment:
    issue: Issue
    id: int
    author: str
    body: str
    created_at: datetime
    reactions: list = field(default_factory=list)  # (login, content)
    hidden: bool = False


@dataclass(frozen=True)
class Exchange:
    method: str
    path: str
    query: dict
    body: object
    login: str | None
    status: int
    answer: object


class World:
    def __init__(self):
        self.api_url = ""
        self.lock = threading.RLock()
        self.repos = {}  # by name, former names included
        self.outbox = []  # (event, payload)
        self.exchanges = []
        self.fault_for = faults.never
        self.installation_tokens = {}
        self.user_tokens = {}
        self.browser_login = None
        self.readers = set()  # tokens that may read, and not write
        self.scopes = {}  # by classic token
        self.quota, self.used = 1_000_000, 0  # requests an hour; a test of the limit lowers it
        self._ids = itertools.count(1000)
        self.repo = self.add_repo(REPO)

    @property
    def writes(self):
        return [each for each in self.exchanges if each.method != "GET" and not each.path.startswith("/app")]

    def take_events(self):
        with self.lock:
            events, self.outbox = self.outbox, []
        return events

    def add_repo(self, name, **details):
        self.repos[name] = Repo(next(self._ids), name, **details)
        return self.repos[name]

    def rename(self, repo, name):
        repo.name, self.repos[name] = name, repo

    def open_issue(self, title, body, *, by=REPORTER, repo=None, at=None, is_pull=False):
        with self.lock:
            issue = self._new_issue(repo or self.repo, by, title, body, at or now())
            issue.is_pull = is_pull
            if not is_pull:
                self._announce("issues", "opened", issue, at=issue.created_at)
            return issue

    def change(self, issue, action, **fields):
        """For edited, closed, reopened, locked, unlocked and deleted."""
        with self.lock:
            vars(issue).update(fields)
            self._announce("issues", action, issue)

    def transfer(self, issue, repo):
        with self.lock:
            moved = self._new_issue(repo, issue.author, issue.title, issue.body, issue.created_at)
            moved.comments = [Comment(moved, next(self._ids), c.author, c.body, c.created_at) for c in issue.comments]
            issue.moved_to = moved
            self._announce("issues", "transferred", issue, changes=self._whereabouts("new", moved))
            self._announce("issues", "opened", moved, changes=self._whereabouts("old", issue))
            return moved

    def label(self, issue, name, *, by=MAINTAINER):
        with self.lock:
            if name not in issue.repo.labels:
                issue.repo.labels.append(name)
            if name not in issue.labels:
                issue.labels.append(name)
                issue.labellings.append((name, by, now()))
                self._announce("issues", "labeled", issue)

    def comment(self, issue, body, *, by=REPORTER, at=None):
        with self.lock:
            comment = Comment(issue, next(self._ids), by, body, at or now())
            issue.comments.append(comment)
            self._announce_comment("created", comment)
            issue.updated_at = comment.created_at
            return comment

    def edit_comment(self, comment, body):
        with self.lock:
            comment.body = body
            self._announce_comment("edited", comment)

    def delete_comment(self, comment):
        with self.lock:
            comment.issue.comments.remove(comment)
            self._announce_comment("deleted", comment)

    def _new_issue(self, repo, author, title, body, at):
        issue = Issue(repo, len(repo.issues) + 1, author, title, body, at, at)
        repo.issues[issue.number] = issue
        return issue

    def _whereabouts(self, which, issue):
        return {
            f"{which}_issue": documents.issue(self.api_url, issue),
            f"{which}_repository": documents.repository(self.api_url, issue.repo),
        }

    def _announce_comment(self, action, comment):
        self._announce("issue_comment", action, comment.issue, comment=documents.comment(self.api_url, comment))

    def _announce(self, event, action, issue, at=None, **more):
        issue.updated_at = at or now()
        about = {
            "issue": documents.issue(self.api_url, issue),
            "repository": documents.repository(self.api_url, issue.repo),
        }
        self.outbox.append((event, {"action": action, **about, **more}))
