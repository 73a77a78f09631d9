"""Finds which expressions each line of a log matches.

One automaton of all the expressions outgrows any cache, because of their `.*`. So a batch is first collapsed to one
line of each shape, and the prefilter leaves few expressions for a shape, mostly none. Python never touches most lines.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from heapq import nlargest
from itertools import chain, compress, count, filterfalse
from operator import eq
from typing import Any, NamedTuple

import re2

from bot.evidence.calls import CALL_ERRORS, call_kind
from bot.evidence.cleaning import clean_characters, normalise_lines
from knowledge.base import Knowledge
from knowledge.expressions import expression
from knowledge.literals import literal_runs
from knowledge.prefilter import DIGITS, Prefilter
from knowledge.schema import conditions_of, tests_in
from knowledge.shortlist import line_triggers

SECRET_BLOCK = r"PRIVATE KEY-|kind\W{1,6}Secret\b|stringData|type\W{1,6}(?:Opaque|kubernetes\.io/)"
# Lines for the readers of evidence, which no pack names.
_FAILURES = (
    r"^[EF]\d{4} \d|\]: [EF]\d{4} \d|level\W{1,3}(?:error|fatal)|^panic: |^(?:error|fatal)\b|\[(?:error|fatal)",
    r" \d+/\d+ (?:CrashLoop|Error|OOMKilled|Init:|Pending|Err|ImagePull|Create|Container|Evicted|Terminating)",
    r"^(?:Last )?State: (?:Waiting|Terminated)|^Exit Code: [1-9]",
    r"\.service: (?:Main process exited|Failed with)|Active: (?:failed|activating|inactive)",
)
_CONTEXT = (r"GitVersion:", r"\bversion\W{1,4}v?\d+\.\d+", SECRET_BLOCK)
_SHORTEST_PART = 6
_SPACES = re.compile(b"   *")  # `re` looks for a literal beginning at speed, so that is as long as can be
_ESCAPED_QUOTE = re.compile(rb'\\"')  # several times as fast as `bytes.replace`
_GENERATED_NAME = re.compile(rb"-[bcdfghj-np-tv-z2456789]{5,10}(?![A-Za-z0-9])")
_WHOLE_TEXT_ANCHOR = re.compile(r"\\[Az]|\(\?[a-zU]*-[a-zU]*m")
_CACHED_SHORTLISTS = 1_000
_MANY_LINES, _WEAK_SHARE, _MOSTLY = 500, 0.05, 0.6
_MOST_WEAK = 24  # an automaton of more outgrows its memory, and is then a hundred times as slow
_OFTEN = 10

# The expressions that a line matches, and for a failed call whom it called. Patterns cannot tell two such lines apart.
Signature = tuple[str, ...]


class _Shape(NamedTuple):
    candidates: Signature
    is_plain: bool  # normalising it only takes out spaces and the escapes of quotes


Shapes = dict[bytes, _Shape]


class Signatures:
    def __init__(self, sources: Sequence[str], telling: frozenset[str], decisive: frozenset[str]) -> None:
        self.sources = sources
        self.telling = telling  # the expressions that show a failure; the others only qualify one
        self.decisive = decisive  # those that name a cause by themselves
        self._call_errors = {source: error for error, source in CALL_ERRORS.items()}
        self._shortlist_of = lru_cache(_CACHED_SHORTLISTS)(_Shortlist)

    def of(self, lines: Sequence[str], matched: set[str], known: Shapes | None = None) -> list[tuple[int, Signature]]:
        """The first and last line of each signature that may show a failure, or holds something not yet `matched`.

        `known` carries the shapes of one batch over to the next.
        """
        settled = matched - self.telling
        first: dict[Signature, int] = {}
        last: dict[Signature, int] = {}
        for sources, indexes, group in self._groups(lines, settled, {} if known is None else known):
            shortlist = self._shortlist_of(sources)
            if not shortlist.was_fruitful:
                # Those that are still looked for are few, and many groups share their automaton.
                sought = self._shortlist_of(tuple(filterfalse(settled.__contains__, sources)))
                if not sought.in_any(b"\n".join(group), len(group)):
                    continue
            found = shortlist.in_each(group)
            shortlist.was_fruitful = not settled.issuperset(found[0])
            if not self._call_errors.keys().isdisjoint(sources):
                found = self._with_callees(found, group)
            earliest = dict(zip(reversed(found), reversed(indexes), strict=True))
            for signature, index in dict(zip(found, indexes, strict=True)).items():
                if not settled.issuperset(signature):
                    first[signature] = min(earliest[signature], first.get(signature, index))
                    last[signature] = max(index, last.get(signature, index))
        return sorted({(index, signature) for ends in (first, last) for signature, index in ends.items()})

    def telling_in(self, lines: Sequence[str]) -> set[str]:
        """Only the expressions that show a failure, which for a few lines is much less work."""
        text = _normalised("\n".join(lines))
        return {
            source
            for line, key in zip(text.split(b"\n"), self._prefilter.keys(text.decode()), strict=True)
            for source in self.telling.intersection(self._prefilter.candidates(key))
            if expression(source).regex.search(line)
        }

    def _groups(
        self, lines: Sequence[str], settled: set[str], known: Shapes
    ) -> Iterator[tuple[Signature, list[int], list[bytes]]]:
        """The lines that share their candidates: those, the lines' indexes, and the lines normalised."""
        raw = "\n".join(lines).encode("utf-8", "replace")
        shapes = _GENERATED_NAME.sub(b"-", raw).translate(None, DIGITS).split(b"\n")
        samples = dict(zip(shapes, lines, strict=False))
        self._learn(samples, known)
        candidates = [known[shape].candidates for shape in samples]
        is_plain = all(shape.is_plain for shape in known.values())
        block = _lightly_normalised(raw) if is_plain else _normalised(raw.decode())
        if len(lines) >= _MANY_LINES and (absent := self._absent(candidates, settled, block)):
            candidates = [tuple(filterfalse(absent.__contains__, each)) for each in candidates]
        normalised = block.split(b"\n")
        alike: dict[Signature, list[int]] = defaultdict(list)
        wanted = {
            shape: alike[each] for shape, each in zip(samples, candidates, strict=False) if not settled.issuperset(each)
        }
        for index in compress(count(), map(wanted.__contains__, shapes)):
            wanted[shapes[index]].append(index)
        for sources, indexes in alike.items():
            yield sources, indexes, list(map(normalised.__getitem__, indexes))

    def _learn(self, samples: dict[bytes, str], known: Shapes) -> None:
        """Leaves the shapes of the samples in `known`, and no others."""
        for shape in known.keys() - samples.keys():
            del known[shape]
        new = list(filterfalse(known.__contains__, samples))
        sampled = "\n".join(map(samples.__getitem__, new))
        expected = _normalised(sampled)
        candidates = map(self._prefilter.candidates, self._prefilter.keys(expected.decode()))
        # What is enough to normalise a sample is enough for the lines that it stands for.
        lightly = _lightly_normalised(sampled.encode("utf-8", "replace"))
        are_plain = map(eq, lightly.split(b"\n"), expected.split(b"\n"))
        known.update(zip(new, map(_Shape, candidates, are_plain), strict=False))

    def _absent(self, candidates: list[Signature], settled: set[str], block: bytes) -> set[str]:
        """Literals such as a port number rule out few shapes, so their expressions are tried on the whole batch."""
        shapes = Counter(chain.from_iterable(candidates))
        common = [each for each, number in shapes.items() if number > _WEAK_SHARE * len(candidates)]
        wanted_anyway = len(candidates) - sum(map(settled.union(common).issuperset, candidates))
        # The settled ones stay in, so that one automaton serves batch after batch.
        weak = sorted(nlargest(_MOST_WEAK, common, key=lambda each: (shapes[each], each)))
        if settled.issuperset(weak) or wanted_anyway > len(candidates) * _MOSTLY:
            return set()
        return set(weak).difference(settled, self._shortlist_of(tuple(weak)).in_any(block, _MANY_LINES))

    def _with_callees(self, signatures: list[Signature], lines: list[bytes]) -> list[Signature]:
        errors = {each: [self._call_errors[at] for at in self._call_errors if at in each] for each in set(signatures)}
        return [
            (*signature, call_kind(line.decode(), errors[signature][0])) if errors[signature] else signature
            for signature, line in zip(signatures, lines, strict=True)
        ]

    @cached_property
    def _prefilter(self) -> Prefilter:
        return Prefilter(self.sources, ignore_digits=True)


