"""Many programs print plain sentences, which only their known wording tells from a person's."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from bot.evidence.line_kinds import style_of
from bot.evidence.lines import Line
from knowledge.expressions import expression
from knowledge.literals import literal_runs
from knowledge.shortlist import Shortlist
from knowledge.text_index import TextIndex

_PERSONAL_STYLE = -1.5
_FEWEST_WORDS = 3  # a status or a name alone is as often typed as pasted
_LONG_WORDING = 35  # characters that nobody would hit on by chance
_SHORT_WORDING_SHARE = 0.4
_QUOTES_OUTPUT = re.compile(r"^[^`*].*`\S+ \S[^`]*`|[\u4e00-\u9fff]")
_LOOKED_AT = 300
_MAX_LINES = 500


def known_messages(lines: Sequence[Line], index: TextIndex, shortlist: Shortlist) -> Iterator[int]:
    """The positions of the lines that were taken for prose, and repeat a program's message with nothing personal."""
    doubtful = [at for at, line in enumerate(lines) if line.prose and line.number]
    for position in doubtful[-_MAX_LINES:]:
        text = lines[position].text
        sources = (source for source in index.candidates_at[position] if shortlist.is_for_output(source))
        if any(_repeats(text, source) for source in sources) and not _is_personal(text):
            yield position


def _is_personal(text: str) -> bool:
    return style_of(text) <= _PERSONAL_STYLE or _QUOTES_OUTPUT.search(text[:_LOOKED_AT]) is not None


def _repeats(text: str, source: str) -> bool:
    lowered = text.lower()
    runs = [run for run in _wording_of(source) if run in lowered]
    if not any(run.count(" ") >= _FEWEST_WORDS - 1 for run in runs) or not (
        match := expression(source).regex.search(text)
    ):
        return False
    wording = sum(len(run) for run in runs if run in match[0].lower())
    return wording >= min(_LONG_WORDING, _SHORT_WORDING_SHARE * len(text)) or not match.start()


@lru_cache(maxsize=4096)
def _wording_of(source: str) -> list[str]:
    return [run.lower() for run in dict.fromkeys(literal_runs(source)) if len(run.strip()) > 2]
