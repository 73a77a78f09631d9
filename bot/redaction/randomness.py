"""Finds what a random generator made, whatever its alphabet, by how badly it reads as words and numbers.

A stretch's score is the bits that it takes to spell as a name, less the bits that it takes as random characters.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from math import log2
from pathlib import Path
from string import ascii_lowercase, digits
from typing import NamedTuple

COSTS_FILE = Path(__file__).with_name("letter_costs.txt")
COST_DIGITS = digits + ascii_lowercase
EDGE = "_"
LETTERS = EDGE + ascii_lowercase
SYLLABLE = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")

SUSPECT = 5.0  # enough to mask a word out of caution
PROBABLE = 10.0  # enough to tell someone that they posted a secret, where its label says so too

_SHORTEST = 8
_TOKEN = re.compile(rf"[!-~]{{{_SHORTEST},}}")
# An escape is one piece, so that `%2Fapi` and `\nfailed` read as words.
_PIECE = re.compile(r"([A-Za-z0-9]{1,200})|%(?:25)?[0-7][0-9A-F]|\\+(?:u[0-9a-fA-F]{4}|x[0-9a-f]{2}|[nrt])?|.")
_PADDING = re.compile(r"={1,2}(?![\w\"'\\])|={1,2}(?=\W*$)")
_HEXADECIMAL = re.compile(r"[0-9a-f]+|[0-9A-F]+")
_SYMBOL_SCORES = {**dict.fromkeys("!#$%^&~?", 3.0), **dict.fromkeys("+*@;<>|`", 0.0)}
_PASSWORD_SYMBOL = re.compile(r"[!#$^*~|;<>]|[?&](?![\w.-]+=)|`(?=\w)(?<!^`)")
_NEAR = 12
_SEPARATOR = -4.0  # names are full of dots, dashes and slashes
_NEW_SYLLABLE, _NEW_NUMBER = 2.0, 4.0
_ANY_WORD, _PLAIN_WORD = 4.0, 10.0  # the benefit of the doubt, since names far outnumber secrets
_PLAIN = re.compile(r"[A-Z]?[a-z]{4,}\d{0,4}")
_SHORT_NAME = re.compile(r"[A-Z]?[a-z]{4,9}\d{0,3}")  # such as rabbitmq, or a name in pinyin
_IS_A_WORD = -3.0
_WORD_BY_CHANCE = 3  # letters
_LONGEST_NUMBER = 19  # what 64 bits hold


class Stretch(NamedTuple):
    start: int
    end: int
    score: float


def random_stretches(text: str, start: int = 0, end: int | None = None) -> Iterator[Stretch]:
    """In order, and each as wide as it may be, since half a secret gives much of it away."""
    for token in _TOKEN.finditer(text, start, len(text) if end is None else end):
        for first, last, score in _stretches(token[0]):
            yield Stretch(token.start() + first, token.start() + last, score)


def is_random(word: str, bar: float = PROBABLE) -> bool:
    return any(stretch.score >= bar for stretch in random_stretches(word))


def reads_as_word(run: str) -> bool:
    return _score(run) <= _IS_A_WORD and not run.isdigit()


def trigrams(word: str) -> Iterator[str]:
    padded = f"{EDGE}{EDGE}{word}{EDGE}"
    return (padded[at : at + 3] for at in range(len(word) + 1))


def _stretches(token: str) -> Iterator[Stretch]:
    pieces = [
        Stretch(*piece.span(), _score(piece[1]) if piece[1] else _SYMBOL_SCORES.get(piece[0], _SEPARATOR))
        for piece in _PIECE.finditer(token)
    ]
    done = 0
    for first, last, score in _best_runs([piece.score for piece in pieces]):
        if last < done or score < SUSPECT:
            continue
        first, last = _widened(token, pieces, max(first, done), done - 1), _widened(token, pieces, last, len(pieces))
        start, end = pieces[first].start, pieces[last].end
        done = last + 1
        if _could_be_secret(token[start:end]):
            yield Stretch(start, padded.end() if (padded := _PADDING.match(token, end)) else end, score)


def _best_runs(scores: list[float]) -> Iterator[tuple[int, int, float]]:
    """The first and last index of each run of pieces that adds up to more than any part of it, with that sum."""
    first = last = 0
    total = best = 0.0
    for at, score in enumerate([*scores, -1e9]):
        if total <= 0:
            first, total = at, 0.0
        total += score
        if total > best:
            last, best = at, total
        elif best and (total <= 0 or total < best + 3 * _SEPARATOR):
            yield first, last, best
            total = best = 0.0


def _widened(token: str, pieces: list[Stretch], edge: int, stop: int) -> int:
    """Takes in the neighbours up to the next word, since a part of a secret can look harmless by chance."""
    step = 1 if stop > edge else -1
    # Among a password's own symbols, even a quote or a colon may be part of it.
    has_symbols = _PASSWORD_SYMBOL.search(token, max(0, pieces[edge].start - _NEAR), pieces[edge].end + _NEAR)
    for at in range(edge + step, stop, step):
        text = token[pieces[at].start : pieces[at].end]
        is_word = text[0].isalnum() and reads_as_word(text)
        if (text[0] in "\"'`\\" and not has_symbols) or (is_word and len(text) > _WORD_BY_CHANCE):
            break
        if is_word:
            continue
        if text[0].isalnum() or text in "!#$%^&*+~":
            edge = at
        elif abs(at - edge) > 5 or (text in ":=," and not has_symbols):
            break
    return edge


def _could_be_secret(word: str) -> bool:
    """People hide things behind `xxxxxxxx`, and draw with symbols."""
    characters = list(filter(str.isalnum, word))
    is_drawing = len(characters) < _SHORTEST and len(characters) * 2 <= len(word)
    return len(word) >= _SHORTEST and not is_drawing and len(set(characters)) >= min(6, len(characters) // 2 + 1)


@lru_cache(maxsize=8192)
def _score(run: str) -> float:
    if run.isdigit():
        return float(len(run)) if len(run) > _LONGEST_NUMBER else -1.0
    as_name = sum(map(_syllable_cost, SYLLABLE.findall(run.replace("k8s", "Kube"))))
    doubt = _PLAIN_WORD if _PLAIN.fullmatch(run) else _ANY_WORD
    score = as_name - len(run) * log2(_alphabet_size(run)) - doubt
    return min(score, 0) if _SHORT_NAME.fullmatch(run) else score


def _alphabet_size(run: str) -> int:
    if len(run) < 6:
        return 62  # too short to tell
    if _HEXADECIMAL.fullmatch(run):
        return 16
    return (26 if run.islower() or run.isupper() else 52) + (0 if run.isalpha() else 10)


def _syllable_cost(syllable: str) -> float:
    if syllable.isdigit():
        return _NEW_NUMBER + len(syllable) * log2(10)
    costs = _costs()
    half_bits = sum(int(costs[gram[:2]][LETTERS.index(gram[2])], 36) for gram in trigrams(syllable.lower()))
    return _NEW_SYLLABLE + half_bits / 2


@cache
def _costs() -> dict[str, str]:
    return {row[:2]: row[3:] for row in COSTS_FILE.read_text("ascii").split("\n")}
