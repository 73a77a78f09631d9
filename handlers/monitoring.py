"""The operator's routes, /healthz, /readyz and /metrics, and the count of every request."""

import asyncio
import logging
import re
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import version

import prometheus_client as prometheus
from aiohttp import web
from aiohttp.typedefs import Handler
from cachetools import TTLCache, cached
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from bot.jobs.lease import Lease
from bot.store import jobs, lanes, replicas
from bot.store.database import UNAVAILABLE, Database
from bot.telemetry import metrics, tracing
from handlers.middleware import DELIVERY_ROUTES, route_of
from handlers.slack.socket_mode import CONNECTED

log = logging.getLogger(__name__)

COUNT_SECONDS = 5  # anyone may ask, so asking often must cost the database nothing


def add_routes(app: web.Application, database: Database, lease: Lease) -> None:
    stored = prometheus.CollectorRegistry()
    stored.register(_Stored(database, lease))
    stored_figures = cached(TTLCache(1, COUNT_SECONDS), condition=threading.Condition())(prometheus.generate_latest)

    async def healthy(_request: web.Request) -> web.Response:
        return web.json_response({"status": "ok"})

    async def ready(_request: web.Request) -> web.Response:
        socket = {"socket_mode": lease.socket_mode} if lease.socket_mode else {}
        if not lease.is_in_touch():
            unready = {"status": "unready", "error": "the database cannot be written"}
            return web.json_response(unready | socket, status=503)
        # Still 200: taking the server out of service would only add GitHub's deliveries to the loss.
        return web.json_response({"status": "ok" if lease.socket_mode in (None, CONNECTED) else "degraded"} | socket)

    async def figures(_request: web.Request) -> web.Response:
        body = prometheus.generate_latest() + await asyncio.to_thread(stored_figures, stored)
        return web.Response(body=body, headers={"Content-Type": prometheus.CONTENT_TYPE_PLAIN_0_0_4})

    app.middlewares.insert(0, _observe)
    app.add_routes([web.get("/healthz", healthy), web.get("/readyz", ready), web.get("/metrics", figures)])


@web.middleware
async def _observe(request: web.Request, handler: Handler) -> web.StreamResponse:
    route, began, status = route_of(request), time.monotonic(), 500
    named = request.headers.get("X-GitHub-Delivery", "")
    with tracing.within(tracing.delivery, named if re.fullmatch(r"[0-9a-f-]{36}", named) else None):
        try:
            response = await handler(request)
            status = response.status
            return response
        except web.HTTPException as answer:
            status = answer.status
            raise
        finally:
            seconds = time.monotonic() - began
            metrics.REQUESTS.labels(route, str(status)).inc()
            metrics.REQUEST_SECONDS.labels(route).observe(seconds)
            if route in DELIVERY_ROUTES:
                level = logging.INFO if status < 400 else logging.WARNING
                log.log(level, "%s answered %d in %.0f ms", route, status, 1000 * seconds)


class _Stored(Collector):
    """Figures of the whole database, which every replica reports alike."""

    def __init__(self, database: Database, lease: Lease) -> None:
        self._database = database
        self._lease = lease

    def collect(self) -> Iterator[GaugeMetricFamily]:
        yield _by("kubetriage_build_info", "The release.", "version", {version("kubetriage"): 1})
        yield GaugeMetricFamily("kubetriage_ready", "1 while the database can be written.", self._lease.is_in_touch())
        if state := self._lease.socket_mode:
            yield GaugeMetricFamily(
                "kubetriage_slack_socket_connected", "1 while Socket Mode is up.", state == CONNECTED
            )
        if not self._lease.is_in_touch():
            return
        with suppress(*UNAVAILABLE), self._database.reading() as connection:
            backlog = jobs.backlog(connection)
            yield _by("kubetriage_jobs", "Jobs that are not finished.", "state", jobs.count_by_state(connection))
            yield GaugeMetricFamily("kubetriage_oldest_due_job_seconds", "The queue's age.", backlog.oldest_seconds)
            yield _by("kubetriage_threads", "The maintainers' queue.", "state", lanes.count_by_state(connection))
            yield GaugeMetricFamily("kubetriage_replicas", "Running servers.", len(replicas.running(connection)))


def _by(name: str, meaning: str, label: str, counts: dict[str, int]) -> GaugeMetricFamily:
    family = GaugeMetricFamily(name, meaning, labels=[label])
    for value, count in counts.items():
        family.add_metric([value], count)
    return family
