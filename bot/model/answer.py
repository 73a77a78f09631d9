"""Reads a model's answer as untrusted input: the thread may have been written to steer it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import cast, get_args

import msgspec
from msgspec import Struct

from bot.diagnosis.ranking import DIAGNOSIS_BAR
from bot.diagnosis.requests import MAX_REQUESTS, distinct
from bot.model.briefing import Briefing
from bot.model.commands import judge_command, without_filter
from bot.model.opinion import Move, Opinion
from bot.model.prose import Checker
from bot.model.vocabulary import names_in, vocabulary_of
from bot.redaction import mask
from bot.verdict import MODEL_PREFIX, Finding, Quote, Request, Source, Step
from knowledge.command_risk import risk_of_command
from knowledge.schema import Category

_MAX_CHARACTERS = 100_000
_MAX_STEPS, _MAX_QUOTES, _MAX_PAGES = 4, 3, 3
_MIN_QUOTE_BYTES = 8
_QUOTE_CONTEXT = 150
_MAX_CONFIDENCE = 0.85  # a model's cause is never more than "likely"


class RefusedError(Exception):
    """`reason` is one of a few words, and holds nothing of the answer."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class _Item(Struct):
    """A step or a request."""

    id: str | None = None
    text: str | None = None
    why: str | None = None
    command: str | None = None
    zh: str | None = None


class _Diagnosis(Struct):
    probability: float | None = None
    pattern: str | None = None
    category: str | None = None
    title: str | None = None
    cause: str | None = None
    evidence: list[str] | str | None = None
    fix: list[_Item | str] | None = None
    zh_title: str | None = None
    zh: str | None = None


class _Answer(Struct):
    move: Move
    kind: str | None = None
    diagnosis: _Diagnosis | None = None
    requests: list[_Item | str] | None = None
    pages: list[str] | None = None
    answer: str | None = None


def opinion_of(content: str, briefing: Briefing) -> Opinion:
    """Raises RefusedError if nothing usable is left after the checks."""
    answer, checker = _parsed(content), _checker(briefing)
    reviewed = _Reader(briefing, checker, for_review=True)
    whole = reviewed.opinion(answer)
    if not reviewed.doubts:
        return whole
    whole = replace(whole, unchecked=tuple(dict.fromkeys(reviewed.doubts)))
    try:
        return replace(_Reader(briefing, checker, for_review=False).opinion(answer), whole=whole)
    except RefusedError:
        return Opinion("abstain", whole=whole)


def _parsed(content: str) -> _Answer:
    """Models put fences, a word of introduction or their thinking around the object."""
    text = content[:_MAX_CHARACTERS].rpartition("</think>")[2]
    try:
        return msgspec.json.decode(text[text.find("{") : text.rfind("}") + 1], type=_Answer, strict=False)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise RefusedError("malformed") from error


def _checker(briefing: Briefing) -> Checker:
    steps = [step for finding in briefing.patterns.values() for step in finding.fix if step.risk in (None, "none")]
    commands = {each.command for each in (*steps, *briefing.requests.values()) if each.command}  # type: ignore[attr-defined]
    pages = [*briefing.hits.values(), *briefing.contents.values()]
    texts = [briefing.title, *briefing.facts.values(), *(line.text for part in briefing.parts for line in part.lines)]
    texts += [*commands, *(text for page in pages for text in (page.source.title, page.text, *page.headings))]
    return Checker(vocabulary_of(briefing.analysis.case.knowledge), names_in("\n".join(texts)), commands)


