"""Ranks the pages of an index for a query, and says how likely it is that one of the best three answers it."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from bot.redaction import mask
from bot.sources.corpus import Page, Passage, with_anchor
from bot.sources.docs_index import DocsIndex, Signals
from bot.sources.query import Embed, Query, Vectors
from bot.sources.terms import terms_of
from bot.verdict import Source

LINKED = 3
_QUOTE_CHARACTERS = 300
_FRAGMENT_CHARACTERS = 60
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z])|(?<=[。！？])")


@dataclass(frozen=True)
class Ranker:
    """A softmax over the pages and "none of them". `scripts/train_search.py` fits it."""

    weights: Mapping[str, float]
    none: float
    bar: float  # the confidence from which the bot posts

    def probabilities(self, signals: Mapping[str, Vectors]) -> Vectors:
        scores = np.sum([weight * signals[name] for name, weight in self.weights.items()], axis=0)
        odds = np.exp(np.append(scores, self.none) - max(scores.max(), self.none))
        shares: Vectors = (odds / odds.sum())[:-1].astype(np.float32)
        return shares


@dataclass(frozen=True)
class Candidate:
    source: Source
    probability: float
    text: str  # the whole passage


@dataclass(frozen=True)
class Ranking:
    candidates: tuple[Candidate, ...] = ()  # best first
    bar: float = 1.0

    @property
    def confidence(self) -> float:
        return sum(each.probability for each in self.candidates[:LINKED])


@cache
def rankers() -> dict[str, Ranker]:
    stored = json.loads(files("knowledge").joinpath("data", "search.weights.json").read_bytes())
    return {name: Ranker(**fields) for name, fields in stored.items()}


def ranker_name(signals: Signals) -> str:
    return "meaning" if "meaning of a passage" in signals.of_topics else "words"


def search(index: DocsIndex, query: Query, embed: Embed | None, limit: int = LINKED) -> Ranking:
    if not index.topics or not query.terms:
        return Ranking()
    signals = index.signals(query, embed)
    ranker = rankers()[ranker_name(signals)]
    shares = ranker.probabilities(signals.of_topics)
    best = np.argsort(-shares, kind="stable")[:limit]
    found = (_candidate(*_best_passage(index, signals, topic, query), query, float(shares[topic])) for topic in best)
    return Ranking(tuple(found), ranker.bar)


def table_of_contents(index: DocsIndex, language: str = "en") -> list[Source]:
    """Every page once, in the language if it is translated."""
    pages = {page.key: page for page in sorted(index.corpus.pages, key=lambda page: _preference(page, language))}
    return [Source("docs", mask(pages[key].title), pages[key].url, pages[key].path) for key in index.topics]


def _preference(page: Page, language: str) -> tuple[bool, bool]:
    return page.language == language, page.language == "en"


def _best_passage(index: DocsIndex, signals: Signals, topic: int, query: Query) -> tuple[Page, Passage]:
    """In the asker's language, where the page is translated."""
    pages, rows = index.corpus.pages, index.contents.rows
    own = np.flatnonzero(index.topic_of_row == topic)
    ranked = [rows[at] for at in own[np.argsort(-signals.of_rows[own], kind="stable")]]
    versions = (page for page in pages if page.key == index.topics[topic])
    wanted = max(versions, key=lambda page: _preference(page, query.language))
    found = pages[ranked[0].page]
    if found is wanted:
        return found, found.passages[ranked[0].passage]
    sections, translated = _sections(found), _sections(wanted)
    if len(sections) == len(translated):
        return wanted, list(translated.values())[list(sections).index(found.passages[ranked[0].passage].anchor)]
    return wanted, wanted.passages[next((row.passage for row in ranked if pages[row.page] is wanted), 0)]


def _sections(page: Page) -> dict[str, Passage]:
    """The first passage of each, by its anchor."""
    sections: dict[str, Passage] = {}
    for passage in page.passages:
        sections.setdefault(passage.anchor, passage)
    return sections


def _candidate(page: Page, passage: Passage, query: Query, probability: float) -> Candidate:
    title = mask(": ".join([page.title, *passage.headings[-1:]]))
    paragraphs = [mask(each[:4000]) for each in passage.paragraphs]
    source = Source("docs", title, with_anchor(page.url, passage.anchor), page.path, _quotation(paragraphs, query))
    return Candidate(source, probability, "\n".join(paragraphs))


def _quotation(paragraphs: list[str], query: Query) -> str:
    """Whole sentences of the paragraph that shares most with the query. One that only leads up to code says little."""
    asked = set(query.terms)

    def worth(text: str) -> tuple[bool, int]:
        return len(text) > 40 and not text.endswith((":", "：")), len(asked.intersection(terms_of(text)))

    paragraph = max(paragraphs, key=worth, default="")
    if len(paragraph) < _FRAGMENT_CHARACTERS:  # an item of a list makes sense only with the others
        paragraph = " ".join(
            each if each.endswith(tuple(".:!?。：！？")) else f"{each};" for each in paragraphs
        ).rstrip(";")
    if len(paragraph) <= _QUOTE_CHARACTERS:
        return paragraph
    ends = [match.start() for match in _SENTENCE_END.finditer(paragraph, 0, _QUOTE_CHARACTERS)]
    return paragraph[: ends[-1]] if ends else paragraph[:_QUOTE_CHARACTERS].rstrip() + " …"
