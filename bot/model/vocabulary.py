"""What our own patterns and requests say: the names that a model may use, and which patterns are near a report."""

import re
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from bot.sources.keywords import KeywordIndex
from bot.sources.terms import terms_of
from knowledge.base import Knowledge
from knowledge.schema import Example, Pattern, steps_of

_WORD = re.compile(r"[a-z0-9_]+")
_FLAG = re.compile(r"--[a-z0-9][a-z0-9-]*")
_VERSION = re.compile(r"(?<![\d.])\d{1,4}\.\d{1,4}(?:\.\d{1,4})?")
_EXAMPLE_CHARACTERS = 300


def names_in(text: str) -> set[str]:
    """In lower case. A release also stands for its branch."""
    text = text.lower()
    versions = _VERSION.findall(text)
    return {
        *_WORD.findall(text),
        *_FLAG.findall(text),
        *versions,
        *(".".join(each.split(".")[:2]) for each in versions),
    }


class Vocabulary:
    def __init__(self, knowledge: Knowledge) -> None:
        self._patterns = [each for _, each in sorted(knowledge.patterns.items()) if each.kind == "cause"]
        self._index = KeywordIndex.of([terms_of(" ".join(_gist(each))) for each in self._patterns] or [[]])
        requests = (f"{each.text} {each.why} {each.command}" for each in knowledge.requests.values())
        self.text = "\n".join([*requests, *(text for each in knowledge.patterns.values() for text in _advice(each))])
        self.names = names_in(self.text).union(
            *(names_in(text) for each in knowledge.patterns.values() for text in _examples(each))
        )

    def nearest(self, text: str) -> Iterator[Pattern]:
        scores = self._index.scores(terms_of(text))
        return (self._patterns[at] for at in np.argsort(-scores, kind="stable") if scores[at] > 0)


@lru_cache(maxsize=4)
def vocabulary_of(knowledge: Knowledge) -> Vocabulary:
    return Vocabulary(knowledge)


def _gist(pattern: Pattern) -> list[str]:
    examples = [text[:_EXAMPLE_CHARACTERS] for text in _examples(pattern)][:2]
    return [pattern.id, pattern.title, pattern.cause, pattern.zh_title or "", *examples]


def _advice(pattern: Pattern) -> Iterator[str]:
    yield f"{pattern.title} {pattern.cause} {' '.join(pattern.bug.fixed) if pattern.bug else ''}"
    yield from (f"{step.text} {step.command or ''} {step.warning or ''}" for step in steps_of(pattern))


def _examples(pattern: Pattern) -> Iterator[str]:
    return (each.text if isinstance(each, Example) else each for each in pattern.examples.fires)
