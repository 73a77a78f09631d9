"""The few fields that we read from GitHub's JSON. The rest is skipped unparsed."""

from datetime import datetime

from msgspec import Struct, field

from handlers.github.address import IssueAddress


class User(Struct, frozen=True):
    login: str = "ghost"
    type: str = "User"


GHOST = User()


class Label(Struct, frozen=True):
    name: str


class ReactionCounts(Struct, frozen=True):
    total_count: int = 0
    thumbs_up: int = field(default=0, name="+1")


class Post(Struct, frozen=True, kw_only=True):
    created_at: datetime
    body: str | None = None
    user: User | None = None
    author_association: str = "NONE"
    html_url: str = ""

    @property
    def author(self) -> User:
        return self.user or GHOST

    @property
    def text(self) -> str:
        return self.body or ""


class Comment(Post, frozen=True, kw_only=True):
    id: int
    reactions: ReactionCounts = ReactionCounts()
    minimized: dict[str, object] | None = None

    @property
    def is_hidden(self) -> bool:
        return self.minimized is not None


class Issue(Post, frozen=True, kw_only=True):
    number: int
    title: str
    updated_at: datetime
    state: str = "open"
    locked: bool = False
    labels: tuple[Label | str, ...] = ()
    comments: int = 0
    repository_url: str = ""
    pull_request: dict[str, object] | None = None

    @property
    def label_names(self) -> tuple[str, ...]:
        return tuple(label if isinstance(label, str) else label.name for label in self.labels)

    def address(self, asked_of: str) -> IssueAddress:
        """Differs from the address that was asked for after a transfer or a rename."""
        repository = "/".join(self.repository_url.lower().split("/")[-2:])
        return IssueAddress(repository or asked_of, self.number)


class Rendered(Struct, frozen=True):
    body_html: str | None = None


class Reaction(Struct, frozen=True):
    content: str
    user: User | None = None


class IssueEvent(Struct, frozen=True):
    event: str
    created_at: datetime
    actor: User | None = None
    label: Label | None = None


class Content(Struct, frozen=True):
    type: str
    path: str
    sha: str = ""
    size: int = 0
    content: str = ""


class _Rights(Struct, frozen=True):
    triage: bool = False


class _Collaborator(Struct, frozen=True):
    permissions: _Rights = _Rights()


class Permission(Struct, frozen=True):
    permission: str
    role_name: str = ""
    user: _Collaborator | None = None

    @property
    def can_triage(self) -> bool:
        # `permission` reports the triage role as "read"; a custom role shows only in the user's own rights.
        by_role = self.permission in ("admin", "write") or self.role_name == "triage"
        return by_role or bool(self.user and self.user.permissions.triage)


class _Signature(Struct, frozen=True):
    date: datetime


class _CommitDetails(Struct, frozen=True):
    committer: _Signature


class Commit(Struct, frozen=True):
    commit: _CommitDetails
    sha: str = ""


class App(Struct, frozen=True):
    slug: str


class Installation(Struct, frozen=True):
    id: int
    suspended_at: datetime | None = None
    permissions: dict[str, str] = {}
    events: tuple[str, ...] = ()


class InstallationToken(Struct, frozen=True):
    token: str
    expires_at: datetime


class RepositoryDetails(Struct, frozen=True):
    id: int
    full_name: str
    private: bool = False
    archived: bool = False
    has_issues: bool = True


class Visibility(Struct, frozen=True):
    private: bool
    html_url: str = ""


class InstalledRepositories(Struct, frozen=True):
    repositories: tuple[RepositoryDetails, ...]
