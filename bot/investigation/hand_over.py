"""Says that a maintainer is needed, with what they need to know to start."""

from collections.abc import Iterator
from dataclasses import replace

from bot.diagnosis.case import Case
from bot.diagnosis.error_lines import error_lines
from bot.diagnosis.findings import step_of
from bot.diagnosis.requests import request_of
from bot.investigation.state import Investigation
from bot.redaction import mask
from bot.reply.echo import inline_code
from bot.reply.sentences import say
from bot.verdict import Verdict

_SETUP = ("install", "distro", "os", "arch", "runtime", "cni")
_MAX_ERROR_LENGTH = 240
_MAX_LISTED = 4


def handed_over(verdict: Verdict, case: Case, investigation: Investigation, lead: tuple[str, ...] = ()) -> Verdict:
    return replace(
        verdict,
        outcome="ask",
        reason="handed-over",
        explanation="The bot has nothing left to offer or to ask for.",
        findings=(),
        requests=(),
        answers=lead,
        summary=tuple(_summary(verdict, case, investigation)),
    )


def _summary(verdict: Verdict, case: Case, investigation: Investigation) -> Iterator[str]:
    language, facts, patterns = case.language, verdict.facts, case.knowledge.patterns
    versions = (f"{name.removesuffix('_version')} {inline_code(facts[name])}" for name in facts if "_version" in name)
    titles = {
        name: (language == "zh" and each.zh_title) or each.title
        for name in {*investigation.offered, *investigation.dismissed}
        if (each := patterns.get(name))
    }
    dismissed = investigation.dismissed
    requests = {name: request for name in investigation.requests if (request := request_of(name, case))}
    unanswered = [name for name in requests if investigation.requests[name] != "answered"]
    lists = {
        "summary-setup": [*versions, *(inline_code(facts[name]) for name in _SETUP if name in facts)],
        "summary-failing": [inline_code(name) for name in _failing(case)],
        "summary-error": _error(case, investigation),
        "summary-fixed": [titles[name] for name in investigation.offered if dismissed.get(name) == "fixed"],
        "summary-tried": list(_tried(case, investigation))[:_MAX_LISTED],
        "summary-not-helped": [titles[name] for name in investigation.offered if dismissed.get(name) == "not-helped"],
        "summary-ruled-out": [
            titles[name]
            for name, why in dismissed.items()
            if name in titles and (why == "check" or (why in ("denied", "in-place") and name in investigation.offered))
        ][:_MAX_LISTED],
        "summary-suspected": [titles[name] for name in investigation.offered if name not in dismissed],
        "summary-missing": [_gist(requests[name].text) for name in unanswered if name not in investigation.optional],
    }
    separator = say("list", language)
    yield from (say(name, language, items=separator.join(items)) for name, items in lists.items() if items)


def _failing(case: Case) -> list[str]:
    """Not a component whose log was merely pasted."""
    pods = [pod.name for pod in case.evidence.pods if pod.failing][:2]
    named = case.evidence.components.named_in(case.thread.title)
    return [mask(name) for name in (*(pods or [named]), case.evidence.facts.get("member", "")) if name]


def _gist(text: str) -> str:
    return text.split(". ")[0].split("。")[0].rstrip(".")


def _error(case: Case, investigation: Investigation) -> list[str]:
    """The last one, since a program's last word is its reason for stopping."""
    lines, since = case.evidence.lines, case.current_from
    own = (at for at, line in enumerate(lines) if case.thread.messages[line.message].role == "reporter")
    visible = [at for at in own if at not in investigation.hidden and at not in case.foreign]
    errors = error_lines(case, [at for at in visible if lines[at].message >= since]) or error_lines(case, visible)
    return [shortened(error.message) for error in errors[-1:]]


def shortened(error: str) -> str:
    """As a code span. A Go error's root is at its end, so that is what is kept."""
    error = error.removesuffix('"') if error.count('"') % 2 else error
    return inline_code(error if len(error) <= _MAX_ERROR_LENGTH else f"… {error[-_MAX_ERROR_LENGTH:]}")


def _tried(case: Case, investigation: Investigation) -> Iterator[str]:
    """Only steps that the reporter named: "that did not help" does not say which they took."""
    for turn in investigation.turns:
        if turn.advice:
            for index in sorted(turn.steps_done):
                step = step_of(turn.advice.fix[index], {}, case)
                yield _gist(step.translation or step.text)
