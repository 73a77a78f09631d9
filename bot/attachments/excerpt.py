"""The part of a text that triage needs: its head, its tail, and the first and last line of each kind that matches."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import chain

from bot.attachments.cluster_dump import Batch
from bot.attachments.signatures import SECRET_BLOCK, Shapes, Signature, Signatures

MAX_CHARACTERS = 200_000  # a shorter text is kept whole, so that manifests and `describe` output stay intact
_HEAD, _TAIL = 30, 100
_QUIET_HEAD, _QUIET_TAIL = 3, 5  # of a log in which nothing fails
_BEFORE, _AFTER = 2, 3
_FEW_LINES = 40
_MAX_NEIGHBOUR_LENGTH = 500
_MAX_KINDS = 400  # beyond these, a kind of line is kept only for an expression that has none yet
# Cut off from the lines that mark it, the body of a key or a Secret could no longer be redacted.
_BLOCK_CONTENT = re.compile(r"^\s|(?<![\w/.-])[A-Za-z0-9+/]{40}|^[\w+/=]+$")

Numbered = tuple[int, str]


class Interest(IntEnum):
    """The most that a text shows."""

    NONE = 0
    FAILURE = 1
    CAUSE = 2


@dataclass
class _Occurrence:
    line: Numbered
    neighbours: list[Numbered]


class Excerpt:
    def __init__(self, signatures: Signatures) -> None:
        self._signatures = signatures
        self._whole: list[Numbered] | None = []
        self._size = 0
        self._head: list[Numbered] = []
        self._tail: deque[Numbered] = deque(maxlen=_TAIL)
        self._first: dict[Signature, _Occurrence] = {}
        self._last: dict[Signature, _Occurrence] = {}
        self._matched: set[str] = set()
        self._novel: set[Signature] = set()
        self._shapes: Shapes = {}
        self._unmatched: list[Batch] = []  # a text of a few lines is mostly kept whole, and then needs no kinds

    def add(self, first_number: int, lines: list[str]) -> None:
        self._unmatched.append((first_number, lines))
        if self._head or len(lines) > _FEW_LINES:
            self._match()
        self._head += enumerate(lines[: _HEAD - len(self._head)], first_number)
        self._tail += enumerate(lines[-_TAIL:], first_number + max(0, len(lines) - _TAIL))
        if self._whole is not None:
            self._size += sum(map(len, lines)) + len(lines)
            if self._size <= MAX_CHARACTERS:
                self._whole += enumerate(lines, first_number)
            else:
                self._whole = None

    @property
    def interest(self) -> Interest:
        matched = self._matched.union(*(self._signatures.telling_in(lines) for _, lines in self._unmatched))
        if not matched.isdisjoint(self._signatures.decisive):
            return Interest.CAUSE
        return Interest.NONE if matched.isdisjoint(self._signatures.telling) else Interest.FAILURE

    def whole(self) -> list[Numbered] | None:
        return self._whole

    def lines(self) -> list[Numbered]:
        self._match()
        kept: dict[int, str] = {}
        room = MAX_CHARACTERS
        for number, text in self._by_importance():
            hidden = SECRET_BLOCK in self._matched and _BLOCK_CONTENT.search(text)
            if number not in kept and len(text) < room and not hidden:
                kept[number] = text
                room -= len(text) + 1
        return sorted(kept.items())

    def _match(self) -> None:
        for first_number, lines in self._unmatched:
            latest: dict[Signature, int] = {}
            for index, signature in self._signatures.of(lines, self._matched, self._shapes):
                if signature in self._first or self._admit(signature, first_number, lines, index):
                    latest[signature] = index
            self._last |= {signature: _occurrence(first_number, lines, index) for signature, index in latest.items()}
        self._unmatched.clear()

    def _admit(self, signature: Signature, first_number: int, lines: list[str], index: int) -> bool:
        if not self._matched.issuperset(signature):
            self._matched.update(signature)
            self._novel.add(signature)
        elif len(self._first) >= _MAX_KINDS:
            return False
        self._first[signature] = _occurrence(first_number, lines, index)
        return True

    def _by_importance(self) -> Iterator[Numbered]:
        kinds = sorted(
            self._first, key=lambda kind: (self._signatures.telling.isdisjoint(kind), kind not in self._novel)
        )
        occurrences = [*(self._last[kind] for kind in kinds), *(self._first[kind] for kind in kinds)]
        tail = list(reversed(self._tail))
        yield from chain(self._head[:_QUIET_HEAD], tail[:_QUIET_TAIL], (each.line for each in occurrences))
        if self.interest:
            yield from chain(tail, self._head, *(each.neighbours for each in occurrences))


def _occurrence(first_number: int, lines: list[str], index: int) -> _Occurrence:
    start = max(0, index - _BEFORE)
    around = enumerate(lines[start : index + _AFTER + 1], first_number + start)
    return _Occurrence(
        (first_number + index, lines[index]), [at for at in around if len(at[1]) <= _MAX_NEIGHBOUR_LENGTH]
    )
