"""Socket Mode: Slack delivers over a WebSocket that the bot opens, so it needs no public address."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.errors import SlackApiError

from handlers.slack.api import proxy_for, retry_after

log = logging.getLogger(__name__)

PING_SECONDS = 5.0  # also how soon a dropped connection is noticed
MAX_PAUSE_SECONDS = 300
CONNECT_SECONDS = 30
CONNECTED = "connected"


async def stay_connected(bolt: AsyncApp, app_token: str, report: Callable[[str], None]) -> None:
    """Runs until it is cancelled. `report` is told CONNECTED, or what is wrong.

    The SDK reconnects when Slack asks it to or the socket drops. But after one failed handshake it tries the same
    single-use address for ever, so a connection that stays down is started afresh.
    """
    pause = PING_SECONDS
    while True:
        handler = AsyncSocketModeHandler(bolt, app_token, ping_interval=PING_SECONDS)
        try:
            await _hold(handler, report)
            problem, pause = "the connection was lost", PING_SECONDS
        except Exception as error:  # the SDK trips over any answer that is not Slack's own
            problem = _problem(error)
            if isinstance(error, SlackApiError) and getattr(error.response, "status_code", None) == 429:
                pause = retry_after(error.response.headers)
        finally:
            with suppress(Exception):
                await asyncio.wait_for(handler.close_async(), CONNECT_SECONDS)  # type: ignore[no-untyped-call]
        report(problem)
        log.warning("Socket Mode is down: %s; trying again in %.0f s", problem, pause)
        await asyncio.sleep(pause)
        pause = min(max(2 * pause, PING_SECONDS), MAX_PAUSE_SECONDS)


async def _hold(handler: AsyncSocketModeHandler, report: Callable[[str], None]) -> None:
    client = handler.client
    async with asyncio.timeout(CONNECT_SECONDS):
        address = (await client.web_client.apps_connections_open(app_token=client.app_token))["url"]
    client.wss_uri, client.proxy = address, proxy_for("http" + address.removeprefix("ws"))
    async with asyncio.timeout(6 * PING_SECONDS):
        await client.connect()  # type: ignore[no-untyped-call]
    log.info("Slack is connected in Socket Mode")
    checks_failed = 0
    while checks_failed < 3:
        report("reconnecting" if checks_failed else CONNECTED)
        await asyncio.sleep(PING_SECONDS)
        checks_failed = 0 if await client.is_connected() else checks_failed + 1


def _problem(error: Exception) -> str:
    """Never an exception's own text, which may hold the socket's address and so its ticket."""
    if not isinstance(error, SlackApiError):
        return f"Slack cannot be reached ({type(error).__name__})"
    body, status = getattr(error.response, "data", None), getattr(error.response, "status_code", None)
    if status == 200 and isinstance(body, dict) and str(code := body.get("error") or "").isidentifier():
        return f"Slack refuses it ({code:.80}): check SLACK_APP_TOKEN"
    return f"Slack answered {status or 'unreadably'}"
