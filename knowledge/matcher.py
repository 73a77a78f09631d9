"""Tests patterns and conditions against observations."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field, replace

from knowledge.base import Knowledge
from knowledge.expressions import captured, expression
from knowledge.observations import Observations, Signal
from knowledge.schema import Condition, Conditions, Pattern, Test
from knowledge.versions import may_be_affected, release_with_fix, within


@dataclass(frozen=True)
class Hit:
    lines: tuple[int, ...] = ()  # the first is the one that matters most
    values: Mapping[str, str] = field(default_factory=dict)
    weight: int = 0  # how much evidence it accounts for: characters matched, and a share for each other test
    focus: str = ""  # the matched text, to quote from a long line
    worded: bool = False  # it needs the reporter's own words
    telling: bool = False  # it has a program's message or a parsed value, and not only a name or a status

    @property
    def rests_on_words(self) -> bool:
        return self.worded and not self.telling


@dataclass(frozen=True)
class Fired:
    pattern: Pattern
    hit: Hit
    settled: bool


_TEST_WEIGHT = 25
_MAX_WEIGHT = 80  # so that a `.*` does not pass for precision
_MESSAGE = re.compile(r"[a-z]{2}\S* \S*[a-z]\S* \S*[a-z]{2}", re.IGNORECASE)  # three words in a row
_FAILURE = re.compile(r"^[EF]\d{4} |error|fail|fatal|panic|unable|cannot|invalid|denied|forbidden", re.IGNORECASE)
_SETTING = re.compile(r"\w(?<!kind)(?<!name)(?<!apiVersion)\"?(?:=|: )\S", re.IGNORECASE)
_QUOTE_MARK = re.compile(r"[`\"]")
# These say which object or command it is, or that it is unwell, and nothing of why.
_NAMING_FIELDS = frozenset(
    ("kind", "name", "columns", "pod", "component", "ready", "healthy", "restarts", "program", "verb", "resource")
)

# Whether the writer vouches for a part of a line, given the line's position and the part's start and end.
Vouches = Callable[[int, int, int], bool]


class Matcher:
    def __init__(self, knowledge: Knowledge, observations: Observations, vouches: Vouches = lambda *_: True) -> None:
        self._patterns = {name: knowledge.patterns[name] for name in knowledge.shortlist.patterns_for(observations)}
        self._current_id = knowledge.current_id
        self._seen = observations
        self._vouches = vouches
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
        best = max(hits, key=lambda hit: (not hit.rests_on_words, self._is_printed(hit), hit.lines[:1], hit.weight))
        values = {key: value for hit in hits if hit.lines[:1] == best.lines[:1] for key, value in hit.values.items()}
        return replace(best, values={**values, **best.values}, telling=any(hit.telling for hit in hits))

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
        read = [Hit(values=found.values) for condition in pattern.reads if (found := self._test(condition))]
        if settled:  # words that only add to a cause which stands without them do not weaken it
            is_printed = not settled.worded and self._is_printed(settled)
            is_needed = pattern.confidence == "possible"
            settled = replace(settled, worded=settled.worded and is_needed, telling=settled.telling or is_printed)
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
        for position, first in self._seen.lines.find(source, among=self._seen.prose if prose_only else None):
            if position in self.noise:
                continue
            if printer and not expression(printer).search(self._seen.sources[position]):
                continue
            if prose_only:
                yield Hit((position,), captured(first), _TEST_WEIGHT, first[0], worded=True)
                continue
            text, is_prose = self._seen.lines.texts[position], self._seen.prose[position]
            matches = expression(source).regex.finditer(text) if is_prose else [first]
            if match := next((each for each in matches if self._vouches(position, *each.span())), None):
                weight = min(len(match[0]), _MAX_WEIGHT) + _TEST_WEIGHT * bool(printer)
                yield Hit((position,), captured(match), weight, match[0], telling=_tells(match[0], text, is_prose))

    def _passage(self, source: str) -> Hit | None:
        for passage, match in self._seen.flattened.find(source):
            ends = (self._seen.line_at(passage, match.start()), self._seen.line_at(passage, match.end() - 1))
            if not self.hidden.isdisjoint(ends):
                continue
            start = self._seen.lines.texts[ends[0]].find(match[0][:20])
            if start < 0 or self._vouches(ends[0], start, start + len(match[0])):
                weight = min(len(match[0]), _MAX_WEIGHT)
                return Hit(tuple(dict.fromkeys(ends)), captured(match), weight, telling=True)
        return None

    def _signal(self, name: str, where: Mapping[str, str], excepted: Mapping[str, str]) -> Hit | None:
        for signal in reversed(self._seen.signals.get(name, ())):
            if excepted and _fields_matching(signal.fields, excepted) is not None:
                continue
            if signal.line in self.noise or (values := _fields_matching(signal.fields, where)) is None:
                continue
            if self._is_vouched_for(signal):
                telling = not (where and _NAMING_FIELDS.issuperset(where))
                weight = _TEST_WEIGHT * max(1, len(where))
                return Hit((signal.line,), {**signal.fields, **values}, weight, telling=telling)
        return None

    def _is_vouched_for(self, signal: Signal) -> bool:
        """A failed call in a sentence is taken to stand in its first quotation."""
        if not self._seen.prose[signal.line]:
            return self._vouches(signal.line, 0, 0)
        mark = _QUOTE_MARK.search(self._seen.lines.texts[signal.line])
        return signal.name != "call" or not mark or self._vouches(signal.line, *mark.span())


def _tells(matched: str, line: str, is_prose: bool) -> bool:
    if _MESSAGE.search(matched):
        return True
    return bool(_FAILURE.search(matched) if is_prose else _FAILURE.search(line) or _SETTING.search(matched))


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
        worded=any(hit.worded for hit in hits),
        telling=any(hit.telling for hit in hits),
    )
