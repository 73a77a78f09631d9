"""Which threads someone may see. Every query that shows threads to a person takes a scope."""

from dataclasses import dataclass

import sqlalchemy as sa

from bot.store.tables import threads


@dataclass(frozen=True)
class Scope:
    audiences: frozenset[str] | None  # None is everything
    key_prefix: str = ""  # narrows one platform's own audience, as to one channel: "PLATFORM:CHANNEL/"

    def allows(self, audience: str, key: str = "") -> bool:
        if audience == self._narrowed and not key.startswith(self.key_prefix):
            return False
        return self.audiences is None or audience in self.audiences

    @property
    def condition(self) -> sa.ColumnElement[bool]:
        return self._condition(threads.c.audience)

    @property
    def unindexed_condition(self) -> sa.ColumnElement[bool]:
        """For a query that another index serves better than the audience's."""
        return self._condition(threads.c.audience + "")

    def _condition(self, audience: sa.ColumnElement[str]) -> sa.ColumnElement[bool]:
        allowed = sa.true() if self.audiences is None else audience.in_(sorted(self.audiences))
        if self.key_prefix:
            return allowed & ((threads.c.audience != self._narrowed) | threads.c.key.startswith(self.key_prefix))
        return allowed

    @property
    def _narrowed(self) -> str:
        return self.key_prefix.partition(":")[0]


EVERYTHING = Scope(None)
