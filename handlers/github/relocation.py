"""Follows an issue that was transferred, or whose repository was renamed."""

from datetime import datetime

import sqlalchemy as sa

from bot.jobs.errors import JobError
from bot.store import jobs, replies, repositories, retention, threads
from bot.store.database import Database
from handlers.github.address import IssueAddress
from handlers.github.repository import Repository
from handlers.settings import GitHubSettings

POLL = "github-poll"
_KEYS = "github:{}#"  # how the keys of a repository's issues start


class Unlisted(JobError):
    """A repository's new name is not among the operator's. Its threads are kept until it is."""


def start_watching(
    connection: sa.Connection, name: str, since: datetime | None = None, platform_id: int | None = None
) -> None:
    """With its id, a repository that is stored under a former name takes its threads along."""
    if repositories.watch(connection, name, since):
        jobs.request(connection, f"{POLL}:{name}")
    for former in repositories.identify(connection, name, platform_id) if platform_id else ():
        repositories.rename(connection, former, name, _KEYS)


def follow_rename(database: Database, settings: GitHubSettings, repository: Repository) -> bool:
    """Asks GitHub what the repository is called now. True if that is another name."""
    about = repository.details()
    name = about.full_name.lower()
    if not settings.covers(name):
        with database.transaction() as connection:  # so that it is recognised once the new name is listed
            repositories.identify(connection, repository.name, about.id)
        raise Unlisted(f"{repository.name} is now {name}: change KUBETRIAGE_REPOSITORIES")
    with database.transaction() as connection:
        start_watching(connection, name, platform_id=about.id)
        if name != repository.name:
            repositories.rename(connection, repository.name, name, _KEYS)
    return name != repository.name


def relocate(connection: sa.Connection, old: IssueAddress, new: IssueAddress | None) -> None:
    """`new` is None if the issue went where the bot does not work."""
    known = threads.find(connection, old.key)
    if new:
        if known:
            moved = threads.follow(connection, new.key, new.repository, adopted=known.adopted, audience=new.repository)
            for reply in replies.of_thread(connection, known.id):
                replies.remember(connection, moved.id, reply.message_id, reply.marker, reply.posted_at)
            retention.carry_removals(connection, known, moved)
        jobs.request(connection, new.key)
    threads.forget(connection, old.key)
