"""What a maintainer needs to know of a thread without reading it, even when the bot keeps silent. Pure."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime

from bot.diagnosis.case import Case
from bot.diagnosis.error_lines import ErrorLine, error_lines
from bot.diagnosis.findings import choose_findings
from bot.diagnosis.requests import confirming_request, next_requests
from bot.evidence.lines import read_passage
from bot.intent.follow_up import is_helping, read_follow_up
from bot.redaction import mask
from bot.thread import Message, Role, takes_a_turn
from bot.triage import Analysis, verdict_of
from bot.verdict import Finding, Quote, Request

_MAX_MESSAGE_LENGTH = 700
_MAX_NEIGHBOUR_LENGTH = 240
_READ_AT_EACH_END = 4000  # characters
_NEIGHBOURS = 2
_LAST_MESSAGES = 4
_MIN_RESOLUTION_BYTES = 70  # a shorter message only says thanks, in English or Chinese
_MINOR_VERSION = re.compile(r"v(?!0\.0\b)\d{1,4}\.\d{1,4}(?!\d)")  # a build from source calls itself v0.0.0


@dataclass(frozen=True)
class LastMessage:
    role: Role
    text: str


@dataclass(frozen=True)
class Excerpt:
    """A finding's evidence among its neighbours."""

    finding: str
    quote: Quote
    focus: str  # the part of the quote that the pattern matched
    before: tuple[str, ...]
    after: tuple[str, ...]


@dataclass(frozen=True)
class Summary:
    title: str
    opened_at: datetime | None = None
    answered_at: datetime | None = None  # by a maintainer
    opening: str = ""
    last_word: LastMessage | None = None  # of a person, after the opening
    resolution: LastMessage | None = None  # what tells best how it was resolved, if it was
    diagnosed: bool = False  # the first finding is a diagnosis
    findings: tuple[Finding, ...] = ()
    exhibits: tuple[Excerpt, ...] = ()
    missing: tuple[Request, ...] = ()
    facts: dict[str, str] = field(default_factory=dict)
    errors: tuple[ErrorLine, ...] = ()
    withdrawn: tuple[Finding, ...] = ()  # diagnoses that were marked wrong, without their evidence

    @property
    def cause(self) -> Finding | None:
        return self.findings[0] if self.diagnosed else None

    @property
    def version(self) -> str | None:
        """Such as "karmada v1.10"."""
        product = self.facts.get("product")
        minor = _MINOR_VERSION.match(self.facts.get(f"{product}_version", ""))
        return f"{product} {minor[0]}" if minor else None

    @property
    def text(self) -> str:
        """All that a search looks through."""
        findings = (f"{finding.id} {finding.title}" for finding in self.findings)
        quotes = (excerpt.quote.text for excerpt in self.exhibits)
        last_word = self.last_word.text if self.last_word else ""
        errors = (error.text for error in self.errors)
        return "\n".join([self.title, self.opening, last_word, self.version or "", *findings, *quotes, *errors])


def summary_of(analysis: Analysis) -> Summary:
    thread, case, verdict = analysis.thread, analysis.case, verdict_of(analysis)
    people = [m for m in thread.messages[1:] if m.role not in ("bot", "self") and takes_a_turn(m.body)]
    bare = Summary(
        title=mask(thread.title),
        opened_at=thread.messages[0].at,
        answered_at=next((message.at for message in people if message.role == "maintainer"), None),
    )
    if verdict.reason == "vulnerability":  # its details are not to be copied, searched or suggested
        return bare
    last_word = LastMessage(people[-1].role, _own_words(people[-1])) if people else None
    told = replace(bare, opening=_own_words(thread.messages[0]), last_word=last_word, resolution=_resolution(people))
    if verdict.reason == "not-support":
        return told
    findings = choose_findings(case)
    diagnosed = bool(findings) and case.candidates[0].is_diagnosis
    return replace(
        told,
        diagnosed=diagnosed,
        findings=findings,
        exhibits=tuple(_excerpt(finding, quote, case) for finding in findings for quote in finding.evidence),
        missing=confirming_request(case, case.candidates[0]) if diagnosed else next_requests(case),
        facts=verdict.facts,
        errors=error_lines(case),
    )


def _resolution(people: list[Message]) -> LastMessage | None:
    """The reporter's own account of the fix, or else the last thing that a maintainer explained."""
    for message in reversed(people[-_LAST_MESSAGES:]):
        words = _own_words(message)
        if len(words.encode()) < _MIN_RESOLUTION_BYTES or words.endswith(("?", "？")):
            continue
        if message.role == "maintainer" and is_helping(message.body):
            return LastMessage(message.role, words)
        if message.role == "reporter" and read_follow_up(read_passage(message.body, 0).lines).status == "solved":
            return LastMessage(message.role, words)
    return None


def with_withdrawn(summary: Summary, earlier: Summary | None, wrong: Collection[str]) -> Summary:
    """A pattern that is marked wrong is left out of the analysis, so what it said is carried over."""
    said = {each.id: each for each in ((*earlier.withdrawn, *earlier.findings) if earlier else ()) if each.id in wrong}
    return replace(summary, withdrawn=tuple(replace(each, evidence=(), fix=(), verify=None) for each in said.values()))


def _own_words(message: Message) -> str:
    """The prose, or of a message that has none, its output."""
    body = message.body
    if len(body) > 2 * _READ_AT_EACH_END:  # whole lines, since half a secret would not be recognised
        start, end = body[:_READ_AT_EACH_END].rpartition("\n")[0], body[-_READ_AT_EACH_END:].partition("\n")[2]
        body = f"{start}\n{end}".strip() or body[:_READ_AT_EACH_END]
    lines = read_passage(body, 0).lines
    return _cut(" ".join(line.text for line in [line for line in lines if line.prose] or lines), _MAX_MESSAGE_LENGTH)


def _excerpt(finding: Finding, quote: Quote, case: Case) -> Excerpt:
    fired = case.matcher.fire(finding.id)
    focus = fired.hit.focus if fired and fired.hit.focus in quote.text else ""
    near = [
        (line.number, _cut(line.text, _MAX_NEIGHBOUR_LENGTH))
        for at, line in enumerate(case.evidence.lines)
        if (line.message, line.file) == (quote.message, quote.file) and abs(line.number - quote.line) <= _NEIGHBOURS
        if not line.prose and at not in case.evidence.seen.parts and line.text not in quote.text
    ]
    before = [text for number, text in near if number < quote.line][-_NEIGHBOURS:]
    after = [text for number, text in near if number > quote.line][:_NEIGHBOURS]
    return Excerpt(finding.id, quote, focus, tuple(before), tuple(after))


def _cut(text: str, longest: int) -> str:
    text = mask(text[: 2 * longest])  # before the cut, which could leave too little of a secret to recognise
    return text if len(text) <= longest else text[:longest].rstrip() + " …"