class _Shortlist:
    """The expressions whose literals a line holds. Once that happens often, they get an automaton together."""

    def __init__(self, sources: tuple[str, ...]) -> None:
        self.sources = sources
        self.was_fruitful = False  # then its lines are matched one by one at once
        self._uses = 0
        self._together: Any = None

    @cached_property
    def _reads_blocks(self) -> bool:
        return not any(map(_WHOLE_TEXT_ANCHOR.search, self.sources))

    def _count_uses(self, lines: int) -> None:
        if self._uses < _OFTEN <= self._uses + lines:
            with suppress(re2.error):  # too large for its share of memory
                self._together = _set_of(self.sources)
        self._uses += lines

    def in_any(self, block: bytes, lines: int) -> Signature:
        """All that match one of its lines, and perhaps more."""
        self._count_uses(lines)
        return self._named(self._together.Match(block)) if self._together and self._reads_blocks else self.sources

    def in_each(self, lines: list[bytes]) -> list[Signature]:
        self._count_uses(len(lines))
        if not self._together:
            return [tuple(each for each in self.sources if expression(each).regex.search(line)) for line in lines]
        found = [tuple(numbers or ()) for numbers in map(self._together.Match, lines)]
        names = {numbers: self._named(numbers) for numbers in set(found)}
        return list(map(names.__getitem__, found))

    def _named(self, numbers: Iterable[int] | None) -> Signature:
        return tuple(self.sources[number] for number in sorted(numbers or ()))


