"""Writes a ranked pattern up for this thread."""

import re
from collections.abc import Mapping, Sequence

from bot.diagnosis.case import Case
from bot.diagnosis.ranking import Candidate
from bot.diagnosis.wording import Wording
from bot.redaction import mask
from bot.reply.sentences import say
from bot.verdict import Finding, Quote, Step
from knowledge import schema
from knowledge.command_risk import risk_of
from knowledge.matcher import Hit

_MAX_FINDINGS = 3
_MAX_QUOTES = 3
_WHOLE_QUOTE, _MAX_QUOTE_LENGTH = 300, 400
_BEFORE_MATCH, _AFTER_MATCH = 180, 80


def choose_findings(case: Case) -> tuple[Finding, ...]:
    """The best, and then whatever stands on other evidence and is not explained by it."""
    chosen: list[Candidate] = []
    for candidate in case.candidates:
        if chosen and (candidate.explained or _adds_nothing(candidate, chosen)):
            continue
        chosen.append(candidate)
    return tuple(finding_of(candidate, case) for candidate in chosen[:_MAX_FINDINGS])


def _adds_nothing(candidate: Candidate, chosen: Sequence[Candidate]) -> bool:
    best = chosen[0]
    if candidate.pattern.kind == "symptom":
        return best.is_diagnosis or any(each.pattern.kind == "symptom" for each in chosen)
    if not best.is_diagnosis:
        return False
    same_line = any(candidate.fired.hit.lines[:1] == each.fired.hit.lines[:1] for each in chosen)
    rival = same_line and best.confidence < 0.9 and candidate.pattern.category != best.pattern.category
    return (
        candidate.pattern.fallback or candidate.turn < best.turn or not (rival if same_line else candidate.is_diagnosis)
    )


def finding_of(candidate: Candidate, case: Case) -> Finding:
    pattern, hit = candidate.pattern, candidate.fired.hit
    steps = [step_of(step, hit.values, case) for step in case.steps_left(pattern.id)]
    if any(step.risk == "loss" for step in steps) and case.is_production:
        in_chinese = say("left-to-a-maintainer", "zh") if case.language == "zh" else None
        withheld = Step(say("left-to-a-maintainer", "en"), risk="loss", translation=in_chinese)
        steps = [*(step for step in steps if step.risk != "loss"), withheld]
    verify = pattern.verify if pattern.verify and case.applies(pattern.verify, case.matcher) else None
    wording = Wording(case.install, {**case.evidence.facts, **hit.values})
    return Finding(
        id=pattern.id,
        title=pattern.title,
        category=pattern.category,
        confidence=candidate.confidence,
        cause=wording.prose(pattern.cause),
        kind="cause" if pattern.kind == "cause" else "symptom",
        fix=tuple(steps),
        verify=step_of(verify, hit.values, case) if verify else None,
        evidence=_quotes(candidate, case),
        references=pattern.references,
        translation=wording.prose(pattern.zh) if pattern.zh and case.language == "zh" else None,
        title_translation=pattern.zh_title if case.language == "zh" else None,
    )


def step_of(step: schema.Step, values: Mapping[str, str], case: Case) -> Step:
    context = case.matcher.all(step.when) or Hit()
    wording = Wording(case.install, {**case.evidence.facts, **context.values, **values})
    command = _never_lower(wording.command(step.command), step, case) if step.command else None
    is_chinese = case.language == "zh"
    return Step(
        wording.prose(step.text),
        command,
        wording.optional(step.warning),
        where=wording.location(step.command, step.where),
        risk=risk_of(step),
        confirm=wording.optional(step.zh_confirm, is_chinese) or wording.optional(step.confirm),
        translation=wording.optional(step.zh, is_chinese),
        warning_translation=wording.optional(step.zh_warning, is_chinese),
    )


def _never_lower(command: str, step: schema.Step, case: Case) -> str:
    """No setting is put below the value that the thread shows."""
    for name, minimum in step.minimums.items():
        shown = case.evidence.seen.lines.last(rf"{re.escape(name.rpartition('.')[2])} ?[=:]? ?(\d{{1,18}})\b")
        if shown and int(shown[1]) > minimum:
            command = re.sub(rf"({re.escape(name)} ?= ?){minimum}\b", rf"\g<1>{shown[1]}", command)
    return command


def _quotes(candidate: Candidate, case: Case) -> tuple[Quote, ...]:
    lines = [case.evidence.lines[position] for position in candidate.fired.hit.lines]
    lines = lines[:1] + [line for line in lines[1:] if not line.prose]
    unique = {line.text: line for line in lines}.values()
    focus = candidate.fired.hit.focus
    quotes = (
        Quote(_excerpt(mask(line.text), focus), line.message, line.number, line.file, line.origin) for line in unique
    )
    return tuple(quotes)[:_MAX_QUOTES]


def _excerpt(text: str, focus: str) -> str:
    """A Go error's root is at its end, so that is what is kept when the match does not say otherwise."""
    if len(text) <= _WHOLE_QUOTE:
        return text
    if focus and (found := text.find(focus)) >= 0:
        end = min(len(text), found + len(focus) + _AFTER_MATCH)
        start = max(0, found - _BEFORE_MATCH, end - _MAX_QUOTE_LENGTH)
    else:
        start, end = len(text) - _WHOLE_QUOTE, len(text)
    if start:
        start = max(start, text.find(" ", start - 1, start + _AFTER_MATCH))
    if end < len(text) and (space := text.rfind(" ", end - _AFTER_MATCH, end + 1)) > start:
        end = space
    return "… " * (start > 0) + text[start:end].strip() + " …" * (end < len(text))
