"""Brings a repository's existing issues into the queue. They are not adopted, so the bot does not comment on them."""

from itertools import islice

import sqlalchemy as sa

from bot.errors import InputError
from bot.store import jobs, repositories, threads
from bot.store.database import Database
from handlers.github.access import Access

IMPORT = "github-import"
MAX_CLOSED = 10_000
USUAL_CLOSED = 200
_AT_ONCE = 20
_SECONDS_APART = 4  # new issues must not wait behind old ones; the reconciler also leaves them some rate limit


def request_import(connection: sa.Connection, repository: str, closed: int) -> None:
    """Of every open issue, and as history the `closed` ones that were last updated."""
    if not repositories.find(connection, repository):
        raise InputError(f"the bot does not work in {repository}: see KUBETRIAGE_REPOSITORIES, or install the App")
    jobs.request(connection, f"{IMPORT}:{repository}+{closed}")


class Importer:
    def __init__(self, database: Database, access: Access) -> None:
        self._database = database
        self._access = access

    def work(self, subject: str) -> None:
        name, _, closed = subject.partition("+")
        repository = self._access.repository(name)
        history = islice(repository.issues({"state": "closed", "sort": "updated"}), int(closed))
        imported = 0
        for issue in [*repository.issues({"state": "open"}), *history]:
            address = issue.address(name)
            with self._database.transaction() as connection:
                if not repositories.find(connection, address.repository):
                    return
                thread = threads.follow(
                    connection, address.key, address.repository, adopted=False, audience=address.repository
                )
                if not thread.adopted and not (thread.imported and thread.reading):
                    threads.mark_imported(connection, thread.id)
                    jobs.request(connection, address.key, after=max(0, imported - _AT_ONCE) * _SECONDS_APART)
                    imported += 1
