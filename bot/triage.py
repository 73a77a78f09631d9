"""Thread in, verdict out. Pure: no I/O and no clock, so every front end says the same."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.diagnosis.case import Case
from bot.diagnosis.file_notes import file_notes, skipped_files
from bot.diagnosis.findings import choose_findings
from bot.diagnosis.questions import commands_asked_for, compatibility_answers
from bot.diagnosis.requests import confirming_request, next_requests
from bot.intent.closure import is_solved
from bot.intent.purpose import Purpose, purpose_of
from bot.redaction import mask_values, redact_thread, redacted_kinds
from bot.reply.marker import Said
from bot.sources.answers import NOTHING_FOUND, Found
from bot.thread import Message, Thread, takes_a_turn
from bot.verdict import Reason, Verdict
from knowledge.base import Knowledge

MAX_CHARACTERS = 2_000_000  # beyond this, the end of each long text is read: that is where a log's failure is


@dataclass(frozen=True)
class Analysis:
    """All that is worked out from a thread. The verdict, the queue's summary and an advisor share it."""

    case: Case
    purpose: Purpose
    said: Sequence[Said]

    @property
    def thread(self) -> Thread:
        """Redacted."""
        return self.case.thread


@dataclass(frozen=True)
class Advice:
    """What was looked up outside the thread. It enters the pure core as a value."""

    similar: tuple[str, ...] = ()  # addresses of resolved threads with the same error
    found: Found = NOTHING_FOUND


NO_ADVICE = Advice()
Advisor = Callable[[Analysis], Advice]


def no_advisor(_analysis: Analysis) -> Advice:
    return NO_ADVICE


def triage(thread: Thread, knowledge: Knowledge, *, summoned: bool = False, advisor: Advisor = no_advisor) -> Verdict:
    """When `summoned`, the verdict is silent only for a suspected vulnerability."""
    analysis = analyze(thread, knowledge)
    return verdict_of(analysis, advisor(analysis), summoned=summoned)


def analyze(thread: Thread, knowledge: Knowledge, said: Sequence[Said] = ()) -> Analysis:
    """`said` are the bot's own earlier replies in the thread."""
    case = Case(redact_thread(bounded(thread)), knowledge)
    return Analysis(case, purpose_of(case), said)


def verdict_of(analysis: Analysis, advice: Advice = NO_ADVICE, *, summoned: bool = False) -> Verdict:
    verdict = _best_answer(analysis.case)
    if analysis.purpose.kind == "vulnerability":
        return _silenced(verdict, "vulnerability", "It reads as a vulnerability report.")
    if not summoned and (silence := _reason_for_silence(analysis.case, verdict, analysis.purpose)):
        return _silenced(verdict, *silence)
    return verdict


def _best_answer(case: Case) -> Verdict:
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
        requests = confirming_request(case, best)
        return replace(verdict, outcome="diagnose", reason="cause-found", explanation=explanation, requests=requests)
    commands = commands_asked_for(case)
    if commands or (verdict.answers and not any(candidate.printed for candidate in case.candidates)):
        explanation = "The reporter asked a question that has a known answer."
        return replace(verdict, reason="question-answered", explanation=explanation, findings=(), requests=commands)
    if requests := next_requests(case):
        return replace(verdict, requests=requests)
    return replace(
        verdict, reason="nothing-to-ask", explanation="No known cause fits, and the thread has all the basics."
    )


def _reason_for_silence(case: Case, verdict: Verdict, purpose: Purpose) -> tuple[Reason, str] | None:
    turns = [(position, message) for position, message in enumerate(case.thread.messages) if _takes_a_turn(message)]
    if turns and turns[-1][1].role == "maintainer":
        return "awaiting-reporter", "A maintainer spoke last."
    last = max((position for position, message in turns if message.role == "reporter"), default=0)
    joined = case.evidence.seen.parts
    lines = [
        line for at, line in enumerate(case.evidence.lines) if line.message == last and line.number and at not in joined
    ]
    if is_solved(lines, is_opening=last == 0):
        return "solved", "The reporter's last message says that it is solved."
    if not purpose.wants_help and not (verdict.answers and purpose.leaning == "question"):
        return "not-support", purpose.explanation
    return (verdict.reason, verdict.explanation) if verdict.reason == "nothing-to-ask" and not verdict.answers else None


def _takes_a_turn(message: Message) -> bool:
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
    share = _fair_share([len(text) for message in messages for text in _texts(message)])

    def cut(text: str) -> str:
        return text if len(text) <= share else text[len(text) - share :].partition("\n")[2]

    def shortened(message: Message) -> Message:
        files = tuple(replace(file, text=file.text and cut(file.text)) for file in message.attachments)
        return replace(message, body=cut(message.body), attachments=files)

    return replace(thread, messages=tuple(map(shortened, messages)))


def _fair_share(lengths: list[int]) -> int:
    room = MAX_CHARACTERS
    for done, length in enumerate(sorted(lengths)):
        if length > (share := room // (len(lengths) - done)):
            return share
        room -= length
    return MAX_CHARACTERS


def _texts(message: Message) -> list[str]:
    return [message.body, *(file.text or "" for file in message.attachments)]
