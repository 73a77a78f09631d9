"""BM25, scaled so that scores compare across queries and across corpora of any size."""

import logging
import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from bm25s import BM25

from bot.sources.query import Vectors

logging.getLogger("bm25s").setLevel(logging.WARNING)  # it sets itself to DEBUG


class KeywordIndex:
    def __init__(self, bm25: BM25) -> None:
        self._bm25 = bm25

    @classmethod
    def of(cls, documents: Sequence[list[str]], *, k1: float = 1.2, b: float = 0.5) -> "KeywordIndex":
        bm25 = BM25(k1=k1, b=b)
        bm25.index([terms or ["_"] for terms in documents], show_progress=False)
        return cls(bm25)

    @classmethod
    def load(cls, folder: Path) -> "KeywordIndex":
        return cls(BM25.load(folder))

    def save(self, folder: Path) -> None:
        self._bm25.save(folder, show_progress=False)

    def scores(self, terms: Sequence[str]) -> Vectors:
        count = self._bm25.scores["num_docs"]
        distinct = list(dict.fromkeys(terms))
        known = [term for term in distinct if term in self._bm25.vocab_dict]
        if not known:
            return np.zeros(count, np.float32)
        highest_idf = math.log(1 + (count - 0.5) / 1.5)
        scores: Vectors = self._bm25.get_scores(known) / (highest_idf * math.sqrt(len(distinct) + 2))
        return scores
