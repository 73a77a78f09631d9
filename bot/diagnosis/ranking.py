"""Puts the patterns that fired in order. File order never matters: ties go by id."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.diagnosis.onset import lateness
from bot.evidence.extraction import Evidence
from bot.evidence.lines import Line
from bot.thread import Thread
from knowledge.base import Knowledge
from knowledge.matcher import Fired
from knowledge.schema import Pattern

CONFIDENCE = {"certain": 0.95, "likely": 0.75, "possible": 0.4}
DIAGNOSIS_BAR = 0.6
_MANY_CAUSES = 8

Turn = tuple[bool, int, int]  # whether the evidence is the reporter's own, its latest message, and its stage


@dataclass(frozen=True)
class Candidate:
    fired: Fired
    confidence: float
    explained: bool  # another pattern that fired accounts for this one
    turn: Turn
    printed: bool  # it rests on a program's output, not on words alone
    lateness: int = 0  # how many attached logs began to fail before its own
    unproven: bool = False  # a suspect only because nothing printed bears the words out
    fits_the_opening: bool = False  # its line also shows the symptom with which the thread began

    @property
    def pattern(self) -> Pattern:
        return self.fired.pattern

    @property
    def is_diagnosis(self) -> bool:
        return self.pattern.kind == "cause" and self.confidence >= DIAGNOSIS_BAR


def rank(
    fired: Sequence[Fired], thread: Thread, evidence: Evidence, knowledge: Knowledge, opening: Sequence[Fired] = ()
) -> list[Candidate]:
    """`opening` are the symptoms that a later message shows again."""
    on_topic = {line for each in opening for line in each.hit.lines}
    patterns = knowledge.patterns
    current = [each for each in fired if each.pattern.kind != "noise"]
    turns = {each.pattern.id: _latest_turn(each, thread, evidence) for each in current}
    # An operator writes `says` for their own reporters, and its confidence is theirs to choose.
    worded = [each for each in current if each.hit.worded and _is_sure(each) and knowledge.is_built_in(each.pattern)]
    vetoed = {each.pattern.id for each in worded if _is_vetoed(each, current, turns, patterns)}
    unproven = vetoed | {each.pattern.id for each in worded if each.hit.rests_on_words and not _narrows(each, current)}
    sure = {each.pattern.id: each for each in current if _is_sure(each) and each.pattern.id not in unproven}
    standing = [each for each in current if each.pattern.id not in vetoed]
    explained = vetoed | {
        name
        for each in standing
        for name in _explained_by(each.pattern, patterns)
        # A mere possibility does not silence a cause.
        if patterns[name].kind == "symptom" or each.pattern.id in sure
    }
    # Where a specific pattern knows that a line only might matter, a general one does not get to be sure of it.
    doubted = {name for each in standing if each.pattern.kind == "cause" for name in each.pattern.explains}
    open_symptoms = [each for each in current if _is_open_symptom(each.pattern, explained)]
    late = lateness([each for name, each in sure.items() if name not in explained], evidence)
    candidates = []
    for each in sorted(current, key=lambda each: each.pattern.id):
        name = each.pattern.id
        overruled = each.pattern.fallback and name in doubted and name not in explained
        is_in_the_opening = turns[name][1] == 0  # later, it is what someone asked for
        ambiguous = (is_in_the_opening and _has_many_causes(each.pattern, knowledge)) and any(
            turns[other.pattern.id] >= turns[name] for other in open_symptoms
        )
        candidates.append(
            Candidate(
                each,
                confidence=CONFIDENCE["possible"] if overruled or ambiguous or name in unproven else _confidence(each),
                explained=name in explained or overruled,
                turn=turns[name],
                printed=any(not evidence.lines[position].prose for position in each.hit.lines),
                lateness=late.get(name, 0),
                unproven=name in unproven,
                fits_the_opening=each.pattern.kind == "cause" and not on_topic.isdisjoint(each.hit.lines),
            )
        )
    return sorted(candidates, key=_precedence, reverse=True)


def _is_vetoed(
    fired: Fired, current: Sequence[Fired], turns: Mapping[str, Turn], patterns: Mapping[str, Pattern]
) -> bool:
    """Words, alone or with a line that has many causes, yield to a printed error whose cause is known."""
    general = {line for each in current if _is_general(each.pattern) and each is not fired for line in each.hit.lines}
    if fired.hit.telling and general.isdisjoint(fired.hit.lines):
        return False
    accounted_for = _explained_by(fired.pattern, patterns)
    return any(
        _is_sure(other)
        and other.hit.telling
        and not (other.hit.worded or other.pattern.fallback or other.pattern.id in accounted_for)
        and turns[other.pattern.id] >= turns[fired.pattern.id]
        for other in current
    )


def _narrows(fired: Fired, current: Sequence[Fired]) -> bool:
    """The words only say whose error it is: the same line already shows a specific cause that this one explains."""
    return any(
        other.pattern.id in fired.pattern.explains
        and _is_sure(other)
        and not (other.hit.worded or other.pattern.fallback or set(other.hit.lines).isdisjoint(fired.hit.lines))
        for other in current
    )


def _is_open_symptom(pattern: Pattern, explained: set[str]) -> bool:
    return pattern.kind == "symptom" and not pattern.fallback and pattern.id not in explained


def _has_many_causes(pattern: Pattern, knowledge: Knowledge) -> bool:
    """Such as a timeout or a missing file. Beside a failure that it does not account for, it is seldom the root."""
    return pattern.fallback and knowledge.is_built_in(pattern) and knowledge.causes_behind[pattern.id] >= _MANY_CAUSES


def _is_general(pattern: Pattern) -> bool:
    return pattern.fallback or pattern.kind == "symptom"


def _latest_turn(fired: Fired, thread: Thread, evidence: Evidence) -> Turn:
    return max((_turn(evidence.lines[at], thread, evidence) for at in fired.hit.lines), default=(True, 0, 0))


def _turn(line: Line, thread: Thread, evidence: Evidence) -> Turn:
    return thread.messages[line.message].role == "reporter", line.message, evidence.stages.of(line)


def _precedence(candidate: Candidate) -> tuple[object, ...]:
    return (
        candidate.is_diagnosis,
        not candidate.explained,
        candidate.turn,
        not candidate.pattern.fallback,
        candidate.fits_the_opening and candidate.is_diagnosis,
        -candidate.lateness,
        candidate.confidence if candidate.is_diagnosis else 0,
        candidate.unproven,
        candidate.printed,
        candidate.fired.hit.weight,
    )


def _is_sure(fired: Fired) -> bool:
    """By its author's word, before the evidence is weighed."""
    return fired.pattern.kind == "cause" and _confidence(fired) >= DIAGNOSIS_BAR


def _confidence(fired: Fired) -> float:
    if fired.settled:
        return CONFIDENCE["likely" if fired.pattern.confidence == "possible" else "certain"]
    return CONFIDENCE[fired.pattern.confidence]


def _explained_by(pattern: Pattern, patterns: Mapping[str, Pattern]) -> set[str]:
    found: set[str] = set()
    waiting = list(pattern.explains)
    while waiting:
        if (name := waiting.pop()) not in found and name in patterns:
            found.add(name)
            waiting += patterns[name].explains
    return found - {pattern.id}
