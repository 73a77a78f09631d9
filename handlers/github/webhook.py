"""POST /github/webhook: verify, persist, acknowledge."""

import asyncio
import hashlib
import hmac
import logging
from collections.abc import Callable
from urllib.parse import parse_qs

from aiohttp import web
from sqlalchemy.exc import SQLAlchemyError

from bot.errors import InputError
from bot.store.database import Database, cause_of
from handlers.github.events import record_event
from handlers.settings import GitHubSettings

log = logging.getLogger(__name__)

# GitHub allows 25 MB, but an event about an issue holds at most a few bodies of 65,536 characters.
MAX_PAYLOAD_BYTES = 5 * 1024 * 1024


def is_signed(secret: str, body: bytes, signature: str) -> bool:
    expected = "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()
    return signature.isascii() and hmac.compare_digest(expected, signature)


def add_routes(app: web.Application, settings: GitHubSettings, database: Database, wake: Callable[[], None]) -> None:
    def persist(event: str, payload: bytes) -> bool:
        with database.transaction() as connection:
            return record_event(connection, settings, event, payload)

    async def receive(request: web.Request) -> web.Response:
        if not settings.webhook_secret:
            return _refusal(401, "GITHUB_WEBHOOK_SECRET is not set, so no delivery can be verified")
        try:
            body = await request.clone(client_max_size=MAX_PAYLOAD_BYTES).read()
        except web.HTTPRequestEntityTooLarge:
            return _refusal(413, f"a delivery may have at most {MAX_PAYLOAD_BYTES} bytes")
        if not is_signed(settings.webhook_secret, body, request.headers.get("X-Hub-Signature-256", "")):
            return _refusal(401, "X-Hub-Signature-256 does not match GITHUB_WEBHOOK_SECRET")
        if not settings.has_credentials:
            return _refusal(503, "set GITHUB_TOKEN, or GITHUB_APP_ID and GITHUB_APP_PRIVATE_KEY")
        if body.startswith(b"payload="):  # a repository's webhook is form-encoded unless told otherwise
            body = parse_qs(body.decode(errors="replace")).get("payload", [""])[0].encode()
        try:
            accepted = await asyncio.to_thread(persist, request.headers.get("X-GitHub-Event", ""), body)
        except InputError as error:
            return _refusal(400, str(error))
        except SQLAlchemyError as error:
            log.error("cannot store the delivery: %s", cause_of(error))
            return _refusal(503, "the delivery could not be stored")
        wake()
        return web.json_response({"status": "accepted" if accepted else "ignored"}, status=202 if accepted else 200)

    app.router.add_post("/github/webhook", receive)


def _refusal(status: int, reason: str) -> web.Response:
    return web.json_response({"error": reason}, status=status)
