"""Real servers on a real PostgreSQL, while the database crashes and a server dies."""

import os
import random
import re
import signal
import threading
from collections import Counter
from contextlib import closing, suppress

import pytest
import requests
import sqlalchemy as sa

from bot.store import jobs
from bot.store.database import Database
from handlers.github.relocation import POLL
from tests.postgres import PASSWORD, running_postgres
from tests.standins.github.world import REPO
from tests.standins.play import SHARE, Play
from tests.standins.reports import SYMPTOMS
from tests.standins.server_process import WEBHOOK_SECRET, ServerProcess, eventually

pytestmark = pytest.mark.heavy

SEED = int(os.environ.get("STORM_SEED", "1"))
ISSUES = round(1000 * SHARE)


class Balancer(threading.Thread):
    """Gives each delivery to any server, once. Like GitHub, it never tries again."""

    def __init__(self, github, servers):
        super().__init__(daemon=True)
        self._github, self._dice = github, random.Random(SEED)
        self.servers, self.tally, self.stopping = servers, Counter(), threading.Event()

    def run(self):
        while not self.stopping.wait(0.01):
            for event in self._github.take_events():
                try:
                    self.tally[self._dice.choice(self.servers).deliver(*event).status_code] += 1
                except requests.RequestException:
                    self.tally["lost"] += 1


def kill_amid_a_job(server, database):
    running = sa.text("SELECT count(*) FROM dbos.workflow_status WHERE status = 'PENDING' AND executor_id = :id")
    os.kill(server.pid, signal.SIGSTOP)
    with database.reading() as connection:
        is_busy = connection.scalar(running, {"id": re.search(r"this is replica (\S+),", server.log)[1]}) > 1
    server.kill() if is_busy else os.kill(server.pid, signal.SIGCONT)
    return is_busy


def test_each_issue_ends_with_exactly_its_comments(github, github_environment, tmp_path):
    def play_until(condition, what):
        return eventually(lambda: (play.advance(most_new=10), condition())[1], what, seconds=600)

    def catch_up():
        """Only polling finds what was refused or lost. This spares the test the ten minutes until the next round."""
        with database.transaction() as connection:
            jobs.request(connection, f"{POLL}:{REPO}")

    def readiness():
        return [requests.get(f"{server.url}/readyz").status_code for server in (survivor, victim)]

    play = Play(github, random.Random(SEED), ISSUES, at_once=ISSUES // 10, weights=[2, 6, 1, 6, 1, 3])
    with running_postgres() as postgres:
        url = postgres.new_database()
        settings = github_environment | {"GITHUB_WEBHOOK_SECRET": WEBHOOK_SECRET, "KUBETRIAGE_DATABASE_URL": url}
        with (
            ServerProcess(tmp_path / "survivor", settings) as survivor,
            ServerProcess(tmp_path / "victim", settings) as victim,
            closing(Database(url)) as database,
        ):
            balancer = Balancer(github, [survivor, victim])
            balancer.start()
            try:
                play_until(lambda: len(play.expected) >= ISSUES / 5, "the first issues")
                postgres.crash()
                play_until(lambda: readiness() == [503, 503] and balancer.tally[503], "the servers to notice")
                postgres.start()
                play_until(lambda: readiness() == [200, 200], "the servers to recover")
                catch_up()
                play_until(lambda: len(play.expected) >= ISSUES / 2 and kill_amid_a_job(victim, database), "the kill")
                play_until(lambda: balancer.tally["lost"] > 10, "deliveries to be lost")
                balancer.servers = [survivor]
                catch_up()
                play_until(play.advance, "the scripts to end")
                with suppress(AssertionError):  # the next assertion says more
                    eventually(lambda: play.is_idle(database) and not play.wrong_issues(), "rest", seconds=300)
            finally:
                balancer.stopping.set()
                balancer.join()
            assert play.wrong_issues() == {} and len(play.expected) == ISSUES and not play.doubles()
            assert survivor.stop() == 0
    assert set(balancer.tally) == {202, 503, "lost"}
    assert all(", post (" in server.log for server in (survivor, victim)) and "abandoned jobs" in survivor.log
    assert PASSWORD not in survivor.log + victim.log
    print(f"{len(github.writes)} writes, deliveries {dict(balancer.tally)}")


def test_a_server_whose_database_is_away_still_stops(github, github_environment, tmp_path):
    with running_postgres() as postgres:
        settings = {"GITHUB_WEBHOOK_SECRET": WEBHOOK_SECRET, "KUBETRIAGE_DATABASE_URL": postgres.new_database()}
        with ServerProcess(tmp_path, github_environment | settings) as server:
            github.fault_for = lambda _method, path: postgres.crash() if "/issues/1" in path else None
            github.open_issue(*SYMPTOMS)
            assert server.deliver(*github.take_events()[0]).status_code == 202
            eventually(lambda: "cannot be written" in server.log, "the server to miss the database")
            assert server.stop() == 0
