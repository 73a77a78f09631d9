"""Joins again the lines that a terminal, a box or a printer wrapped or took apart."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.evidence.cleaning import normalise_line
from bot.evidence.line_kinds import is_prose, starts_log_record, starts_record
from bot.evidence.lines import Line

_USUAL_WIDTH = 56  # a line this long may have been wrapped, whatever the lines around it
_NARROWEST, _WIDEST = 30, 400
_MAX_WRAPS = 24
_REASON = re.compile(r"[Rr]eason: (\w+)")
_FIELD = re.compile(r"""[\s-]*["']?[\w./-]+["']?:(?: \S+)?$|\s*[{}\[\]],?$""")


def rejoined(lines: list[Line]) -> Iterator[tuple[Line, range]]:
    """Runs of lines that look wrapped, joined again, with their positions.

    A terminal wraps inside a word and a YAML printer between words, so each run comes in both readings.
    """
    yield from _reasons_with_messages(lines)
    for paragraph in _paragraphs(lines):
        for positions in _runs(lines, paragraph):
            run = lines[positions.start : positions.stop]
            between_words = normalise_line(" ".join(line.raw for line in run))
            prose = run[0].prose and is_prose(between_words, fenced=False)
            for text in dict.fromkeys([_joined_inside_words(run), between_words]):
                yield replace(run[0], text=text, raw=text, prose=prose), positions


def _reasons_with_messages(lines: list[Line]) -> Iterator[tuple[Line, range]]:
    """An object has these in two fields, and an event on one line."""
    for start in (at for at, line in enumerate(lines) if line.text.startswith(("message: ", "Message: "))):
        end, indent = start + 1, _indent(lines[start])
        while end < min(len(lines), start + _MAX_WRAPS) and _indent(lines[end]) > indent:
            end += 1
        # YAML sorts its keys, and `describe` has the reason first.
        for at in (end, start - 1) if lines[start].text[0] == "m" else (start - 1, end):
            if 0 <= at < len(lines) and _indent(lines[at]) == indent and (reason := _REASON.fullmatch(lines[at].text)):
                message = " ".join(line.text for line in lines[start:end]).partition(" ")[2].strip("'| ")
                text = f"{reason[1]}: {message}"
                yield replace(lines[start], text=text, raw=text, prose=False), range(min(at, start), max(at + 1, end))
                break


def _indent(line: Line) -> int:
    return len(line.raw) - len(line.raw.lstrip())


def _paragraphs(lines: list[Line]) -> Iterator[range]:
    start = 0
    for position in range(1, len(lines) + 1):
        if position == len(lines) or lines[position].number != lines[position - 1].number + 1:
            if position - start > 1:
                yield range(start, position)
            start = position


def _runs(lines: list[Line], paragraph: range) -> Iterator[range]:
    lengths = Counter(len(lines[position].raw) for position in paragraph)
    widest = max(lengths)
    # A longer line of prose may stand next to the output, so a length that keeps coming up is a width too.
    widths = {length for length, count in lengths.items() if length == widest or count * 3 > len(paragraph) > 3}
    # A word that is longer than the width stands alone on its line.
    widest = max((len(lines[position].raw) for position in paragraph if " " in lines[position].text), default=widest)
    start = paragraph.start
    for position in range(start + 1, paragraph.stop + 1):
        if position < paragraph.stop and position - start < _MAX_WRAPS:  # noqa: SIM102
            if _continues(lines[start], lines[position - 1], lines[position], widths, widest):
                continue
        if position - start > 1:
            yield range(start, position)
        start = position


def _continues(first: Line, before: Line, line: Line, widths: set[int], widest: int) -> bool:
    length = len(before.raw)
    if length > _WIDEST or max(widths) < _NARROWEST:
        return False
    is_full = length >= _NARROWEST and not widths.isdisjoint((length, length + 1))  # a last space is often lost
    lacked_room = length + 1 + len(line.text.partition(" ")[0]) > widest >= _NARROWEST
    if (is_full or lacked_room) and not _FIELD.match(first.raw):
        return not starts_log_record(line.text) and not (_FIELD.match(line.raw) and _indent(line) > _indent(first) + 1)
    return (is_full or length >= _USUAL_WIDTH) and not starts_record(line.text)


def _joined_inside_words(run: Sequence[Line]) -> str:
    margin = min(map(_indent, run))  # what is left of a box
    width = max(len(line.raw) for line in run)
    return normalise_line("".join(line.raw[margin:] + " " * (len(line.raw) == width - 1) for line in run))