class _Reader:
    def __init__(self, briefing: Briefing, checker: Checker, *, for_review: bool) -> None:
        self._briefing, self._checker, self._for_review = briefing, checker, for_review
        self._is_chinese = briefing.analysis.case.language == "zh"
        self.doubts: list[str] = []

    def opinion(self, answer: _Answer) -> Opinion:
        kind, move, is_follow_up = (
            answer.kind or "failure",
            answer.move,
            bool(self._briefing.analysis.investigation.turns),
        )
        if move in ("silent", "hand-over", "abstain"):
            if move == "abstain" or (not is_follow_up and (kind == "failure" or move == "hand-over")):
                raise RefusedError("no-move")  # a failure is never left without a reply
            return Opinion(move, kind)
        sources = self._sources(answer.pages or [])
        if move == "answer":
            if not (sources or is_follow_up):
                if answer.pages or kind == "failure":
                    raise RefusedError("no-source")
                return Opinion("silent", kind)
            if not (text := self._text(answer.answer)) and not sources:
                raise RefusedError("no-text")
            return Opinion(move, kind, sources=sources, answer=text)
        diagnosis = answer.diagnosis or _Diagnosis(probability=0)
        if move == "diagnose" and (diagnosis.probability is None or diagnosis.probability >= DIAGNOSIS_BAR):
            try:
                return Opinion(move, kind, self._finding(diagnosis), sources=sources[:1])
            except RefusedError:
                if self._for_review:  # otherwise only its unchecked words are gone, and its requests still serve
                    raise
        if not (requests := distinct(self._requests(answer.requests or []), MAX_REQUESTS)):
            raise RefusedError("no-request")
        return Opinion("ask", kind, requests=requests, sources=sources[:1])

    def _finding(self, diagnosis: _Diagnosis) -> Finding:
        evidence = self._evidence(diagnosis.evidence or [])
        confidence = round(min(diagnosis.probability or 0.75, _MAX_CONFIDENCE), 2)
        cause, known = self._text(diagnosis.cause), self._briefing.patterns.get(diagnosis.pattern or "")
        if known and known.fix:
            # A pattern's steps may destroy, because its expression vouches for the cause. A model's choice does not.
            risky = [step for step in known.fix if step.risk == "loss"]
            self.doubts += [step.command or step.text for step in risky]
            finding = replace(
                known,
                cause=cause or known.cause,
                translation=self._chinese(diagnosis.zh) or known.translation,
                fix=tuple(step for step in known.fix if self._for_review or step not in risky),
            )
        else:
            title, category = self._text(diagnosis.title).rstrip("."), (diagnosis.category or "").strip().lower()
            if category not in get_args(Category):
                raise RefusedError("no-category")
            if not (title and cause):
                raise RefusedError("no-text")
            steps = filter(None, map(self._step, (diagnosis.fix or [])[:_MAX_STEPS]))
            finding = Finding(_id_of(title), title, category, confidence, cause, fix=tuple(steps))
            finding = replace(
                finding, translation=self._chinese(diagnosis.zh), title_translation=self._chinese(diagnosis.zh_title)
            )
        state = self._briefing.analysis.investigation
        if finding.id in (*state.offered, *(turn.replied_to.marker.pattern for turn in state.turns)):
            raise RefusedError("repeated")
        return replace(finding, confidence=confidence, evidence=evidence, by="model")

    def _evidence(self, claimed: list[str] | str) -> tuple[Quote, ...]:
        """What is shown is the thread's own line, and never the model's copy of it."""
        lines = [*(line for part in self._briefing.parts for line in part.lines), Quote(self._briefing.title, 0, 0)]
        lines = [replace(line, text=" ".join(line.text.split())) for line in lines]
        texts = [claimed] if isinstance(claimed, str) else claimed[: 2 * _MAX_QUOTES]
        found = [quote for text in texts for piece in text.splitlines()[:5] if (quote := _located(piece, lines))]
        if not found:
            raise RefusedError("no-evidence")
        shown = (replace(each, text=text) for each in found if (text := self._checker.quotation(each.text)))
        return tuple({(each.message, each.file, each.line): each for each in shown}.values())[:_MAX_QUOTES]

    def _step(self, item: _Item | str) -> Step | None:
        item = _Item(text=item) if isinstance(item, str) else item
        if not (text := self._text(item.text)):
            return None
        own = (step for finding in self._briefing.patterns.values() for step in finding.fix if step.risk != "loss")
        if item.command and (step := next((each for each in own if each.command == item.command.strip()), None)):
            return step  # with its own words and warning
        command = self._command(item.command)
        risk = risk_of_command(command) if command else None
        return Step(text, command, risk=risk, translation=self._chinese(item.zh))

    def _requests(self, items: list[_Item | str]) -> Iterator[Request]:
        listed, asked = self._briefing.requests, self._briefing.analysis.investigation.requests
        for each in items[: 2 * MAX_REQUESTS]:
            item = _Item(id=each, text=each if " " in each else None) if isinstance(each, str) else each
            if item.id in listed:
                yield listed[cast("str", item.id)]
            elif (text := self._text(item.text)) and (name := _id_of(text)) not in asked:
                chinese = self._chinese(item.zh)
                worded = (f"{chinese}（{text}）", "") if chinese else (text, self._text(item.why))
                yield Request(name, *worded, self._command(item.command))

    def _sources(self, names: list[str]) -> tuple[Source, ...]:
        pages = {**self._briefing.contents, **self._briefing.hits}
        found = (pages.get(re.sub(r"\.mdx?$", "", name.strip().lstrip("/"))) for name in names)
        return tuple(dict.fromkeys(page.source for page in found if page))[:_MAX_PAGES]

    def _command(self, written: str | None) -> str | None:
        if not written or written.strip() in self._checker.commands:
            return (written and written.strip()) or None
        command = without_filter(written[:1000])
        judgement = judge_command(command)
        if judgement == "refused" or mask(command) != command or self._checker.without_addresses(command) != command:
            return None
        if judgement == "needs-review":
            self.doubts.append(command)
        return command if judgement == "reads" or self._for_review else None

    def _text(self, text: str | None) -> str:
        prose = self._checker.prose(text or "")
        self.doubts += prose.doubts
        return prose.whole if self._for_review else prose.safe

    def _chinese(self, text: str | None) -> str | None:
        return (self._text(text) or None) if self._is_chinese else None


def _located(claim: str, lines: list[Quote]) -> Quote | None:
    """A claim may leave words out with an ellipsis, and be careless of spaces, quotes and case."""
    pieces = [re.findall(r"\w+", piece) for piece in re.split(r"…|\.\.\.", claim[:1500])]
    if len("".join(word for words in pieces for word in words).encode(errors="replace")) < _MIN_QUOTE_BYTES:
        return None
    searches = [re.compile(r"\W+".join(map(re.escape, words)), re.IGNORECASE) for words in pieces if words]
    for line in lines:
        spans = [found.span() for search in searches if (found := search.search(line.text))]
        if len(spans) == len(searches):
            start, end = (
                max(0, min(spans)[0] - _QUOTE_CONTEXT),
                min(max(spans)[1], min(spans)[0] + 300) + _QUOTE_CONTEXT,
            )
            return replace(line, text="… " * (start > 0) + line.text[start:end] + " …" * (end < len(line.text)))
    return None


def _id_of(text: str) -> str:
    """Readable, since a later request tells the model by these ids what it has said."""
    return MODEL_PREFIX + ("-".join(re.findall(r"[a-z0-9]+", text.lower())[:10])[:70].rstrip("-") or "untitled")
