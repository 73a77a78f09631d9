"""Threads that report the same thing as this one: resolved ones to point to, and open ones that may be duplicates."""

import sqlalchemy as sa

from bot.queue import similar
from bot.queue.similar import Similar
from bot.queue.summary import Summary
from bot.sources.terms import terms_of
from bot.store import summaries
from bot.store.scope import EVERYTHING, Scope
from bot.store.threads import StoredThread
from bot.verdict import Source

_IN_A_REPLY = 2
_IN_THE_QUEUE = 3
_SAME_TITLE = 0.6
_RELATED_TITLE = 0.3
_MAX_QUOTE = 300


def resolved_twins(connection: sa.Connection, thread: StoredThread, summary: Summary) -> tuple[Source, ...]:
    """What a reply may point to. The oldest come first, so that a newly closed thread does not change the reply."""
    found = similar.sharing_errors(connection, _own_audience(thread), thread, summary)
    twins = (each for each in found if each.strong or (each.summary.resolution and _fails_alike(summary, each)))
    return tuple(map(_source, twins))[:_IN_A_REPLY]


def resolved_lookalikes(connection: sa.Connection, thread: StoredThread, summary: Summary) -> tuple[Source, ...]:
    """Answered questions with much the same title."""
    found = similar.solved_like(connection, _own_audience(thread), thread, summary)
    alike = (each for each in found if each.summary.resolution and _likeness(summary, each.summary) >= _SAME_TITLE)
    return tuple(map(_source, alike))[:1]


def likely_duplicates(connection: sa.Connection, scope: Scope, thread: StoredThread, summary: Summary) -> list[Similar]:
    """Among the threads that are still open."""
    return [
        each
        for each in similar.alike(connection, scope, thread, summary, resolved=False)
        if each.strong or _fails_alike(summary, each) or _likeness(summary, each.summary) >= _SAME_TITLE
    ][:_IN_THE_QUEUE]


def duplicate_items(connection: sa.Connection, thread: StoredThread) -> list[dict[str, object]]:
    """As JSON for the operator, who sees every thread."""
    summary = summaries.of_threads(connection, [thread.id]).get(thread.id)
    found = likely_duplicates(connection, EVERYTHING, thread, summary) if summary else []
    return [{"id": each.id, "title": each.summary.title, "url": each.url} for each in found]


def _own_audience(thread: StoredThread) -> Scope:
    """A chat's channels have different members, so there it is the thread's own channel."""
    is_chat = thread.key.startswith(f"{thread.place.audience}:")
    return Scope(frozenset([thread.place.audience]), f"{thread.key.rpartition('/')[0]}/" if is_chat else "")


def _fails_alike(summary: Summary, other: Similar) -> bool:
    """Many causes end in the same error, so the reporters must also describe it alike."""
    undiagnosed = not (summary.cause or other.summary.cause)
    return undiagnosed and other.telling_error and _likeness(summary, other.summary) >= _RELATED_TITLE


def _likeness(first: Summary, second: Summary) -> float:
    """A chat thread has no title, so its opening stands in. Two shared words are the least that says anything."""
    one, other = (set(terms_of(each.title or each.opening[:200])) for each in (first, second))
    shared = len(one & other)
    return float(shared / (len(one) * len(other)) ** 0.5) if shared > 1 else 0.0


def _source(twin: Similar) -> Source:
    resolution = twin.summary.resolution.text if twin.summary.resolution else ""
    quote = resolution if len(resolution) <= _MAX_QUOTE else resolution[:_MAX_QUOTE].rstrip() + " …"
    return Source("thread", twin.summary.title or twin.summary.opening[:80], twin.url, quote=quote)
