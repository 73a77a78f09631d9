"""Learns from the packs which letters follow each other in words and names. Run as `python -m scripts.letter_costs`."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import log2

from bot.redaction.randomness import COST_DIGITS, COSTS_FILE, EDGE, LETTERS, SYLLABLE, trigrams
from knowledge.loader import BUILT_IN, pack_paths

_WORD = re.compile(r"(?<![\w+/\\])[A-Za-z]{2,40}(?![\w+=])")  # next to a digit, letters may be part of a hash
_PRIOR = 3  # how many observations the shorter context is worth


def table(text: str) -> Iterator[str]:
    """For each pair of letters, the cost in half bits of each letter that may come next."""
    words = Counter(piece.lower() for word in _WORD.findall(text) for piece in SYLLABLE.findall(word))
    seen: Counter[str] = Counter()
    for word, count in words.items():
        for trigram in trigrams(word):
            for gram in (trigram, trigram[1:], trigram[2:]):
                seen[gram] += count.bit_length()  # or the commonest words would be all that it knows
    for pair in map("".join, product(LETTERS, repeat=2)):
        chances = [1 / len(LETTERS)] * len(LETTERS)
        for context in ("", pair[1], pair):
            counts = [seen[context + letter] for letter in LETTERS]
            total = sum(counts) + _PRIOR * len(LETTERS) ** 0.5
            chances = [(n + (total - sum(counts)) * old) / total for n, old in zip(counts, chances, strict=True)]
        if pair[0] == EDGE or pair[1] != EDGE:
            yield f"{pair} " + "".join(COST_DIGITS[min(round(-2 * log2(chance)), 26)] for chance in chances)


if __name__ == "__main__":
    packs = "\n".join(path.read_text("utf-8") for path in pack_paths(BUILT_IN))
    COSTS_FILE.write_text("\n".join(table(packs)) + "\n", "ascii")
