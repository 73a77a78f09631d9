"""POST /slack/events: verifies a delivery and hands it to Bolt."""

from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response
from slack_bolt.async_app import AsyncApp, AsyncBoltRequest
from slack_sdk.signature import SignatureVerifier

MAX_PAYLOAD_BYTES = 4 * 1024 * 1024  # an edit holds a message four times: old and new, as text and as blocks


def add_route(app: web.Application, signing_secret: str | None, bolt: AsyncApp | None) -> None:
    async def receive(request: web.Request) -> web.Response:
        if not signing_secret:
            return _refusal(401, "SLACK_SIGNING_SECRET is not set, so no delivery can be verified")
        try:
            body = await request.clone(client_max_size=MAX_PAYLOAD_BYTES).read()
        except web.HTTPRequestEntityTooLarge:
            return _refusal(413, f"a delivery may have at most {MAX_PAYLOAD_BYTES} bytes")
        timestamp = request.headers.get("X-Slack-Request-Timestamp", "")[:20]
        signature = request.headers.get("X-Slack-Signature", "")
        if not (signature.isascii() and SignatureVerifier(signing_secret).is_valid(body, timestamp, signature)):
            return _refusal(401, "X-Slack-Signature does not match SLACK_SIGNING_SECRET, or is over 5 minutes old")
        if not bolt:
            return _refusal(503, "set SLACK_BOT_TOKEN")
        try:
            delivery = AsyncBoltRequest(body=body.decode(), headers=dict(request.headers))
        except (ValueError, TypeError, AttributeError, RecursionError):  # Bolt trusts the body's shape
            return _refusal(400, "the body is neither the JSON nor the form that Slack sends")
        return await to_aiohttp_response(await bolt.async_dispatch(delivery))

    app.router.add_post("/slack/events", receive)


def _refusal(status: int, reason: str) -> web.Response:
    return web.json_response({"error": reason}, status=status)
