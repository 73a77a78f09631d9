"""The docs under `docs:` in a repository's settings: the job that keeps them fresh, and their indexes."""

import logging
import threading
import zlib
from collections.abc import Collection, Sequence
from datetime import timedelta
from functools import cache, partial
from typing import TYPE_CHECKING

import msgspec

from bot.errors import InputError
from bot.jobs.errors import JobError, Postponed
from bot.redaction import redact
from bot.sources.description import DocsSetting, name_of
from bot.store import fetched_docs, jobs, repositories
from bot.store.database import Database, now
from bot.store.fetched_docs import FetchedDocs
from bot.triage import Advisor, Analysis
from handlers.github.repository import Repository
from handlers.settings import Consent
from handlers.sources.fetching import PrivateDocs, RemoteDocs
from handlers.sources.files import DocsFiles
from handlers.sources.library import Library

if TYPE_CHECKING:
    from bot.sources.docs_index import DocsIndex
    from handlers.sources.kept_index import KeptIndex

log = logging.getLogger(__name__)

DOCS = "docs"
REFRESH = timedelta(hours=6)
_FIRST_FETCH = timedelta(minutes=15)  # a question waits for it no longer than this


class StoredDocs:
    """For a server. One replica fetches, and each indexes what the store has."""

    def __init__(self, database: Database, library: Library) -> None:
        self._database, self._library = database, library
        self._lock = threading.Lock()
        self._kept: dict[tuple[str, str], tuple[str, KeptIndex]] = {}

    def advisor_for_issues(self, repository: Repository, settings: Sequence[DocsSetting]) -> Advisor:
        self.follow(repository.name, settings)
        more = partial(self._indexes, repository.name, private=True) if settings else None
        return self._library.advisor(more, _needs(self._library, repository))

    def advisor_for_others(self, repository: str, needs: Collection[Consent] | None = None) -> Advisor:
        """For readers who may have no access to the repository."""
        has_public = any(not row.private for row in self._rows(repository))
        return self._library.advisor(partial(self._indexes, repository, private=False) if has_public else None, needs)

    def follow(self, repository: str, settings: Sequence[DocsSetting]) -> None:
        """Has the job run if the settings name other docs than the store has."""
        if (names := set(map(name_of, settings))) != {row.name for row in self._rows(repository)}:
            with self._database.transaction() as connection:
                if repositories.find(connection, repository):
                    fetched_docs.keep_only(connection, repository, names)
                    jobs.request(connection, f"{DOCS}:{repository}")

    def refresh(self, repository: Repository, settings: Sequence[DocsSetting]) -> float | None:
        """The job. Returns the seconds until its next run."""
        with self._database.transaction() as connection:
            if not repositories.find(connection, repository.name):
                return None
            fetched_docs.keep_only(connection, repository.name, set(map(name_of, settings)))
        rows = {row.name: row for row in self._rows(repository.name)}
        failures = [error for each in settings if (error := self._fetch(repository, each, rows[name_of(each)]))]
        self.warm_up(repository.name)
        if failures:
            raise failures[0]
        return REFRESH.total_seconds() if settings else None

    def warm_up(self, repository: str | None = None) -> None:
        with self._database.reading() as connection:
            rows = fetched_docs.every(connection)
        with self._lock:
            self._kept = {
                key: kept for key, kept in self._kept.items() if key in {(r.repository, r.name) for r in rows}
            }
        for row in rows:
            if row.revision and repository in (None, row.repository):
                self._kept_index(row)

    def _fetch(self, repository: Repository, setting: DocsSetting, row: FetchedDocs) -> JobError | None:
        """Returns a failure that is worth another try."""
        values: dict[str, object]
        failure = None
        try:
            remote = RemoteDocs(setting, repository.sibling, audience=repository.name)
            values = {"private": remote.private, "problem": None}
            if remote.revision != row.revision:
                values |= {
                    "revision": remote.revision,
                    "content": zlib.compress(msgspec.msgpack.encode(remote.files())),
                }
        except (InputError, JobError) as error:
            values = {"problem": redact(str(error))[:500]}
            values |= {"revision": None, "content": None} if isinstance(error, PrivateDocs) else {}
            failure = error if isinstance(error, JobError) else None
            log.warning("the docs of %s are not up to date: %s", repository.name, values["problem"])
        with self._database.transaction() as connection:
            fetched_docs.record(connection, row.repository, row.name, **values)
        return failure

    def _indexes(self, repository: str, analysis: Analysis, *, private: bool) -> list["DocsIndex"]:
        rows = [row for row in self._rows(repository) if private or not row.private]
        awaited = any(not (row.revision or row.problem) and row.checked_at > now() - _FIRST_FETCH for row in rows)
        if awaited and analysis.is_question:
            raise Postponed("the repository's docs are being fetched", seconds=15)
        return [index for row in rows if row.revision and (index := self._kept_index(row).current())]

    def _kept_index(self, row: FetchedDocs) -> "KeptIndex":
        key = (row.repository, row.name)
        with self._lock:
            revision, kept = self._kept.get(key, (row.revision, None))
            kept = kept or self._library.keep(_source(*key), partial(self._files, *key))
            self._kept[key] = (row.revision or "", kept)
        if revision != row.revision:
            kept.expire()
        return kept

    def _files(self, repository: str, name: str) -> DocsFiles:
        with self._database.reading() as connection:
            content = fetched_docs.content_of(connection, repository, name)
        if not content:
            raise InputError(f"{name} has not been fetched")
        return msgspec.msgpack.decode(zlib.decompress(content), type=DocsFiles)

    def _rows(self, repository: str) -> list[FetchedDocs]:
        with self._database.reading() as connection:
            return fetched_docs.of_repository(connection, repository)


def fetching_advisor(library: Library, repository: Repository, settings: Sequence[DocsSetting]) -> Advisor:
    """For a command, which has no store: the docs are fetched when the first thread needs them."""

    def read(setting: DocsSetting) -> DocsFiles:
        try:
            return RemoteDocs(setting, repository.sibling, audience=repository.name).files()
        except JobError as error:
            raise InputError(str(error)) from error

    @cache
    def indexes() -> list["DocsIndex"]:
        kept = (library.keep(_source(repository.name, name_of(each)), partial(read, each)) for each in settings)
        return [index for each in kept if (index := each.current())]

    return library.advisor((lambda _analysis: indexes()) if settings else None, _needs(library, repository))


def _needs(library: Library, repository: Repository) -> list[Consent]:
    return ["private-repositories"] if library.model and repository.is_private() else []


def _source(repository: str, name: str) -> str:
    return f"{name} for {repository}"
