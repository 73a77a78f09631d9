"""Finds text that every match of an expression must contain, so that most expressions never have to run.

Texts and literals are compared folded: in lower case, and without the spaces and escapes that differ between the ways
to print one message. Folding can only make a literal turn up more often, so no match is lost.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from string import ascii_lowercase, digits
from typing import NamedTuple

# A clause holds when the folded text contains one of its strings. An expression can match only where all the clauses of
# one of its branches hold.
Clause = tuple[str, ...]
Branches = tuple[tuple[Clause, ...], ...]

LINE_START = "\x02"
_IGNORED = b" \t\r\f\v\\"
_MAX_CLAUSES = 3
_MAX_VARIANTS, _MAX_VARIANTS_IF_WEAK = 8, 60
_SELECTIVE, _LONGEST = 10, 20  # characters; more would hardly rule out more
_WEAK = 5  # a shorter literal is on most lines

_CLASSES = {r"\d": digits, "[0-9]": digits, "[a-z]": ascii_lowercase, "[A-Z]": ascii_lowercase}
_TOKEN = re.compile(
    r"""(?P<flags>\(\?[a-zA-Z-]*\)) | (?P<open>\((?:\?(?:P?<\w*>|[a-zA-Z-]*:))?) | (?P<close>\)) | (?P<bar>\|)
    | (?P<repeat>(?:[*+?]|\{(?P<least>0|[1-9]\d*)(?:,\d*)?\})\??)
    | \[(?P<set>\^?+\]?+(?:\[:\^?[a-z]+:\]|\\.|[^\]\\])*+)\]
    | \\Q(?P<quoted>.*?)(?:\\E|$) | (?P<start>\^|\\A) | (?P<blank>\$|\\[bBz]) | \\(?P<escaped>[^\w\n]|_)
    | (?P<other>\\[xpP]\{[^}]*\}|\\x..|\\[pP].|\\[0-7]{1,3}|\\.|[.\n]) | (?P<plain>[^\\\[(){|*+?.^$\n]+(?![*+?{])|.)""",
    re.VERBOSE | re.DOTALL,
)


class _Repeat(NamedTuple):
    node: "_Node"
    least: int
    at_most_once: bool


class _Class(NamedTuple):
    members: str


class _Group(NamedTuple):
    branches: "list[list[_Node]]"


_Node = str | _Class | _Repeat | _Group | None  # None stands for a character that could be one of many


class _Summary(NamedTuple):
    exact: frozenset[str] | None  # all that it can match, where that is little
    clauses: list[Clause]
    starts: frozenset[str] | None = None  # of a repeat: how it begins


def folded(text: str) -> str:
    kept = text.lower().encode("utf-8", "replace").translate(None, _IGNORED)
    return LINE_START + kept.replace(b"\n", b"\n" + LINE_START.encode()).decode()


def required_literals(source: str) -> Branches:
    """Each branch has its most selective clause first, and none at all if nothing is known of it."""
    try:
        branches = _parsed(source).branches
        while len(branches) == 1 and len(branches[0]) == 1 and isinstance(branches[0][0], _Group):
            branches = branches[0][0].branches
        return tuple(dict.fromkeys(_best(_clauses(_of_sequence(branch))) for branch in branches))
    except RecursionError:
        return ((),)


def literal_runs(source: str) -> list[str]:
    """Every stretch of plain text in an expression, required or not, in its own case."""
    return list(_runs(_parsed(source)))


def _parsed(source: str) -> _Group:
    """RE2 has judged the syntax, or will."""
    stack = [_Group([[]])]
    for token in _TOKEN.finditer(source):
        kind, sequence = token.lastgroup, stack[-1].branches[-1]
        if kind == "open":
            sequence.append(group := _Group([[]]))
            stack.append(group)
        elif kind == "close":
            del stack[max(1, len(stack) - 1) :]
        elif kind == "bar":
            stack[-1].branches.append([])
        elif kind == "repeat" and sequence:
            sequence[-1] = _Repeat(sequence[-1], int(token["least"] or token[0][0] == "+"), token[0][0] == "?")
        elif token[0] in _CLASSES:
            sequence.append(_Class(_CLASSES[token[0]]))
        elif kind == "set":
            is_short_list = len(token[kind]) <= 4 and not re.search(r"^\^|\\|\n|.-.", token[kind])
            sequence.append(_Class(token[kind]) if is_short_list else None)
        elif kind == "quoted":
            sequence += [None if each == "\n" else each for each in token[kind]]
        elif kind in ("plain", "escaped"):
            sequence.append(token[kind])
        elif kind != "flags":
            sequence.append({"start": LINE_START, "blank": ""}.get(kind or ""))
    return stack[0]


def _runs(node: _Node) -> Iterator[str]:
    if isinstance(node, _Group):
        for branch in node.branches:
            for is_text, nodes in groupby(branch, key=lambda each: isinstance(each, str) and each != LINE_START):
                if is_text:
                    yield "".join(map(str, nodes))
                else:
                    yield from (run for each in nodes for run in _runs(each))
    elif isinstance(node, _Repeat):
        yield from _runs(node.node)


def _summary(node: _Node) -> _Summary:
    if isinstance(node, str):
        return _Summary(frozenset([node if node == LINE_START else folded(node)[1:]]), [])
    if isinstance(node, _Class):
        return _Summary(frozenset(folded(member)[1:] for member in node.members), [])
    if isinstance(node, _Repeat):
        inner = _summary(node.node)
        if inner.exact is not None and (node.at_most_once or inner.exact == {""}):
            return _Summary(inner.exact | {""}, [])
        return _Summary(None, _clauses(inner), inner.exact) if node.least else _Summary(None, [])
    return _of_alternatives([_of_sequence(branch) for branch in node.branches]) if node else _Summary(None, [])


def _of_alternatives(branches: list[_Summary]) -> _Summary:
    if len(branches) == 1:
        return branches[0]
    exact = frozenset().union(*(branch.exact or () for branch in branches))
    if all(branch.exact is not None for branch in branches) and len(exact) <= _MAX_VARIANTS:
        return _Summary(exact, [])
    clauses = [_clauses(branch) for branch in branches]
    strongest = (text for each in clauses for text in max(each, key=_selectivity))
    return _Summary(None, [tuple(sorted(set(strongest)))] if all(clauses) else [])


def _of_sequence(nodes: list[_Node]) -> _Summary:
    """Short neighbours are multiplied out, so that `dial (tcp|udp)` is looked for whole."""
    run, clauses, is_exact = frozenset([""]), [], True
    for part in map(_summary, nodes):
        following = part.exact or part.starts
        fits = following is not None and len(run) * len(following) <= _most_variants(run)
        if following and fits:
            run = frozenset(before + after for before in run for after in following)
        if not fits or part.exact is None:
            clauses += _clauses(_Summary(run, part.clauses))
            run, is_exact = part.exact or frozenset([""]), False
    return _Summary(run, []) if is_exact else _Summary(None, _clauses(_Summary(run, clauses)))


def _most_variants(run: frozenset[str]) -> int:
    shortest = min(map(len, run))
    return (
        len(run)
        if shortest >= _SELECTIVE
        else max(len(run), _MAX_VARIANTS_IF_WEAK if 0 < shortest < 2 else _MAX_VARIANTS)
    )


def _clauses(summary: _Summary) -> list[Clause]:
    # A line has one start, and it comes first.
    texts = {text[:1] + text[1:_LONGEST].replace(LINE_START, "") for text in summary.exact or ()}
    return [*summary.clauses, tuple(sorted(texts))] if texts and texts.isdisjoint(("", LINE_START)) else summary.clauses


def _best(clauses: list[Clause]) -> tuple[Clause, ...]:
    ranked = sorted(dict.fromkeys(clauses), key=_selectivity, reverse=True)[:_MAX_CLAUSES]
    return (*ranked[:1], *(clause for clause in ranked[1:] if min(map(_weight, clause)) >= _WEAK))


def _selectivity(clause: Clause) -> float:
    return min(map(_weight, clause)) - len(clause) / 64


def _weight(literal: str) -> int:
    return len(literal.encode()) + 2 * literal.startswith(LINE_START)
