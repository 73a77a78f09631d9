"""What a maintainer can do with a thread, besides ruling on its draft. Nothing here closes or assigns an issue."""

from datetime import timedelta
from typing import Any, Literal

import sqlalchemy as sa

from bot.errors import InputError
from bot.store import action_log, feedback, jobs, lanes, model_diagnoses
from bot.store.database import now
from bot.store.threads import StoredThread

MAX_SNOOZE_DAYS = 365
_CHANGES: dict[str, dict[str, Any]] = {
    "release": {"claimed_by": None},
    "resolve": {"shelf": "resolved", "snoozed_until": None},
    "reopen": lanes.NOT_ON_HOLD,
    "mute": {"muted": True},
    "unmute": {"muted": False},
}
VERBS = ("claim", "snooze", "right", "wrong", *_CHANGES)


def apply(
    connection: sa.Connection, thread: StoredThread, verb: str, by: str, *, days: int = 7, pattern: str | None = None
) -> None:
    """`days` is for a snooze. `pattern` is the diagnosis that the maintainer read before marking it."""
    match verb:
        case "snooze":
            _snooze(connection, thread, days, by)
        case "right" | "wrong":
            _mark(connection, thread, verb, by, pattern)
        case _ if verb in VERBS:
            lanes.change(connection, thread.id, **_CHANGES.get(verb, {"claimed_by": by}))
            action_log.record(connection, thread.id, verb, by)
        case _:
            raise InputError(f"the action must be one of {', '.join(VERBS)}")
    if verb in ("mute", "unmute"):
        jobs.request(connection, thread.key)


def _snooze(connection: sa.Connection, thread: StoredThread, days: int, by: str) -> None:
    if not 1 <= days <= MAX_SNOOZE_DAYS:
        raise InputError(f"a snooze lasts from 1 to {MAX_SNOOZE_DAYS} days")
    until = now() + timedelta(days)
    lanes.change(connection, thread.id, shelf="snoozed", snoozed_until=until)
    action_log.record(connection, thread.id, "snooze", by, f"until {until:%Y-%m-%d}")


def _mark(
    connection: sa.Connection, thread: StoredThread, mark: Literal["right", "wrong"], by: str, seen: str | None
) -> None:
    """Like the command, "wrong" also mutes the bot."""
    earlier = feedback.judgements(connection, thread.id)
    of_model = [each.id for each in model_diagnoses.of_thread(connection, thread.id)]
    verdict = (thread.reading and thread.reading.verdict) or {}
    shown = next((each["id"] for each in verdict.get("findings", ()) if each.get("by") == "model"), None)
    pattern = seen or shown or thread.place.pattern or next(iter(of_model), None)
    if not pattern:
        raise InputError(f"thread {thread.id} has no diagnosis to mark")
    if pattern != thread.place.pattern and pattern not in (*earlier, *of_model):
        raise InputError(f"the diagnosis of thread {thread.id} has changed: read it first")
    feedback.judge(connection, thread.id, pattern, mark, by, "model" if pattern in of_model else "pattern")
    action_log.record(connection, thread.id, mark, by, pattern)
    if mark == "wrong":
        lanes.change(connection, thread.id, muted=True)
    if "wrong" in (mark, earlier.get(pattern)):
        jobs.request(connection, thread.key)
