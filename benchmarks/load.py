"""Loads the real server on loopback with newly opened issues, on each database, against the stand-in GitHub.

Deliveries are sent on a schedule, whether or not earlier ones were answered, and timed from when they were due: a
server that stalls cannot slow the sender down and so hide it.
"""

import asyncio
import json
import os
import statistics
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp
import click
import psutil
import requests

from tests.postgres import running_postgres
from tests.standins.github import standin_github
from tests.standins.github.world import REPO, TOKEN
from tests.standins.reports import STALE_CRDS, SYMPTOMS
from tests.standins.server_process import WEBHOOK_SECRET, ServerProcess, signed_headers

MAX_DRAIN_SECONDS = 3600


class Load:
    def __init__(self, github: Any, server: Any) -> None:
        self._github, self._server = github, server
        self.commented_at: dict[int, float] = {}
        self.megabytes: dict[int, int] = {}  # of the server, by the thousand threads answered
        github.fault_for = self._note_comment

    def send(self, rate: float, count: int) -> dict[str, float]:
        began = time.monotonic()
        sent = asyncio.run(self._send(rate, count))
        ended = time.monotonic()
        while self._is_busy() and time.monotonic() < ended + MAX_DRAIN_SECONDS:
            time.sleep(1)
        issues = self._github.repo.issues
        waits = sorted(wait for _, _, wait, _ in sent)
        delays = [self.commented_at[number] - due for number, due, _, _ in sent if number in self.commented_at]
        return {
            "deliveries": count,
            "refused": sum(status != 202 for _, _, _, status in sent),
            "without_exactly_one_comment": sum(len(issues[number].bot_comments) != 1 for number, *_ in sent),
            "acknowledged_p50_ms": round(1000 * statistics.median(waits)),
            "acknowledged_p99_ms": round(1000 * waits[len(waits) * 99 // 100]),
            "comment_median_s": round(statistics.median(delays), 2),
            "drained_after_s": round(time.monotonic() - ended),
            "threads_per_s": round(count / (time.monotonic() - began), 1),
            "load_average": round(os.getloadavg()[0], 1),
        }

    async def _send(self, rate: float, count: int) -> list[tuple[int, float, float, int]]:
        """For each delivery: the issue, when it was due, the wait for the answer, and its status."""

        async def deliver(due: float) -> tuple[int, float, float, int]:
            title, text = (SYMPTOMS, STALE_CRDS)[len(self._github.repo.issues) % 2]
            with self._github.lock:  # no two texts are alike, so no cache can help
                issue = self._github.open_issue(title, f"{text}\nThis is cluster {len(self._github.repo.issues)}.")
                event, payload = self._github.take_events()[-1]
            body = json.dumps(payload).encode()
            async with session.post("/github/webhook", data=body, headers=signed_headers(event, body)) as answer:
                return issue.number, due, time.monotonic() - due, answer.status

        start, tasks = time.monotonic(), []
        async with aiohttp.ClientSession(self._server.url, connector=aiohttp.TCPConnector(force_close=True)) as session:
            for position in range(count):
                await asyncio.sleep(start + position / rate - time.monotonic())
                tasks.append(asyncio.create_task(deliver(start + position / rate)))
            return await asyncio.gather(*tasks)

    def _is_busy(self) -> bool:
        with self._github.lock:  # the stand-in's records are for tests
            self._github.exchanges.clear()
            self._github.take_events()
        last = len(self._github.repo.issues)
        figures = requests.get(f"{self._server.url}/metrics", timeout=60).text
        is_drained = 'kubetriage_jobs{state="due"} 0.0' in figures
        return len(self.commented_at) < last and not (is_drained and time.monotonic() - self._last_comment > 30)

    @property
    def _last_comment(self) -> float:
        return next(reversed(self.commented_at.values()), 0)

    def _note_comment(self, method: str, path: str) -> None:
        if method == "POST" and path.endswith("/comments"):
            self.commented_at.setdefault(int(path.split("/")[-2]), time.monotonic())
            if len(self.commented_at) % 1000 == 0:
                self.megabytes[len(self.commented_at)] = psutil.Process(self._server.pid).memory_info().rss >> 20


@contextmanager
def loaded_server(database: str) -> Iterator[Load]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        github = stack.enter_context(standin_github())
        settings = {"GITHUB_API_URL": github.api_url, "GITHUB_TOKEN": TOKEN, "GITHUB_WEBHOOK_SECRET": WEBHOOK_SECRET}
        # A poll would read every issue once more, at a moment that differs from run to run.
        settings |= {"KUBETRIAGE_REPOSITORIES": REPO, "KUBETRIAGE_POLL_SECONDS": "99999"}
        if database == "postgresql":
            settings["KUBETRIAGE_DATABASE_URL"] = stack.enter_context(running_postgres()).new_database()
        yield Load(github, stack.enter_context(ServerProcess(folder, settings)))


@click.command(help=__doc__)
@click.option("--database", "databases", type=click.Choice(["sqlite", "postgresql"]), multiple=True)
@click.option("--seconds", default=60, show_default=True, help="The length of each of the two timed runs.")
@click.option("--threads", default=10_000, show_default=True, help="Afterwards, go on to this many, for memory.")
def main(databases: tuple[str, ...], seconds: int, threads: int) -> None:
    for database in databases or ("sqlite", "postgresql"):
        with loaded_server(database) as load:
            for rate in (1, 50):
                print(
                    json.dumps({"database": database, "per_second": rate} | load.send(rate, rate * seconds)), flush=True
                )
            if (more := threads - 51 * seconds) > 0:
                print(json.dumps({"database": database, "per_second": 50} | load.send(50, more)), flush=True)
            print(json.dumps({"database": database, "resident_mb_by_threads": load.megabytes}), flush=True)


if __name__ == "__main__":
    main()
