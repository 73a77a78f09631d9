"""The hidden first line of the bot's comments. It lets a thread hold its own state, with or without a database."""

import hashlib
import re
from typing import Literal

import msgspec

from bot.conversation.policy import ReplyKind

Kind = ReplyKind | Literal["help", "explain", "secret"]

MAX_TEXT_LENGTH = 64_000  # GitHub takes 65,536 characters; the rest is room for the marker and a later fold
_MARKER = re.compile(r"<!-- kubetriage (\{[^\n>]*\}) -->\s*")
_FOLD_START, _FOLD_END = "\n\n<details><summary>The earlier reply</summary>\n\n", "\n\n</details>"
_NOTICES = {
    "outdated": "**Outdated.** Another reply in this thread replaces this one.",
    "wrong": "**Withdrawn.** A maintainer marked this reply as wrong. Please do not follow it.",
}


class Marker(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: Kind
    news: str = ""
    pattern: str | None = None
    category: str | None = None
    state: Literal["standing", "outdated", "wrong"] = "standing"
    digest: str = ""  # of the text as the bot wrote it, which shows whether a person has edited it since


def digest_of(text: str) -> str:
    """Blind to white space, which GitHub trims and its editor rewrites."""
    return hashlib.sha256("".join(text.split()).encode()).hexdigest()[:12]


def fitted(text: str) -> str:
    return text if len(text) <= MAX_TEXT_LENGTH else text[:MAX_TEXT_LENGTH].rpartition("\n")[0]


def with_marker(marker: Marker, text: str) -> str:
    fields = msgspec.json.encode(msgspec.structs.replace(marker, digest=digest_of(text))).decode()
    inert = fields.replace(">", r"\u003e").replace("--", r"-\u002d")
    return f"<!-- kubetriage {inert} -->\n\n{text}"


def split_marker(body: str) -> tuple[Marker | None, str]:
    """Anyone can type a marker: believe it only in a comment whose author is the bot."""
    if match := _MARKER.match(body):
        try:
            return msgspec.json.decode(match[1], type=Marker), body[match.end() :]
        except msgspec.DecodeError:
            pass
    return None, body


def folded(text: str, state: Literal["outdated", "wrong"]) -> str:
    if text.startswith(tuple(_NOTICES.values())):
        text = text.partition(_FOLD_START)[2].removesuffix(_FOLD_END) or text
    return _NOTICES[state] + _FOLD_START + fitted(text) + _FOLD_END
