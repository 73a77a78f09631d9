"""Keeps one credential within GitHub's rate limits. It never sleeps: it tells the caller how long to stay away."""

import threading
import time
from collections.abc import Callable, Mapping, Sequence

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from bot.jobs.errors import Postponed

# github.com's limits on creating content, as (writes, seconds). Enterprise servers set their own.
PUBLIC_WRITE_LIMITS = ((80, 60), (500, 3600))
MAX_WAIT_SECONDS = 3600
RESERVE = 0.4  # of the hourly quota, which work that can wait leaves to new issues


class RateLimits:
    def __init__(self, write_limits: Sequence[tuple[int, int]] = (), clock: Callable[[], float] = time.time) -> None:
        self._write_limits = [RateLimitItemPerSecond(*limit) for limit in write_limits]
        self._clock = clock
        self._lock = threading.Lock()
        self._writes = MovingWindowRateLimiter(MemoryStorage())
        self._blocked_until = 0.0
        self._refusals = 0
        self._scarce_until = 0.0

    def seconds_until_spare(self) -> float:
        return min(max(0, self._scarce_until - self._clock()), MAX_WAIT_SECONDS)

    def admit(self, *, write: bool) -> None:
        with self._lock:
            limits = self._write_limits if write else []
            full = (self._writes.get_window_stats(each).reset_time for each in limits if not self._writes.test(each))
            if (wait := max([self._blocked_until, *full]) - self._clock()) > 0:
                raise Postponed("GitHub's rate limit is reached", wait)
            for limit in limits:
                self._writes.hit(limit)

    def observe(self, status: int, headers: Mapping[str, str], message: str) -> None:
        """Raises if this answer is a refusal for the rate limit."""
        retry_after, reset = _number(headers.get("retry-after")), _number(headers.get("x-ratelimit-reset"))
        used_up = headers.get("x-ratelimit-remaining") == "0"
        looks_limited = retry_after is not None or used_up or "rate limit" in message.lower()
        refused = status == 429 or (status == 403 and looks_limited)
        left, quota = _number(headers.get("x-ratelimit-remaining")), _number(headers.get("x-ratelimit-limit"))
        with self._lock:
            if left is not None and quota and reset:
                self._scarce_until = reset + 1 if left < RESERVE * quota else 0
            now = self._clock()
            if refused and retry_after is not None:
                wait: float = retry_after
            elif used_up and reset is not None:
                wait = reset - now + 1
            elif refused:
                wait = 60 * 2 ** min(self._refusals, 6)
            else:
                self._refusals = 0
                return
            self._refusals += refused
            self._blocked_until = max(self._blocked_until, now + min(max(wait, 1), MAX_WAIT_SECONDS))
            if refused:
                raise Postponed("GitHub's rate limit is reached", self._blocked_until - now)


def _number(text: str | None) -> int | None:
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 20 else None
