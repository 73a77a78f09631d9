"""200 issues through the real server, while everything that can go wrong does.

The seed fixes the scripts, the dice for faults and deliveries, and when to kill; the timing of threads still varies.
"""

import os
import random
import threading
from collections import Counter
from contextlib import contextmanager, suppress

import pytest
import requests

from tests.standins.github import faults
from tests.standins.github.world import TOKEN
from tests.standins.play import SHARE, Play
from tests.standins.server_process import WEBHOOK_SECRET, ServerProcess, eventually

pytestmark = pytest.mark.heavy

SEED = int(os.environ.get("STORM_SEED", "1"))
ISSUES, KILLS = round(200 * SHARE), 6


class Storm:
    def __init__(self, github, server):
        self._github, self._server = github, server
        self._fault_dice, self._delivery_dice = random.Random(SEED), random.Random(SEED)
        self._calm = threading.Event()
        self.tally = Counter()

    @contextmanager
    def raging(self):
        outbox_worker = threading.Thread(target=self._deliver_badly)
        self._github.fault_for = self._fault_for
        outbox_worker.start()
        try:
            yield
        finally:
            self._calm.set()
            outbox_worker.join()
            self._github.fault_for = faults.never

    def _fault_for(self, method, _path):
        lost = 0.01 if method == "GET" else 0.08
        odds = {"5xx": 0.01, "429": 0.002, "lost answer": lost, "5xx after the fact": lost / 2}
        [name] = self._fault_dice.choices([*odds, "no fault"], [*odds.values(), 1])
        self.tally[name] += 1
        kinds = [faults.BAD_GATEWAY, faults.secondary_limit(1), faults.LOST_ANSWER, faults.LATE_BAD_GATEWAY]
        return dict(zip(odds, kinds, strict=True)).get(name)

    def _deliver_badly(self):
        waiting = []
        while not self._calm.wait(0.005):
            for event in self._github.take_events():
                waiting += [event] * self._delivery_dice.choice([0, 1, 1, 1, 2, 3])
            if waiting:
                event = waiting.pop(self._delivery_dice.randrange(len(waiting)))
                with suppress(requests.RequestException):  # GitHub does not try again
                    status = self._server.deliver(*event).status_code
                    self.tally[f"delivery {status}"] += 1


def test_each_issue_ends_with_exactly_the_comments_it_should_have(github, github_environment, database, tmp_path):
    dice = random.Random(SEED)
    play = Play(github, dice, ISSUES, at_once=30)
    kill_at = sorted(dice.sample(range(10, 2 * ISSUES), KILLS))  # counted in the bot's writes, so that it is busy

    def advance():
        is_over = play.advance()
        if kill_at and len(github.writes) >= kill_at[0]:
            kill_at.pop(0)
            server.kill()
            server.start()
        return is_over and not kill_at

    settings = {"GITHUB_WEBHOOK_SECRET": WEBHOOK_SECRET, "KUBETRIAGE_POLL_SECONDS": "5"}
    with ServerProcess(
        tmp_path, github_environment | settings | {"KUBETRIAGE_DATABASE_URL": str(database.url)}
    ) as server:
        storm = Storm(github, server)
        with storm.raging():
            eventually(advance, "the scripts to end", seconds=900)
        with suppress(AssertionError):  # the next assertion says more
            eventually(
                lambda: play.is_at_rest(database) and not play.wrong_issues(), "the server to come to rest", seconds=300
            )
    assert play.wrong_issues() == {} and len(play.expected) == ISSUES and not play.doubles()
    assert set(storm.tally) == {"5xx", "429", "lost answer", "5xx after the fact", "no fault", "delivery 202"}
    assert TOKEN not in server.log and "Traceback" not in server.log
    print(f"{KILLS} kills, {len(github.writes)} writes, {dict(storm.tally)}")
