"""The real route and Bolt app on loopback, with the jobs run step by step on the test's own thread."""

from contextlib import closing, contextmanager
from functools import cache

from aiohttp import web

from bot.jobs.worker import attempt
from bot.store import feedback, jobs, tables, threads
from handlers.github.lookup import IssueLookup
from handlers.model.consultant import consultant_of
from handlers.repo_config.loader import RepoConfigLoader
from handlers.settings import load_settings
from handlers.slack.handler import SlackHandler
from handlers.slack.marker import read_marker
from handlers.sources.library import Library
from handlers.sources.repository_docs import StoredDocs
from tests.databases import open_database
from tests.standins.loopback import serving
from tests.standins.slack.deliveries import deliver_by_http


@cache
def config_loader():
    return RepoConfigLoader(())


def said(slack, root):
    """The kind of each reply of the bot's, and its state unless it stands."""
    markers = [read_marker(reply["blocks"][-1]["block_id"]) for reply in slack.replies(root)]
    return [each.kind if each.state == "standing" else f"{each.state} {each.kind}" for each in markers]


@contextmanager
def running_bot(slack, environment):
    settings = load_settings(environment)
    with closing(open_database(settings.database_url)) as database:
        docs = StoredDocs(database, Library(settings.docs, "off", model=consultant_of(settings.model, database)))
        handler, app = (
            SlackHandler(settings, database, config_loader(), IssueLookup(settings.github), docs.advisor_for_others),
            web.Application(),
        )
        handler.attach(app, wake=lambda: None)
        with serving(app) as url:
            yield SlackBot(slack, database, handler.workers, url)


class SlackBot:
    def __init__(self, slack, database, workers, url):
        self._slack, self._workers = slack, workers
        self.database, self.url = database, url

    def deliver(self, deliveries, **options):
        responses = [deliver_by_http(self.url, delivery, **options) for delivery in deliveries]
        assert [response.status_code for response in responses] == [200] * len(responses)
        return responses

    def work(self):
        keys = self.query(jobs.due, 1000)
        for key in keys:
            attempt(self.database, self._workers, key)
        return keys

    def settle(self, *, faults=False):
        """Delivers and works until nothing is left, which also proves that the bot comes to rest."""
        for _ in range(20):
            self.deliver(self._slack.take_deliveries())
            if not self.work():
                assert faults or not self.query(jobs.troubled)
                return
        raise AssertionError("the bot keeps itself busy")

    def later(self, **options):
        """As when every pause has passed."""
        self.query(jobs.retry, [job.key for job in self.rows(tables.jobs)])
        self.settle(**options)

    def followed(self, root):
        return self.query(threads.find, f"slack:{root['channel']}/{root['ts']}")

    def marks(self):
        totals = self.query(feedback.totals).values()
        return {mark: count for counts in totals for mark, count in counts.items() if count}

    def rows(self, table):
        return self.query(lambda connection: connection.execute(table.select()).all())

    def stored_bytes(self):
        self.database.flush_log()
        return self.database.file.read_bytes()

    def query(self, function, *arguments):
        with self.database.transaction() as connection:
            return function(connection, *arguments)
