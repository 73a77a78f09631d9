"""The maintainers' queue: what it shows of a thread, and their rulings on drafts."""

from typing import Any, Literal

import sqlalchemy as sa

from bot.conversation.policy import EXPLANATIONS
from bot.errors import InputError
from bot.redaction import redact
from bot.store import action_log, drafts, jobs, threads
from bot.store.scope import EVERYTHING, Scope

_MAX_ID = 2**31 - 1
MAX_DRAFT_LENGTH = 30_000


def find(connection: sa.Connection, key_or_id: str | int, scope: Scope = EVERYTHING) -> threads.StoredThread:
    """A thread outside the scope gets the same error as one that does not exist."""
    overflows = isinstance(key_or_id, int) and abs(key_or_id) > _MAX_ID
    thread = None if overflows else threads.find(connection, key_or_id)
    if not thread or not thread.reading or not scope.allows(thread.place.audience, thread.key):
        raise InputError(f"the queue has no thread {key_or_id}")
    return thread


def item(connection: sa.Connection, thread: threads.StoredThread) -> dict[str, Any]:
    """The public JSON of a thread that has been read."""
    reading, place = thread.reading, thread.place
    assert reading
    draft = drafts.latest(connection, thread.id) if reading.state == "draft" else None
    return {
        "id": thread.id,
        "key": thread.key,
        "repository": thread.repository,
        "title": reading.title,
        "url": reading.url,
        "state": place.state,
        "active_at": reading.active_at.isoformat(),
        "escalated": reading.escalated_at is not None,
        "category": place.category,
        "pattern": place.pattern,
        "version": place.version,
        "claimed_by": place.claimed_by,
        "snoozed_until": place.snoozed_until and place.snoozed_until.isoformat(),
        "muted": thread.muted,
        "action": reading.action,
        "reason": reading.reason,
        "explanation": EXPLANATIONS.get(reading.reason, ""),
        "draft": {"id": draft.id, "state": draft.state, "body": draft.body} if draft else None,
        "verdict": reading.verdict,
    }


def rule(
    connection: sa.Connection,
    key_or_id: str | int,
    ruling: Literal["approved", "discarded"],
    by: str,
    seen: int | None = None,
    body: str | None = None,
) -> drafts.Draft:
    """`seen` is the draft that the maintainer read. The thread's job carries the ruling out, after a fresh look."""
    thread = find(connection, key_or_id)
    draft = _waiting_draft(connection, thread, seen) if body is None else edit(connection, thread, body, by, seen)
    if not drafts.rule_on(connection, draft.id, ruling, by):
        raise InputError(f"someone else has just ruled on the draft of thread {thread.id}")
    action_log.record(connection, thread.id, "approve" if ruling == "approved" else "discard", by)
    jobs.request(connection, thread.key)
    return draft


def edit(connection: sa.Connection, thread: threads.StoredThread, body: str, by: str, seen: int | None) -> drafts.Draft:
    draft = _waiting_draft(connection, thread, seen)
    text = "\n".join(body.replace("\0", "").splitlines()).strip()
    if text.split() == (draft.body or "").split():
        return draft
    if not text:
        raise InputError("the reply is empty: to post nothing, discard the draft")
    if len(text) > MAX_DRAFT_LENGTH:
        raise InputError(f"the reply is longer than {MAX_DRAFT_LENGTH:,} characters")
    if any(line.startswith("/") for line in text.splitlines()):
        raise InputError("a line starts with a slash, which other bots would obey as this bot's command: indent it")
    action_log.record(connection, thread.id, "edit", by)
    return drafts.reword(connection, draft, redact(text) + "\n")


def _waiting_draft(connection: sa.Connection, thread: threads.StoredThread, seen: int | None) -> drafts.Draft:
    draft = drafts.latest(connection, thread.id)
    if not draft:
        raise InputError(f"thread {thread.id} has no draft")
    if seen not in (None, draft.id):
        raise InputError(f"the draft of thread {thread.id} is now number {draft.id}, not {seen}: read it first")
    if draft.state != "waiting":
        raise InputError(f"the draft of thread {thread.id} is already {draft.state}")
    return draft
