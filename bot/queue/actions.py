"""What a maintainer can do with a thread, besides replying, and how any action is undone.

An action that would change nothing is not recorded, so a repeat is harmless. Nothing here closes or assigns an issue.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from bot.errors import InputError
from bot.queue import review
from bot.store import action_log, drafts, feedback, jobs, lanes, model_diagnoses
from bot.store.action_log import Action
from bot.store.database import now
from bot.store.threads import StoredThread
from bot.verdict import MODEL_PREFIX, Mark

MAX_SNOOZE_DAYS = 365
_CHANGES: dict[str, dict[str, Any]] = {
    "release": {"claimed_by": None},
    "resolve": {"shelf": "resolved", "snoozed_until": None},
    "reopen": lanes.NOT_ON_HOLD,
    "mute": {"muted": True},
    "unmute": {"muted": False},
}
_MARKS: dict[str, Mark | None] = {"right": "right", "wrong": "wrong", "unmark": None}
VERBS = ("claim", "snooze", *_MARKS, *_CHANGES)
# Actions on one topic overrule each other.
_TOPICS = (
    {"claim", "release"},
    {"snooze", "resolve", "reopen"},
    {"mute", "unmute"},
    set(_MARKS),
    {"approve", "discard", "edit", "reply"},
)
_PAST = {
    "approve": "approved the draft",
    "discard": "discarded the draft",
    "edit": "edited the draft",
    "reply": "replied",
    "claim": "claimed it",
    "release": "released it",
    "snooze": "snoozed it",
    "resolve": "resolved it",
    "reopen": "brought it back",
    "mute": "muted the bot",
    "unmute": "unmuted the bot",
    "right": "marked right:",
    "wrong": "marked wrong:",
    "unmark": "took back the mark on",
    "undo": "undid:",
}


def apply(
    connection: sa.Connection, thread: StoredThread, verb: str, by: str, *, days: int = 7, pattern: str | None = None
) -> None:
    """`days` is for a snooze. `pattern` is the diagnosis that the maintainer read before marking it."""
    if verb not in VERBS:
        raise InputError(f"the action must be one of {', '.join(VERBS)}")
    thread = review.locked(connection, thread.id)
    if verb in _MARKS:
        marks = feedback.judgements(connection, thread.id)
        pattern = _pattern_to_mark(connection, thread, marks, pattern)
        if marks.get(pattern) != _MARKS[verb]:
            action_log.record(connection, thread.id, verb, by, pattern, {"mark": marks.get(pattern)})
            _mark(connection, thread, pattern, _MARKS[verb], by)
        return
    wanted, detail = _CHANGES.get(verb, {"claimed_by": by}), ""
    if verb == "snooze":
        if not 1 <= days <= MAX_SNOOZE_DAYS:
            raise InputError(f"a snooze lasts from 1 to {MAX_SNOOZE_DAYS} days")
        until, earlier = now() + timedelta(days), thread.place.snoozed_until
        until = earlier if earlier and until - timedelta(hours=1) < earlier <= until else until
        wanted, detail = {"shelf": "snoozed", "snoozed_until": until}, f"until {until:%Y-%m-%d}"
    elif verb == "claim" and thread.place.claimed_by:
        detail = f"from {thread.place.claimed_by}"
    before = {name: getattr(thread if name == "muted" else thread.place, name) for name in wanted}
    if before != wanted:
        stored = {name: value.isoformat() if isinstance(value, datetime) else value for name, value in before.items()}
        action_log.record(connection, thread.id, verb, by, detail, stored)
        _change(connection, thread, wanted)


def undo(connection: sa.Connection, thread: StoredThread, action_id: int, by: str) -> None:
    thread = review.locked(connection, thread.id)
    log = action_log.of_thread(connection, thread.id)
    action = next((each for each in log if each.id == action_id), None)
    if not action or action.before is None:
        raise InputError("that action cannot be undone")
    if later := _after(log, action.verb, action.id):
        if [each.verb for each in later] == ["undo"]:
            return
        raise InputError(f"since then, {later[-1].author} {describe(later[-1])}")
    before = dict(action.before)
    action_log.record(connection, thread.id, "undo", by, action.verb)
    if action.verb in _MARKS:
        _mark(connection, thread, action.detail, before["mark"], by)
    elif action.verb in ("approve", "discard"):
        review.take_back(connection, thread, before["draft"])
    elif action.verb == "reply":
        review.withdraw(connection, thread, before["key"])
    else:
        if until := before.get("snoozed_until"):
            before["snoozed_until"] = datetime.fromisoformat(until)
        _change(connection, thread, before)


def undoable(log: Sequence[Action], draft: drafts.Draft | None) -> set[int]:
    """The last action on each topic. An approval can be taken back only until the reply is posted."""
    ruled = draft.id if draft and draft.state in ("approved", "discarded") else None
    last = (each for each in log if each.before is not None and not _after(log, each.verb, each.id))
    return {each.id for each in last if (each.before or {}).get("draft", ruled) == ruled}


def check_for_colleagues(connection: sa.Connection, thread: StoredThread, verb: str, by: str, seen: int) -> None:
    """Refuses if someone else has acted on the same topic after the action `seen`, the last that the viewer saw."""
    review.locked(connection, thread.id)
    log = action_log.of_thread(connection, thread.id)
    if theirs := [each for each in _after(log, verb, seen) if each.author != by]:
        raise InputError(f"after you opened this page, {theirs[-1].author} {describe(theirs[-1])}")


def describe(action: Action) -> str:
    detail = _PAST.get(action.detail, "").removesuffix(":") if action.verb == "undo" else action.detail
    return f"{_PAST[action.verb]} {detail}".strip()


def _after(log: Sequence[Action], verb: str, action_id: int) -> list[Action]:
    topic = next((topic for topic in _TOPICS if verb in topic), set())
    return [
        each for each in log if each.id > action_id and (each.detail if each.verb == "undo" else each.verb) in topic
    ]


def _change(connection: sa.Connection, thread: StoredThread, values: dict[str, Any]) -> None:
    lanes.change(connection, thread.id, **values)
    if values.get("muted"):  # now, or it could be approved before the job has dropped it
        drafts.supersede(connection, thread.id)
    if "muted" in values:
        jobs.request(connection, thread.key)


def _pattern_to_mark(connection: sa.Connection, thread: StoredThread, marks: dict[str, Mark], seen: str | None) -> str:
    """Unless it is named, a diagnosis that was marked wrong is meant, and not the one that has taken its place."""
    log = action_log.of_thread(connection, thread.id)
    marked = [each.detail for each in log if each.verb in _MARKS]
    meant = [name for name, mark in marks.items() if mark == "wrong"]
    if jobs.is_due(connection, thread.key):  # the stored diagnosis does not follow the last mark yet
        meant += marked[-1:]
    of_model = [each.id for each in model_diagnoses.of_thread(connection, thread.id)]
    verdict = (thread.reading and thread.reading.verdict) or {}
    meant += (each["id"] for each in verdict.get("findings", ()) if each.get("by") == "model")
    pattern = next(filter(None, (seen, *meant, thread.place.pattern, *of_model)), None)
    if not pattern:
        raise InputError(f"thread {thread.id} has no diagnosis to mark")
    if pattern not in (thread.place.pattern, *marks, *marked, *of_model):
        raise InputError(f"the diagnosis of thread {thread.id} has changed: read it first")
    return pattern


def _mark(connection: sa.Connection, thread: StoredThread, pattern: str, mark: Mark | None, by: str) -> None:
    """Like the command, "wrong" also mutes the bot. Taking it back lifts that mute, but not one set on purpose."""
    was_wrong = feedback.judgements(connection, thread.id).get(pattern) == "wrong"
    of_model = [each.id for each in model_diagnoses.of_thread(connection, thread.id)]
    is_models = pattern in of_model or pattern.startswith(MODEL_PREFIX)
    feedback.judge(connection, thread.id, pattern, mark, by, "model" if is_models else "pattern")
    if mark == "wrong":
        _change(connection, thread, {"muted": True})
    elif was_wrong:
        still_wrong = "wrong" in feedback.judgements(connection, thread.id).values()
        on_purpose = _is_muted_on_purpose(action_log.of_thread(connection, thread.id))
        _change(connection, thread, {"muted": thread.muted and (still_wrong or on_purpose)})


def _is_muted_on_purpose(log: Sequence[Action]) -> bool:
    states = [False]
    for action in _after(log, "mute", 0):
        states.append(states[-2] if action.verb == "undo" else action.verb == "mute")
    return states[-1]
