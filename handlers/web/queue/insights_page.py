"""Charts of causes, reply times and marks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from aiohttp import web

from bot.errors import InputError
from bot.queue import insights
from bot.store import feedback
from bot.store.database import now
from handlers.web.queue.call import Call

WEEKS = (4, 12, 26, 52)
_CATEGORIES = 5
_BARS = 8
OTHER = "other"


@dataclass(frozen=True)
class Segment:
    series: int  # an index into the chart's series
    count: int
    start: float
    size: float


@dataclass(frozen=True)
class Bar:
    label: str
    total: int
    segments: list[Segment]


@dataclass(frozen=True)
class Chart:
    series: Sequence[str]
    bars: list[Bar]


def stacked(counts: Mapping[str, Counter[str]], series: Sequence[str]) -> Chart:
    """A bar for each key; the longest fills the chart. What is in no series goes to OTHER, if that is one."""
    named = set(series) - {OTHER}
    rows = {
        label: [row[name] if name in named else sum(row[key] for key in row.keys() - named) for name in series]
        for label, row in counts.items()
    }
    unit = 100 / max([1, *map(sum, rows.values())])
    bars = []
    for label, row in rows.items():
        segments = [
            Segment(at, count, round(sum(row[:at]) * unit, 2), round(count * unit, 2))
            for at, count in enumerate(row)
            if count
        ]
        bars.append(Bar(label, sum(row), segments))
    return Chart(series, bars)


def show(call: Call) -> web.Response:
    if (weeks := call.number("weeks", 12)) not in WEEKS:
        raise InputError(f"`weeks` must be one of {', '.join(map(str, WEEKS))}")
    repository, scope = call.values.get("repository", ""), call.viewer.scope
    if not repository.isprintable():
        raise InputError("`repository` must be OWNER/REPO")
    with call.database.reading() as connection:
        found = insights.gather(connection, scope, repository, weeks, now())
        marks = feedback.totals(connection, scope, repository)
        of_model = feedback.totals(connection, scope, repository, "model").values()
        distrusted = feedback.distrusted(connection, scope)
    categories = sum((week.categories for week in found.weeks), Counter[str]())
    series = [name for name, _ in categories.most_common(_CATEGORIES)] + [OTHER] * (len(categories) > _CATEGORIES)
    versions = sorted(found.by_version.items(), key=lambda pair: -pair[1].total())[:_BARS]
    judged = {name: Counter(right=each["right"] + each["fixed"], wrong=each["wrong"]) for name, each in marks.items()}
    most_wrong = sorted(judged.items(), key=lambda pair: (-pair[1]["wrong"], -pair[1].total()))
    on_model = sum(
        (Counter(right=each["right"] + each["fixed"], wrong=each["wrong"]) for each in of_model), Counter[str]()
    )
    causes = {name: Counter(threads=count) for name, count in found.causes.most_common(_BARS)}
    return call.page(
        "insights.html",
        found=found,
        weeks=weeks,
        week_choices=WEEKS,
        repository=repository,
        repositories=call.repositories(),
        over_time=stacked({week.monday.isoformat(): week.categories for week in found.weeks}, series),
        by_version=stacked(dict(versions), series),
        top_causes=stacked(causes, ["threads"]),
        first_reply=stacked(
            {w.monday.isoformat(): w.first_reply for w in found.weeks}, ["bot", "maintainer", "nobody"]
        ),
        waits=stacked(found.spread_of_waits(), ["bot", "maintainer"]),
        marks=stacked({name: counts for name, counts in most_wrong if counts.total()}, ["right", "wrong"]),
        model_marks=stacked({"model": on_model}, ["right", "wrong"]) if on_model else None,
        distrusted=distrusted,
    )
