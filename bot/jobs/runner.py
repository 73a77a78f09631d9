"""Sweeps due jobs from the store into DBOS, which shares them among replicas and runs one at a time for each key.

What is to do, and when to retry, lives in our own `jobs` table. DBOS holds only keys of work in flight. So work that
a dead replica or another release left there is never resumed: it is cancelled, and the next sweep enqueues it anew.
"""

import logging
import math
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from dbos import DBOS, SetEnqueueOptions, WorkflowStatus
from dbos import error as dbos_errors

from bot.jobs import lease_check
from bot.jobs.lease import BEAT_SECONDS, Lease
from bot.jobs.worker import Worker, attempt
from bot.store import jobs, replicas
from bot.store.database import UNAVAILABLE, Database, cause_of

log = logging.getLogger(__name__)

QUEUE = "jobs"
VERSION = "1"  # DBOS's default is a hash of the code, and a replica takes only work of its own version
CONCURRENCY = 4
IN_FLIGHT_FOR_EACH_REPLICA = 16  # a backlog waits in the store, where it is cheap and visible
SWEEP_SECONDS = 0.5
STRANDED_SECONDS = 30
TIDY_SECONDS = 60
TIDY_SECONDS_IN_A_BURST = 300  # tidying blocks writes for a moment
GRACE_SECONDS = 15  # for running jobs, at shutdown
CALM_AFTER_SECONDS = 0.5
MAX_WAIT_SECONDS = 2  # so that jobs still advance under a load that never lets up


class Backpressure:
    """Holds jobs back during a burst of deliveries: a job can wait, and an acknowledgement cannot."""

    def __init__(self) -> None:
        self._noticed_at = -math.inf

    def notice(self) -> None:
        self._noticed_at = time.monotonic()

    @property
    def is_on(self) -> bool:
        return time.monotonic() - self._noticed_at < CALM_AFTER_SECONDS

    def wait(self) -> None:
        deadline = time.monotonic() + MAX_WAIT_SECONDS
        while self.is_on and time.monotonic() < deadline:
            time.sleep(0.05)


