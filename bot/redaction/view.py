"""A tidied copy of a text to search in, and the way back to the original."""

import html
import re
from bisect import bisect_left, bisect_right

from bot.redaction.spans import MARKER

MASK = "\ufffc"  # fills the place of a marker, whose words must not be read as a key or a value

# Colour codes also arrive with their escape character spelled out, replaced or lost.
_COLOUR = r"(?:[\x1b\ufffd␛]|\\(?:u001[bB]|x1[bB]|033|e)|\^\[)\[[0-9;]{0,20}[mK]|\[[0-9][0-9;]{0,11}m(?!\])"
_INVISIBLE = rf"{_COLOUR}|\r(?=\n)|[\u200b-\u200d\u00ad\ufeff]"
# Punctuation as HTML, JSON, Markdown, a URL and CSV spell it.
_ESCAPE = (
    r"&(?:amp;){0,3}(?P<entity>quot|apos|lt|gt|amp|nbsp|colon|equals|commat|sol|#0{0,2}\d\d|#[xX][2-7][0-9a-fA-F]);"
    r"|(?:\\{1,4}(?:u00|x)|%(?:25)?)(?P<code>2[0-267BCFbcf]|3[A-Fa-f]|40|7[BDbd])"
    r'|\\(?P<symbol>[_*/])|(?P<quote>")"(?:(?=\w)|(?<=[\w=]""))'
)
_TO_TIDY = re.compile(rf"(?=[\x1b\ufffd␛\\^\[\r\u200b-\u200d\u00ad\ufeff])(?:{_INVISIBLE})")
_TO_DECODE = re.compile(rf'(?=[\x1b\ufffd␛\\^\[\r\u200b-\u200d\u00ad\ufeff&%"])(?:{_INVISIBLE}|{_ESCAPE})')
_PLAIN_FORMS = {
    **dict.fromkeys("“”„＂", '"'),
    **dict.fromkeys("‘’＇", "'"),
    **dict.fromkeys("\xa0\u3000│┃║", " "),
    **dict.fromkeys("\r\v\f\x1c\x1d\x1e\x85\u2028\u2029", "\n"),
    **dict.fromkeys("–—", "-"),
    "：": ":",
    "＝": "=",
    "＠": "@",
    "İ": "I",  # the one letter whose lower case is longer, which would shift offsets
}


class View:
    def __init__(self, original: str, *, decoded: bool = False) -> None:
        self._original = original
        self._changes = _TO_DECODE if decoded else _TO_TIDY
        text = self._changes.sub(_replacement, original)
        for odd, plain in _PLAIN_FORMS.items():
            text = text.replace(odd, plain)
        self.text = MARKER.sub(lambda marker: MASK * len(marker[0]), text)

    def in_original(self, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
        """What was dropped at the edge of a span stays outside it."""
        for_starts: list[int] = []
        for_ends: list[int] = []
        dropped = [0]
        for match in self._changes.finditer(self._original) if spans else ():
            kept = len(_replacement(match))
            for_starts.append(match.start() - dropped[-1] + kept)
            for_ends.append(match.start() - dropped[-1])
            dropped.append(dropped[-1] + len(match[0]) - kept)
        return [
            (start + dropped[bisect_right(for_starts, start)], end + dropped[bisect_left(for_ends, end)])
            for start, end in spans
        ]


def views_of(text: str) -> list[View]:
    """Escapes can hide a secret's label, and decoding them can break up its value, so both readings are searched."""
    plain = View(text)
    if not any(sign in text for sign in ("&", "%", "\\", '""')):
        return [plain]
    decoded = View(text, decoded=True)
    return [plain] if decoded.text == plain.text else [decoded, plain]


def _replacement(match: re.Match[str]) -> str:
    if not match.lastgroup:
        return ""
    if match.lastgroup == "entity":
        return html.unescape(f"&{match['entity']};")
    return chr(int(match["code"], 16)) if match.lastgroup == "code" else match[match.lastgroup]
