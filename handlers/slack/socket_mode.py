"""Socket Mode: Slack delivers over a WebSocket that the bot opens, so it needs no public address."""

import asyncio
import logging

from aiohttp import ClientError
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.errors import SlackApiError

log = logging.getLogger(__name__)

PING_SECONDS = 5.0  # also how soon a dropped connection is noticed
MAX_PAUSE_SECONDS = 300


async def stay_connected(bolt: AsyncApp, app_token: str) -> None:
    """Runs until it is cancelled.

    The SDK reconnects when Slack asks it to or the socket drops. But after one failed handshake it tries the same
    single-use address for ever, so a connection that stays down is started afresh.
    """
    pause = PING_SECONDS
    while True:
        handler = AsyncSocketModeHandler(bolt, app_token, ping_interval=PING_SECONDS)
        try:
            await _hold(handler)
            pause = PING_SECONDS
        except SlackApiError as error:
            log.error("Socket Mode is refused (%.80s): check SLACK_APP_TOKEN", error.response.get("error"))
        except (ClientError, OSError) as error:
            log.warning("Socket Mode cannot connect (%s); trying again", type(error).__name__)
        finally:
            await handler.close_async()  # type: ignore[no-untyped-call]
        await asyncio.sleep(pause)
        pause = min(2 * pause, MAX_PAUSE_SECONDS)


async def _hold(handler: AsyncSocketModeHandler) -> None:
    client = handler.client
    client.wss_uri = await client.issue_new_wss_url()
    async with asyncio.timeout(6 * PING_SECONDS):
        await client.connect()  # type: ignore[no-untyped-call]
    log.info("Slack is connected in Socket Mode")
    checks_failed = 0
    while checks_failed < 3:
        await asyncio.sleep(PING_SECONDS)
        checks_failed = 0 if await client.is_connected() else checks_failed + 1
    log.warning("Socket Mode has lost its connection; starting afresh")
