"""The Bolt app. Each listener persists, and only then acknowledges: a failure makes Slack deliver again."""

import asyncio
import logging
import re
from collections.abc import Callable
from typing import Any, cast

import msgspec
import sqlalchemy as sa
from slack_bolt import BoltResponse
from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.error import BoltUnhandledRequestError
from slack_sdk.web.async_client import AsyncWebClient

from bot.errors import InputError
from bot.jobs.errors import JobError
from bot.redaction import mask
from bot.store import outbox
from bot.store.chat import ActionKind
from bot.telemetry import tracing
from handlers.slack.api import proxy_for
from handlers.slack.dialog import DIALOG, TEXT_FIELD, dialog, submitted
from handlers.slack.intake import Intake
from handlers.slack.markup import unwrap
from handlers.slack.outbox import OutboxItem, enqueue
from handlers.slack.payloads import ButtonPress, Shortcut, SlashCommand, Submission, parse
from handlers.slack.services import Services
from handlers.slack.wording import ANSWER_EXPIRED, NOT_FOLLOWED, NOTHING_TO_READ

log = logging.getLogger(__name__)

SHORTCUT = "triage"
Body = dict[str, Any]


def bolt_app(services: Services, api_url: str, wake: Callable[[], None]) -> AsyncApp:
    bolt_log = logging.getLogger("slack_bolt")
    bolt_log.setLevel(logging.ERROR)  # its warnings are advice to programmers
    client = AsyncWebClient(base_url=f"{api_url}/")
    client.proxy = proxy_for(api_url)
    app = AsyncApp(
        name="kubetriage",
        logger=bolt_log,
        client=client,
        authorize=_authorize,
        process_before_response=True,
        raise_error_for_unhandled_request=True,
        request_verification_enabled=False,  # the route does it, before Bolt parses the body
        ignoring_self_events_enabled=False,  # they show a post whose answer was lost
    )
    listeners = _Listeners(services, wake)
    app.event("message")(listeners.message)
    app.event("app_mention")(listeners.message)
    app.command(re.compile(""))(listeners.command)  # under whatever name the operator gave it
    app.view(DIALOG)(listeners.submission)
    app.message_shortcut(SHORTCUT)(listeners.shortcut)
    app.action("share")(listeners.share)
    app.action(re.compile("^(?:fixed|wrong|escalate)$"))(listeners.press)
    app.error(_on_error)
    return app


async def _authorize() -> AuthorizeResult:
    """Bolt's own way calls Slack, and when that fails it acknowledges the event and drops it."""
    return AuthorizeResult(enterprise_id=None, team_id=None)


async def _on_error(error: Exception) -> BoltResponse:
    if isinstance(error, BoltUnhandledRequestError):
        return BoltResponse(status=200)  # or Slack would retry, and in the end switch events off
    if isinstance(error, InputError):
        log.warning("a Slack delivery is refused: %s", error)
        return BoltResponse(status=400, body={"error": str(error)})
    log.error("cannot store a Slack delivery: %s", error, exc_info=None if isinstance(error, JobError) else error)
    return BoltResponse(status=503, body={"error": "the delivery could not be stored"})


class _Listeners:
    def __init__(self, services: Services, wake: Callable[[], None]) -> None:
        self._services = services
        self._wake = wake

    async def message(self, body: Body, event: Body) -> None:
        named = str(body.get("event_id"))
        tracing.delivery.set(named if re.fullmatch(r"Ev[0-9A-Z]{1,30}", named) else None)
        await self._take_in(lambda _, intake: intake.message(event))

    async def command(self, body: Body, ack: AsyncAck) -> None:
        command = parse(body, SlashCommand)
        if text := unwrap(command.text).strip():

            def persist(connection: sa.Connection) -> None:
                item = OutboxItem("command", command.user_id, command.channel_id, mask(text), (), command.response_url)
                enqueue(connection, command.trigger_id, item)

            await self._persist(persist)
            await ack()
            return
        try:  # the trigger lasts three seconds, so this cannot wait for a job
            view = dialog(command)
            await asyncio.to_thread(self._services.api.call, "views.open", trigger_id=command.trigger_id, view=view)
            await ack()
        except JobError as error:
            log.warning("cannot open the dialog: %s", error)
            await ack("Slack did not open the dialog. Try again, or put the text after the command.")

    async def submission(self, body: Body, ack: AsyncAck) -> None:
        submission = parse(body, Submission)
        try:
            item = await asyncio.to_thread(submitted, submission)
        except InputError as error:
            await ack(response_action="errors", errors={TEXT_FIELD: str(error)})
            return
        await self._persist(lambda connection: enqueue(connection, submission.view.id, item))
        await ack()

    async def shortcut(self, body: Body, ack: AsyncAck) -> None:
        shortcut = parse(body, Shortcut)

        def persist(connection: sa.Connection, intake: Intake) -> None:
            if not intake.shortcut(shortcut):
                enqueue(connection, shortcut.action_ts, _note(shortcut, NOTHING_TO_READ))

        await self._take_in(persist)
        await ack()

    async def press(self, body: Body, ack: AsyncAck) -> None:
        press = parse(body, ButtonPress)
        (button,) = press.actions

        def persist(connection: sa.Connection, intake: Intake) -> None:
            if not intake.press(press, cast(ActionKind, button.action_id)):
                enqueue(connection, button.action_ts, _note(press, NOT_FOLLOWED))

        await self._take_in(persist)
        await ack()

    async def share(self, body: Body, ack: AsyncAck) -> None:
        press = parse(body, ButtonPress)
        (button,) = press.actions

        def persist(connection: sa.Connection) -> None:
            entry = outbox.find(connection, button.value)
            if entry and not entry.done_at:
                raise JobError("an answer is shared before it is recorded")
            kept = msgspec.convert(entry.content, OutboxItem) if entry and entry.content else None
            if kept and (kept.user, kept.channel) == (press.user.id, press.channel.id):
                enqueue(connection, button.value, msgspec.structs.replace(kept, response_url=press.response_url))
            else:
                enqueue(connection, button.action_ts, _note(press, ANSWER_EXPIRED))

        await self._persist(persist)
        await ack()

    async def _take_in(self, change: Callable[[sa.Connection, Intake], None]) -> None:
        identity = await asyncio.to_thread(lambda: self._services.api.identity)  # Slack is asked only once
        await self._persist(
            lambda connection: change(connection, Intake(connection, self._services.channels, identity))
        )

    async def _persist(self, change: Callable[[sa.Connection], None]) -> None:
        def commit() -> None:
            with self._services.database.transaction() as connection:
                change(connection)

        await asyncio.to_thread(commit)
        self._wake()


def _note(interaction: Shortcut | ButtonPress, text: str) -> OutboxItem:
    return OutboxItem("note", interaction.user.id, interaction.channel.id, text, response_url=interaction.response_url)
