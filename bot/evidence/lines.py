"""Splits a message into clean lines that know where they stood."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from bot.evidence.cleaning import clean_text, normalise_line
from bot.evidence.forms import split_heading, without_template_words
from bot.evidence.line_kinds import is_prose, split_records, starts_record

_FENCE = re.compile(r"```+(?:[a-z]{1,12}$)?|^~~~+[a-z]{0,12}$")
_QUOTE = re.compile(r" {0,3}(?:> ?)+")
_IMAGE = re.compile(r"!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)|<img [^>\n]{0,600}>")
_WRAP_WIDTH = 56  # no terminal or YAML printer wraps earlier than this
_MAX_WRAPS = 24


@dataclass(frozen=True)
class Line:
    text: str  # normalised, for matching
    raw: str  # with its indentation, for YAML and tables
    message: int
    number: int  # from 1; 0 is the title
    prose: bool
    section: str = ""  # the template heading above it
    file: str | None = None
    origin: Literal["pasted", "attached", "image"] = "pasted"
    source: str = ""  # whose log the file is, as its attachment says


@dataclass(frozen=True)
class Passage:
    """One message or file."""

    lines: list[Line]
    headings: list[str]
    images: int  # that were not read


def read_passage(body: str, message: int, earlier: str = "") -> Passage:
    """Quotes of `earlier`, the normalised text of the messages before, are left out. Other quotes are pasted output."""
    text, images = _IMAGE.subn(" ", clean_text(body))
    lines: list[Line] = []
    headings: list[str] = []
    fenced = False
    for number, raw in enumerate(text.split("\n"), 1):
        if not fenced and (quote := _QUOTE.match(raw)):
            raw = raw[quote.end() :]
            if earlier and normalise_line(raw) in earlier:
                continue
        raw, fences = _FENCE.subn("", raw.rstrip()) if "```" in raw or "~~~" in raw else (raw, 0)
        inside = fenced or fences == 1
        fenced ^= fences % 2 == 1
        heading, content = split_heading(normalise_line(raw))
        if heading:
            headings.append(heading)
        if content := without_template_words(content):
            section = headings[-1] if headings else ""
            records = split_records(content)
            for record in records:
                original = raw if len(records) == 1 and not heading else record
                lines.append(Line(record, original, message, number, is_prose(record, inside), section))
    return Passage(lines, headings, images)


def rejoined(lines: list[Line]) -> Iterator[tuple[Line, range]]:
    """Runs of lines that look hard-wrapped, joined again, with their positions.

    A terminal wraps inside a word and a YAML printer between words, so each run comes in both readings.
    """
    start = 0
    for position in range(1, len(lines) + 1):
        if position < len(lines) and position - start < _MAX_WRAPS and _continues(lines[position - 1], lines[position]):
            continue
        if position - start > 1:
            run = lines[start:position]
            prose = is_prose(" ".join(line.text for line in run), fenced=False) and run[0].prose
            for glue in ("", " "):
                text = normalise_line(glue.join(line.raw for line in run))
                yield replace(run[0], text=text, raw=text, prose=prose), range(start, position)
        start = position


def _continues(before: Line, line: Line) -> bool:
    return line.number == before.number + 1 and _WRAP_WIDTH <= len(before.raw) <= 400 and not starts_record(line.text)
