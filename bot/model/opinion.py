"""A model's answer once it has been checked, and how it changes a verdict."""

from dataclasses import dataclass, replace
from typing import Literal, Protocol

from bot.reply.echo import inline_code
from bot.verdict import Finding, Language, Reason, Request, Source, Verdict

Move = Literal["diagnose", "ask", "answer", "hand-over", "silent", "abstain"]

_NOTICE: dict[Language, str] = {
    "en": "*A language model wrote this reply, and it may be wrong.*",
    "zh": "*这条回复由语言模型生成，可能有误。*",
}
_LEFT_OUT: dict[Language, str] = {
    "en": "Part of the model's answer is left out, because it could not be checked.",
    "zh": "模型的回答中有一部分无法核实，已略去。",
}
_REASONS: dict[Move, Reason] = {"diagnose": "cause-found", "ask": "needs-evidence", "answer": "question-answered"}


@dataclass(frozen=True)
class Opinion:
    move: Move
    kind: str = "failure"  # of thread
    finding: Finding | None = None
    requests: tuple[Request, ...] = ()
    sources: tuple[Source, ...] = ()
    answer: str = ""  # inline Markdown
    unchecked: tuple[str, ...] = ()  # the names and commands in it for which it must wait for a maintainer
    whole: "Opinion | None" = None  # with what had to be left out of this one


class AnswerCache(Protocol):
    """The last answer about one thread."""

    def standing(self) -> str | None:
        """The answer, if nobody has touched the thread since. Then it holds even if patterns or docs have changed."""

    def get(self, request: str) -> str | None: ...

    def put(self, request: str, answer: str) -> None: ...

    def defer(self) -> None:
        """Notes that the model was busy, and is to be asked again though the thread has not changed."""

    def is_deferred(self) -> bool: ...

    def stop_deferring(self) -> None: ...


def with_opinion(own: Verdict, opinion: Opinion, *, summoned: bool, is_follow_up: bool) -> Verdict:
    """`own` is the patterns' verdict. It stands where the model agrees with it, or has nothing for one who asked."""
    finding = opinion.finding
    agrees = bool(finding and own.outcome == "diagnose" and own.findings[0].id == finding.id)
    if opinion.move == "ask" and own.reason == "needs-evidence":
        agrees = set(opinion.requests) <= set(own.requests) and not own.findings
    if agrees or opinion.move == "abstain" or own.reason in ("vulnerability", "solved"):
        return own
    blank = replace(own, findings=(), requests=(), answers=(), sources=(), suggestions=(), summary=(), by="model")
    if opinion.move not in _REASONS:
        if summoned or own.outcome == "silent" or (is_follow_up and own.reason == "handed-over"):
            return own
        explanation = f"The model reads it as {_KINDS.get(opinion.kind, 'a failure')}, and has nothing to add."
        return replace(
            blank, outcome="silent", reason="nothing-new" if is_follow_up else "not-support", explanation=explanation
        )
    explanation = {
        "diagnose": "The model names a cause, and its evidence stands in the thread.",
        "ask": "The model sees no cause yet, and chose what to ask for.",
        "answer": "The model answered the reporter's question.",
    }[opinion.move]
    if opinion.unchecked:
        explanation += f" Check before approving: {', '.join(map(inline_code, opinion.unchecked))}."
    return replace(
        blank,
        outcome="diagnose" if finding else "ask",
        reason=_REASONS[opinion.move],
        explanation=explanation,
        findings=(finding,) if finding else (),
        requests=opinion.requests,
        answers=tuple(filter(None, [_NOTICE[own.language], opinion.answer])),
        sources=(*opinion.sources, *(each for each in own.sources if each.kind != "docs")),
        notes=(*own.notes, *[_LEFT_OUT[own.language]] * bool(opinion.whole)),
    )


_KINDS = {
    "question": "a question that the docs do not answer",
    "feature": "a feature request",
    "task": "a task",
    "analysis": "the reporter's own analysis",
}
