"""Turns English and Chinese prose into tokens and n-grams for a linear classifier."""

import re
from collections.abc import Iterable, Iterator, Sequence

_MASKS = (
    (re.compile(r"`[^`\n]{1,400}`"), " _code "),
    (re.compile(r"https?://[!-~]+"), " _link "),
    (re.compile(r"(?<![a-z0-9])@[a-z0-9][a-z0-9/_-]*"), " _person "),
    (re.compile(r"#\d+"), " _issue "),
)
_CONTRACTIONS = (
    (re.compile(r"\b(?:can'?t|cannot)\b"), "can not"),
    (re.compile(r"\bwon'?t\b"), "will not"),
    (re.compile(r"\b(do|does|did|is|are|was|were|has|have|had|could|would|should|ai)n'?t\b"), r"\1 not"),
    (re.compile(r"'ll\b"), " will"),
    (re.compile(r"'ve\b"), " have"),
    (re.compile(r"'re\b"), " are"),
    (re.compile(r"'d\b"), " would"),
    (re.compile(r"\bi'?m\b"), "i am"),
    (re.compile(r"\b(it|that|there|what|where|everything|here|how|all)'?s\b"), r"\1 is"),
)
_TOKEN = re.compile(r"\+1\b|(?<!\S)/[a-z-]+(?![\w/.])|[a-z0-9_]+(?:[-./:=][a-z0-9_]+)*|[^\W_]|[?\u2600-\U0001faff]")
_NAME = re.compile(r"[./:=\d]|-.*-")
_PUNCTUATION = str.maketrans("’‘？！，：；（）", "''?!,:;()")


def normalise(text: str) -> str:
    """Lower case, with contractions written out, and code, links and mentions masked."""
    text = text.lower().translate(_PUNCTUATION)
    for expression, replacement in (*_MASKS, *_CONTRACTIONS):
        text = expression.sub(replacement, text)
    return text


def tokens(normalised: str) -> list[str]:
    """Words, single Chinese characters, emoji and question marks. Numbers, paths and object names are masked."""
    return [_masked(token) for token in _TOKEN.findall(normalised)]


def _masked(token: str) -> str:
    if token[0] in "+/" or not _NAME.search(token):
        return token
    return "_number" if token[0].isdigit() else "_name"


def ngrams(words: Sequence[str], longest: int = 2) -> Iterator[str]:
    for size in range(1, longest + 1):
        for at in range(len(words) - size + 1):
            yield " ".join(words[at : at + size])


def character_ngrams(words: Iterable[str], size: int = 4) -> Iterator[str]:
    """They carry over to other forms and misspellings of a word."""
    for word in words:
        if len(word) >= size and word.isalpha():
            padded = f"<{word}>"
            yield from (f"~{padded[at : at + size]}" for at in range(len(padded) - size + 1))


def text_features(text: str, prefix: str = "") -> dict[str, float]:
    """A bag of word and character n-grams, of unit length. The prefix keeps a title's apart from a body's."""
    words = tokens(normalise(text))
    names = dict.fromkeys([*ngrams(words), *character_ngrams(words)])
    return {prefix + name: len(names) ** -0.5 for name in names}
