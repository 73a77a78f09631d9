"""Answers a question about the bot's own advice, from what its steps and requests declare."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bot.diagnosis.case import Case
from bot.diagnosis.findings import step_of
from bot.diagnosis.requests import request_of, requests_named_in
from bot.investigation.state import Investigation, Turn
from bot.investigation.steps import steps_named
from bot.reply.echo import inline_code
from bot.reply.sentences import say
from bot.verdict import Language, Request, Step
from knowledge.command_risk import changes_named_in
from knowledge.matcher import Hit

_KUBECONFIGS = tuple(f"kubeconfig-of-{each}" for each in ("operator", "helm", "installer", "karmada", "cluster"))
_MAX_STEPS = 4
_MAX_SUSPECTS = 3
_NOT_THE_GIST = re.compile(r"sudo | (?:--(?:kubeconfig|context)|-n) \S+| -.*| ?[;|&].*| \S+=\S*", re.DOTALL)


@dataclass
class Answer:
    sentences: list[str] = field(default_factory=list)
    requests: list[Request] = field(default_factory=list)  # commands that the reporter asked how to run

    def __bool__(self) -> bool:
        return bool(self.sentences or self.requests)


@dataclass(frozen=True)
class _Given:
    """A step or a request of the last reply."""

    step: Step
    label: str  # how a sentence names it
    is_named: bool = False  # by the question

    @property
    def text(self) -> str:
        return self.step.translation or self.step.text


def answer_questions(turn: Turn, case: Case, investigation: Investigation) -> Answer:
    questions, answer = turn.follow_up.questions, Answer()
    given = _steps_given(turn, case, investigation) or _requests_given(turn, case)
    named = [each for each in given if each.is_named]
    is_about_a_risk = "other" in questions and any(each.step.risk in ("loss", "outage") for each in named)
    if ("safety" in questions or is_about_a_risk) and (meant := _meant_by_safety(turn, given, case)):
        answer.sentences += _on_safety(meant, case, with_location="location" not in questions)
    is_which = "kubeconfig" in questions and len({each.step.where for each in given}) > 1
    if "location" in questions or is_which:
        answer.sentences += _on_location([each for each in named if each.step.where] or given, case.language)
        if questions == {"location"}:
            answer.sentences += (say("the-step", case.language, text=each.text) for each in named[:1])
    if "kubeconfig" in questions:
        answer.requests += kubeconfig_request(case)
    if "how" in questions and "next" not in questions and not answer:
        allowed = [each for each in named if not (each.step.risk == "loss" and case.is_production)]
        steps = list(map(_as_request, allowed)) if any(each.step.command for each in allowed) else []
        answer.requests += steps or _commands_asked_for(turn, case, investigation)
    return answer


def on_steps_named(turn: Turn, case: Case, investigation: Investigation) -> list[str]:
    """What is known of the steps that a question is about, when the question itself is not understood."""
    given = _steps_given(turn, case, investigation)
    changes = [each for each in given if each.step.risk != "none"]
    named = [each for each in given if each.is_named] or (changes if len(changes) == 1 else [])
    return list(_on_location(named, case.language))


def kubeconfig_request(case: Case) -> list[Request]:
    """Where this install keeps its kubeconfig."""
    return [request for name in _KUBECONFIGS if (request := request_of(name, case))][:1]


def runnable(name: str, case: Case, investigation: Investigation) -> Sequence[str]:
    """The request, or what takes its place if the reporter cannot run it."""
    wanted = case.knowledge.requests.get(name.partition(":")[0])
    return wanted.instead if wanted and investigation.requests.get(name) == "refused" else [name]


def _steps_given(turn: Turn, case: Case, investigation: Investigation) -> list[_Given]:
    if not (advice := turn.advice) or turn.replied_to.marker.kind != "diagnose":
        return []
    done = investigation.tried.get(advice.id, set()) - turn.steps_done
    shown = [index for index, step in enumerate(advice.fix) if index not in done and case.applies(step, case.matcher)]
    named = steps_named(turn.words, advice, shown)
    named |= {index for index in shown if advice.fix[index].lasting and index - 1 in named}
    fired = case.matcher.fire(advice.id)
    values = (fired.hit if fired else investigation.concluded.get(advice.id, Hit())).values
    steps = {index: step_of(advice.fix[index], values, case) for index in shown}
    return [
        _Given(step, _label(step, number, case.language), index in named)
        for number, (index, step) in enumerate(steps.items(), 1)
    ]


def _requests_given(turn: Turn, case: Case) -> list[_Given]:
    asked = filter(None, (request_of(name, case) for name in turn.replied_to.marker.requests))
    steps = (Step(each.text, each.command, where=each.where, risk="none") for each in asked if each.command)
    return [_Given(step, _gist(step.command)) for step in steps]


def _meant_by_safety(turn: Turn, given: list[_Given], case: Case) -> list[_Given]:
    """A change of the reporter's own devising is never called safe. A suspect's advice may know its risk."""
    if any(each.is_named for each in given):
        return given
    offered = " ".join(f"{each.step.text} {each.text} {each.step.command}" for each in given).lower()
    if all(verb in offered for verb in changes_named_in(turn.words)):
        return given
    for candidate in case.candidates[:_MAX_SUSPECTS]:
        pattern = candidate.pattern
        named = steps_named(turn.words, pattern, range(len(pattern.fix)))
        steps = (step_of(pattern.fix[index], candidate.fired.hit.values, case) for index in sorted(named))
        if risky := [step for step in steps if step.risk in ("loss", "outage")]:
            return [_Given(risky[0], say("that", case.language))]
    return given if any(each.step.risk in ("loss", "outage") for each in given) else []


def _on_safety(given: Sequence[_Given], case: Case, *, with_location: bool) -> Iterator[str]:
    """A guess at which step is meant never passes a step over that can cause an outage or a loss."""
    language, changes = case.language, [each for each in given if each.step.risk != "none"]
    risky = [each for each in changes if each.step.risk in ("loss", "outage")]
    mild = [each for each in changes if each not in risky and (each.is_named or not risky)]
    if not changes:
        yield say("only-reads", language)
    if mild := [each for each in mild if each.is_named] or mild:
        risk = "change" if all(each.step.risk for each in mild) else "unknown"
        yield _capitalized(say(f"risk-{risk}", language, step=_joined(mild, language)))
    for each in ([each for each in risky if each.is_named] or risky)[:_MAX_STEPS]:
        step = each.step
        parts = [say(f"risk-{step.risk}", language, step=each.label), step.warning_translation or step.warning]
        if step.risk == "outage" and each.is_named:  # its own words may hold the precaution
            parts.append(say("the-step", language, text=each.text))
        if with_location and step.where and step.where.endswith("node"):
            parts.append(say(f"run-{step.where}", language, step=say("it", language)))
        yield _capitalized(" ".join(filter(None, parts)))
    if risky and case.is_production:
        yield say("production-caution", language)


def _on_location(given: Sequence[_Given], language: Language) -> Iterator[str]:
    placed = [each for each in given if each.step.where and (each.step.command or each.step.risk != "none")]
    for where in dict.fromkeys(each.step.where for each in placed):
        there = [each for each in placed if each.step.where == where]
        yield say(f"run-{where}", language, step=_joined(there, language))


def _commands_asked_for(turn: Turn, case: Case, investigation: Investigation) -> list[Request]:
    """What the question names, or else what was last asked for. A command that could not run is not given again."""
    asked = turn.replied_to.marker.requests if turn.replied_to.marker.kind != "diagnose" else ()
    names = [each.id for each in requests_named_in(turn.words, case)] or list(asked)
    names = [other for name in names for other in runnable(name, case, investigation)]
    return [request for name in dict.fromkeys(names) if (request := request_of(name, case)) and request.command][:2]


def _as_request(given: _Given) -> Request:
    step = given.step
    return Request("step", given.text, step.warning_translation or step.warning or "", step.command, step.where)


def _label(step: Step, number: int, language: Language) -> str:
    """A program's name alone says less than the step's number."""
    gist = _gist(step.command)
    return gist if " " in gist else say("step-number", language, number=str(number))


def _gist(command: str | None) -> str:
    """The start of a command, without its flags."""
    return inline_code(" ".join(_NOT_THE_GIST.sub("", command).split()[:4])) if command else ""


def _joined(given: Sequence[_Given], language: Language) -> str:
    *others, last = list(dict.fromkeys(each.label for each in given))[:_MAX_STEPS]
    return say("comma", language).join(others) + say("and", language) * bool(others) + last


def _capitalized(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
