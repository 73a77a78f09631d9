"""Events, as `kubectl describe` prints them."""

from collections.abc import Sequence
from datetime import UTC, datetime
from textwrap import indent

from handlers.cluster.listing import aligned
from handlers.cluster.resources import Object, dig

_MAX_EVENTS = 30


def moment(timestamp: str | None) -> datetime:
    return datetime.fromisoformat(timestamp) if timestamp else datetime.fromtimestamp(0, UTC)


def last_seen(event: Object) -> datetime:
    """Old and new recorders fill in different fields."""
    paths = ("series.lastObservedTime", "lastTimestamp", "eventTime", "metadata.creationTimestamp")
    return moment(next(filter(None, (dig(event, path) for path in paths)), None))


def events_section(events: Sequence[Object], now: datetime) -> str:
    if not events:
        return "Events:  <none>"
    rows = [["Type", "Reason", "Age", "From", "Message"], ["----", "------", "----", "----", "-------"]]
    for event in sorted(events, key=lambda each: (last_seen(each), dig(each, "metadata.name")))[-_MAX_EVENTS:]:
        age = _age(last_seen(event), now)
        if (count := dig(event, "series.count") or dig(event, "count", 1)) > 1:
            age += f" (x{count} over {_age(moment(event.get('firstTimestamp') or event.get('eventTime')), now)})"
        source = dig(event, "source.component") or dig(event, "reportingComponent", "")
        rows.append([dig(event, "type", ""), dig(event, "reason", ""), age, source, dig(event, "message", "").strip()])
    return "Events:\n" + indent(aligned(rows, gap=2), "  ")


def _age(then: datetime, now: datetime) -> str:
    seconds = max(0, int((now - then).total_seconds()))
    unit, size = next(each for each in (("d", 86400), ("h", 3600), ("m", 60), ("s", 0)) if seconds >= 2 * each[1])
    return f"{seconds // (size or 1)}{unit}"
