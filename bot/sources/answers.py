"""What the bot makes of the things that it looked up: an answer, a guide beside its requests, or a draft. Pure."""

from dataclasses import dataclass, replace

from bot.diagnosis.case import Case
from bot.intent.purpose import Purpose
from bot.verdict import Source, Suggestion, Verdict

_GUIDES = 2  # beside requests


@dataclass(frozen=True)
class Found:
    """What is not sure is never posted unasked."""

    pages: tuple[Source, ...] = ()  # best first
    pages_are_sure: bool = False
    fix: Source | None = None
    suggestion: Suggestion | None = None
    suggestion_is_sure: bool = False
    twins: tuple[Source, ...] = ()  # resolved threads with the same error
    lookalikes: tuple[Source, ...] = ()  # resolved threads that only ask the same


NOTHING_FOUND = Found()


def is_worth_looking_up(case: Case, purpose: Purpose) -> bool:
    """A known cause needs no search, and nor does a log that comes without a word."""
    if purpose.kind == "vulnerability" or (case.candidates and case.candidates[0].is_diagnosis):
        return False
    return any(line.prose and line.message == 0 and not line.file for line in case.evidence.lines)


def with_sources(verdict: Verdict, purpose: Purpose, found: Found, *, summoned: bool) -> Verdict:
    """Adds to what the bot has to say anyway, and turns a question's requests or silence into its answer."""
    if verdict.outcome == "diagnose":
        return replace(verdict, sources=found.twins)
    if verdict.outcome == "silent" and verdict.reason not in ("not-support", "nothing-to-ask"):
        return verdict
    pages = found.pages if found.pages_are_sure or summoned else ()
    suggestions = (found.suggestion,) if found.suggestion and (found.suggestion_is_sure or summoned) else ()
    threads = found.twins or (found.lookalikes if summoned else ())
    if purpose.leaning == "question" and (pages or (summoned and (threads or suggestions))):
        return _answer(verdict, (*pages, *threads), () if found.pages_are_sure else suggestions, found.pages_are_sure)
    if verdict.outcome == "silent":
        return verdict
    sources = (*filter(None, [found.fix]), *threads, *pages[:_GUIDES])
    return replace(verdict, sources=sources, suggestions=suggestions)


def draft_answer(verdict: Verdict, purpose: Purpose, found: Found) -> Verdict | None:
    """For a question that the bot keeps silent on: the links that a maintainer may approve."""
    may_ask = purpose.leaning == "question" or (found.pages_are_sure and purpose.kind == "unsure")
    if verdict.reason != "not-support" or not may_ask:
        return None
    suggestions = (found.suggestion,) if found.suggestion else ()
    sources = (*found.pages, *(found.twins or found.lookalikes))
    return _answer(verdict, sources, suggestions, sure=False) if sources or suggestions else None


def _answer(verdict: Verdict, sources: tuple[Source, ...], suggestions: tuple[Suggestion, ...], sure: bool) -> Verdict:
    return replace(
        verdict,
        outcome="ask",
        reason="question-answered",
        explanation=f"It asks a question that the project's own sources {'likely' if sure else 'may'} answer.",
        findings=(),
        requests=(),
        sources=sources,
        suggestions=suggestions,
    )
