"""A replica's right to run jobs, renewed by a heartbeat, and its judgement of which other replicas are dead.

A replica stops acting HOLD_SECONDS after its last heartbeat, and is given up LEASE_TIMEOUT after it. The gap
is the time that a request to a platform may take. Each replica measures both on its own monotonic clock, as
Kubernetes' leader election does, so clocks need not agree.
"""

import logging
import math
import secrets
import socket
import time
from collections.abc import Callable
from importlib.metadata import version

import sqlalchemy as sa

from bot.store import replicas
from bot.store.database import Database, cause_of

log = logging.getLogger(__name__)

BEAT_SECONDS = 2
HOLD_SECONDS = 10


class Lease:
    def __init__(self, database: Database, clock: Callable[[], float] = time.monotonic) -> None:
        self.id = f"{socket.gethostname()}-{secrets.token_hex(4)}"
        self.problem: str | None = None  # why the last heartbeat failed
        self.socket_mode: str | None = None  # each heartbeat records it, for `doctor`
        self.is_lost = False  # for good: the process must start afresh
        self._database = database
        self._clock = clock
        self._renewed_at = -math.inf
        self._unchanged_since: dict[replicas.Replica, float] = {}

    def is_held(self) -> bool:
        return not self.is_lost and self._clock() - self._renewed_at < HOLD_SECONDS

    def is_in_touch(self) -> bool:
        """The last heartbeat went through, too."""
        return self.is_held() and not self.problem

    def acquire(self) -> None:
        began = self._clock()
        with self._database.transaction() as connection:
            for earlier in replicas.every(connection) if self._database.file else ():
                replicas.leave(connection, earlier.id)  # the file lock proves it dead
            replicas.join(connection, self.id, version("kubetriage"))
        self._renewed_at = began
        log.info("this is replica %s, on %s", self.id, self._database)

    def renew(self) -> None:
        began = self._clock()
        if not self.is_held():
            self._unchanged_since = {}  # the outage that silenced us may have silenced the others too
        try:
            with self._database.transaction() as connection:
                is_known = replicas.beat(connection, self.id, self.socket_mode)
                present = replicas.every(connection)
            if not is_known:
                log.error("the other replicas gave this one up for dead, and took over its jobs")
                self.is_lost = True
                return
            self._renewed_at = began
            self._give_up_on_the_silent([replica for replica in present if replica.id != self.id])
        except sa.exc.SQLAlchemyError as error:
            if not self.problem:
                log.error("the database cannot be written: %s", cause_of(error))
            self.problem, self._unchanged_since = cause_of(error), {}
        else:
            if self.problem:
                log.info("the database is back")
            self.problem = None

    def release(self) -> None:
        """Lets the others take over at once. No job may be running."""
        self.is_lost = True
        with self._database.transaction() as connection:
            replicas.leave(connection, self.id)

    def _give_up_on_the_silent(self, others: list[replicas.Replica]) -> None:
        moment = self._clock()
        self._unchanged_since = {replica: self._unchanged_since.get(replica, moment) for replica in others}
        for replica, since in self._unchanged_since.items():
            if moment - since >= replicas.LEASE_TIMEOUT.total_seconds():
                with self._database.transaction() as connection:
                    if replicas.give_up_on(connection, replica):
                        log.warning("replica %s is silent; taking over its jobs", replica.id)
