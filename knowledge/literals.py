"""Finds text that every match of an expression must contain, so that most expressions never have to run."""

import re
import warnings
from collections.abc import Iterator
from itertools import groupby
from re import _parser  # type: ignore[attr-defined]
from typing import Any

# Every clause must hold, and a clause holds when the lower-cased text contains one of its strings.
Clauses = tuple[tuple[str, ...], ...]

_RE2_ONLY = re.compile(r"\[:\^?[a-z]+:\]|\\[QC]")  # Python would read these as something else
_MAX_CLAUSES = 3


def required_literals(source: str) -> Clauses:
    return tuple(sorted(_clauses(_parsed(source)), key=_selectivity, reverse=True)[:_MAX_CLAUSES])


def literal_runs(source: str) -> list[str]:
    """Every stretch of plain text in an expression, required or not, in its own case."""
    return list(_runs(_parsed(source)))


def _parsed(source: str) -> Any:
    if _RE2_ONLY.search(source):
        return ()
    try:
        with warnings.catch_warnings(action="ignore"):
            return _parser.parse(source)
    except (re.error, RecursionError, OverflowError):
        return ()


def _runs(sequence: Any) -> Iterator[str]:
    for name, nodes in groupby(sequence, key=lambda node: str(node[0])):
        if name == "LITERAL":
            yield "".join(chr(code) for _, code in nodes)
        elif name in ("SUBPATTERN", "MAX_REPEAT", "MIN_REPEAT", "BRANCH"):
            for _, argument in nodes:
                for inner in argument[-1] if name == "BRANCH" else [argument[-1]]:
                    yield from _runs(inner)


def _clauses(sequence: Any) -> list[tuple[str, ...]]:
    clauses: list[tuple[str, ...]] = []
    run = ""
    nodes: list[Any] = [*sequence, ("END", None)]
    for operation, argument in nodes:
        name = str(operation)
        if name == "LITERAL":
            run += chr(argument).lower()
            continue
        if run:
            clauses.append((run,))
        run = ""
        if name == "SUBPATTERN":
            clauses += _clauses(argument[3])
        elif name in ("MAX_REPEAT", "MIN_REPEAT") and argument[0] > 0:
            clauses += _clauses(argument[2])
        elif name == "BRANCH":
            branches = [_clauses(branch) for branch in argument[1]]
            if all(branches):
                clauses.append(tuple(text for branch in branches for text in max(branch, key=_selectivity)))
    return clauses


def _selectivity(clause: tuple[str, ...]) -> float:
    return min(len(text.encode()) for text in clause) - len(clause) / 4
