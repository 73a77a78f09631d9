"""What maintainers have decided in the queue, as a platform's job must heed it."""

from dataclasses import dataclass, replace

import sqlalchemy as sa

from bot.conversation.policy import Decision, Policy
from bot.store import drafts, feedback
from bot.store.scope import Scope
from bot.store.threads import StoredThread


@dataclass(frozen=True)
class Overrides:
    wrong_patterns: frozenset[str]  # in this thread
    distrusted: frozenset[str]
    reworded: frozenset[str]  # the news that was posted in a maintainer's words

    def policy(self, policy: Policy) -> Policy:
        return replace(policy, distrusted=self.distrusted)

    def heeded(self, decision: Decision) -> Decision:
        """The bot does not bring a maintainer's words up to date."""
        if decision.action == "edit" and decision.earlier and decision.earlier.news in self.reworded:
            return Decision("none", "reworded")
        return decision


def overrides_of(connection: sa.Connection, thread: StoredThread) -> Overrides:
    audience = thread.place.audience
    marks = feedback.judgements(connection, thread.id)
    return Overrides(
        wrong_patterns=frozenset(pattern for pattern, mark in marks.items() if mark == "wrong"),
        distrusted=feedback.distrusted(connection, Scope(frozenset([audience]))).get(audience, frozenset()),
        reworded=drafts.reworded_news(connection, thread.id),
    )
