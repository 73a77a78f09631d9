"""Tells which expressions could match each line of a text, in one native scan for all their literals."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ahocorasick_rs import AhoCorasick, Implementation

from knowledge.expressions import expression
from knowledge.literals import LINE_START, Clause, folded

DIGITS = b"0123456789"
_BETWEEN_LITERALS = " "  # folding leaves none in a literal
_REMEMBERED_KEYS = 4096
_LONGEST_REMEMBERED = 1000


class Prefilter:
    """A line's key lists the literals that it holds. Lines with one key share their candidates, however they differ."""

    def __init__(self, sources: Iterable[str], *, ignore_digits: bool = False) -> None:
        """With `ignore_digits`, a line's candidates also hold for every line that differs from it only in numbers."""
        self.order = {source: number for number, source in enumerate(dict.fromkeys(sources))}
        self._ignore_digits = ignore_digits
        self._always: set[str] = set()
        self._waiting: dict[str, list[tuple[str, Sequence[Clause]]]] = defaultdict(list)
        literals = {"\n"}
        for source in self.order:
            for branch in expression(source).literals:
                clauses = _without_digits(branch) if ignore_digits else branch
                literals.update(*clauses)
                if not clauses:
                    self._always.add(source)
                for literal in clauses[0] if clauses else ():
                    self._waiting[literal].append((source, clauses[1:]))
        # A DFA would take longer to build than a thread takes to answer.
        self._automaton = AhoCorasick(literals, store_patterns=True, implementation=Implementation.ContiguousNFA)
        self._remembered = lru_cache(_REMEMBERED_KEYS)(self._candidates)

    def keys(self, text: str) -> list[str]:
        """One for each line, made without a step of Python for any."""
        text = _digitless(folded(text)) if self._ignore_digits else folded(text)
        return _BETWEEN_LITERALS.join(self._automaton.find_matches_as_strings(text, overlapping=True)).split("\n")

    def candidates(self, key: str) -> tuple[str, ...]:
        """The expressions that a line with this key may match, in the order in which they were given."""
        return self._remembered(key) if len(key) <= _LONGEST_REMEMBERED else self._candidates(key)

    def _candidates(self, key: str) -> tuple[str, ...]:
        present = set(key.split(_BETWEEN_LITERALS))
        found = {
            source
            for literal in present
            for source, others in self._waiting.get(literal, ())
            if not any(map(present.isdisjoint, others))
        }
        return tuple(sorted(found | self._always, key=self.order.__getitem__))


def _without_digits(clauses: Sequence[Clause]) -> list[Clause]:
    stripped = (_digitless(_BETWEEN_LITERALS.join(clause)).split(_BETWEEN_LITERALS) for clause in clauses)
    return [tuple(clause) for clause in stripped if "" not in clause and LINE_START not in clause]


def _digitless(text: str) -> str:
    return text.encode().translate(None, DIGITS).decode()
