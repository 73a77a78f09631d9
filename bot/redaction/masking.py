"""The second defence, which knows no kind of secret: whatever could be one, and has no other explanation, goes."""

import re
from collections.abc import Iterator

from bot.redaction.identifiers import unexplained_stretches
from bot.redaction.randomness import reads_as_word
from bot.redaction.view import MASK

MASKED = "[masked]"

_USER_IN_URL = re.compile(r"""://(?![^\s/@]{1,200}@sha\d)([^\s/"'`]{1,300})@(?=[\w\[<])""")
_LOGIN = re.compile(r"""(?<![^\s"'=(,])([\w.%+-]{1,64}:[^\s"'`/][^\s"'`]{0,200})@(?!sha\d)[\w.-]{1,253}(?::\d|[/(])""")
_PUBLIC_USERS = ("git",)
# What is left of a secret that a line break or an odd character cut short.
_REMAINDER = re.compile(rf"(?<={MASK})[!#$%^&*+~_-]{{0,3}}([A-Za-z0-9]{{2,}}+)(?![=:]\S)")
_REST_OF_WORD = re.compile(rf"(?<={MASK})(?![@&])[!-~]{{3,24}}+(?![!-~])")
_AS_IN_PASSWORDS = re.compile(r"[!#$^*~|`?<{(\[\]].{0,3}[A-Za-z0-9]")
_LETTERS = re.compile(r"[A-Za-z]{4,}")


def find_suspects(text: str) -> Iterator[tuple[int, int]]:
    if "@" in text:
        for address in (*_USER_IN_URL.finditer(text), *_LOGIN.finditer(text)):
            if address[1] not in _PUBLIC_USERS and MASK not in address[1]:
                yield address.span(1)
    if MASK in text:
        yield from (rest.span() for rest in _REMAINDER.finditer(text) if not reads_as_word(rest[1]))
        for rest in _REST_OF_WORD.finditer(text):
            if _AS_IN_PASSWORDS.search(rest[0]) and not any(map(reads_as_word, _LETTERS.findall(rest[0]))):
                yield rest.span()
    yield from ((start, end) for start, end, _ in unexplained_stretches(text))
