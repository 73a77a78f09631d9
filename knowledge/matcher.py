"""Tests patterns and conditions against observations."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field

from knowledge.base import Knowledge
from knowledge.expressions import captured, expression
from knowledge.observations import Observations
from knowledge.schema import Condition, Conditions, Pattern, Test
from knowledge.versions import may_be_affected, release_with_fix, within


@dataclass(frozen=True)
class Hit:
    lines: tuple[int, ...] = ()  # the first is the one that matters most
    values: Mapping[str, str] = field(default_factory=dict)
    weight: int = 0  # how much evidence it accounts for: characters matched, and a share for each other test
    focus: str = ""  # the matched text, to quote from a long line


@dataclass(frozen=True)
class Fired:
    pattern: Pattern
    hit: Hit
    settled: bool


_TEST_WEIGHT = 25
_MAX_WEIGHT = 80  # so that a `.*` does not pass for precision


class Matcher:
    def __init__(self, knowledge: Knowledge, observations: Observations) -> None:
        self._patterns = {name: knowledge.patterns[name] for name in knowledge.shortlist.patterns_for(observations)}
        self._current_id = knowledge.current_id
        self._seen = observations
        self._facts = _readings(observations.facts, knowledge)
        self._fired: dict[str, Fired | None] = {}
        self.hidden: set[int] = set()
        self.noise: set[int] = set()
        self.noise = self._noisy_lines()

    def hiding(self, positions: Iterable[int]) -> "Matcher":
        """A matcher for which these lines, and their rejoined readings, are not there."""
        if not (hidden := set(positions)):
            return self
        other = copy(self)
        joined = {whole for whole, parts in self._seen.parts.items() if not hidden.isdisjoint(parts)}
        other.noise, other.hidden, other._fired = self.noise | hidden | joined, self.hidden | hidden, {}
        return other

    def fired(self) -> list[Fired]:
        return [fired for name in self._patterns if (fired := self.fire(name))]

    def fire(self, name: str) -> Fired | None:
        if name not in self._fired:
            pattern = self._patterns.get(name)
            self._fired[name] = self._fire(pattern) if pattern else None
        return self._fired[name]

    def any(self, conditions: Conditions) -> Hit | None:
        """The hit on the latest line, with the values that the others read from that line."""
        hits = [hit for condition in conditions if (hit := self._test(condition))]
        if len(hits) < 2:
            return hits[0] if hits else None
        best = max(hits, key=lambda hit: (self._is_printed(hit), hit.lines[:1], hit.weight))
        values = {key: value for hit in hits if hit.lines[:1] == best.lines[:1] for key, value in hit.values.items()}
        return Hit(best.lines, {**values, **best.values}, best.weight, best.focus)

    def all(self, conditions: Conditions) -> Hit | None:
        hits = []
        for condition in conditions:
            if not (hit := self._test(condition)):
                return None
            hits.append(hit)
        return _combined(hits)

    def _is_printed(self, hit: Hit) -> bool:
        return bool(hit.lines) and not self._seen.prose[hit.lines[0]]

    def _fire(self, pattern: Pattern) -> Fired | None:
        if not (hit := self.any(pattern.match)) or not (context := self.all(pattern.needs)) or self.any(pattern.unless):
            return None
        bug, fix = pattern.bug, {}
        if bug:
            version = self._seen.facts.get(f"{bug.product}_version", "")
            if not may_be_affected(version, bug.introduced, bug.fixed):
                return None
            fix = {"fixed_release": release_with_fix(version, bug.fixed)}
        settled = self.any(pattern.settled_by)
        read = [Hit(values=extra.values) for condition in pattern.reads if (extra := self._test(condition))]
        hits = [hit, context, *filter(None, [settled]), *read, Hit(values=fix)]
        return Fired(pattern, _combined(hits), settled is not None)

    def _noisy_lines(self) -> set[int]:
        noisy = set()
        for pattern in self._patterns.values():
            if pattern.kind == "noise" and self.fire(pattern.id):
                tests = [Test(line=test) if isinstance(test, str) else test for test in pattern.match]
                noisy |= {hit.lines[0] for test in tests if test.line for hit in self._lines(test.line, test.source)}
        self._fired = {name: fired for name, fired in self._fired.items() if fired and fired.pattern.kind == "noise"}
        return noisy | {joined for joined, parts in self._seen.parts.items() if not noisy.isdisjoint(parts)}

    def _test(self, test: Condition) -> Hit | None:
        if isinstance(test, str):
            return next(self._lines(test), None) if self._seen.lines.may_match(test) else None
        if test.line:
            return next(self._lines(test.line, test.source), None)
        if test.says:
            return next(self._lines(test.says, prose_only=True), None)
        if test.signal:
            return self._signal(test.signal, test.where, test.excepted)
        if test.passage:
            return self._passage(test.passage)
        if test.fact:
            read = (_fields_matching(facts, test.fact) for facts in self._facts)
            return next((Hit(values=values, weight=_TEST_WEIGHT) for values in read if values is not None), None)
        if test.version:
            held = (
                within(self._seen.facts.get(f"{name}_version", ""), bounds) for name, bounds in test.version.items()
            )
            return Hit(weight=_TEST_WEIGHT) if all(held) else None
        if test.pattern:
            return fired.hit if (fired := self.fire(self._current_id(test.pattern))) else None
        if test.none:
            return None if self.any(test.none) else Hit()
        return self.any(test.any) if test.any else self.all(test.all or ())

    def _lines(self, source: str, printer: str | None = None, prose_only: bool = False) -> Iterator[Hit]:
        for position, match in self._seen.lines.find(source, among=self._seen.prose if prose_only else None):
            if position in self.noise:
                continue
            if printer and not expression(printer).search(self._seen.sources[position]):
                continue
            weight = _TEST_WEIGHT if prose_only else min(len(match[0]), _MAX_WEIGHT) + _TEST_WEIGHT * bool(printer)
            yield Hit((position,), captured(match), weight, match[0])

    def _passage(self, source: str) -> Hit | None:
        for passage, match in self._seen.flattened.find(source):
            ends = (self._seen.line_at(passage, match.start()), self._seen.line_at(passage, match.end() - 1))
            if not self.hidden.isdisjoint(ends):
                continue
            return Hit(tuple(dict.fromkeys(ends)), captured(match), min(len(match[0]), _MAX_WEIGHT))
        return None

    def _signal(self, name: str, where: Mapping[str, str], excepted: Mapping[str, str]) -> Hit | None:
        for signal in reversed(self._seen.signals.get(name, ())):
            if excepted and _fields_matching(signal.fields, excepted) is not None:
                continue
            if signal.line not in self.noise and (values := _fields_matching(signal.fields, where)) is not None:
                return Hit((signal.line,), {**signal.fields, **values}, _TEST_WEIGHT * max(1, len(where)))
        return None


def _readings(facts: Mapping[str, str], knowledge: Knowledge) -> list[Mapping[str, str]]:
    """A thread about a product in an ordinary cluster is also a thread about Kubernetes."""
    name = facts.get("product", "")
    own = {**facts, "product_version": facts.get(f"{name}_version", "")}
    is_plain = name in knowledge.products and knowledge.products[name].plain_kubernetes
    return [own, own | {"product": "kubernetes"}] if is_plain else [own]


def _fields_matching(fields: Mapping[str, str], wanted: Mapping[str, str]) -> dict[str, str] | None:
    """An absent field is empty, so `^$` tests for absence and `.` for presence."""
    values: dict[str, str] = {}
    for name, source in wanted.items():
        if not (match := expression(source).search(fields.get(name, ""))):
            return None
        values |= captured(match)
    return values


def _combined(hits: Iterable[Hit]) -> Hit:
    """Where two hits give a value the same name, the earlier one wins."""
    hits = list(hits)
    return Hit(
        lines=tuple(dict.fromkeys(line for hit in hits for line in hit.lines)),
        values={key: value for hit in reversed(hits) for key, value in hit.values.items()},
        weight=sum(hit.weight for hit in hits),
        focus=next((hit.focus for hit in hits if hit.lines), ""),
    )
