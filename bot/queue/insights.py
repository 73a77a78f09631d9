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
    waits: dict[str, list[int]] = field(default_factory=lambda: {"bot": [], "maintainer": []})  # seconds, rising
    marks: dict[str, Counter[str]] = field(default_factory=dict)  # for each pattern, "right" and "wrong"

    @property
    def judged(self) -> Counter[str]:
        return sum(self.marks.values(), Counter[str]())

    @property
    def threads(self) -> int:
        return sum(week.first_reply.total() for week in self.weeks)

    def median_wait(self, by: str) -> float | None:
        return max(0, median(self.waits[by])) if self.waits[by] else None

    def spread_of_waits(self) -> dict[str, Counter[str]]:
        spread: dict[str, Counter[str]] = {name: Counter() for name in WAITS}
        for by, waits in self.waits.items():
            ends = [0, *(bisect_left(waits, limit) for limit in WAITS.values())]
            for name, (first, last) in zip(WAITS, pairwise(ends), strict=True):
                spread[name] += Counter({by: last - first})
        return spread


def gather(connection: sa.Connection, scope: Scope, repository: str, weeks: int, today: datetime) -> Insights:
    """Of the requests for support that were opened in these calendar weeks."""
    first_monday = today.date() - timedelta(days=today.weekday(), weeks=weeks - 1)
    start = datetime.combine(first_monday, time(), today.tzinfo)
    edges = [start + timedelta(weeks=number) for number in range(weeks + 1)]
    found, period = Insights([]), history.in_period(scope, repository, start, edges[-1])
    diagnoses = Counter[str]()
    for monday, stretch in zip(edges, history.by_stretch(connection, scope, repository, edges), strict=False):
        answered = Counter({by: len(waits) for by, waits in stretch.waits.items()})
        first_reply = answered + Counter(nobody=stretch.threads - answered.total())
        found.weeks.append(Week(monday.date(), Counter(stretch.categories), first_reply))
        diagnoses.update(stretch.diagnoses)
        for by, waits in stretch.waits.items():
            found.waits[by] += waits
    for diagnosis, count in diagnoses.items():
        pattern, category, version = diagnosis.split("|")
        found.causes[pattern] += count
        # Release 1 stored the v0.0.0 of a build from source as a version.
        found.by_version[version if version and not version.endswith(" v0.0") else NO_VERSION][category] += count
    for waits_of_one in found.waits.values():
        waits_of_one.sort()
    found.marks = feedback.outcomes(connection, period)
    return found
