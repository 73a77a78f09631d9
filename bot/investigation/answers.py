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
from bot.verdict import Request, Step
from knowledge.matcher import Hit

_KUBECONFIGS = tuple(f"kubeconfig-of-{each}" for each in ("operator", "helm", "installer", "karmada", "cluster"))
_MAX_STEPS = 4
_FLAG = re.compile(r"(?:sudo )| (?:--(?:kubeconfig|context) \S+|-n \S+)| -.*| ?[;|&].*", re.DOTALL)


@dataclass
class Answer:
    sentences: list[str] = field(default_factory=list)
    requests: list[Request] = field(default_factory=list)  # commands that the reporter asked how to run

    def __bool__(self) -> bool:
        return bool(self.sentences or self.requests)


def answer_questions(turn: Turn, case: Case, investigation: Investigation) -> Answer:
    questions, answer = turn.follow_up.questions, Answer()
    steps, named = _steps_in_question(turn, case, investigation)
    asked = (request_of(name, case) for name in turn.replied_to.marker.requests)
    checks = [Step(each.text, each.command, where=each.where, risk="none") for each in asked if each and each.command]
    if "kubeconfig" in questions:
        answer.requests += kubeconfig_request(case)
    if "safety" in questions:
        # A guess at which step is meant must never pass the risky ones over.
        risky = [step for step in named if step.risk != "none"] or [step for step in steps if step.risk != "none"]
        answer.sentences += _on_risks(risky, case, with_location="location" not in questions)
        answer.sentences += [say("only-reads", case.language)] if (steps or checks) and not risky else []
    is_which = "kubeconfig" in questions and len({step.where for step in steps or checks}) > 1
    if "location" in questions or is_which:
        answer.sentences += _on_location([step for step in named if step.where] or steps or checks, case)
        answer.sentences += [step.translation or step.text for step in named[:1] if questions == {"location"}]
    if "how" in questions and "next" not in questions and not answer:
        allowed = [step for step in named if not (step.risk == "loss" and case.is_production)]
        commands = list(map(_as_request, allowed)) if any(step.command for step in allowed) else []
        answer.requests += commands or _commands_asked_for(turn, case, investigation)
    return answer


def kubeconfig_request(case: Case) -> list[Request]:
    """Where this install keeps its kubeconfig."""
    return [request for name in _KUBECONFIGS if (request := request_of(name, case))][:1]


def _steps_in_question(turn: Turn, case: Case, investigation: Investigation) -> tuple[list[Step], list[Step]]:
    """The steps that stand, and those of them that the question names."""
    if not (advice := turn.advice) or turn.replied_to.marker.kind != "diagnose":
        return [], []
    done = investigation.tried.get(advice.id, set()) - turn.steps_done
    shown = [index for index, step in enumerate(advice.fix) if index not in done and case.applies(step, case.matcher)]
    fired = case.matcher.fire(advice.id)
    values = (fired.hit if fired else investigation.concluded.get(advice.id, Hit())).values
    steps = {index: step_of(advice.fix[index], values, case) for index in shown}
    named = steps_named(turn.words, advice, shown)
    named |= {index for index in shown if advice.fix[index].lasting and index - 1 in named}
    return list(steps.values()), [steps[index] for index in sorted(named)]


def _on_risks(risky: Sequence[Step], case: Case, *, with_location: bool) -> Iterator[str]:
    """A step with a warning comes with its own words, since they may hold the precaution."""
    language, worst = case.language, [step for step in risky if step.risk in ("loss", "outage")]
    for step in (worst or risky)[:_MAX_STEPS]:
        is_quoted = step.risk != "loss" and len(worst or risky) == 1
        label = say("that-step", language) if is_quoted and not step.command else _label(step)
        parts = [say(f"risk-{step.risk or 'unknown'}", language, step=label)]
        parts += filter(None, [step.warning_translation or step.warning])
        if is_quoted:
            parts.append(say("the-step", language, text=step.translation or step.text))
        if with_location and step.where and step.where.endswith("node"):
            parts.append(say(f"run-{step.where}", language, step=say("it", language)))
        yield " ".join(parts)
    if worst and case.is_production:
        yield say("production-caution", language)


def _on_location(steps: Sequence[Step], case: Case) -> Iterator[str]:
    placed = [step for step in steps if step.where and (step.command or step.risk != "none")]
    for where in dict.fromkeys(step.where for step in placed):
        labels = dict.fromkeys(_label(step) for step in placed if step.where == where)
        yield say(f"run-{where}", case.language, step=say("and", case.language).join(list(labels)[:_MAX_STEPS]))


def _commands_asked_for(turn: Turn, case: Case, investigation: Investigation) -> list[Request]:
    """What the question names, or else what was last asked for. A command that could not run is not given again."""
    asked = turn.replied_to.marker.requests if turn.replied_to.marker.kind != "diagnose" else ()
    names = [each.id for each in requests_named_in(turn.words, case)] or list(asked)
    names = [other for name in names for other in runnable(name, case, investigation)]
    return [request for name in dict.fromkeys(names) if (request := request_of(name, case)) and request.command][:2]


def runnable(name: str, case: Case, investigation: Investigation) -> Sequence[str]:
    """The request, or what takes its place if the reporter cannot run it."""
    wanted = case.knowledge.requests.get(name.partition(":")[0])
    return wanted.instead if wanted and investigation.requests.get(name) == "refused" else [name]


def _as_request(step: Step) -> Request:
    why = step.warning_translation or step.warning or ""
    return Request("step", step.translation or step.text, why, step.command)


def _label(step: Step) -> str:
    """How a sentence names a step: by the start of its command, or else by its first words."""
    if step.command:
        return inline_code(" ".join([word for word in _FLAG.sub("", step.command).split() if "=" not in word][:4]))
    text = re.split(r"(?<=[.,;]) |[，。；]", step.translation or step.text)[0].rstrip(".,;")
    return f"“{text}”" if text.count("`") % 2 == 0 else f"“{step.translation or step.text}”"
