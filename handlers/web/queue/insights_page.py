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
_CAUSES = 10
_MOST_WRONG = 5
OTHER = "other"
REST = "all others"
_COLOURS = {OTHER: "rest", "nobody": "rest", "right": "right", "wrong": "wrong"}


@dataclass(frozen=True)
class Segment:
    colour: str
    start: float
    size: float


@dataclass(frozen=True)
class Bar:
    label: str
    total: int
    segments: list[Segment]
    in_words: str


@dataclass(frozen=True)
class Chart:
    series: Sequence[str]
    colours: Sequence[str]  # a style's class for each series
    bars: list[Bar]

    @property
    def longest(self) -> int:
        return max((bar.total for bar in self.bars), default=0)


def stacked(counts: Mapping[str, Counter[str]], series: Sequence[str]) -> Chart:
    """A bar for each key; the longest fills the chart. What is in no series goes to OTHER, if that is one."""
    named = set(series) - {OTHER}
    rows = {
        label: [row[name] if name in named else sum(row[key] for key in row.keys() - named) for name in series]
        for label, row in counts.items()
    }
    unit = 100 / max([1, *map(sum, rows.values())])
    bars, colours = [], [_COLOURS.get(name, f"series-{at}") for at, name in enumerate(series)]
    for label, row in rows.items():
        segments = [
            Segment(colours[at], round(sum(row[:at]) * unit, 2), round(count * unit, 2))
            for at, count in enumerate(row)
            if count
        ]
        parts = ", ".join(f"{count} {name}" for name, count in zip(series, row, strict=True) if count)
        bars.append(Bar(label, sum(row), segments, f"{label}: {parts or 'none'}"))
    return Chart(series, colours, bars)


def largest(counts: Mapping[str, Counter[str]]) -> dict[str, Counter[str]]:
    """What has no bar of its own shares the last one, so that the bars add up."""
    ordered = sorted(counts.items(), key=lambda pair: (-pair[1].total(), pair[0]))
    if len(ordered) <= _BARS + 1:
        return dict(ordered)
    return dict(ordered[:_BARS]) | {REST: sum((each for _, each in ordered[_BARS:]), Counter[str]())}


def show(call: Call) -> web.Response:
    if (weeks := call.number("weeks", 12)) not in WEEKS:
        raise InputError(f"`weeks` must be one of {', '.join(map(str, WEEKS))}")
    repository, scope = call.values.get("repository", "").lower(), call.viewer.scope
    if not repository.isprintable():
        raise InputError("`repository` must be OWNER/REPO")
    with call.database.reading() as connection:
        found = insights.gather(connection, scope, repository, weeks, now())
        distrusted = feedback.distrusted(connection, scope)
    categories = sum((week.categories for week in found.weeks), Counter[str]())
    series = [name for name, _ in categories.most_common(_CATEGORIES)] + [OTHER] * (len(categories) > _CATEGORIES)
    most_wrong = sorted(found.marks.items(), key=lambda pair: (-pair[1]["wrong"], -pair[1].total(), pair[0]))
    return call.page(
        "insights.html",
        found=found,
        weeks=weeks,
        week_choices=WEEKS,
        repository=repository,
        repositories=call.repositories(),
        over_time=stacked({week.monday.isoformat(): week.categories for week in found.weeks}, series),
        by_version=stacked(largest(found.by_version), series),
        top_causes=found.causes.most_common(_CAUSES),
        title_of=call.title_of,
        first_reply=stacked(
            {w.monday.isoformat(): w.first_reply for w in found.weeks}, ["bot", "maintainer", "nobody"]
        ),
        waits=stacked(found.spread_of_waits(), ["bot", "maintainer"]),
        marks=stacked({name: each for name, each in most_wrong[:_MOST_WRONG] if each["wrong"]}, ["right", "wrong"]),
        distrusted={name: each for name, each in distrusted.items() if repository in ("", name)},
        of_model=found.marks.get(feedback.MODEL),
    )
