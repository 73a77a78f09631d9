"""Puts the server together: the routes, the store, and each platform's jobs."""

import asyncio
import logging
import os
import signal
import socket
import threading
from contextlib import closing, suppress
from functools import partial

from aiohttp import web

from bot.errors import InputError
from bot.jobs.errors import JobError
from bot.jobs.lease import Lease
from bot.jobs.purge import purge_workers
from bot.jobs.runner import GRACE_SECONDS, Runner
from bot.jobs.worker import Worker
from bot.store.database import Database
from handlers import middleware, monitoring
from handlers.demo.stage import demo_workers
from handlers.github import webhook
from handlers.github.importing import IMPORT, Importer
from handlers.github.lookup import IssueLookup
from handlers.github.polling import DISCOVER, Poller
from handlers.github.reconcile import Reconciler
from handlers.github.relocation import POLL
from handlers.model.consultant import AT_ONCE, consultant_of
from handlers.repo_config.loader import RepoConfigLoader
from handlers.settings import Settings
from handlers.slack.handler import SlackHandler
from handlers.sources.library import Library
from handlers.sources.repository_docs import DOCS, StoredDocs
from handlers.web import paste
from handlers.web.queue.routes import QueueRoutes

log = logging.getLogger(__name__)

LAST_SECONDS = GRACE_SECONDS + 10
MAX_HEADER_BYTES = 65_536  # a sign-in proxy's cookies outgrow aiohttp's 8,190
_MODES = {
    "auto": "in auto mode: replies are posted without review. To approve each first, set KUBETRIAGE_MODE=draft",
    "draft": "in draft mode: replies wait in the queue until a maintainer approves them",
    "shadow": "in shadow mode: replies are only recorded, and nothing is posted",
}


def serve(settings: Settings, host: str, port: int, *, demo: bool = False, print_link: bool = True) -> None:
    """Runs until SIGINT or SIGTERM, then lets running jobs finish."""
    if not demo:
        log.info(_MODES[settings.mode])
    config_loader = RepoConfigLoader(settings.packs)
    with _listen(host, port) as listener, closing(Database(settings.database_url)) as database:
        library = Library(settings.docs, settings.embeddings, model=consultant_of(settings.model, database), live=True)
        docs = StoredDocs(database, library)
        library.warm_up(config_loader.shared.current())
        docs.warm_up()
        slack = SlackHandler(settings, database, config_loader, IssueLookup(settings.github), docs.advisor_for_others)
        workers = (
            demo_workers(settings, database, config_loader)
            if demo
            else github_workers(settings, database, config_loader, docs)
        ) | slack.workers
        runner = Runner(database, workers | purge_workers(database, settings.limits.retention_days))
        with runner.running(), suppress(KeyboardInterrupt):
            app = web.Application(
                middlewares=middleware.middlewares(settings.limits, lambda: runner.backlog, runner.backpressure)
            )
            monitoring.add_routes(app, database, runner.lease)
            webhook.add_routes(app, settings.github, database, runner.wake)
            slack.attach(app, runner.wake, partial(setattr, runner.lease, "socket_mode"))
            paste.add_routes(
                app,
                knowledge=config_loader.shared,
                api_token=settings.api_token,
                advisor=library.advisor(needs=["paste"]),
                waiting=AT_ONCE if "paste" in settings.model.may_read else 0,
            )
            queue = QueueRoutes(settings, database, config_loader.shared, runner.wake, is_demo=demo)
            queue.attach(app)
            if print_link:
                queue.sign_in.print_first_link(host, listener.getsockname()[1])
            elif not settings.queue.client_id:
                log.info("to open the queue, run `kubetriage queue sign-in` with this server's settings")
            asyncio.run(_answer_until_stopped(app, listener, runner.lease))
    log.info("stopped")


def github_workers(
    settings: Settings, database: Database, config_loader: RepoConfigLoader, docs: StoredDocs
) -> dict[str, Worker]:
    github = settings.github
    if not github.has_credentials:
        log.info("GitHub is off: no credentials are set")
        return {}
    if github.token and not (github.webhook_secret or github.repositories):
        log.warning("no issue will arrive: set KUBETRIAGE_REPOSITORIES to poll, or GITHUB_WEBHOOK_SECRET for a webhook")
    log.info("GitHub is on, in %s mode, at %s", settings.mode, github.api_url)
    reconciler = Reconciler(settings, database, config_loader, docs.advisor_for_issues)
    poller = Poller(github, database, reconciler)
    poller.begin()
    importer = Importer(database, reconciler.access)

    def refresh_docs(name: str) -> float | None:
        repository = reconciler.access.repository(name)
        return docs.refresh(repository, reconciler.rules_of(repository).settings.docs_sources)

    polling = {POLL: poller.poll, DISCOVER: poller.discover}
    return {"github": reconciler.work, IMPORT: importer.work, DOCS: refresh_docs, **polling}


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise InputError(f"cannot listen on {host} port {port}: {cause}") from error


async def _answer_until_stopped(app: web.Application, listener: socket.socket, lease: Lease) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, Ctrl-C arrives as KeyboardInterrupt
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=10, max_field_size=MAX_HEADER_BYTES)
    await runner.setup()
    site = web.SockSite(runner, listener)
    try:
        await site.start()
        log.info("listening on %s; paste a log at %s/diagnose", site.name, site.name)
        while not stop.is_set():
            if lease.is_lost:
                raise JobError("this replica was given up for dead: start it again")
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), 1)
        log.info("stopping: requests and jobs in progress may finish")
    finally:
        await runner.cleanup()
        # Without the database no job can finish, so there is little to wait for.
        _exit_at_the_latest(LAST_SECONDS if lease.is_in_touch() else 4, status=int(lease.is_lost))


def _exit_at_the_latest(seconds: float, status: int) -> None:
    """Python waits for DBOS's threads, and they wait without end for a database that is away."""
    timer = threading.Timer(seconds, os._exit, [status])
    timer.daemon = True
    timer.start()
