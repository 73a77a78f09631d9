"""Threads that are like this one. They are always about its own repository."""

from collections import Counter
from dataclasses import dataclass

import sqlalchemy as sa

from bot.diagnosis.error_lines import message_of
from bot.evidence.words import words_of
from bot.queue.summary import Summary
from bot.store import history, summaries
from bot.store.scope import Scope
from bot.store.threads import StoredThread

_SHOWN = 3
_MAX_WORDS = 40
_TELLING_WORDS = 6  # a shorter message, such as "context deadline exceeded", has many causes
_MIN_OVERLAP = 0.2


@dataclass(frozen=True)
class Similar:
    id: int
    url: str
    summary: Summary
    shared_error: str | None
    telling_error: bool  # the shared error is long enough to say something
    strong: bool


def solved_like(connection: sa.Connection, scope: Scope, thread: StoredThread, summary: Summary) -> list[Similar]:
    return alike(connection, scope, thread, summary, resolved=True)[:_SHOWN]


def alike(
    connection: sa.Connection, scope: Scope, thread: StoredThread, summary: Summary, *, resolved: bool
) -> list[Similar]:
    """The indexes propose candidates. Shared errors, the same cause and then shared words put them in order."""
    words = _gist(summary)
    by_words = history.with_words(connection, scope, thread, words[:_MAX_WORDS], resolved=resolved)
    urls = _by_errors(connection, scope, thread, summary, resolved=resolved) | by_words
    scored = []
    for candidate in _compared(connection, urls, summary):
        overlap = _overlap(set(words), set(_gist(candidate.summary)))
        same_cause = _same_cause(summary, candidate.summary)
        if candidate.shared_error or same_cause or overlap >= _MIN_OVERLAP:
            scored.append(((candidate.strong, same_cause, overlap + 0.1 * bool(candidate.shared_error)), candidate))
    return [candidate for _, candidate in sorted(scored, key=lambda pair: pair[0], reverse=True)]


def sharing_errors(connection: sa.Connection, scope: Scope, thread: StoredThread, summary: Summary) -> list[Similar]:
    """Resolved ones, oldest first."""
    return _compared(connection, _by_errors(connection, scope, thread, summary, resolved=True), summary)


def _by_errors(
    connection: sa.Connection, scope: Scope, thread: StoredThread, summary: Summary, *, resolved: bool
) -> dict[int, str]:
    signatures = [error.signature for error in summary.errors]
    return history.with_errors(connection, scope, thread, signatures, _cause_id(summary), resolved=resolved)


def _compared(connection: sa.Connection, urls: dict[int, str], summary: Summary) -> list[Similar]:
    own = {error.signature: error for error in summary.errors}
    compared = []
    for thread_id, other in sorted(summaries.of_threads(connection, list(urls)).items()):
        shared = [own[error.signature] for error in other.errors if error.signature in own]
        shared.sort(key=lambda error: len(error.fixed_words), reverse=True)
        # Shared lines alone are not enough: many causes end in the same last words.
        telling = any(len(error.fixed_words) >= _TELLING_WORDS for error in shared)
        strong = telling and _same_cause(summary, other)
        compared.append(Similar(thread_id, urls[thread_id], other, shared[0].text if shared else None, telling, strong))
    return compared


def _same_cause(first: Summary, second: Summary) -> bool:
    return bool(first.cause) and _cause_id(first) == _cause_id(second)


def _cause_id(summary: Summary) -> str | None:
    return summary.cause.id if summary.cause else None


def _gist(summary: Summary) -> list[str]:
    """The title's words, then those of the findings and errors, and last the opening's."""
    evidence = [*(each.title for each in summary.findings), *(message_of(each.text) for each in summary.errors)]
    frequent = [word for word, _ in Counter(words_of(" ".join(evidence))).most_common()]
    words = [*words_of(summary.title), *frequent, *words_of(summary.opening)]
    return [word for word in dict.fromkeys(words) if not word.isdigit()]


def _overlap(first: set[str], second: set[str]) -> float:
    return float(len(first & second) / max(1, len(first) * len(second)) ** 0.5)
