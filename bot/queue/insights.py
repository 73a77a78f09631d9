"""What the threads of the last weeks add up to."""

from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from statistics import median

import sqlalchemy as sa

from bot.store import feedback, history
from bot.store.scope import Scope

NO_VERSION = "not stated"
_WEEK = 604_800
_ROUNDING = 0.001  # SQLite gives times as fractions of days
WAITS = {"under 1 min": 60, "under 1 h": 3600, "under 1 day": 86_400, "under 1 week": 604_800, "longer": float("inf")}


@dataclass
class Week:
    monday: date
    categories: Counter[str] = field(default_factory=Counter)  # of diagnoses
    first_reply: Counter[str] = field(default_factory=Counter)  # by "bot", "maintainer" or "nobody"


@dataclass
class Insights:
    weeks: list[Week]
    causes: Counter[str] = field(default_factory=Counter)
    by_version: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))  # of categories
    waits: dict[str, list[float]] = field(default_factory=lambda: {"bot": [], "maintainer": []})  # seconds
    marks: dict[str, Counter[str]] = field(default_factory=dict)  # for each pattern, "right" and "wrong"

    @property
    def judged(self) -> Counter[str]:
        return sum(self.marks.values(), Counter[str]())

    @property
    def threads(self) -> int:
        return sum(week.first_reply.total() for week in self.weeks)

    def median_wait(self, by: str) -> float | None:
        return median(self.waits[by]) if self.waits[by] else None

    def spread_of_waits(self) -> dict[str, Counter[str]]:
        spread: dict[str, Counter[str]] = {name: Counter() for name in WAITS}
        for by, waits in self.waits.items():
            ordered = sorted(waits)
            ends = [0, *(bisect_left(ordered, limit) for limit in WAITS.values())]
            for name, (first, last) in zip(WAITS, pairwise(ends), strict=True):
                spread[name] += Counter({by: last - first})
        return spread


def gather(connection: sa.Connection, scope: Scope, repository: str, weeks: int, today: datetime) -> Insights:
    """Of the requests for support that were opened in these calendar weeks."""
    first_monday = today.date() - timedelta(days=today.weekday(), weeks=weeks - 1)
    start = datetime.combine(first_monday, time(), today.tzinfo)
    found = Insights([Week(first_monday + timedelta(weeks=number)) for number in range(weeks)])
    found.marks = feedback.outcomes(connection, history.in_period(scope, repository, start, today))
    rows = history.opened_between(connection, scope, repository, start, today)
    answered, diagnosed = [], []
    for pattern, category, version, opened, by_bot, by_maintainer in rows:
        week = int(opened + _ROUNDING) // _WEEK
        if pattern:
            diagnosed.append((week, pattern, category, version))
        if by_bot is None and by_maintainer is None:
            answered.append((week, "nobody"))
            continue
        is_bots = by_maintainer is None or (by_bot is not None and by_bot <= by_maintainer)
        by, at = ("bot", by_bot) if is_bots else ("maintainer", by_maintainer)
        answered.append((week, by))
        found.waits[by].append(int(at - opened + _ROUNDING) if at > opened else 0)
    for (week, by), count in Counter(answered).items():
        found.weeks[week].first_reply[by] = count
    for (week, pattern, category, version), count in Counter(diagnosed).items():
        found.causes[pattern] += count
        found.weeks[week].categories[category] += count
        # Release 1 stored the v0.0.0 of a build from source as a version.
        found.by_version[version if version and not version.endswith(" v0.0") else NO_VERSION][category] += count
    return found
