"""Tells a request for support from the rest of an issue tracker, by weighing the cues in knowledge/data/cues.toml."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.evidence.extraction import Evidence
from bot.intent.sentences import event_in, is_claim, sentences, without_quoted_output
from bot.thread import Thread
from knowledge.cues import Cue, cues
from knowledge.expressions import expression

_KIND_COMMAND = re.compile(r"^/kind +([\w-]+)", re.MULTILINE)
_RECOGNISED = 1.5  # a known failure speaks for support
_MAX_FOR_A_FAILURE = 3.5  # against a proposal or an analysis, which shows a failure just as well
_MAX_LINES = 200
_MAX_LINE_LENGTH = 2000


@dataclass(frozen=True)
class Purpose:
    kind: str  # "support", or the kind of thread that it is instead
    cues: tuple[str, ...] = ()


def purpose_of(thread: Thread, evidence: Evidence, *, recognised: bool, cause_printed: bool) -> Purpose:
    seen = _cues_seen(thread, evidence)
    if flagged := [cue for cue in seen if cue.kind == "vulnerability"]:
        return Purpose("vulnerability", tuple(cue.name for cue in flagged))
    failure = _weight(seen, "failure") + _RECOGNISED * recognised
    plea = _weight(seen, "support")
    other_business = _weight(seen, "feature", "chore", "analysis")
    # Whoever pastes an error with a known cause wants that cause, however calmly the question is put.
    curiosity = 0 if cause_printed else _weight(seen, "question")
    if min(failure, _MAX_FOR_A_FAILURE) + plea > other_business and failure + plea > other_business + curiosity:
        return Purpose("support")
    against = [cue for cue in seen if cue.kind not in ("support", "failure")]
    kinds = sorted({cue.kind for cue in against})
    kind = max(kinds, key=lambda kind: _weight(against, kind), default="no failure")
    return Purpose(kind, tuple(cue.name for cue in against))


def _weight(seen: Sequence[Cue], *kinds: str) -> float:
    return sum(cue.weight for cue in seen if cue.kind in kinds)


def _cues_seen(thread: Thread, evidence: Evidence) -> list[Cue]:
    own = [
        line
        for position, line in enumerate(evidence.lines)
        if position not in evidence.seen.parts and thread.messages[line.message].role == "reporter"
    ]
    prose = [line for line in own if line.prose and line.number][:_MAX_LINES]
    title = [line.text for line in own if not line.number]
    words = title + [
        without_quoted_output(line.text[:_MAX_LINE_LENGTH]) for line in prose if "expect" not in line.section
    ]
    said = sentences(words)
    opening = thread.messages[0].body[:20_000] if thread.messages else ""
    places: dict[str, Sequence[str]] = {
        "label": [*thread.labels, *(f"kind/{kind}" for kind in _KIND_COMMAND.findall(opening))],
        "command": [line for line in opening.splitlines() if line.startswith("/")],
        "title": title,
        "heading": evidence.headings,
        "words": words,
        "events": [event_in(each) for each in said],
        "claims": [each for each in said if is_claim(each)],
        "anywhere": [line.text for line in own],
        "fact": list(evidence.facts),
    }
    texts = {place: "\n".join(lines) for place, lines in places.items()}
    return [cue for cue in cues() if texts[cue.place] and expression(cue.expression).regex.search(texts[cue.place])]
