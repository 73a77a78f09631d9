"""Splits a message into clean lines that know where they stood."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Literal

from bot.evidence.cleaning import clean_text, normalise_line
from bot.evidence.exports import unwrapped
from bot.evidence.forms import split_heading, without_template_words
from bot.evidence.json_objects import with_objects_as_yaml
from bot.evidence.line_kinds import is_prose, split_records
from bot.evidence.quotations import QUOTE, EarlierText
from bot.interruption import checkpoint

_FENCE = re.compile(r"```+(?:[a-z]{1,12}$)?|^~~~+[a-z]{0,12}$")
_IMAGE = re.compile(r"!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)|<img [^>\n]{0,600}>")


@dataclass(frozen=True, slots=True)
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


def read_passage(body: str, message: int, earlier: EarlierText | None = None) -> Passage:
    """Quotes of the `earlier` messages are left out. Other quotes are pasted output."""
    text, images = _IMAGE.subn(" ", clean_text(body))
    lines: list[Line] = []
    headings: list[str] = []
    fenced = False
    records_in = cache(_records_in)  # the shorter the lines, the more of them there are, and the more they repeat
    for number, raw in with_objects_as_yaml(list(enumerate(unwrapped(text.split("\n")), 1))):
        checkpoint()
        if not (raw := raw.rstrip()):
            continue
        if not fenced and (quote := QUOTE.match(raw)):
            raw = raw[quote.end() :]
            if earlier and earlier.holds(raw):
                continue
        raw, fences = _FENCE.subn("", raw) if "```" in raw or "~~~" in raw else (raw, 0)
        inside = fenced or fences == 1
        fenced ^= fences % 2 == 1
        heading, records = records_in(raw, inside)
        if heading:
            headings.append(heading)
        for record, prose in records:
            original = raw if len(records) == 1 and not heading else record
            lines.append(Line(record, original, message, number, prose, headings[-1] if headings else ""))
    return Passage(lines, headings, images)


def _records_in(raw: str, fenced: bool) -> tuple[str, list[tuple[str, bool]]]:
    """A line's heading, and each of its records with whether it is prose."""
    heading, content = split_heading(normalise_line(raw))
    records = split_records(content) if (content := without_template_words(content)) else []
    return heading, [(record, is_prose(record, fenced)) for record in records]
