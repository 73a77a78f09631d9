"""The index of one docs source: keywords in every language, and vectors in English if there is a model."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from bot.sources.corpus import Corpus, Page, Passage
from bot.sources.keywords import KeywordIndex
from bot.sources.query import Embed, Query, Vectors, for_embedding
from bot.sources.release_notes import ReleaseNotes
from bot.sources.terms import is_chinese, phrases_of, terms_of

# Embedding is nearly all the cost of indexing. Past these, passages are found by their words alone.
MAX_VECTORS = 10_000
_MAX_VECTORS_OF_A_GUIDE = 80
_MAX_VECTORS_OF_A_REFERENCE = 4
_REFERENCE = re.compile(r"(?:^|/)(?:references?|api|cli|man)(?:/|$)")
_ASIDE = re.compile(r"blog|proposal|case-?stud|adopters|contribut|runbook|roadmap|releases|^resources/|v\d+\.\d")
_KEYWORD_INDEXES = ("passages", "phrases", "headings", "pages")


class Row(Struct, frozen=True, array_like=True):
    """What is searched: a passage, or a question that leads to one."""

    page: int
    passage: int
    question: str = ""


class Contents(Struct, frozen=True):
    corpus: Corpus
    rows: tuple[Row, ...]
    embedded: tuple[int, ...]  # the rows that have vectors


@dataclass(frozen=True)
class Signals:
    """How well each topic fits a query. A topic is a page with its translations."""

    of_topics: dict[str, Vectors]
    of_rows: Vectors


@dataclass(frozen=True, eq=False)
class DocsIndex:
    contents: Contents
    keywords: dict[str, KeywordIndex]
    vectors: Vectors

    @property
    def corpus(self) -> Corpus:
        return self.contents.corpus

    @cached_property
    def topics(self) -> list[str]:
        return sorted({page.key for page in self.corpus.pages})

    @cached_property
    def release_notes(self) -> ReleaseNotes:
        return ReleaseNotes(self.corpus.fixes)

    @cached_property
    def topic_of_row(self) -> NDArray[np.intp]:
        return self._topic_of_page[[row.page for row in self.contents.rows]]

    def signals(self, query: Query, embed: Embed | None) -> Signals:
        title = terms_of(query.title)
        passages, pages = self.keywords["passages"], self.keywords["pages"]
        of_rows = passages.scores(query.terms)
        of_topics = self._priors | {
            "title in a passage": self._best(passages.scores(title), self.topic_of_row),
            "title in a heading": self._best(self.keywords["headings"].scores(title), self.topic_of_row),
            "title in the page": self._best(pages.scores(title), self._topic_of_page),
            "words in a passage": self._best(of_rows, self.topic_of_row),
            "words in the page": self._best(pages.scores(query.terms), self._topic_of_page),
            "phrases": self._best(self.keywords["phrases"].scores(phrases_of(query.terms)), self.topic_of_row),
        }
        if embed and len(self.vectors) and query.language == "en":
            embedded = np.array(self.contents.embedded)
            topics = self.topic_of_row[embedded]
            texts = [for_embedding(text, self.corpus.name) for text in (query.text, query.gist)]
            by_text, by_gist = embed(texts) @ self.vectors.T
            of_topics |= {
                "meaning of a passage": self._best(by_text, topics),
                "meaning of the page": self._mean_of_best_three(by_text, topics),
                "meaning of the gist": self._mean_of_best_three(by_gist, topics),
            }
            of_rows[embedded] += np.maximum(by_text, 0) * 2
        return Signals(of_topics, of_rows)

    def save(self, folder: Path) -> None:
        (folder / "contents.msgpack").write_bytes(msgspec.msgpack.encode(self.contents))
        np.save(folder / "vectors.npy", self.vectors.astype(np.float16))
        for name, index in self.keywords.items():
            index.save(folder / name)

    @classmethod
    def load(cls, folder: Path) -> "DocsIndex":
        contents = msgspec.msgpack.decode((folder / "contents.msgpack").read_bytes(), type=Contents)
        keywords = {name: KeywordIndex.load(folder / name) for name in _KEYWORD_INDEXES if contents.rows}
        return cls(contents, keywords, np.load(folder / "vectors.npy").astype(np.float32))

    @cached_property
    def _topic_of_page(self) -> NDArray[np.intp]:
        positions = {key: at for at, key in enumerate(self.topics)}
        return np.array([positions[page.key] for page in self.corpus.pages], np.intp)

    @cached_property
    def _priors(self) -> dict[str, Vectors]:
        """People ask about what the guides cover, and most about what the other guides link to."""
        guides = (page for page in self.corpus.pages if not _REFERENCE.search(page.key))
        links = Counter(name for _, name in {(page.key, name) for page in guides for name in page.links})
        linked = np.log1p([links[key.rpartition("/")[2]] for key in self.topics], dtype=np.float32)
        return {
            "linked": (linked - linked.mean()) / 10,
            "reference": np.array([bool(_REFERENCE.search(key)) for key in self.topics], np.float32) / 10,
            "aside": np.array([bool(_ASIDE.search(key)) for key in self.topics], np.float32) / 10,
        }

    def _best(self, scores: Vectors, topics: NDArray[np.intp]) -> Vectors:
        best = np.zeros(len(self.topics), np.float32)
        np.maximum.at(best, topics, scores)
        return best

    def _mean_of_best_three(self, scores: Vectors, topics: NDArray[np.intp]) -> Vectors:
        order = np.lexsort((-scores, topics))
        grouped = topics[order]
        best = order[np.arange(len(order)) - np.searchsorted(grouped, grouped) < 3]
        counts = np.bincount(topics[best], minlength=len(self.topics))
        sums = np.bincount(topics[best], scores[best], minlength=len(self.topics))
        return (sums / np.maximum(counts, 1) * np.where(counts < 3, 0.9, 1)).astype(np.float32)


def build_index(corpus: Corpus, questions: dict[str, tuple[str, ...]], embed: Embed | None) -> DocsIndex:
    rows = [*_question_rows(corpus.pages, questions), *_passage_rows(corpus.pages)]
    headings, passages = [], []
    pages = [terms_of(page.title) * 3 for page in corpus.pages]
    for row in rows:
        page = corpus.pages[row.page]
        passage = Passage((), "", (row.question,)) if row.question else page.passages[row.passage]
        words = terms_of(" ".join(passage.paragraphs))
        headings.append(terms_of(" ".join([page.title, *passage.headings])))
        passages.append(headings[-1] * 2 + words)
        pages[row.page] += words + terms_of(" ".join([*passage.headings[-1:], passage.code]))
    documents = {"passages": passages, "headings": headings, "phrases": [phrases_of(each) for each in passages]}
    keywords = {name: KeywordIndex.of(each) for name, each in documents.items() if rows}
    keywords |= {"pages": KeywordIndex.of(pages, k1=2, b=0.6)} if rows else {}
    texts = dict(_texts_to_embed(corpus, rows)) if embed else {}
    vectors = embed(list(texts.values())) if embed and texts else np.zeros((0, 0), np.float32)
    shown = (replace(page, passages=tuple(replace(each, code="") for each in page.passages)) for page in corpus.pages)
    return DocsIndex(Contents(replace(corpus, pages=tuple(shown)), tuple(rows), tuple(texts)), keywords, vectors)


def _passage_rows(pages: Sequence[Page]) -> Iterator[Row]:
    """What a translation left as it was is searched only once."""
    seen = set()
    for at, page in sorted(enumerate(pages), key=lambda pair: pair[1].language != "en"):
        for number, passage in enumerate(page.passages):
            if (identity := (page.key, passage.headings[-1:], passage.paragraphs)) not in seen:
                seen.add(identity)
                yield Row(at, number)


def _question_rows(pages: Sequence[Page], questions: dict[str, tuple[str, ...]]) -> Iterator[Row]:
    """A question for a page that is gone is ignored, and one for a section that is gone leads to the page."""
    originals = {page.key: at for at, page in sorted(enumerate(pages), key=lambda pair: pair[1].language == "en")}
    for target, asked in questions.items():
        key, _, anchor = target.partition("#")
        if key in originals:
            anchors = [passage.anchor for passage in pages[originals[key]].passages]
            number = anchors.index(anchor) if anchor in anchors else 0
            yield from (Row(originals[key], number, question) for question in asked if question)


def _texts_to_embed(corpus: Corpus, rows: Sequence[Row]) -> Iterator[tuple[int, str]]:
    """The first passages of every page come before the later ones of any."""
    wanted = []
    counts: Counter[int] = Counter()
    for at, row in enumerate(rows):
        page = corpus.pages[row.page]
        passage = page.passages[row.passage]
        text = row.question or f"{' '.join([page.title, *passage.headings])}. {' '.join(passage.paragraphs)}"
        if page.language == "en" and (row.question or passage.paragraphs) and not is_chinese(text):
            counts[row.page] += not row.question
            most = _MAX_VECTORS_OF_A_REFERENCE if _REFERENCE.search(page.key) else _MAX_VECTORS_OF_A_GUIDE
            if counts[row.page] <= most:
                wanted.append((counts[row.page], at, text))
    return ((at, for_embedding(text, corpus.name)[:700]) for _, at, text in sorted(wanted)[:MAX_VECTORS])
