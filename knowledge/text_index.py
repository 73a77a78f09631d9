"""Runs an expression over many lines, skipping those that lack its literal text."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Any

from knowledge.expressions import expression
from knowledge.literals import folded
from knowledge.prefilter import Prefilter


class TextIndex:
    """The prefilter's expressions are all looked for at once, and any other by itself when it is asked for."""

    def __init__(self, texts: Sequence[str], prefilter: Prefilter | None = None) -> None:
        self.texts = texts
        self.prefilter = prefilter
        self._whole = "\n".join(texts)
        self._positions: dict[str, list[int]] = defaultdict(list)
        self.candidates_at = list(map(prefilter.candidates, prefilter.keys(self._whole))) if prefilter and texts else []
        for position, sources in enumerate(self.candidates_at):
            for source in sources:
                self._positions[source].append(position)

    @property
    def candidates(self) -> Collection[str]:
        """Those of the prefilter's expressions that some line may match."""
        return self._positions.keys()

    def may_match(self, source: str) -> bool:
        if self.prefilter and source in self.prefilter.order:
            return source in self._positions
        return expression(source).may_match(self._folded)

    def find(self, source: str, among: Sequence[bool] | None = None) -> Iterator[tuple[int, Any]]:
        """Each line's position and first match, last line first. `among` says for each line whether to look there."""
        if not self.may_match(source):
            return
        wanted = expression(source)
        indexed = self._positions.get(source)
        for position in reversed(indexed or range(len(self.texts))):
            if (among is None or among[position]) and (indexed or wanted.may_match(self._folded_lines[position])):  # noqa: SIM102
                if match := wanted.regex.search(self.texts[position]):
                    yield position, match

    def last(self, source: str) -> Any:
        return next((match for _, match in self.find(source)), None)

    @cached_property
    def _folded(self) -> str:
        return folded(self._whole)

    @cached_property
    def _folded_lines(self) -> list[str]:
        return self._folded.split("\n")
