"""Charts of causes, reply times and marks."""

from collections import Counter

from aiohttp import web

from bot.errors import InputError
from bot.queue import insights
from bot.store import feedback
from bot.store.database import now
from handlers.web.queue.call import Call
from handlers.web.queue.charts import OTHER, stacked

WEEKS = (4, 12, 26, 52)
_CATEGORIES = 5
_BARS = 8


def show(call: Call) -> web.Response:
    if (weeks := call.number("weeks", 12)) not in WEEKS:
        raise InputError(f"`weeks` must be one of {', '.join(map(str, WEEKS))}")
    repository, scope = call.values.get("repository", ""), call.viewer.scope
    if not repository.isprintable():
        raise InputError("`repository` must be OWNER/REPO")
    with call.database.reading() as connection:
        found = insights.gather(connection, scope, repository, weeks, now())
        marks = feedback.totals(connection, scope, repository)
        distrusted = feedback.distrusted(connection, scope)
    categories = sum((week.categories for week in found.weeks), Counter[str]())
    series = [name for name, _ in categories.most_common(_CATEGORIES)] + [OTHER] * (len(categories) > _CATEGORIES)
    versions = sorted(found.by_version.items(), key=lambda pair: -pair[1].total())[:_BARS]
    judged = {name: Counter(right=each["right"] + each["fixed"], wrong=each["wrong"]) for name, each in marks.items()}
    most_wrong = sorted(judged.items(), key=lambda pair: (-pair[1]["wrong"], -pair[1].total()))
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
        distrusted=distrusted,
    )
