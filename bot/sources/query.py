"""What a thread asks, in the form that every search takes."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from bot.diagnosis.case import Case
from bot.sources.terms import is_chinese, terms_of

Vectors = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Vectors]  # a unit vector for each text

_MAX_TITLE = 300
_MAX_BODY = 1500
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


@dataclass(frozen=True)
class Query:
    title: str
    body: str = ""

    @property
    def text(self) -> str:
        return f"{self.title}. {self.body}"

    @cached_property
    def gist(self) -> str:
        """The title and the sentences that ask something, without the story around them."""
        return f"{self.title}. {' '.join(each for each in _SENTENCE_END.split(self.body) if each.endswith('?'))}"

    @cached_property
    def language(self) -> str:
        return "zh" if is_chinese(self.text) else "en"

    @cached_property
    def terms(self) -> list[str]:
        return terms_of(self.text)


def query_of(case: Case, message: int = 0) -> Query:
    """The reporter's own words in one message, so that later ones do not change the answer."""
    evidence = case.evidence
    words = [
        line.text
        for at, line in enumerate(evidence.lines)
        if line.message == message and line.number and line.prose and not line.file and at not in evidence.seen.parts
        if not line.section.startswith("environment")
    ]
    title, *body = [case.thread.title, *words] if case.thread.title and not message else words or [""]
    return Query(title[:_MAX_TITLE], " ".join([title[_MAX_TITLE:], *body]).strip()[:_MAX_BODY])


def for_embedding(text: str, name: str = "") -> str:
    """The model knows words, and not identifiers. The project's name would make everything alike."""
    without = rf"https?://\S+|\b{re.escape(name)}(?:'s)?\b(?![-.]\w)" if name else r"https?://\S+"
    return " ".join(re.sub(without, "", _HUMP.sub(" ", text), flags=re.IGNORECASE).split())
