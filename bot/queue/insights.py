"""What the threads of the last weeks add up to."""

from bisect import bisect_right
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from statistics import median

import sqlalchemy as sa

from bot.store import history
from bot.store.scope import Scope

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

    @property
    def threads(self) -> int:
        return sum(week.first_reply.total() for week in self.weeks)

    def median_wait(self, by: str) -> float | None:
        return median(self.waits[by]) if self.waits[by] else None

    def spread_of_waits(self) -> dict[str, Counter[str]]:
        names, limits = list(WAITS), list(WAITS.values())
        spread: dict[str, Counter[str]] = {name: Counter() for name in names}
        for by, waits in self.waits.items():
            for seconds in waits:
                spread[names[bisect_right(limits, seconds)]][by] += 1
        return spread


def gather(connection: sa.Connection, scope: Scope, repository: str, weeks: int, today: datetime) -> Insights:
    """Of the requests for support that were opened in these calendar weeks."""
    first_monday = today.date() - timedelta(days=today.weekday(), weeks=weeks - 1)
    found = Insights([Week(first_monday + timedelta(weeks=number)) for number in range(weeks)])
    start = datetime.combine(first_monday, time(), today.tzinfo)
    for row in history.opened_between(connection, scope, repository, start, today):
        week = found.weeks[(row.opened_at.date() - first_monday).days // 7]
        if row.pattern:
            found.causes[row.pattern] += 1
            week.categories[row.category] += 1
            found.by_version[row.version or "not stated"][row.category] += 1
        answers = [(at, by) for at, by in ((row.replied_at, "bot"), (row.answered_at, "maintainer")) if at]
        at, by = min(answers, default=(None, "nobody"))
        week.first_reply[by] += 1
        if at:
            found.waits[by].append(max(0, (at - row.opened_at).total_seconds()))
    return found
