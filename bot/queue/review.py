"""The maintainers' queue: what it shows of a thread, their rulings on drafts, and their own replies."""

import hashlib
from dataclasses import replace
from typing import Any, Literal

import sqlalchemy as sa

from bot.conversation.policy import EXPLANATIONS
from bot.errors import InputError
from bot.redaction import redact
from bot.store import action_log, drafts, jobs, maintainer_replies, threads
from bot.store.database import advisory_lock, now
from bot.store.maintainer_replies import MaintainerReply
from bot.store.scope import EVERYTHING, Scope

_MAX_ID = 2**31 - 1
MAX_DRAFT_LENGTH = 30_000
_FATES = {
    "waiting": "is waiting again",
    "approved": "is already approved",
    "posted": "is already posted",
    "discarded": "is already discarded",
    "outrun": "is out of date, because the thread has moved on or the bot is muted",
}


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


def locked(connection: sa.Connection, key_or_id: str | int) -> threads.StoredThread:
    """The thread as it is now. Whoever else acts on it waits for this transaction."""
    thread_id = find(connection, key_or_id).id
    advisory_lock(connection, f"queue {thread_id}")
    return find(connection, thread_id)


def rule(
    connection: sa.Connection,
    key_or_id: str | int,
    ruling: Literal["approved", "discarded"],
    by: str,
    seen: int | None = None,
    body: str | None = None,
) -> drafts.Draft:
    """`seen` is the draft that the maintainer read. The thread's job carries the ruling out, after a fresh look."""
    thread = locked(connection, key_or_id)
    verb = "approve" if ruling == "approved" else "discard"
    request = {"seen": seen, "words": None if body is None else digest_of_words(body)}
    if seen and (repeated := _already_ruled(connection, thread, verb, by, request)):
        return repeated
    draft = _waiting_draft(connection, thread, seen) if body is None else edit(connection, thread, body, by, seen)
    if not drafts.rule_on(connection, draft.id, ruling, by):
        raise InputError(f"someone else has just ruled on the draft of thread {thread.id}")
    action_log.record(connection, thread.id, verb, by, before={"draft": draft.id, **request})
    jobs.request(connection, thread.key)
    return draft


def edit(connection: sa.Connection, thread: threads.StoredThread, body: str, by: str, seen: int | None) -> drafts.Draft:
    last = drafts.latest(connection, thread.id)
    if last and last.edited and last.state == "waiting" and last.body == as_posted(body):
        return last  # a repeat
    draft = _waiting_draft(connection, thread, seen)
    if digest_of_words(body) == digest_of_words(draft.body or ""):
        return draft
    _check(body)
    action_log.record(connection, thread.id, "edit", by)
    return drafts.reword(connection, draft, as_posted(body))


def take_back(connection: sa.Connection, thread: threads.StoredThread, draft_id: int) -> None:
    if not drafts.reopen(connection, draft_id):
        raise InputError(f"the draft of thread {thread.id} {_FATES[drafts.state_of(connection, draft_id)]}")
    jobs.request(connection, thread.key)


def reply(connection: sa.Connection, thread: threads.StoredThread, body: str, by: str, seen: str | None = None) -> None:
    """Has the thread's job post a maintainer's own words, in place of any draft.

    `seen` is the fingerprint of the thread as they read it. The same words at the same point are posted once.
    """
    thread = locked(connection, thread.id)
    assert thread.reading
    _check(body)
    earlier = maintainer_replies.of_thread(connection, thread.id)
    withdrawn = sum(each.state == "withdrawn" for each in earlier)
    key = digest_of_words(f"{by} {seen or thread.reading.fingerprint} {withdrawn} {body}")
    if any(each.key == key and each.state != "refused" for each in earlier):
        return
    if seen not in (None, thread.reading.fingerprint):
        raise InputError("the thread has changed since you opened this page: read it, and post again")
    drafts.supersede(connection, thread.id)
    drafts.drop_wordings(connection, thread.id)
    maintainer_replies.drop_unsent_words(connection, thread.id, by)
    maintainer_replies.save(connection, MaintainerReply(thread.id, key, by, as_posted(body), "waiting", None, now()))
    action_log.record(connection, thread.id, "reply", by, before={"key": key})
    jobs.request(connection, thread.key)


def withdraw(connection: sa.Connection, thread: threads.StoredThread, key: str) -> None:
    """A maintainer's reply is not posted after all, or is folded if it has been."""
    for each in maintainer_replies.of_thread(connection, thread.id):
        if each.key == key:
            maintainer_replies.save(connection, replace(each, state="withdrawn"))
    jobs.request(connection, thread.key)


def as_posted(body: str) -> str:
    return redact(_tidied(body)) + "\n"


def digest_of_words(body: str) -> str:
    """Blind only to what a browser does to a text box."""
    return hashlib.sha256(_tidied(body).encode(errors="replace")).hexdigest()[:16]


def _tidied(body: str) -> str:
    return "\n".join(body.replace("\0", "").splitlines()).strip("\n").rstrip()


def _check(body: str) -> None:
    text = _tidied(body)
    if not text:
        raise InputError("the reply is empty")
    if len(text) > MAX_DRAFT_LENGTH:
        raise InputError(f"the reply is longer than {MAX_DRAFT_LENGTH:,} characters")
    if any(line.startswith("/") for line in text.splitlines()):
        raise InputError("a line starts with a slash, which other bots would obey as this bot's command: indent it")


def _already_ruled(
    connection: sa.Connection, thread: threads.StoredThread, verb: str, by: str, request: dict[str, Any]
) -> drafts.Draft | None:
    """The draft, if this very request has been carried out, as after a double click."""
    rulings = [each for each in action_log.of_thread(connection, thread.id) if each.verb in ("approve", "discard")]
    draft = drafts.latest(connection, thread.id)
    if not (rulings and draft) or draft.state in ("waiting", "outrun"):
        return None
    last = rulings[-1]
    return draft if (last.verb, last.author, last.before) == (verb, by, {"draft": draft.id, **request}) else None


def _waiting_draft(connection: sa.Connection, thread: threads.StoredThread, seen: int | None) -> drafts.Draft:
    draft = drafts.latest(connection, thread.id)
    if not draft:
        raise InputError(f"thread {thread.id} has no draft")
    if seen not in (None, draft.id):
        raise InputError(f"the draft of thread {thread.id} is now number {draft.id}, not {seen}: read it first")
    if draft.state != "waiting":
        raise InputError(f"the draft of thread {thread.id} {_FATES[draft.state]}")
    return draft
