import pytest

from bot.jobs.errors import Postponed
from handlers.github.rate_limits import RateLimits

USED_UP = {"x-ratelimit-remaining": "0", "x-ratelimit-reset": "1300"}


def wait_after(call, *arguments, **options):
    with pytest.raises(Postponed) as raised:
        call(*arguments, **options)
    return raised.value.seconds


@pytest.mark.parametrize(
    ("status", "headers", "message", "seconds"),
    [
        (403, {"retry-after": "7", **USED_UP}, "", 7),
        (429, {"retry-after": "7"}, "", 7),
        (403, USED_UP, "API rate limit exceeded", 301),
        (403, {}, "You have exceeded a secondary rate limit", 60),
        (429, {"retry-after": "soon"}, "", 60),
        (429, {"retry-after": "999999"}, "", 3600),
    ],
)
def test_a_refusal_holds_back_every_request_for_as_long_as_github_says(status, headers, message, seconds):
    limits = RateLimits(clock=lambda: 1000)
    assert wait_after(limits.observe, status, headers, message) == seconds
    assert wait_after(limits.admit, write=False) == seconds


def test_the_wait_grows_while_github_names_none():
    limits = RateLimits(clock=lambda: 1000)
    assert [wait_after(limits.observe, 429, {}, "") for _ in range(3)] == [60, 120, 240]


def test_the_last_allowed_request_stops_the_next_but_a_plain_403_does_not():
    limits = RateLimits(clock=lambda: 1000)
    limits.observe(403, {}, "Resource not accessible by integration")
    limits.admit(write=True)
    limits.observe(200, USED_UP, "")
    assert wait_after(limits.admit, write=False) == 301


def test_writes_are_paced_and_reads_are_not(monkeypatch):
    time = [0]
    monkeypatch.setattr("time.time", lambda: time[0])
    limits = RateLimits([(2, 60)], clock=lambda: time[0])
    for time[0] in (0, 10):
        limits.admit(write=True)
    limits.admit(write=False)
    assert wait_after(limits.admit, write=True) == 50
