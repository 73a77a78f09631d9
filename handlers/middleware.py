"""Refuses, with a clear status, what the server cannot take now. Each route limits the size of its own body."""

import asyncio
import ipaddress
import logging
import math
import time
from collections.abc import Callable, Sequence

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from bot.jobs.runner import Backpressure
from bot.store.database import UNAVAILABLE, cause_of
from handlers.settings import Limits, Network
from handlers.web import paste
from handlers.web.refusal import RefusalError

log = logging.getLogger(__name__)

DELIVERY_ROUTES = ("/github/webhook", "/slack/events")
DELIVERY_SECONDS = 10  # by then neither platform is waiting for the answer
MAX_DELIVERIES = 500  # at once
A_BURST = 3  # at once
MAX_DELIVERY_BYTES = 64 * 1024 * 1024
_MAX_BODY_BYTES = 5 * 1024 * 1024  # the routes refuse more, so more is never held


def route_of(request: web.Request) -> str:
    """As it was registered, so that a caller cannot choose the text."""
    resource = request.match_info.route.resource
    return resource.canonical if resource else "unknown"


def client_of(peer: str, forwarded_for: str, proxies: Sequence[Network]) -> str:
    """The nearest address that is no trusted proxy's. Whatever stands before it, the client may have made up."""
    client = "unknown"
    for text in (peer, *reversed(forwarded_for.split(","))):
        try:
            address = ipaddress.ip_address(text.strip())
        except ValueError:
            break
        address = getattr(address, "ipv4_mapped", None) or address
        # One subscriber has a whole /64.
        client = str(address if address.version == 4 else ipaddress.IPv6Network((int(address), 64), strict=False))
        if not any(address in network for network in proxies):
            break
    return client


def middlewares(limits: Limits, backlog: Callable[[], int], backpressure: Backpressure) -> list[Middleware]:
    return [_surviving_the_database, _rate_limit(limits), _delivery_bounds(limits, backlog, backpressure)]


@web.middleware
async def _surviving_the_database(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except UNAVAILABLE as error:
        log.warning("%s: %s", route_of(request), cause_of(error))
        return _refusal(request, 503, "the database is not available", 5)


def _rate_limit(limits: Limits) -> Middleware:
    limiter = FixedWindowRateLimiter(MemoryStorage())

    @web.middleware
    async def limit(request: web.Request, handler: Handler) -> web.StreamResponse:
        route = route_of(request)
        is_paste = (request.method, route) == ("POST", "/diagnose")
        kind, most = ("pastes", limits.pastes_per_minute) if is_paste else ("calls", limits.api_calls_per_minute)
        if most and (is_paste or route.startswith("/api/")):
            forwarded_for = ",".join(request.headers.getall("X-Forwarded-For", ()))
            client = client_of(request.remote or "", forwarded_for, limits.trusted_proxies)
            rate = RateLimitItemPerMinute(most, namespace=kind)
            if not limiter.hit(rate, client):
                wait = max(1, math.ceil(limiter.get_window_stats(rate, client).reset_time - time.time()))
                reason = f"more than {most} {kind} in a minute from your address"
                if not (is_paste and "text/html" in request.headers.get("Accept", "")):
                    return _refusal(request, 429, reason, wait)
                page = await paste.refuse(request, RefusalError(429, f"{reason}; try again in {wait} seconds"))
                page.headers["Retry-After"] = str(wait)
                return page
        return await handler(request)

    return limit


def _delivery_bounds(limits: Limits, backlog: Callable[[], int], backpressure: Backpressure) -> Middleware:
    sizes: list[int] = []  # of the deliveries in progress

    @web.middleware
    async def bound(request: web.Request, handler: Handler) -> web.StreamResponse:
        if route_of(request) not in DELIVERY_ROUTES:
            return await handler(request)
        if backlog() >= limits.backlog:
            return _refusal(request, 503, "too many jobs are waiting", 60)
        stated = None if "Content-Encoding" in request.headers else request.content_length
        size = min(stated or _MAX_BODY_BYTES, _MAX_BODY_BYTES)
        if len(sizes) >= MAX_DELIVERIES or sum(sizes) + size > MAX_DELIVERY_BYTES:
            return _refusal(request, 503, "too many deliveries are in progress", 5)
        sizes.append(size)
        if len(sizes) >= A_BURST:
            backpressure.notice()
        try:
            async with asyncio.timeout(DELIVERY_SECONDS):
                return await handler(request)
        except TimeoutError:
            return _refusal(request, 503, f"the delivery was not received and stored in {DELIVERY_SECONDS} seconds", 5)
        finally:
            sizes.remove(size)

    return bound


def _refusal(request: web.Request, status: int, reason: str, wait: int) -> web.Response:
    message, headers = f"{reason}; try again in {wait} seconds", {"Retry-After": str(wait)}
    if "text/html" in request.headers.get("Accept", ""):
        return web.Response(text=f"{message.capitalize()}.\n", status=status, headers=headers)
    return web.json_response({"error": message}, status=status, headers=headers)
