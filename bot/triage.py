"""Thread in, verdict out. Pure: no I/O and no clock, so every front end says the same."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.diagnosis.case import Case
from bot.diagnosis.file_notes import file_notes, skipped_files
from bot.diagnosis.findings import choose_findings
from bot.diagnosis.questions import commands_asked_for, compatibility_answers
from bot.diagnosis.requests import confirming_request, next_requests
from bot.intent.follow_up import opening_is_solved, takes_part
from bot.intent.purpose import Purpose, purpose_of
from bot.investigation.hand_over import handed_over
from bot.investigation.moves import NextMove
from bot.investigation.reading import investigate
from bot.investigation.state import Investigation
from bot.investigation.trees import Walk, walk_tree
from bot.model.opinion import AnswerCache, Opinion, with_opinion
from bot.redaction import mask_values, redact_thread, redacted_kinds
from bot.reply.marker import Said
from bot.sources.answers import NOTHING_FOUND, Found, is_question, with_later_sources, with_sources
from bot.thread import Message, Thread, takes_a_turn
from bot.verdict import Reason, Verdict
from knowledge.base import Knowledge

MAX_CHARACTERS = 2_000_000  # beyond this, the end of each long text is read: that is where a log's failure is
_LEAST_PER_LINE = 30  # characters; a line costs its work however short it is


@dataclass(frozen=True)
class Analysis:
    """All that is worked out from a thread. The verdict, the queue's summary and an advisor share it."""

    case: Case
    purpose: Purpose
    investigation: Investigation
    walk: Walk

    @property
    def thread(self) -> Thread:
        """Redacted."""
        return self.case.thread

    @property
    def is_question(self) -> bool:
        return is_question(self.case, self.purpose)

    @property
    def asked_in(self) -> int:
        """The message to look up: the opening, or a later question to the bot."""
        return next((turn.message for turn in self.investigation.turns[-1:] if turn.follow_up.questions), 0)

    @property
    def needs_no_support(self) -> bool:
        """Whether that is certain enough to take the thread off the maintainers' list."""
        purpose, shows_a_failure = self.purpose, any(each.printed for each in self.case.candidates)
        return purpose.leaning != "question" and (
            purpose.declared or (purpose.kind in ("feature", "task") and not shows_a_failure)
        )


# Takes the patterns' verdict, or None to use only what is cached. Returns None if the model is not needed, or fails.
Consult = Callable[[Verdict | None, AnswerCache | None], Opinion | None]


@dataclass(frozen=True)
class Advice:
    """What was looked up outside the thread. It enters the pure core as a value."""

    found: Found = NOTHING_FOUND
    consult: Consult | None = None  # a model, which is asked only once it is known that a reply is wanted


NO_ADVICE = Advice()
Advisor = Callable[[Analysis], Advice]


def no_advisor(_analysis: Analysis) -> Advice:
    return NO_ADVICE


def triage(thread: Thread, knowledge: Knowledge, *, summoned: bool = False, advisor: Advisor = no_advisor) -> Verdict:
    """When `summoned`, the verdict is silent only for a suspected vulnerability."""
    analysis = analyze(thread, knowledge)
    advice = advisor(analysis)
    verdict = verdict_of(analysis, advice, summoned=summoned)
    if advice.consult and (opinion := advice.consult(verdict, None)):
        return with_opinion(verdict, opinion, summoned=summoned, is_follow_up=False)
    return verdict


def analyze(thread: Thread, knowledge: Knowledge, said: Sequence[Said] = ()) -> Analysis:
    """`said` are the bot's own earlier replies in the thread."""
    case = Case(redact_thread(bounded(thread)), knowledge)
    purpose = purpose_of(case)
    state = investigate(case, said)
    if state.turns:
        case = case.narrowed(state.hidden, state.dismissed, state.concluded, state.tried)
    walk = walk_tree(case, state)
    if walk.cause and (cause := knowledge.current_id(walk.cause)) in knowledge.patterns:
        concluded = {**state.concluded, cause: walk.taken[-1][1].hit}
        case = case.narrowed(state.hidden, state.dismissed, concluded, state.tried)
    return Analysis(case, purpose, state, walk)


def verdict_of(analysis: Analysis, advice: Advice = NO_ADVICE, *, summoned: bool = False) -> Verdict:
    verdict = _own_verdict(analysis, summoned)
    if analysis.investigation.turns:
        return with_later_sources(
            verdict, advice.found, analysis.case, analysis.investigation, question=analysis.is_question
        )
    return with_sources(verdict, advice.found, question=analysis.is_question, summoned=summoned)