class Runner:
    def __init__(self, database: Database, workers: Mapping[str, Worker]) -> None:
        self.lease = Lease(database)
        self.backpressure = Backpressure()
        self.backlog = 0  # jobs that were due a moment ago
        self._database = database
        self._workers = workers
        self._woken = threading.Event()
        self._stopping = threading.Event()
        self._running: set[str] = set()  # keys
        self._unattended_since: dict[str, float] = {}  # by workflow id

    def wake(self) -> None:
        """Sweeps now, for a caller that has just requested a job."""
        self._woken.set()

    @contextmanager
    def running(self) -> Iterator[None]:
        """DBOS is a singleton, so a process has one runner at a time."""
        with self._database.exclusive_lock(), self._holding_lease():
            workflow = self._launch()
            sweeper = threading.Thread(target=self._sweep_until_stopped, args=(workflow,), name="sweep", daemon=True)
            sweeper.start()
            try:
                yield
            finally:
                self._stopping.set()
                self.wake()
                sweeper.join(BEAT_SECONDS)  # DBOS waits without end for a database that is away
                DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=GRACE_SECONDS)

    @contextmanager
    def _holding_lease(self) -> Iterator[None]:
        def beat() -> None:
            while not (released.wait(BEAT_SECONDS) or self.lease.is_lost):
                self.lease.renew()

        released = threading.Event()
        self.lease.acquire()
        heart = threading.Thread(target=beat, name="heartbeat", daemon=True)
        heart.start()
        try:
            yield
        finally:
            released.set()
            heart.join(BEAT_SECONDS)
            if self._running:  # one may have a request under way, so the others must wait until the lease runs out
                log.warning("stopping with %d jobs unfinished; they will run again", len(self._running))
                self.lease.is_lost = True
            else:
                with suppress(*UNAVAILABLE):
                    self.lease.release()

    def _launch(self) -> Callable[[str], None]:
        DBOS(
            config={
                "name": "kubetriage",
                "system_database_url": self._system_database_url(),
                "application_version": VERSION,
                "executor_id": self.lease.id,  # under a shared one, a starting replica reruns a live one's jobs
                "sys_db_pool_size": 8,
                "log_level": "WARNING",
            }
        )

        @DBOS.workflow(name="job")
        def workflow(key: str) -> None:
            self._run(key)  # no step: a workflow is never resumed, so there is nothing to checkpoint
            self.wake()

        DBOS.launch()
        DBOS.register_queue(QUEUE, worker_concurrency=CONCURRENCY, polling_interval_sec=0.1)
        return workflow

    def _system_database_url(self) -> str:
        if not self._database.file:
            from bot.store.postgres import with_timeouts

            return with_timeouts(self._database.url).render_as_string(hide_password=False)
        path = f"{self._database.file}-jobs"  # a file of its own, so that DBOS never delays an acknowledgement
        for suffix in ("", "-wal", "-shm"):
            Path(path + suffix).unlink(missing_ok=True)  # all of it is an earlier process's
        Path(path).touch(0o600)
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA journal_mode=WAL")
        return f"sqlite:///{path}"

    def _run(self, key: str) -> None:
        self._running.add(key)
        lease_check.may_act.set(self.lease.is_held)
        try:
            self.backpressure.wait()
            if not self._stopping.is_set() and self.lease.is_held():
                attempt(self._database, self._workers, key)
        except UNAVAILABLE as error:
            log.warning("%s stays due: %s", key, cause_of(error))
        finally:
            self._running.discard(key)

    def _sweep_until_stopped(self, workflow: Callable[[str], None]) -> None:
        tidied = counted = time.monotonic()
        while not self._stopping.is_set():
            self._woken.clear()
            try:
                if self.lease.is_in_touch():
                    self._sweep(workflow)
                    if time.monotonic() - counted > BEAT_SECONDS:
                        counted = time.monotonic()
                        with self._database.reading() as connection:
                            self.backlog = jobs.backlog(connection).due
                    if time.monotonic() - tidied > (
                        TIDY_SECONDS_IN_A_BURST if self.backpressure.is_on else TIDY_SECONDS
                    ):
                        tidied = time.monotonic()
                        self._tidy()
            except UNAVAILABLE as error:
                log.warning("cannot sweep for jobs: %s", cause_of(error))
            except Exception:
                log.exception("cannot sweep for jobs")
            self._stopping.wait(0.1)  # a burst of wake-ups shares one sweep
            self._woken.wait(SWEEP_SECONDS)

    def _sweep(self, workflow: Callable[[str], None]) -> None:
        # In this order: a replica joins before it takes work, so one that has work and no row is gone.
        queued = DBOS.list_queued_workflows(queue_name=QUEUE, load_input=False, load_output=False)
        in_flight = {status.deduplication_id or "" for status in queued}
        with self._database.reading() as connection:
            alive = {replica.id for replica in replicas.every(connection)}
            room = IN_FLIGHT_FOR_EACH_REPLICA * len(alive) - len(in_flight)
            keys = jobs.due(connection, room, without=in_flight) if room > 0 else []
        if abandoned := self._abandoned(queued, alive):
            log.info("taking over %d abandoned jobs", len(abandoned))
            DBOS.cancel_workflows(abandoned)
            self.wake()
        for key in keys:
            with suppress(dbos_errors.DBOSQueueDeduplicatedError), SetEnqueueOptions(deduplication_id=key):
                DBOS.enqueue_workflow(QUEUE, workflow, key)
        if keys:
            DBOS.wake_queue(QUEUE)

    def _abandoned(self, queued: list[WorkflowStatus], alive: set[str]) -> list[str]:
        """Work of dead replicas; and, after a while, work of another release, or that DBOS failed to start here."""

        def is_unattended(status: WorkflowStatus) -> bool:
            if status.status != "PENDING":
                return status.app_version != VERSION
            return status.executor_id == self.lease.id and status.deduplication_id not in self._running

        moment, before = time.monotonic(), self._unattended_since
        self._unattended_since = {s.workflow_id: before.get(s.workflow_id, moment) for s in queued if is_unattended(s)}
        stranded = [name for name, since in self._unattended_since.items() if moment - since > STRANDED_SECONDS]
        return stranded + [s.workflow_id for s in queued if s.status == "PENDING" and s.executor_id not in alive]

    def _tidy(self) -> None:
        ended = ["SUCCESS", "ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]
        while done := DBOS.list_workflows(status=ended, limit=500, load_input=False, load_output=False):
            DBOS.delete_workflows([status.workflow_id for status in done])
        self._database.flush_log()
