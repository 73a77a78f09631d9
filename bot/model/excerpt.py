"""The part of a thread that is sent to a model: masked, without bots' messages or authors' names, within a budget."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from bot.diagnosis.error_lines import FAILURE, VARIABLE
from bot.evidence.cleaning import clean_text
from bot.redaction import mask
from bot.thread import Role, Thread, takes_a_turn
from bot.verdict import Quote

_MAX_PARTS = 24  # of more messages and files, the first and the latest
_MAX_LINE = 1200
_MAX_MASKED = 15_000  # tokens of one part. Masking is slow, so a long log is cut down before it, too
_EDGE = 12  # lines


@dataclass(frozen=True)
class Part:
    """A message, or one of its files."""

    message: int
    role: Role
    lines: tuple[Quote, ...]
    file: str = ""
    note: str = ""  # why a file has no lines
    is_cut: bool = False


def tokens_in(text: str) -> int:
    """Every model counts differently. Logs take about three bytes for a token, and so does Chinese."""
    return len(text.encode(errors="replace")) // 3 + 1


def excerpt_of(thread: Thread, budget: int) -> list[Part]:
    """Short parts stay whole, and long ones share what is left."""
    parts = _parts(thread)
    parts = [_masked(_fitted(part, _MAX_MASKED)) for part in parts[:1] + parts[1:][1 - _MAX_PARTS :]]
    for done, at in enumerate(sorted(range(len(parts)), key=lambda at: _size(parts[at].lines))):
        parts[at] = _fitted(parts[at], budget // (len(parts) - done))
        budget -= _size(parts[at].lines)
    return parts


def _parts(thread: Thread) -> list[Part]:
    parts = []
    for at, message in enumerate(thread.messages):
        if message.role in ("bot", "self") or not (takes_a_turn(message.body) or message.attachments or at == 0):
            continue
        parts.append(Part(at, message.role, _lines(message.body, Quote("", at, 0))))
        for file in message.attachments:
            name = " ".join(mask(file.name).split())[:100]
            lines = _lines(file.text or "", Quote("", at, 0, name, file.origin), file.numbers)
            parts.append(Part(at, message.role, lines, name, "" if lines else "could not be read"))
    return parts


def _lines(text: str, place: Quote, numbers: Sequence[int] = ()) -> tuple[Quote, ...]:
    lines = clean_text(text).split("\n")
    numbered = zip(numbers if len(numbers) == len(lines) else count(1), lines, strict=False)
    return tuple(replace(place, text=line.rstrip(), line=number) for number, line in numbered if line.strip())


def _masked(part: Part) -> Part:
    texts = mask("\n".join(line.text for line in part.lines)).split("\n") if part.lines else []
    return replace(
        part, lines=tuple(replace(line, text=_cut(text)) for line, text in zip(part.lines, texts, strict=True))
    )


def _cut(text: str) -> str:
    text = " ".join(text.splitlines())  # at the rarer line breaks
    return text if len(text) <= _MAX_LINE else f"{text[: _MAX_LINE // 2]} … {text[-_MAX_LINE // 2 :]}"


def _size(lines: Sequence[Quote]) -> int:
    return sum(tokens_in(line.text[:_MAX_LINE]) + 1 for line in lines)


def _fitted(part: Part, budget: int) -> Part:
    """The first and last lines, then one line of each failure from the end, then the rest from both ends."""
    lines = part.lines
    if _size(lines) <= budget:
        return part
    inwards = sorted(range(len(lines)), key=lambda at: min(at, len(lines) - 1 - at))
    failures = {
        VARIABLE.sub("", line.text[:300]): at for at, line in enumerate(lines) if FAILURE.search(line.text, 0, 300)
    }
    kept = []
    for at in dict.fromkeys([*inwards[:_EDGE], *sorted(failures.values(), reverse=True), *inwards]):
        if (size := _size(lines[at : at + 1])) <= budget:
            kept.append(at)
            budget -= size
        elif budget < _MAX_LINE // 12:
            break
    return replace(part, lines=tuple(lines[at] for at in sorted(kept)), is_cut=True)
