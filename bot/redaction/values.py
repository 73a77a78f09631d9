"""Reads a value, and tells a credential from a placeholder, a name or prose."""

import re
from base64 import b64decode
from typing import NamedTuple

from bot.redaction.view import MASK

NEXT_PARAMETER = re.compile(r"[&;,][\w .-]{1,40}=")
_QUOTE = re.compile(r"""\\{0,7}["'`]""")
_BARE = re.compile(r"""(?:[^\s"'`\\，。；、）\u4e00-\u9fff]++|\\(?![nrt"'\\\s]))++""")
_PLACEHOLDER = re.compile(
    rf"""[<{{\[(](?![^\s<>{{}}\[\]()]{{8}})|<[^>]*+>|\{{[\w.:| -]*+(?:\}}|$)(?<!\d)|[<\[(][a-z_ .-]*+(?:[\])>]|$)
    |%(?:[-+#.\d]{{0,4}}[a-z]\b|[({{]|\w++%)|{MASK}|\$[{{(]|\$[a-z_]+$|\$(?-i:[A-Z_][A-Z0-9_]*+)(?![a-z$])|\$env:|[\W_]*+$|[x*.#…_-]{{3,}}+$
    |.{{0,12}}(?:x{{4}}|\*{{3}}|\.{{3}}$|…$)
    |(?:data\+)?(?:redacted|omitted|hidden|masked|removed|censored|snip|placeholder|todo)(?![a-z0-9])
    |(?:your|replace|insert)[-_a-z]*+$|(?:my|the|some)[-_](?:token|password|secret|key)$
    |(?-i:[A-Z_]{{0,40}}(?:TOKEN|PASSWORD|SECRET|KEY))$|(?:true|false|null|nil|none|yes|no|string|token)$""",
    re.IGNORECASE | re.VERBOSE,
)
_LOCATION = re.compile(r"(?:~|\.{1,2})?/[a-z0-9_.-]{1,30}(?:/|$)|[a-zA-Z]{2,10}://|[A-Z]:\\")
_NAME_PARTS = re.compile(r"[-_./:]")
_CHOSEN = re.compile(r"(?=.{0,63}[A-Za-z])(?=.{0,63}[\d!@#$%^&*])[!-~]{6,64}")
_SETTING = re.compile(
    r"[a-z0-9]+(?:[-./:][a-z0-9]+)+|(?:\d+[a-z]{1,2})+|(?i:sha|md|base|argon|pbkdf|aes)\d+\w{0,6}|.*[(=].*"
)
_BASE64 = re.compile(r"[A-Za-z0-9+/]*")


class Value(NamedTuple):
    start: int
    text: str
    quoted: bool

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def read_value(text: str, start: int, limit: int = 16_384) -> Value:
    """The quoted string or bare word at `start`, which may be empty."""
    if quote := _QUOTE.match(text, start):
        start = quote.end()
        end = text.find(quote[0], start, start + limit)
        while end > start and text[end - 1] == "\\":
            end = text.find(quote[0], end + 1, start + limit)
        if end >= 0 and "\n" not in text[start:end]:
            return Value(start, text[start:end], quoted=True)
    word = _BARE.match(text, start, start + limit)
    return Value(start, word[0].rstrip(",;)]}.") if word else "", quoted=False)


def is_placeholder(value: str) -> bool:
    return _PLACEHOLDER.match(value) is not None


def is_location(value: str) -> bool:
    """A path or an address. Base64 can begin like a path, but has many more capitals."""
    is_base64 = len(value) >= 32 and _BASE64.fullmatch(value.rstrip("=")) and sum(map(str.isupper, value)) >= 8
    return _LOCATION.match(value) is not None and not is_base64


def looks_generated(value: str) -> bool:
    """True for what a random generator or an encoder makes, false for words and resource names."""
    if len(value) < 8 or " " in value or not value.isascii() or value.endswith(":"):
        return False
    if value.endswith("="):
        return True
    parts = _NAME_PARTS.split(value)
    has_words = any(len(part) > 2 and part.isalpha() and part.islower() for part in parts)
    shortest = 16 if has_words else 8
    return any(len(part) >= shortest and _is_jumbled(part) for part in parts)


def looks_chosen(value: str) -> bool:
    """True for what people make up as a password, such as `Hunter2!`, false for words, numbers, names and settings."""
    return _CHOSEN.fullmatch(value) is not None and not _SETTING.fullmatch(value)


def decode_base64(value: str) -> bytes:
    """As much of the value as is base64, so that one which was cut off still decodes."""
    match = _BASE64.match(value)
    digits = match[0] if match else ""
    return b64decode((digits[:-1] if len(digits) % 4 == 1 else digits) + "==")


def _is_jumbled(word: str) -> bool:
    if word.isalpha():
        return len(word) >= 16 and 0.3 < sum(map(str.isupper, word)) / len(word) < 0.8
    return any(map(str.isdigit, word)) and any(map(str.isalpha, word))
