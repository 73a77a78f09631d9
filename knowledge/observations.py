"""What conditions are tested against. Lines are in order of precedence: a later one supersedes an earlier one."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from knowledge.text_index import TextIndex


@dataclass(frozen=True)
class Signal:
    """Something parsed: a failed call, a table row, a manifest."""

    name: str
    line: int
    fields: Mapping[str, str]


@dataclass(frozen=True)
class Observations:
    lines: TextIndex
    prose: Sequence[bool]  # for each line: a person's words, not a program's
    sources: Sequence[str]  # for each line: the component that printed it, or ""
    parts: Mapping[int, range]  # for a line that rejoins wrapped lines: their positions
    passages: Sequence[range]  # the positions of each message's lines
    facts: Mapping[str, str]
    signals: Mapping[str, Sequence[Signal]]

    @cached_property
    def flattened(self) -> TextIndex:
        texts = [" ".join(self.lines.texts[position] for position in passage) for passage in self.passages]
        return TextIndex(texts, self.lines.prefilter)

    def line_at(self, passage: int, offset: int) -> int:
        positions = self.passages[passage]
        ends = list(accumulate(len(self.lines.texts[position]) + 1 for position in positions))
        return positions[min(bisect_right(ends, offset), len(positions) - 1)]
