"""Undoes what terminals, editors, input methods and Markdown do to pasted text. Line numbers are kept."""

import html
import re

_ESCAPES = re.compile(
    r"\x1b\[[0-?]{0,30}[ -/]?[@-~]|\x1b\][^\x07\n]{0,200}\x07|(?:\^\[|␛|\ufffd|\\u001b)\[[0-9;]{0,20}m"
)
_SPELLED_ESCAPE = re.compile(r"\\u001b")
_ORPHAN_COLOUR = re.compile(r"\[(?:[01];)?(?:0|3[0-7]|9[0-7])(?:;1)?m")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_TAG = re.compile(r"</?(?:details|summary|pre|code|br|p|b|strong|blockquote)(?: open)? ?/?>", re.IGNORECASE)
# Each tool on the way may have escaped the text again.
_ENTITY = re.compile(
    r"&(?:amp;){0,3}(quot|lt|gt|amp|apos|nbsp|e[mn]sp|[lr][sd]quo|#0{0,2}(?:3[2-9]|[4-9]\d|1[0-2]\d|160)"
    r"|#[xX]0{0,2}(?:[2-7][0-9a-fA-F]|[aA]0));"
)
_SELF_LINK = re.compile(r"\[(https?://[^\s\[\]]{1,300})\]\(\1/?\)")
_TYPOGRAPHIC_FLAG = re.compile(r"(?<= )[–—](?=[a-z]{2})")
# Machine translation ends a sentence at each dot of a name.
_SPACED_NAME = re.compile(r"(?:[\w-]{1,63}\. ){1,3}svc\. cluster\. local")
_CHARACTERS = str.maketrans(
    {
        **{chr(0xFF01 + offset): chr(0x21 + offset) for offset in range(94)},  # full-width ASCII
        **dict.fromkeys("“”„″", '"'),
        **dict.fromkeys("‘’′", "'"),
        **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000│┃║╭╮╰╯┌┐└┘├┤╷╵─━═\v\f\x85\u2028\u2029", " "),
        **dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u00ad\x00\x07\x08\x1b"),
        **dict.fromkeys("‐‑−", "-"),
        "…": "...",
    }
)
_USUAL = b"\n" + bytes(range(0x20, 0x7F))
# How people hide an address. With a space in it, it would end the URL.
_WORDY_PLACEHOLDER = re.compile(r"<(?:(?<=://<)|(?<=dial tcp <))\w[\w -]{1,40}>")
_YAML_APOSTROPHE = re.compile(r"''(?<=[A-Za-z]'')(?=[a-z])")
_SPACE_BY_BREAK = re.compile(r"\n(?: |(?<= \n))")
_SPACES = re.compile("   *")
_ESCAPED_QUOTE = re.compile(r'\\\\{0,7}"')
_ESCAPED_SPACE = re.compile(r"\\\\{0,3}[nt](?:\\{1,4}[nt])*")
_ESCAPED_SYMBOL = re.compile(r"\\(?:u00(3[ce]|2[267])|([_*/]))")


def clean_text(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "<" in text:
        text = _TAG.sub(" ", _COMMENT.sub(_keep_line_breaks, text))
    text = _SELF_LINK.sub(r"\1", clean_characters(text))
    return _SPACED_NAME.sub(lambda name: name[0].replace(" ", ""), text) if "svc. cluster" in text else text


def clean_characters(text: str) -> str:
    """Colours, entities and typographic forms. Large logs pass through here, so each step first looks for a need."""
    unusual = _unusual_characters(text)
    if not unusual.isdisjoint("\x1b␛\ufffd") or ("^" in text and "^[" in text) or _SPELLED_ESCAPE.search(text):
        text = _ESCAPES.sub("", text)
    text = _ORPHAN_COLOUR.sub("", text)
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]};").translate(_CHARACTERS), text)
    for character in unusual:
        if ord(character) in _CHARACTERS:
            text = text.replace(character, character.translate(_CHARACTERS))
    return text if unusual.isdisjoint("–—") else _TYPOGRAPHIC_FLAG.sub("--", text)


def normalise_line(line: str) -> str:
    """One spelling for a message, whether it was printed bare, as JSON, as logfmt or inside structured klog."""
    return " ".join(_unescaped(line).split())


def normalise_lines(text: str) -> str:
    """The same for each line of a block, at a fraction of the cost."""
    text = _unescaped(text)
    for space in filter(str.isspace, _unusual_characters(text)):
        text = text.replace(space, " ")
    text = _SPACES.sub(" ", text).strip(" ")
    return text.replace("\n ", "\n").replace(" \n", "\n") if _SPACE_BY_BREAK.search(text) else text


def _unusual_characters(text: str) -> set[str]:
    return set(text.encode("utf-8", "replace").translate(None, _USUAL).decode())


def _unescaped(text: str) -> str:
    if "\\" in text:
        text = _ESCAPED_QUOTE.sub('"', text)
    if "\\" in text:
        text = _ESCAPED_SYMBOL.sub(lambda match: match[2] or chr(int(match[1], 16)), _ESCAPED_SPACE.sub(" ", text))
    if "'" in text:
        text = _YAML_APOSTROPHE.sub("'", text)
    return _WORDY_PLACEHOLDER.sub(lambda words: words[0].replace(" ", "-"), text) if "<" in text else text


def _keep_line_breaks(comment: re.Match[str]) -> str:
    # An unclosed comment is more likely an arrow in a log than the start of a template's hint.
    return "\n" * comment[0].count("\n") if comment[0].endswith("-->") else comment[0]
