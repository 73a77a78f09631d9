"""Keeps a job from writing to a platform when another replica may have taken that job over."""

from collections.abc import Callable
from contextvars import ContextVar

from bot.jobs.errors import JobError

# Set by the runner for each job. Commands and Actions have no replicas to fear.
may_act: ContextVar[Callable[[], bool]] = ContextVar("may_act", default=lambda: True)


class LeaseLost(JobError):
    """The job stays due, for whichever replica is in touch with the database."""


def ensure_held() -> None:
    """Call it right before each request that changes something."""
    if not may_act.get()():
        raise LeaseLost("this replica is out of touch with the database")
