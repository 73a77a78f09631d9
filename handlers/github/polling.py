"""Finds the repositories to watch and the issues that changed in them.

With no webhook this is how events arrive. With one it is the catch-up, because GitHub never redelivers by itself.
"""

import time
from datetime import timedelta

from bot.jobs.errors import JobError, Postponed
from bot.store import jobs, repositories
from bot.store.database import Database
from handlers.github.access import AppAccess
from handlers.github.client import GitHubError
from handlers.github.reconcile import Reconciler
from handlers.github.relocation import POLL, Unlisted, follow_rename, start_watching
from handlers.github.repository import tolerating
from handlers.settings import GitHubSettings

DISCOVER = "github-discover"
OVERLAP = timedelta(seconds=30)  # GitHub's listing can lag behind a change
SLOW_ROUND_SECONDS = 600
REDISCOVER_SECONDS = 60


class Poller:
    def __init__(self, settings: GitHubSettings, database: Database, reconciler: Reconciler) -> None:
        self._settings = settings
        self._database = database
        self._reconciler = reconciler
        self._rules_read_at: dict[str, float] = {}

    def begin(self) -> None:
        with self._database.transaction() as connection:
            if not isinstance(self._reconciler.access, AppAccess):
                for name in self._settings.repositories:
                    start_watching(connection, name)
            jobs.request(connection, f"{DISCOVER}:all")

    def discover(self, _subject: str) -> float:
        """Also revives polls that have given up, so it must never give up itself."""
        with self._database.transaction() as connection:
            watched = {each.name for each in repositories.every(connection)}
            for name in watched:
                jobs.request(connection, f"{POLL}:{name}")
        if isinstance(self._reconciler.access, AppAccess):
            try:
                self._follow_installations(self._reconciler.access, watched)
            except GitHubError as error:
                raise Postponed(str(error), REDISCOVER_SECONDS) from error
        return max(SLOW_ROUND_SECONDS, self._settings.poll_seconds)

    def poll(self, name: str) -> float | None:
        with self._database.transaction() as connection:
            watched = repositories.find(connection, name)
        if not watched or not self._settings.covers(name):
            return None
        repository = self._reconciler.access.repository(name)
        if watched.platform_id is None:
            follow_rename(self._database, self._settings, repository)
            with self._database.transaction() as connection:
                if not (watched := repositories.find(connection, name)):
                    return None
        changed, etag = repository.updated_since(watched.cursor - OVERLAP, watched.etag)
        has_moved = changed and changed[0].address(name).repository != name
        if has_moved and follow_rename(self._database, self._settings, repository):
            return None
        with self._database.transaction() as connection:
            for issue in reversed(changed):
                if issue.pull_request is None:
                    jobs.request(connection, issue.address(name).key)
            repositories.advance(connection, name, max([watched.cursor, *(i.updated_at for i in changed)]), etag)
        if time.monotonic() - self._rules_read_at.get(name, -SLOW_ROUND_SECONDS) >= SLOW_ROUND_SECONDS:
            self._reconciler.rules_of(repository)  # so that a broken file is reported before an issue needs it
            self._rules_read_at[name] = time.monotonic()
        return self._settings.poll_seconds

    def _follow_installations(self, app: AppAccess, watched: set[str]) -> None:
        installations = app.installations()
        active = [installation for installation in installations if not installation.suspended_at]
        uninstalled, failure = set(watched), None
        for installation in active:
            try:
                names = app.repositories_of(installation.id)
            except JobError as error:
                failure = error  # the other installations still get their turn
                continue
            uninstalled -= set(names)
            with self._database.transaction() as connection:
                for name in filter(self._settings.covers, names):
                    start_watching(connection, name, platform_id=names[name])
        if failure:
            raise failure
        if len(active) == len(installations):  # a suspended installation does not tell which repositories are its
            for name in uninstalled:
                self._forget_unless_renamed(app, name)

    def _forget_unless_renamed(self, app: AppAccess, name: str) -> None:
        app.forget(name)
        try:
            with tolerating(403, 404):
                if follow_rename(self._database, self._settings, app.repository(name)):
                    return
        except Unlisted:
            return  # its poll tells the operator
        with self._database.transaction() as connection:
            repositories.forget(connection, name)
