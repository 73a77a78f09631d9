"""Retries for commands that run once, and so have no job runner to do it for them."""

import time
from collections.abc import Callable
from typing import TypeVar

from bot.jobs.errors import JobError, Postponed
from handlers.github.client import GitHubError

T = TypeVar("T")

PAUSES = (1, 2, 4, 8)
MAX_WAIT_SECONDS = 130


def with_retries(work: Callable[[], T]) -> T:
    """`work` must be safe to repeat from its start."""
    pauses = iter(PAUSES)
    while True:
        pause = next(pauses, None)
        try:
            return work()
        except Postponed as limit:
            if pause is None or limit.seconds > MAX_WAIT_SECONDS:
                raise JobError(f"{limit}; try again in {limit.seconds / 60:.0f} min") from limit
            time.sleep(limit.seconds)
        except GitHubError as error:
            if pause is None or not error.may_pass:
                raise
            time.sleep(pause)
