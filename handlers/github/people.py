"""Tells maintainers and bots from everyone else."""

import re
import threading
from collections.abc import Iterator

from cachetools import TTLCache, cachedmethod

from handlers.github.client import GitHubError
from handlers.github.payloads import GHOST, Post, User
from handlers.github.repository import Repository
from handlers.repo_config.settings import RepositorySettings
from knowledge.yaml_reader import Document, YamlError

_MACHINE_ACCOUNT = re.compile(r"\[bot\]$|-(?:ro)?bot$|^codecov-commenter$", re.IGNORECASE)
_INSIDERS = ("OWNER", "MEMBER", "COLLABORATOR")


def is_bot(user: User, settings: RepositorySettings) -> bool:
    listed = user.login.lower() in map(_handle, settings.bots)
    return user.type == "Bot" or listed or bool(_MACHINE_ACCOUNT.search(user.login))


def parse_owners(owners: str, aliases: str) -> frozenset[str]:
    """Approvers and reviewers, in lower case. These files are Prow's, so what we cannot read is skipped."""
    document = _load(owners)
    sections = [document, *map(_mapping, _mapping(document.get("filters")).values())]
    names = {name for section in sections for role in ("approvers", "reviewers") for name in _names(section.get(role))}
    groups = {alias.lower(): members for alias, members in _mapping(_load(aliases).get("aliases")).items()}
    # An alias itself is dropped: a stranger could register an account of that name.
    return frozenset(member for name in names for member in (_names(groups[name]) if name in groups else [name]))


class Maintainers:
    """Remembers its answers for five minutes."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._owners: TTLCache[str, frozenset[str]] = TTLCache(1000, ttl=300)
        self._can_triage: TTLCache[tuple[str, str], bool | None] = TTLCache(10_000, ttl=300)

    def wrote(self, post: Post, repository: Repository, settings: RepositorySettings) -> bool:
        known = self.includes(post.author.login.lower(), repository, settings)
        # The association hides private members and includes members without a role, so it is the last resort.
        return post.author_association in _INSIDERS if known is None else known

    def includes(self, login: str, repository: Repository, settings: RepositorySettings) -> bool | None:
        """`login` is in lower case. None if only a role could tell, and our credential may not see roles."""
        if login == GHOST.login:
            return False
        if login in map(_handle, settings.maintainers) or login in self._owners_of(repository):
            return True
        return self._role_of(login, repository)

    @cachedmethod(lambda self: self._owners, key=lambda _, repository: repository.name, lock=lambda self: self._lock)
    def _owners_of(self, repository: Repository) -> frozenset[str]:
        text = repository.read_file("OWNERS")
        return parse_owners(text, repository.read_file("OWNERS_ALIASES") or "") if text else frozenset()

    def _role_of(self, login: str, repository: Repository) -> bool | None:
        """None if our credential may not see roles, which is then not asked again for anyone."""
        anyone, person = (repository.name, "*"), (repository.name, login)
        with self._lock:
            if anyone in self._can_triage:
                return None
            can_triage = self._can_triage.get(person)
        if can_triage is None:
            try:
                can_triage = repository.permission(login).can_triage
            except GitHubError as error:
                if error.status not in (401, 403, 404):
                    raise
                can_triage = False if error.status == 404 else None
            with self._lock:
                self._can_triage[anyone if can_triage is None else person] = can_triage
        return can_triage


def _handle(name: str) -> str:
    return name.lower().removeprefix("@")


def _load(text: str) -> dict[str, object]:
    try:
        return _mapping(Document("OWNERS", text, lenient=True).value)
    except YamlError:
        return {}


def _mapping(value: object) -> dict[str, object]:
    return value if isinstance(value, dict) else {}


def _names(value: object) -> Iterator[str]:
    return (_handle(name) for name in (value if isinstance(value, list) else ()) if isinstance(name, str))
