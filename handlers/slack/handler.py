"""Puts the Slack handler together for the server."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from aiohttp import web
from slack_bolt.async_app import AsyncApp

from bot.jobs.errors import JobError
from bot.jobs.worker import Worker
from bot.store.database import Database
from handlers.repo_config.loader import RepoConfigLoader
from handlers.settings import Settings
from handlers.slack.address import THREAD_JOB
from handlers.slack.answers import Answers
from handlers.slack.api import SlackApi
from handlers.slack.channels import load_channels
from handlers.slack.digest import DIGEST_JOB, Digests
from handlers.slack.inspection import load_grants
from handlers.slack.listeners import bolt_app
from handlers.slack.outbox import OUTBOX_JOB
from handlers.slack.outbox_worker import OutboxWorker
from handlers.slack.reconcile import Reconciler
from handlers.slack.route import add_route
from handlers.slack.services import AdvisorFor, Issues, Services
from handlers.slack.socket_mode import stay_connected

log = logging.getLogger(__name__)


class SlackHandler:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        config_loader: RepoConfigLoader,
        issues: Issues,
        advisor: AdvisorFor,
    ) -> None:
        self._settings = settings.slack
        channels = load_channels(settings.slack.channels_file, settings.mode)
        grants = load_grants(settings.slack.inspect_file)
        self._services = Services(SlackApi(settings.slack), database, channels, grants, config_loader, issues, advisor)
        self.workers: dict[str, Worker] = {}
        if self._settings.bot_token:
            outbox_worker = OutboxWorker(self._services, Answers(self._services, settings.queue.public_url))
            self.workers = {THREAD_JOB: Reconciler(self._services).work, OUTBOX_JOB: outbox_worker.work}
            digests = Digests(self._services)
            digests.begin()
            self.workers[DIGEST_JOB] = digests.work
            log.info("Slack is on, in %s mode, at %s", settings.mode, self._settings.api_url)
        else:
            log.info("Slack is off: no credentials are set")

    def attach(
        self, app: web.Application, wake: Callable[[], None], report: Callable[[str], None] = lambda _: None
    ) -> None:
        """`report` is told the state of Socket Mode, if that is used."""
        bolt = bolt_app(self._services, self._settings.api_url, wake) if self.workers else None
        add_route(app, self._settings.signing_secret, bolt)

        async def while_serving(_app: web.Application) -> AsyncIterator[None]:
            connection = asyncio.create_task(self._connect(bolt, report))
            yield
            connection.cancel()
            with suppress(asyncio.CancelledError):
                await connection

        app.cleanup_ctx.append(while_serving)

    async def _connect(self, bolt: AsyncApp | None, report: Callable[[str], None]) -> None:
        if not bolt:
            return
        if self._settings.app_token:
            report("connecting")
        try:  # now, so that a bad token shows at once and the first delivery does not wait
            identity = await asyncio.to_thread(lambda: self._services.api.identity)
            log.info("signed in to %s as %s", identity.url, identity.user_id)
        except Exception as error:  # nothing here may keep Socket Mode from starting
            log.error("cannot sign in to Slack: %s", error if isinstance(error, JobError) else type(error).__name__)
        if self._settings.app_token:
            await stay_connected(bolt, self._settings.app_token, report)
