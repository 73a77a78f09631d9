"""Finds which expressions each line matches, in one pass over all of them.

One automaton of all the expressions outgrows any cache, because of their `.*`. One of their literal parts does not, and
it leaves few expressions to run on a line, mostly none.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

import re2

from bot.evidence.calls import CALL_ERRORS, call_kind
from bot.evidence.cleaning import clean_text, normalise_line
from knowledge.base import Knowledge
from knowledge.expressions import expression
from knowledge.schema import conditions_of, tests_in

SECRET_BLOCK = r"PRIVATE KEY-|kind\W{1,6}Secret\b|stringData|type\W{1,6}(?:Opaque|kubernetes\.io/)"
# Lines for the readers of evidence, which no pack names.
_FAILURES = (
    r"^[EF]\d{4} \d|\]: [EF]\d{4} \d|level\W{1,3}(?:error|fatal)|^panic: |^(?:error|fatal)\b|\[(?:error|fatal)",
    r" \d+/\d+ (?:CrashLoop|Error|OOMKilled|Init:|Pending|Err|ImagePull|Create|Container|Evicted|Terminating)",
    r"^(?:Last )?State: (?:Waiting|Terminated)|^Exit Code: [1-9]",
    r"\.service: (?:Main process exited|Failed with)|Active: (?:failed|activating|inactive)",
)
_CONTEXT = (r"GitVersion:", r"\bversion\W{1,4}v?\d+\.\d+", SECRET_BLOCK)
_STRUCTURE = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|[()|]")
_HARD_TO_SPLIT = re.compile(r"\(\?[a-zU-]+\)|\[:|\\Q")  # flags, named classes, quoted text
_SHORTEST_LITERAL = 4
_SELECTIVE_LITERAL = 12
_MAX_LITERAL_LENGTH = 24  # more would only add states
_CACHED_SHORTLISTS = 1_000
_OFTEN = 30

# The expressions that a line matches, and for a failed call whom it called. Patterns cannot tell two such lines apart.
Signature = tuple[str, ...]


class Prefilter:
    def __init__(self, sources: Sequence[str], telling: frozenset[str], decisive: frozenset[str]) -> None:
        self.sources = sources
        self.telling = telling  # the expressions that show a failure; the others only qualify one
        self.decisive = decisive  # those that name a cause by themselves
        self._call_errors = {source: error for error, source in CALL_ERRORS.items()}
        keys: dict[str, int] = {}
        self._by_first_key: dict[int, list[tuple[str, frozenset[int]]]] = defaultdict(list)
        for source in sources:
            for branch in _branches(source):
                # Without a literal worth looking for, the first pass runs the branch itself, on lower-cased text.
                whole = f"(?i:{branch.replace('(?-i:', '(?:')})"
                numbers = [keys.setdefault(key, len(keys)) for key in _literal_keys(branch) or [whole]]
                self._by_first_key[numbers[0]].append((source, frozenset(numbers)))
        self._literals = _set_of(list(keys), case_sensitive=True, memory=96 << 20)
        self._shortlist_for = lru_cache(_CACHED_SHORTLISTS)(self._find_shortlist)
        self._shortlist_of = lru_cache(_CACHED_SHORTLISTS)(_Shortlist)

    def signatures(self, lines: Sequence[str], matched: set[str]) -> Iterator[tuple[int, Signature]]:
        """The index and signature of each line that may show a failure, or match something not yet `matched`."""
        settled = matched - self.telling

        @cache
        def shortlist_for(keys: tuple[int, ...]) -> _Shortlist | None:
            shortlist = self._shortlist_for(keys)
            return None if settled.issuperset(shortlist.sources) else shortlist

        match, call_errors = self._literals.Match, self._call_errors
        for index, line in enumerate(lines):
            if not line.isascii() or "[0" in line or "\x1b" in line:
                line = clean_text(line)
            line = normalise_line(line)
            keys = match(line.lower().encode("utf-8", "replace"))
            shortlist = shortlist_for(tuple(keys)) if keys else None
            if shortlist and (found := shortlist.matching(line.encode("utf-8", "replace"))):
                if not call_errors.keys().isdisjoint(found):
                    found += (call_kind(line, next(call_errors[each] for each in call_errors if each in found)),)
                yield index, found

    def _find_shortlist(self, keys: tuple[int, ...]) -> "_Shortlist":
        present = set(keys)
        waiting = (entry for key in sorted(keys) for entry in self._by_first_key.get(key, ()))
        return self._shortlist_of(tuple(dict.fromkeys(source for source, needed in waiting if needed <= present)))


class _Shortlist:
    """The expressions whose literals a line holds. Once that happens often, they get an automaton together."""

    def __init__(self, sources: tuple[str, ...]) -> None:
        self.sources = sources
        self._uses = 0
        self._together: Any = None

    def matching(self, line: bytes) -> Signature:
        if self._together:
            found = self._together.Match(line)
            return tuple([self.sources[number] for number in sorted(found)]) if found else ()
        self._uses += 1
        if self._uses == _OFTEN:
            with suppress(re2.error):  # too large for its share of memory
                self._together = _set_of(self.sources, case_sensitive=False, memory=1 << 20)
        return tuple(source for source in self.sources if expression(source).regex.search(line))


def prefilter_for(knowledge: Knowledge) -> Prefilter:
    patterns = knowledge.patterns.values()
    # A symptom that is only a fallback names a topic, which healthy logs do too.
    failures = (each for each in patterns if each.kind == "cause" or (each.kind == "symptom" and not each.fallback))
    telling = [test.line for each in failures for test in tests_in(each.match) if test.line]
    telling += [*CALL_ERRORS.values(), *_FAILURES]
    tests = [test for each in patterns for test in tests_in(conditions_of(each))]
    tests += [test for each in knowledge.requests.values() for test in tests_in(conditions_of(each))]
    others = [*(test.line for test in tests), *(each.prints for each in knowledge.components.values()), *_CONTEXT]
    # A passage spans lines, so the lines that hold its literal parts are kept.
    others += [key for test in tests if test.passage for key in _literal_keys(test.passage)]
    causes = (each for each in patterns if each.kind == "cause" and each.confidence != "possible")
    decisive = frozenset(test for each in causes for test in each.match if isinstance(test, str))
    return _prefilter(tuple(dict.fromkeys(filter(None, telling + others))), frozenset(telling), decisive)


_prefilter = lru_cache(maxsize=4)(Prefilter)


def _branches(source: str) -> list[str]:
    """The outermost alternatives. Together, they would be only as selective as the weakest literal of any."""
    if _HARD_TO_SPLIT.search(source) or _is_selective(source):
        return [source]
    cuts, depth = [-1], 0
    for token in _STRUCTURE.finditer(source):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if token[0] == "|" and depth == 0:
            cuts.append(token.start())
    return [source[start + 1 : end] for start, end in pairwise([*cuts, len(source)])]


def _is_selective(source: str) -> bool:
    clauses = expression(source).literals
    return bool(clauses) and min(map(len, clauses[0])) >= _SELECTIVE_LITERAL


def _literal_keys(source: str) -> list[str]:
    return [
        "|".join(re2.escape(literal[:_MAX_LITERAL_LENGTH]) for literal in clause)
        for clause in expression(source).literals
        if min(len(literal.encode()) for literal in clause) >= _SHORTEST_LITERAL
    ][:2]


def _set_of(sources: Sequence[str], case_sensitive: bool, memory: int) -> Any:
    options = re2.Options()
    options.case_sensitive, options.max_mem, options.never_capture = case_sensitive, memory, True
    options.log_errors = False
    matcher = re2.Set.SearchSet(options)
    for source in sources:
        matcher.Add(source)
    matcher.Compile()
    return matcher