def _own_verdict(analysis: Analysis, summoned: bool) -> Verdict:
    case, investigation = analysis.case, analysis.investigation
    verdict = _best_answer(case, analysis.walk, is_first=not investigation.turns)
    if analysis.purpose.kind == "vulnerability":
        return _silenced(verdict, "vulnerability", "It reads as a vulnerability report.")
    if not summoned and (silence := _reason_for_silence(analysis, verdict)):
        return _silenced(verdict, *silence)
    if investigation.turns:
        return NextMove(verdict, case, investigation, analysis.walk).choose(summoned=summoned)
    # A paste has no title, and no maintainer to hand over to.
    has_nothing = verdict.reason == "nothing-to-ask" and case.thread.title and not verdict.answers
    return handed_over(verdict, case, investigation) if has_nothing else verdict


def _best_answer(case: Case, walk: Walk, *, is_first: bool) -> Verdict:
    own = [message for message in case.thread.messages if message.role == "reporter"]
    texts = [case.thread.title, *(text for message in own for text in _texts(message))]
    verdict = Verdict(
        thread=case.thread.name,
        outcome="ask",
        reason="needs-evidence",
        explanation="No known cause fits the evidence so far.",
        findings=choose_findings(case),
        answers=compatibility_answers(case),
        secrets=redacted_kinds("\n".join(texts)),
        facts=mask_values({name: value for name, value in case.evidence.facts.items() if name != "output"}),
        language=case.language,
        notes=file_notes(case),
        skipped=skipped_files(case),
    )
    if case.candidates and (best := case.candidates[0]).is_diagnosis:
        explanation = f"The evidence matches {best.pattern.id}."
        requests = confirming_request(case, best, verdict.findings[0].fix)
        return replace(verdict, outcome="diagnose", reason="cause-found", explanation=explanation, requests=requests)
    commands = commands_asked_for(case) if is_first else ()
    if commands or (verdict.answers and not any(candidate.printed for candidate in case.candidates)):
        explanation = "The reporter asked a question that has a known answer."
        return replace(verdict, reason="question-answered", explanation=explanation, findings=(), requests=commands)
    if requests := next_requests(case, filter(None, [walk.request])):
        return replace(verdict, requests=requests)
    return replace(
        verdict, reason="nothing-to-ask", explanation="No known cause fits, and the thread has all the basics."
    )


def _reason_for_silence(analysis: Analysis, verdict: Verdict) -> tuple[Reason, str] | None:
    case, purpose = analysis.case, analysis.purpose
    last = next((message for message in reversed(case.thread.messages) if _takes_a_turn(message)), None)
    if last and last.role == "maintainer":
        return "awaiting-reporter", "A maintainer spoke last."
    meant = [each for each in case.follow_ups.values() if each.status != "acknowledged"]
    if (meant[-1].status == "solved" and not meant[-1].questions) if meant else opening_is_solved(case.lines_of(0)):
        return "solved", "The reporter's last message says that it is solved."
    if analysis.investigation.turns:  # the bot is in the conversation already
        return None
    was_advised = any(message.role in ("maintainer", "other", "self") for message in case.thread.messages)
    if was_advised and [each.status for each in case.follow_ups.values()][-1:] == ["acknowledged"]:
        return "nothing-new", "The reporter's last message only acknowledges what was said."
    if not purpose.wants_help and not (verdict.answers and purpose.leaning == "question"):
        return "not-support", purpose.explanation
    return None


def _takes_a_turn(message: Message) -> bool:
    if message.role == "maintainer":
        return takes_part(message.body)
    return message.role not in ("bot", "self") and (takes_a_turn(message.body) or bool(message.attachments))


def _silenced(verdict: Verdict, reason: Reason, explanation: str) -> Verdict:
    return replace(
        verdict, outcome="silent", reason=reason, explanation=explanation, findings=(), requests=(), answers=()
    )


def bounded(thread: Thread) -> Thread:
    """Short texts stay whole, and the long ones share what is left, so that one huge log cannot crowd out the report.

    A cut falls between lines, so that no secret loses the name before it.
    """
    messages = thread.messages or (Message("reporter", ""),)
    share = _fair_share(
        [max(len(text), _LEAST_PER_LINE * _breaks(text)) for message in messages for text in _texts(message)]
    )

    def cut(text: str) -> str:
        text = text if len(text) <= share else text[len(text) - share :].partition("\n")[2]
        excess = _breaks(text) - share // _LEAST_PER_LINE
        return "".join(text.splitlines(keepends=True)[excess:]) if excess > 0 else text

    def shortened(message: Message) -> Message:
        files = tuple(replace(file, text=file.text and cut(file.text)) for file in message.attachments)
        return replace(message, body=cut(message.body), attachments=files)

    return replace(thread, messages=tuple(map(shortened, messages)))


def _breaks(text: str) -> int:
    return max(text.count("\n"), text.count("\r"))


def _fair_share(lengths: list[int]) -> int:
    room = MAX_CHARACTERS
    for done, length in enumerate(sorted(lengths)):
        if length > (share := room // (len(lengths) - done)):
            return share
        room -= length
    return MAX_CHARACTERS


def _texts(message: Message) -> list[str]:
    return [message.body, *(file.text or "" for file in message.attachments)]
