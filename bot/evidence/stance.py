"""Whether a writer vouches for a message that they name, or only denies it, supposes it or cites it from a guide.

The words around the message become a string of letters, one for each word's class, and a small grammar reads that.
"""

import re
import tomllib
from collections.abc import Sequence
from functools import cache, cached_property
from importlib.resources import files

from bot.evidence.lines import Line
from bot.intent.text_features import normalise, tokens

_REACH = 160  # characters on each side
_LONGEST_PHRASE = 4
_QUOTED = re.compile(r"`[^`]+`|(?<!\w)\"[^\"]+\"|(?<!\w)'[^']+'(?!\w)|「[^」]+」|\*\*[^*]+\*\*", re.ASCII)
_SENTENCE_END = re.compile(r"[!。]|\.(?:\s|$)|(?<=\?)")
_CLAUSE_END = re.compile(r"[,;:()…—]|\s-+\s|[-=]>")

_SUBJECT = "(?:[PM]|[TM]?[xK]{1,3})"
# "is not X", "I cannot find any X or Y". A second negation undoes the first: "never runs without X".
_DENIED_BEFORE = re.compile(r"(?:^|C)(?:[^CNUE]*N|[^CNUE]*M[^CNUE]*U)[BTSKR]*(?:x{1,3}OT?)?$")
# "X is not the cause", "X does not appear"
_DENIED_AFTER = re.compile(r"K?[BT]*N[BTSK]*[TSK](?:$|C)")
# "if the log says X", "could it be X". In "if I restart it shows X", X is outside the condition.
_SUPPOSED = re.compile(rf"(?:I{_SUBJECT}?[BTS][BTSKR]*|I|H(?:{_SUBJECT}B)?[BTS]*)$")
# "is it X?"
_ASKED_BEFORE, _ASKED_AFTER = re.compile(r"(?:^|C)BP[TR]*$"), re.compile(r"[KT]*\?")
# "the guide says that you may see X", "according to the FAQ, X means"
_CITED = re.compile(r"^[^ME]*(?:G[xT]?S[^CME]*|AT?x?GC?[^CME]*)$")


class Stance:
    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines

    def vouches(self, position: int, start: int, end: int) -> bool:
        """For this part of a line."""
        line = self._lines[position]
        if not line.prose:
            return position not in self._cited_output
        end = start + len(line.text[start:end].rstrip(" .,;:?!"))
        # Inside quotation marks the words are the program's, negations too.
        quoted = (each.span() for each in _QUOTED.finditer(line.text) if each.start() <= start < each.end())
        start, closing = next(quoted, (start, end))
        end = max(end, closing)
        before = _classes(_SENTENCE_END.split(normalise(line.text[max(0, start - _REACH) : start]))[-1])
        after = _classes(_SENTENCE_END.split(normalise(line.text[end : end + _REACH]))[0])
        if "E" in after.partition("C")[0]:
            return True
        return not (
            _DENIED_BEFORE.search(before)
            or _DENIED_AFTER.match(after)
            or _SUPPOSED.search(before)
            or (_ASKED_BEFORE.search(before) and _ASKED_AFTER.match(after))
            or (_CITED.search(before.removesuffix("C")) and "E" not in after)
        )

    @cached_property
    def _cited_output(self) -> set[int]:
        """The output under "The guide shows:", unless the next sentence says that the reporter has the same."""
        cited: set[int] = set()
        for position, line in enumerate(self._lines):
            if not (line.prose and line.text.endswith((":", "：")) and _introduces_citation(line.text)):
                continue
            end = position + 1
            while end < len(self._lines) and _continues(self._lines[end], line) and not self._lines[end].prose:
                end += 1
            following = [each.text for each in self._lines[end : end + 1] if _continues(each, line)]
            if not any("E" in _classes(normalise(text[:_REACH])) for text in following):
                cited.update(range(position + 1, end))
        return cited


def _introduces_citation(text: str) -> bool:
    sentence = _SENTENCE_END.split(normalise(text[-_REACH:-1]))[-1]
    # "As the guide says:" goes on with what the reporter did.
    return not sentence.lstrip().startswith(("as ", "like ")) and bool(_CITED.search(_classes(sentence)))


def _continues(line: Line, first: Line) -> bool:
    return (line.message, line.file, line.section) == (first.message, first.file, first.section)


def _classes(normalised: str) -> str:
    return "C".join(_classes_of_clause(tokens(clause)) for clause in _CLAUSE_END.split(normalised))


def _classes_of_clause(words: list[str]) -> str:
    known, letters, at = _word_classes(), "", 0
    while at < len(words):
        size = next((size for size in range(_LONGEST_PHRASE, 1, -1) if tuple(words[at : at + size]) in known), 1)
        letters += known.get(tuple(words[at : at + size]), "x")
        at += size
    return letters


@cache
def _word_classes() -> dict[tuple[str, ...], str]:
    listed = tomllib.loads(files("knowledge").joinpath("data", "stance_words.toml").read_text(encoding="utf-8"))
    known = {tuple(tokens(phrase)): name for name, phrases in listed.items() for phrase in phrases.split(",")}
    return known | {("?",): "?", ("吗",): "?"}
