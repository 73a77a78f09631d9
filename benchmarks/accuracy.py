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

from bot.diagnosis.ranking import CONFIDENCE
from bot.files.thread_file import load_thread
from bot.triage import triage
from bot.verdict import Finding, Request, Step, Verdict
from knowledge.loader import load_knowledge

_ANSWER_CHARACTERS = 2000
_MAX_REQUESTS = 3


@dataclass(frozen=True)
class Grade:
    expected: str
    said: str
    mark: Literal["right", "missed", "wrong"]  # a miss is harmless; a wrong answer misleads or intrudes
    asked_again: bool
    level: str = ""  # of the first cause that the reply states or suspects
    cause_is_right: bool = False


def expectation(path: Path) -> dict[str, Any]:
    expect: dict[str, Any] = yaml.safe_load(path.read_text("utf-8"))["expect"]
    return expect


def grade(expect: dict[str, Any], verdict: Verdict) -> Grade:
    requests = [_spelt_out(request) for request in verdict.requests]
    asked_again = _any_matches(expect.get("never_asks") or [], requests)
    mark = _mark(expect, verdict, requests)
    if mark == "right" and (asked_again or len(requests) > _MAX_REQUESTS):
        mark = "missed"
    cause = next((finding for finding in verdict.findings if finding.kind == "cause"), None)
    if not cause:
        return Grade(expect["outcome"], verdict.outcome, mark, asked_again)
    level = min(CONFIDENCE, key=lambda name: abs(CONFIDENCE[name] - cause.confidence))
    is_right = expect["outcome"] == "diagnose" and _is_the_cause(expect, cause)
    return Grade(expect["outcome"], verdict.outcome, mark, asked_again, level, is_right)


def grade_folder(folder: Path) -> dict[str, Grade]:
    knowledge = load_knowledge()
    expected = {path: expectation(path) for path in sorted(folder.rglob("*.yaml"))}
    threads = {path: expect for path, expect in expected.items() if "outcome" in expect}  # not the conversations
    return {path.stem: grade(expect, triage(load_thread(path), knowledge)) for path, expect in threads.items()}


def figures(grades: Sequence[Grade]) -> dict[str, float]:
    by_outcome = {
        outcome: _share([each.mark == "right" for each in grades if each.expected == outcome])
        for outcome in ("diagnose", "ask", "silent")
    }
    return {
        "threads": len(grades),
        "right": _share([each.mark == "right" for each in grades]),
        **by_outcome,
        "precision": _share([each.mark != "wrong" for each in grades if each.said == "diagnose"]),
        "asked_again": sum(each.asked_again for each in grades),
    }


def precision_by_level(grades: Sequence[Grade]) -> dict[str, tuple[float, int]]:
    """For each confidence level, the share of its causes that are right, and their number."""
    flags = {level: [each.cause_is_right for each in grades if each.level == level] for level in CONFIDENCE}
    return {level: (_share(right), len(right)) for level, right in flags.items()}


def _share(flags: list[bool]) -> float:
    return round(100 * sum(flags) / len(flags), 1) if flags else float("nan")


def _is_the_cause(expect: dict[str, Any], finding: Finding) -> bool:
    answer = "\n".join([finding.title, finding.cause, *map(_spelt_out, finding.fix)])[:_ANSWER_CHARACTERS]
    complete = all(_any_matches([mention], [answer]) for mention in expect["mentions"])
    return complete and finding.category in expect["categories"]


def _mark(expect: dict[str, Any], verdict: Verdict, requests: list[str]) -> Literal["right", "missed", "wrong"]:
    if verdict.outcome != expect["outcome"]:
        return "wrong" if verdict.outcome == "diagnose" or expect["outcome"] == "silent" else "missed"
    if verdict.outcome == "ask":
        return "right" if _any_matches(expect["asks_any"], requests) else "missed"
    if verdict.outcome == "diagnose":
        return "right" if _is_the_cause(expect, verdict.findings[0]) else "wrong"
    return "right"


def _spelt_out(item: Step | Request) -> str:
    return f"{item.text} {item.command or ''}".strip()


def _any_matches(expressions: list[str], texts: list[str]) -> bool:
    return any(re.search(source, text, re.IGNORECASE | re.DOTALL) for source in expressions for text in texts)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        graded = grade_folder(Path(argument))
        print(argument, figures(list(graded.values())))
        for level, (precision, count) in precision_by_level(list(graded.values())).items():
            print(f"  {level}: {precision}% of {count} causes are right")
        for name, result in graded.items():
            if result.mark != "right":
                print(f"  {result.mark:6} {name}: expected {result.expected}, said {result.said}")
