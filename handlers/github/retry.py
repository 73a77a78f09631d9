"""Retries for commands that run once, and so have no job runner to do it for them."""

from collections.abc import Callable
from typing import TypeVar

from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt

from bot.jobs.errors import JobError, Postponed
from handlers.github.client import GitHubError

T = TypeVar("T")

PAUSES = (1, 2, 4, 8)
MAX_WAIT_SECONDS = 130


def with_retries(work: Callable[[], T]) -> T:
    """`work` must be safe to repeat from its start."""
    try:
        return Retrying(
            retry=retry_if_exception(_may_pass), wait=_pause, stop=stop_after_attempt(len(PAUSES) + 1), reraise=True
        )(work)
    except Postponed as limit:
        raise JobError(f"{limit}; try again in {limit.seconds / 60:.0f} min") from limit


def _may_pass(error: BaseException) -> bool:
    return (
        error.seconds <= MAX_WAIT_SECONDS
        if isinstance(error, Postponed)
        else isinstance(error, GitHubError) and error.may_pass
    )


def _pause(state: RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    return error.seconds if isinstance(error, Postponed) else PAUSES[min(state.attempt_number, len(PAUSES)) - 1]