@lru_cache(maxsize=4)
def signatures_for(knowledge: Knowledge) -> Signatures:
    patterns = knowledge.patterns.values()
    # A symptom that is only a fallback names a topic, which healthy logs do too.
    failures = (each for each in patterns if each.kind == "cause" or (each.kind == "symptom" and not each.fallback))
    telling = [source for each in failures for source in line_triggers(each)]
    telling += [*CALL_ERRORS.values(), *_FAILURES]
    tests = [test for each in patterns for test in tests_in(conditions_of(each))]
    tests += [test for each in knowledge.requests.values() for test in tests_in(conditions_of(each))]
    others = [*(test.line for test in tests), *(each.prints for each in knowledge.components.values()), *_CONTEXT]
    # A passage spans lines, so the lines that hold its literal parts are kept.
    parts = (run for test in tests if test.passage for run in sorted(literal_runs(test.passage), key=len)[-2:])
    others += [re2.escape(run.strip()) for run in parts if len(run) >= _SHORTEST_PART]
    causes = (each for each in patterns if each.kind == "cause" and each.confidence != "possible")
    decisive = frozenset(test for each in causes for test in each.match if isinstance(test, str))
    return _signatures(tuple(dict.fromkeys(filter(None, telling + others))), frozenset(telling), decisive)


_signatures = lru_cache(maxsize=4)(Signatures)


def _normalised(text: str) -> bytes:
    return normalise_lines(clean_characters(text)).encode("utf-8", "replace")


def _lightly_normalised(block: bytes) -> bytes:
    return _SPACES.sub(b" ", _ESCAPED_QUOTE.sub(b'"', block) if b"\\" in block else block)


def _set_of(sources: Sequence[str]) -> Any:
    options = re2.Options()
    options.case_sensitive, options.max_mem, options.never_capture = False, 1 << 20, True
    options.log_errors = False
    matcher = re2.Set.SearchSet(options)
    for source in sources:
        matcher.Add(f"(?m){source}")
    matcher.Compile()
    return matcher
