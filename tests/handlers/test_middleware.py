import asyncio
from ipaddress import ip_address, ip_network

import pytest
import sqlalchemy as sa
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from hypothesis import given
from hypothesis import strategies as st

from bot.jobs.runner import Backpressure
from handlers import middleware
from handlers.middleware import client_of
from handlers.settings import Limits

PROXIES = (ip_network("127.0.0.0/8"), ip_network("192.0.2.0/24"))


async def fine(_request):
    return web.Response()


def guarded(handler=fine, *, backlog=0, backpressure=None, **limits):
    app = web.Application(
        middlewares=middleware.middlewares(Limits(**limits), lambda: backlog, backpressure or Backpressure())
    )
    for path in ("/diagnose", "/api/queue", "/github/webhook", "/slack/events", "/healthz"):
        app.router.add_route("*", path, handler)
    return TestClient(TestServer(app))


async def statuses(client, path, times, method="POST", **options):
    return [(await client.request(method, path, **options)).status for _ in range(times)]


async def test_a_client_over_its_rate_gets_429_and_the_time_to_wait():
    async with guarded(pastes_per_minute=2, api_calls_per_minute=1) as client:
        assert await statuses(client, "/diagnose", 3) == [200, 200, 429]
        assert await statuses(client, "/api/queue", 2, "GET") == [200, 429]
        assert await statuses(client, "/diagnose", 1, "GET") + await statuses(client, "/github/webhook", 3) == [200] * 4
        refused = await client.post("/diagnose", headers={"X-Forwarded-For": "203.0.113.9"})
        assert 1 <= int(refused.headers["Retry-After"]) <= 60
        assert "more than 2 pastes in a minute" in (await refused.json())["error"]


async def test_behind_a_trusted_proxy_each_client_has_its_own_rate():
    async with guarded(pastes_per_minute=1, trusted_proxies=PROXIES) as client:
        for address in ("203.0.113.1", "203.0.113.2"):
            assert await statuses(client, "/diagnose", 2, headers={"X-Forwarded-For": address}) == [200, 429]


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "client"),
    [
        ("127.0.0.1", "198.51.100.7, 203.0.113.1, 192.0.2.5", "203.0.113.1"),
        ("::ffff:127.0.0.1", "2001:db8::1:2", "2001:db8::/64"),
        ("127.0.0.1", "nonsense", "127.0.0.1"),
        ("", "203.0.113.1", "unknown"),
    ],
)
def test_the_client_is_the_nearest_untrusted_address(peer, forwarded_for, client):
    assert client_of(peer, forwarded_for, PROXIES) == client


@given(st.text() | st.ip_addresses().map(str))
def test_a_client_cannot_choose_its_name(made_up):
    assert client_of("127.0.0.1", f"{made_up}, 203.0.113.1", PROXIES) == "203.0.113.1"
    assert ip_address(client_of("203.0.113.1", made_up, PROXIES)) == ip_address("203.0.113.1")


async def test_a_full_backlog_refuses_deliveries_only():
    async with guarded(backlog=50_000) as client:
        assert [(await client.post(path)).status for path in (*middleware.DELIVERY_ROUTES, "/healthz")] == [
            503,
            503,
            200,
        ]


@pytest.mark.parametrize(("bound", "most"), [("MAX_DELIVERIES", 1), ("MAX_DELIVERY_BYTES", 15)])
async def test_deliveries_in_progress_are_bounded(monkeypatch, bound, most):
    monkeypatch.setattr(middleware, bound, most)
    arrived, release = asyncio.Event(), asyncio.Event()

    async def slow(_request):
        arrived.set()
        await release.wait()
        return web.Response(status=202)

    async with guarded(slow) as client:
        first = asyncio.ensure_future(statuses(client, "/github/webhook", 2, data=b"0123456789"))
        await arrived.wait()
        assert await statuses(client, "/github/webhook", 1, data=b"0123456789") == [503]
        release.set()
        assert await first == [202, 202]


async def test_a_delivery_that_is_not_stored_in_time_is_not_acknowledged(monkeypatch):
    monkeypatch.setattr(middleware, "DELIVERY_SECONDS", 0)

    async def stuck(_request):
        await asyncio.Event().wait()

    async with guarded(stuck) as client:
        assert await statuses(client, "/slack/events", 1) == [503]


async def test_a_page_without_its_database_says_so():
    async def broken(_request):
        raise sa.exc.OperationalError("SELECT", None, ConnectionError("connection refused"))

    async with guarded(broken) as client:
        answer = await client.get("/diagnose", headers={"Accept": "text/html"})
        assert (answer.status, await answer.text()) == (503, "The database is not available; try again in 5 seconds.\n")


async def test_only_deliveries_that_pile_up_are_a_burst(monkeypatch):
    monkeypatch.setattr("bot.jobs.runner.CALM_AFTER_SECONDS", 1000)
    backpressure, together = Backpressure(), asyncio.Barrier(middleware.A_BURST)

    async def waiting(_request):
        await together.wait()
        return web.Response()

    async with guarded(backpressure=backpressure) as client:
        assert await statuses(client, "/github/webhook", 5) == [200] * 5 and not backpressure.is_on
    async with guarded(waiting, backpressure=backpressure) as client:
        await asyncio.gather(*(client.post("/github/webhook") for _ in range(middleware.A_BURST)))
        assert backpressure.is_on
