"""Grades the bot on labelled threads. tests/cases/README.md gives the rules.

Usage: python -m benchmarks.accuracy FOLDER...
"""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import yaml

from bot.files.thread_file import load_thread
from bot.triage import triage
from bot.verdict import Request, Step, Verdict
from knowledge.loader import load_knowledge

_ANSWER_CHARACTERS = 2000
_MAX_REQUESTS = 3


@dataclass(frozen=True)
class Grade:
    expected: str
    said: str
    mark: Literal["right", "missed", "wrong"]  # a miss is harmless; a wrong answer misleads or intrudes
    asked_again: bool


def expectation(path: Path) -> dict[str, Any]:
    expect: dict[str, Any] = yaml.safe_load(path.read_text("utf-8"))["expect"]
    return expect


def grade(expect: dict[str, Any], verdict: Verdict) -> Grade:
    requests = [_spelt_out(request) for request in verdict.requests]
    asked_again = _any_matches(expect.get("never_asks") or [], requests)
    mark = _mark(expect, verdict, requests)
    if mark == "right" and (asked_again or len(requests) > _MAX_REQUESTS):
        mark = "missed"
    return Grade(expect["outcome"], verdict.outcome, mark, asked_again)


def grade_folder(folder: Path) -> dict[str, Grade]:
    knowledge = load_knowledge()
    paths = sorted(folder.rglob("*.yaml"))
    return {path.stem: grade(expectation(path), triage(load_thread(path), knowledge)) for path in paths}


def figures(grades: Sequence[Grade]) -> dict[str, float]:
    def share(flags: list[bool]) -> float:
        return round(100 * sum(flags) / len(flags), 1) if flags else float("nan")

    by_outcome = {
        outcome: share([each.mark == "right" for each in grades if each.expected == outcome])
        for outcome in ("diagnose", "ask", "silent")
    }
    return {
        "threads": len(grades),
        "right": share([each.mark == "right" for each in grades]),
        **by_outcome,
        "precision": share([each.mark != "wrong" for each in grades if each.said == "diagnose"]),
        "asked_again": sum(each.asked_again for each in grades),
    }


def _mark(expect: dict[str, Any], verdict: Verdict, requests: list[str]) -> Literal["right", "missed", "wrong"]:
    if verdict.outcome != expect["outcome"]:
        return "wrong" if verdict.outcome == "diagnose" or expect["outcome"] == "silent" else "missed"
    if verdict.outcome == "ask":
        return "right" if _any_matches(expect["asks_any"], requests) else "missed"
    if verdict.outcome == "diagnose":
        best = verdict.findings[0]
        answer = "\n".join([best.title, best.cause, *map(_spelt_out, best.fix)])[:_ANSWER_CHARACTERS]
        complete = all(_any_matches([mention], [answer]) for mention in expect["mentions"])
        return "right" if complete and best.category in expect["categories"] else "wrong"
    return "right"


def _spelt_out(item: Step | Request) -> str:
    return f"{item.text} {item.command or ''}".strip()


def _any_matches(expressions: list[str], texts: list[str]) -> bool:
    return any(re.search(source, text, re.IGNORECASE | re.DOTALL) for source in expressions for text in texts)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        graded = grade_folder(Path(argument))
        print(argument, figures(list(graded.values())))
        for name, result in graded.items():
            if result.mark != "right":
                print(f"  {result.mark:6} {name}: expected {result.expected}, said {result.said}")
