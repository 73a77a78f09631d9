"""What a platform gives the job runner, and how one attempt at a job is made."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

import sqlalchemy as sa

from bot.jobs import lease_check
from bot.jobs.errors import JobError, Postponed
from bot.redaction import redact
from bot.store import jobs
from bot.store.database import UNAVAILABLE, Database, cause_of
from bot.telemetry import metrics, tracing

log = logging.getLogger(__name__)

# Takes the part of a job's key after "KIND:". Must be safe to repeat. Returns the seconds until its next run, if any.
Worker = Callable[[str], float | None]


def attempt(database: Database, workers: Mapping[str, Worker], key: str) -> None:
    """Runs the job if it is due, and records how it went."""
    with database.transaction() as connection:
        job = jobs.start(connection, key)
    if job is None:
        return
    kind, result = key.partition(":")[0], "interrupted"
    with tracing.within(tracing.job, key), tracing.within(tracing.delivery, job.delivery):
        try:
            with metrics.JOB_SECONDS.labels(kind).time(), suppress(lease_check.LeaseLost):
                result = _run(database, workers, job)
        finally:
            metrics.JOBS.labels(kind, result).inc()


def _run(database: Database, workers: Mapping[str, Worker], job: jobs.Job) -> str:
    kind, _, subject = job.key.partition(":")
    try:
        if kind not in workers:
            raise JobError(f"nothing handles {kind} jobs: are the platform's credentials set?")
        again_in = workers[kind](subject)
    except Postponed as wait:
        log.info("%s waits %.0f s: %s", job.key, wait.seconds, wait)
        with _recording(database) as connection:
            jobs.postpone(connection, job, wait.seconds, str(wait))
        return "postponed"
    except Exception as error:
        expected = isinstance(error, (JobError, *UNAVAILABLE))
        cause = redact(_cause(error))[:500]
        # The message of an unexpected error may quote the thread, so only the store gets it.
        told = cause if expected else "`kubetriage queue jobs` has the message"
        log.warning("%s failed, attempt %d: %s", job.key, job.attempts, told, exc_info=not expected)
        with _recording(database) as connection:
            jobs.fail(connection, job, cause)
        return "failed"
    with _recording(database) as connection:
        jobs.finish(connection, job, again_in)
    return "done"


def _cause(error: Exception) -> str:
    if isinstance(error, sa.exc.SQLAlchemyError):
        return f"the database: {cause_of(error)}"
    return str(error) if isinstance(error, JobError) else f"{type(error).__name__}: {error}"


@contextmanager
def _recording(database: Database) -> Iterator[sa.Connection]:
    lease_check.ensure_held()  # the row may by now stand for another replica's attempt
    with database.transaction() as connection:
        yield connection
