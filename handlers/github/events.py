"""What an event means for the store. No text of an event is kept, or even parsed."""

from datetime import datetime
from typing import Annotated

import msgspec
import sqlalchemy as sa
from msgspec import Meta, Struct

from bot.errors import InputError
from bot.store import jobs, repositories, threads
from handlers.github.address import IssueAddress
from handlers.github.polling import DISCOVER
from handlers.github.relocation import relocate, start_watching
from handlers.settings import REPOSITORY_NAME, GitHubSettings

ISSUE_EVENTS = ("issues", "issue_comment")
_INSTALLATION_EVENTS = ("installation", "installation_repositories")


class _Repository(Struct):
    full_name: Annotated[str, Meta(pattern=rf"(?a)\A{REPOSITORY_NAME.pattern}\Z")]
    id: Annotated[int, Meta(ge=0, lt=2**62)] | None = None


class _Issue(Struct):
    number: Annotated[int, Meta(ge=1, lt=2**31)]
    pull_request: dict[str, object] | None = None


class _Changes(Struct):
    new_issue: _Issue | None = None
    new_repository: _Repository | None = None
    old_issue: _Issue | None = None


class IssueEvent(Struct):
    action: str
    issue: _Issue
    repository: _Repository
    changes: _Changes | None = None

    @property
    def address(self) -> IssueAddress:
        return IssueAddress(self.repository.full_name.lower(), self.issue.number)


def parse_issue_event(payload: bytes) -> IssueEvent:
    try:
        return msgspec.json.decode(payload, type=IssueEvent)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"not an issue event: {error}") from error


def record_event(connection: sa.Connection, settings: GitHubSettings, name: str, payload: bytes) -> bool:
    """False for an event that is of no interest. Safe to repeat, in any order."""
    if name in _INSTALLATION_EVENTS:
        jobs.request(connection, f"{DISCOVER}:all")
        return True
    return name in ISSUE_EVENTS and record_issue_event(connection, settings, name, parse_issue_event(payload))


def record_issue_event(
    connection: sa.Connection, settings: GitHubSettings, name: str, event: IssueEvent, since: datetime | None = None
) -> bool:
    address, changes = event.address, event.changes or _Changes()
    if event.issue.pull_request is not None or not settings.covers(address.repository):
        return False
    start_watching(connection, address.repository, since, event.repository.id)
    match name, event.action:
        case "issues", "deleted":
            threads.forget(connection, address.key)
        case "issues", "transferred" if changes.new_issue and changes.new_repository:
            new = IssueAddress(changes.new_repository.full_name.lower(), changes.new_issue.number)
            relocate(connection, address, new if repositories.find(connection, new.repository) else None)
        case "issues", "opened" if not changes.old_issue:
            threads.follow(connection, address.key, address.repository, adopted=True, audience=address.repository)
        case "issue_comment", "deleted":
            threads.forget_quotes(connection, address.key)  # now, in case GitHub cannot be read for a while
    jobs.request(connection, address.key)
    return True
