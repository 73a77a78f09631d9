from contextlib import contextmanager
from contextvars import copy_context

import pytest
import sqlalchemy as sa

from bot.jobs import lease_check
from bot.jobs.lease import BEAT_SECONDS, HOLD_SECONDS, Lease
from bot.jobs.worker import attempt
from bot.store import jobs, replicas

DEATH = replicas.LEASE_TIMEOUT.total_seconds()


class Fleet:
    """Two replicas on a clock of their own. To them, any database looks like a shared one."""

    file = None

    def __init__(self, database):
        self._database, self.time, self.is_down = database, 0, False
        self.first, self.second = Lease(self, lambda: self.time), Lease(self, lambda: self.time)
        self.first.acquire()
        self.second.acquire()

    @contextmanager
    def transaction(self):
        if self.is_down:
            raise sa.exc.OperationalError("", None, ConnectionError("connection refused"))
        with self._database.transaction() as connection:
            yield connection

    def run(self, seconds, *beating):
        for _ in range(int(seconds / BEAT_SECONDS)):
            self.time += BEAT_SECONDS
            for lease in beating:
                lease.renew()

    def members(self):
        with self._database.reading() as connection:
            return {replica.id for replica in replicas.every(connection)}


@pytest.fixture
def fleet(database):
    return Fleet(database)


def test_a_silent_replica_stops_acting_long_before_it_is_given_up(fleet):
    fleet.run(HOLD_SECONDS, fleet.first)
    assert fleet.first.is_held() and not fleet.second.is_held()
    fleet.run(DEATH - HOLD_SECONDS, fleet.first)
    assert len(fleet.members()) == 2
    fleet.run(BEAT_SECONDS, fleet.first)
    assert fleet.members() == {fleet.first.id}


def test_a_replica_that_was_given_up_never_acts_again(fleet):
    fleet.run(2 * DEATH, fleet.first)
    fleet.run(BEAT_SECONDS, fleet.second)
    assert fleet.second.is_lost and not fleet.second.is_held()


def test_an_outage_of_the_database_kills_nobody(fleet):
    fleet.run(BEAT_SECONDS, fleet.second, fleet.first)
    fleet.is_down = True
    fleet.run(10 * DEATH, fleet.first, fleet.second)
    assert fleet.first.problem == "connection refused" and not fleet.first.is_held()
    fleet.is_down = False
    fleet.run(HOLD_SECONDS, fleet.first)
    fleet.run(2 * DEATH, fleet.first, fleet.second)
    assert fleet.first.is_held() and fleet.second.is_held() and not fleet.first.problem


def test_a_job_that_outlasts_the_lease_writes_nothing_and_stays_due(fleet, database):
    posted = []

    def work(_subject):
        fleet.run(HOLD_SECONDS)
        lease_check.ensure_held()
        posted.append("comment")

    with database.transaction() as connection:
        jobs.request(connection, "kind:a")
    context = copy_context()
    context.run(lease_check.may_act.set, fleet.first.is_held)
    context.run(attempt, database, {"kind": work}, "kind:a")
    with database.reading() as connection:
        assert (posted, jobs.due(connection, 9), jobs.troubled(connection)) == ([], ["kind:a"], [])
