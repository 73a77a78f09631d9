"""The server's store and GitHub jobs, run step by step on the test's own thread."""

import json

from bot.jobs.worker import attempt
from bot.store import drafts, feedback, jobs, tables, threads
from handlers.github.events import record_event
from handlers.github.marker import split_marker
from handlers.model.consultant import consultant_of
from handlers.repo_config.loader import RepoConfigLoader
from handlers.server import github_workers
from handlers.settings import load_settings
from handlers.sources.library import Library
from handlers.sources.repository_docs import StoredDocs
from tests.databases import open_database


def said(issue):
    """The kind of each comment of the bot's, and its state unless it stands."""
    markers = (split_marker(comment.body)[0] for comment in issue.bot_comments)
    return [each.kind if each.state == "standing" else f"{each.state} {each.kind}" for each in markers if each]


def key_of(issue):
    return f"github:{issue.repo.name}#{issue.number}"


class InlineBot:
    def __init__(self, github, environment):
        self._github = github
        self.settings = load_settings(environment)
        self.database = open_database(self.settings.database_url)
        self.docs = StoredDocs(
            self.database,
            Library(
                self.settings.docs,
                self.settings.embeddings or "off",
                model=consultant_of(self.settings.model, self.database),
            ),
        )
        self._workers = github_workers(self.settings, self.database, RepoConfigLoader(self.settings.packs), self.docs)

    def settle(self, *, webhooks=True):
        """Delivers events and runs due jobs until there are none, which also proves that the bot comes to rest."""
        for _ in range(20):
            events = self._github.take_events()
            with self.database.transaction() as connection:
                for name, payload in events if webhooks else ():
                    record_event(connection, self.settings.github, name, json.dumps(payload).encode())
                keys = jobs.due(connection, 1000)
            if not keys:
                return
            for key in keys:
                attempt(self.database, self._workers, key)
        raise AssertionError(f"the bot keeps itself busy with {keys}")

    def settle_through_faults(self):
        self.settle()
        with self.database.transaction() as connection:
            jobs.retry(connection, [job.key for job in jobs.troubled(connection)])
        self.settle()
        assert not self.troubled()

    def later(self, *, webhooks=True):
        """As when every pause has passed: polls, retries and second looks all run."""
        with self.database.transaction() as connection:
            jobs.retry(connection, [job.key for job in connection.execute(tables.jobs.select())])
        self.settle(webhooks=webhooks)

    def followed(self, issue):
        return self._read(threads.find, key_of(issue))

    def draft(self, issue):
        return self._read(drafts.latest, self.followed(issue).id)

    def troubled(self):
        return self._read(jobs.troubled)

    def marks(self):
        totals = self._read(feedback.totals).values()
        return [{mark: count for mark, count in counts.items() if count} for counts in totals]

    def stored_bytes(self):
        self.database.flush_log()
        return b"".join(path.read_bytes() for path in self.database.file.parent.glob(f"{self.database.file.name}*"))

    def _read(self, query, *arguments):
        with self.database.transaction() as connection:
            return query(connection, *arguments)
