"""Turns English, Chinese and identifiers into the terms that the search compares."""

import math
import re
import threading
from collections import Counter
from collections.abc import Collection, Set
from functools import cache, lru_cache
from itertools import pairwise

import Stemmer

_WORD = re.compile(r"[A-Za-z][A-Za-z0-9]{1,60}|[\u4e00-\u9fff]+")
_HUMP = re.compile(r"[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-z][a-z0-9]*")
_ADDRESS = re.compile(r"https?://[!-~]+")
_CHINESE = re.compile(r"[\u4e00-\u9fff]")
# Words of asking, which say nothing of the subject. They are rare in docs, so they would weigh the most.
_ASKING = (
    "hi hello thanks thank please question questions want wanted would could like way possible anyone know wonder"
    " think someone somehow need help maybe really tried try trying seems suppose guess hope plan advice"
)
_CHINESE_ASKING = re.compile(
    "请问|你好|您好|谢谢|想问|一下|有没有|能不能|可不可以|怎么样|怎么|怎样|如何|是否|什么|办法|可以|[的了吗么呢我啊吧]"
)
_MIN_TEXTS = 50  # among fewer, a term of two texts would look common
_stemmer = Stemmer.Stemmer("english", 0)
_stemmer_lock = threading.Lock()  # a stemmer keeps state between calls


def terms_of(text: str) -> list[str]:
    """An identifier counts whole and by its parts. Chinese has no spaces, so it counts by pairs of characters."""
    return [term for word in _WORD.findall(_ADDRESS.sub(" ", text)) for term in _terms(word)]


def phrases_of(terms: list[str]) -> list[str]:
    """Chinese terms are pairs already, and pairs of those would double the size of the index."""
    return [phrase for pair in pairwise(terms) if (phrase := " ".join(pair)).isascii()]


def is_chinese(text: str) -> bool:
    return len(_CHINESE.findall(text)) * 8 > len(text)


@lru_cache(maxsize=20_000)
def _terms(word: str) -> tuple[str, ...]:
    if not word.isascii():
        return tuple(first + second for run in _CHINESE_ASKING.split(word) for first, second in pairwise(run))
    parts = _HUMP.findall(word)
    words = [each.lower() for each in ([*parts, word] if len(parts) > 1 else [word])]
    with _stemmer_lock:
        return tuple(_stemmer.stemWords([each for each in words if each not in _stop_words()]))


@cache
def _stop_words() -> frozenset[str]:
    from bm25s.stopwords import STOPWORDS_EN_PLUS  # here, as it brings NumPy, which the Action does without

    return frozenset([*STOPWORDS_EN_PLUS, *_ASKING.split()])


class Rarity:
    """How well terms tell apart the texts of a collection: 1 for a term of one text, 0 for a term of all."""

    def __init__(self, texts: Collection[Set[str]]) -> None:
        total = max(len(texts), _MIN_TEXTS)
        counts = Counter(term for terms in texts for term in terms)
        self._of_term = {term: math.log(total / count, total) for term, count in counts.items()}

    def of(self, terms: Set[str]) -> float:
        return sum(self._of_term.get(term, 1.0) for term in terms)
