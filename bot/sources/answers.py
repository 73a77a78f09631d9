"""What the bot makes of the things that it looked up: an answer, a guide beside its requests, or a draft. Pure."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.diagnosis.case import Case
from bot.intent.purpose import Purpose
from bot.investigation.hand_over import handed_over
from bot.investigation.state import Investigation
from bot.reply.sentences import say
from bot.verdict import Source, Suggestion, Verdict

_ASKS = re.compile(r"[?？](?!\w+=)")  # but not an address's query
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


def is_worth_looking_up(case: Case, purpose: Purpose, message: int) -> bool:
    """A failure with a known cause needs no search, and nor does a log that comes without a word."""
    best = next((each for each in case.candidates[:1] if each.is_diagnosis), None)
    is_known = best and (best.printed or purpose.wants_help)
    return purpose.kind != "vulnerability" and (message > 0 or (not is_known and any(_opening_words(case))))


def is_question(case: Case, purpose: Purpose) -> bool:
    """What may be a wish or a task counts if it asks something."""
    is_open = purpose.kind == "unsure" and not purpose.wants_help
    return purpose.leaning == "question" or (is_open and any(map(_ASKS.search, _opening_words(case))))


def with_sources(verdict: Verdict, found: Found, *, question: bool, summoned: bool) -> Verdict:
    """Adds to what the bot has to say anyway, and turns a question's requests or silence into its answer."""
    if verdict.outcome == "diagnose":
        return replace(verdict, sources=found.twins)
    if (verdict.outcome == "silent" and verdict.reason != "not-support") or (
        verdict.reason == "question-answered" and verdict.requests
    ):
        return verdict
    pages = found.pages if found.pages_are_sure or summoned else ()
    suggestions = (found.suggestion,) if found.suggestion and (found.suggestion_is_sure or summoned) else ()
    threads = found.twins or (found.lookalikes if summoned or pages else ())
    if question and (pages or (summoned and (threads or suggestions))):
        return _answer(verdict, (*pages, *threads), () if found.pages_are_sure else suggestions, found.pages_are_sure)
    if verdict.outcome == "silent":
        return verdict
    sources = (*filter(None, [found.fix]), *threads, *pages[:_GUIDES])
    return replace(verdict, sources=sources, suggestions=suggestions)


def with_later_sources(
    verdict: Verdict, found: Found, case: Case, investigation: Investigation, *, question: bool
) -> Verdict:
    """Once the bot has replied. What its first reply linked comes again only in a hand-over, for the maintainer."""
    turn = investigation.turns[-1]
    if verdict.reason == "cause-found":
        return replace(verdict, sources=found.twins)
    was_only_asking = question and turn.replied_to.marker.kind == "answer" and not turn.pastes
    if verdict.reason == "needs-evidence" and was_only_asking:  # no log will answer a question
        verdict = handed_over(verdict, case, investigation)
    if verdict.reason != "handed-over":
        return verdict
    if verdict.answers == (say("unanswered", verdict.language),) and found.pages_are_sure:
        answer = replace(_answer(verdict, found.pages, (), sure=True), answers=())
        if all(each.replied_to.marker.key != answer.key for each in investigation.turns):
            return answer
    return replace(verdict, sources=(*filter(None, [found.fix]), *found.twins))


def draft_answer(verdict: Verdict, found: Found) -> Verdict | None:
    """For a question that the bot keeps silent on: the links that a maintainer may approve."""
    suggestions = (found.suggestion,) if found.suggestion else ()
    sources = (*found.pages, *(found.twins or found.lookalikes))
    if verdict.reason != "not-support" or not (sources or suggestions):
        return None
    return _answer(verdict, sources, suggestions, sure=False)


def _opening_words(case: Case) -> Iterator[str]:
    return (line.text for line in case.evidence.lines if line.prose and line.message == 0 and not line.file)


def _answer(verdict: Verdict, sources: tuple[Source, ...], suggestions: tuple[Suggestion, ...], sure: bool) -> Verdict:
    return replace(
        verdict,
        outcome="ask",
        reason="question-answered",
        explanation=f"It asks a question that the project's own sources {'likely' if sure else 'may'} answer.",
        findings=(),
        requests=(),
        summary=(),
        sources=sources,
        suggestions=suggestions,
    )
