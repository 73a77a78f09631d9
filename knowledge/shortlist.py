"""Picks the few patterns that could fire, so that a thread's cost hardly grows with the knowledge."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from knowledge.expressions import expression
from knowledge.observations import Observations
from knowledge.prefilter import Prefilter
from knowledge.schema import Condition, Conditions, Pattern, Test

# What may match or is present whenever a condition holds: each as its kind, and an expression or a signal's name.
Triggers = frozenset[tuple[str, str]]
_ALWAYS = ("always", "")


class Shortlist:
    def __init__(self, patterns: Mapping[str, Pattern]) -> None:
        self._patterns_of: dict[tuple[str, str], list[str]] = defaultdict(list)
        for name, pattern in patterns.items():
            for trigger in _of_any(pattern.match):
                self._patterns_of[trigger].append(name)

    @cached_property
    def prefilter(self) -> Prefilter:
        return Prefilter(source for kind, source in self._patterns_of if kind in ("line", "says", "passage"))

    def is_for_output(self, source: str) -> bool:
        """Whether a pattern fires on this expression as a line that a program prints."""
        return ("line", source) in self._patterns_of

    def patterns_for(self, seen: Observations) -> list[str]:
        """The observations' lines must have been indexed with this shortlist's prefilter."""
        triggers = [
            _ALWAYS,
            *((kind, source) for source in seen.lines.candidates for kind in ("line", "says")),
            *(("passage", source) for source in seen.flattened.candidates),
            *(("signal", name) for name, found in seen.signals.items() if found),
        ]
        return sorted({name for trigger in triggers for name in self._patterns_of.get(trigger, ())})


def line_triggers(pattern: Pattern) -> list[str]:
    """Expressions of which one matches a line whenever the pattern fires on a line."""
    return sorted(source for kind, source in _of_any(pattern.match) if kind == "line")


def _of_any(conditions: Conditions) -> Triggers:
    return frozenset().union(*map(_of_condition, conditions))


def _of_condition(condition: Condition) -> Triggers:
    test = Test(line=condition) if isinstance(condition, str) else condition
    if test.line:
        return frozenset([("line", test.line)])
    if test.says:
        return frozenset([("says", test.says)])
    if test.passage:
        return frozenset([("passage", test.passage)])
    if test.signal:
        return frozenset([("signal", test.signal)])
    if test.any:
        return _of_any(test.any)
    if test.all:
        return max(map(_of_condition, test.all), key=lambda triggers: min(map(_rarity, triggers)))
    return frozenset([_ALWAYS])


def _rarity(trigger: tuple[str, str]) -> int:
    kind, source = trigger
    if kind in ("always", "signal"):
        return len(source)
    return min(min(map(len, clauses[0])) if clauses else 0 for clauses in expression(source).literals)
