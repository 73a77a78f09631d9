"""Puts the patterns that fired in order. File order never matters: ties go by id."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.diagnosis.onset import lateness
from bot.evidence.extraction import Evidence
from bot.evidence.lines import Line
from bot.thread import Thread
from knowledge.matcher import Fired
from knowledge.schema import Pattern

_CONFIDENCE = {"certain": 0.95, "likely": 0.75, "possible": 0.4}
DIAGNOSIS_BAR = 0.6


@dataclass(frozen=True)
class Candidate:
    fired: Fired
    confidence: float
    explained: bool  # another pattern that fired accounts for this one
    turn: tuple[bool, int, int]  # whether the evidence is the reporter's own, its latest message, and its stage
    printed: bool  # it rests on a program's output, not on words alone
    lateness: int = 0  # how many attached logs began to fail before its own

    @property
    def pattern(self) -> Pattern:
        return self.fired.pattern

    @property
    def is_diagnosis(self) -> bool:
        return self.pattern.kind == "cause" and self.confidence >= DIAGNOSIS_BAR


def rank(
    fired: Sequence[Fired], thread: Thread, evidence: Evidence, patterns: Mapping[str, Pattern]
) -> list[Candidate]:
    current = [each for each in fired if each.pattern.kind != "noise"]
    explained = {
        name
        for each in current
        for name in _explained_by(each.pattern, patterns)
        # A mere possibility does not silence a cause.
        if name in patterns and (patterns[name].kind == "symptom" or _confidence(each) >= DIAGNOSIS_BAR)
        if each.pattern.kind == "cause" or patterns[name].kind == "symptom"
    }
    # Where a specific pattern knows that a line only might matter, a general one does not get to be sure of it.
    doubted = {name for each in current if each.pattern.kind == "cause" for name in each.pattern.explains}
    late = lateness([each for each in current if _leads(each, explained)], evidence)
    candidates = []
    for each in sorted(current, key=lambda each: each.pattern.id):
        lines = [evidence.lines[position] for position in each.hit.lines]
        turn = max((_turn(line, thread, evidence) for line in lines), default=(True, 0, 0))
        printed = any(not line.prose for line in lines)
        name = each.pattern.id
        overruled = each.pattern.fallback and name in doubted and name not in explained
        confidence = _CONFIDENCE["possible"] if overruled else _confidence(each)
        candidates.append(Candidate(each, confidence, name in explained or overruled, turn, printed, late.get(name, 0)))
    return sorted(candidates, key=_precedence, reverse=True)


def _turn(line: Line, thread: Thread, evidence: Evidence) -> tuple[bool, int, int]:
    return thread.messages[line.message].role == "reporter", line.message, evidence.stages.of(line)


def _precedence(candidate: Candidate) -> tuple[object, ...]:
    return (
        candidate.is_diagnosis,
        not candidate.explained,
        candidate.turn,
        not candidate.pattern.fallback,
        -candidate.lateness,
        candidate.confidence if candidate.is_diagnosis else 0,
        candidate.printed,
        candidate.fired.hit.weight,
    )


def _leads(fired: Fired, explained: set[str]) -> bool:
    return fired.pattern.kind == "cause" and _confidence(fired) >= DIAGNOSIS_BAR and fired.pattern.id not in explained


def _confidence(fired: Fired) -> float:
    if fired.settled:
        return _CONFIDENCE["likely" if fired.pattern.confidence == "possible" else "certain"]
    return _CONFIDENCE[fired.pattern.confidence]


def _explained_by(pattern: Pattern, patterns: Mapping[str, Pattern]) -> set[str]:
    found: set[str] = set()
    waiting = list(pattern.explains)
    while waiting:
        if (name := waiting.pop()) not in found and name in patterns:
            found.add(name)
            waiting += patterns[name].explains
    return found - {pattern.id}
