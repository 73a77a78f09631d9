"""Turns English and Chinese text into words that can be compared."""

import re

_WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]+|v?\d+(?:\.\d+)+|[^\W_\u3040-\u30ff\u4e00-\u9fff]+")
_UNSPACED = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]")
_VERSION = re.compile(r"v?(\d+\.\d+)(?:\.\d+)*")
_ENDING = re.compile(r"(?<=[a-z]{4})(?:ing|ed|es|e|(?<!s)s)$|(?<=^[a-z]{2}[^s])s$")
_FILLER = re.compile(r"an?|and|are|as|at|be|by|for|from|i|in|is|it|my|of|on|or|that|the|this|to|was|when|with")


def words_of(text: str) -> list[str]:
    """Lower case and without endings. Chinese comes in pairs of characters, and v1.10.2 also as 1.10."""
    words: list[str] = []
    for word in _WORD.findall(text.lower()):
        if _UNSPACED.match(word):
            words += [word[at : at + 2] for at in range(max(1, len(word) - 1))]
        elif version := _VERSION.fullmatch(word):
            words += dict.fromkeys([version[1], word.removeprefix("v")])
        elif not _FILLER.fullmatch(word):
            words.append(_ENDING.sub("", word))
    return words
