"""The marker as the hidden first line of the bot's comments, and the folding of a retired comment."""

import hashlib
import re

import msgspec

from bot.reply.markdown import secrets_warned_of
from bot.reply.marker import Marker, ReplyState
from bot.reply.phrases import PHRASES
from bot.verdict import Language

MAX_TEXT_LENGTH = 64_000  # GitHub takes 65,536 characters; the rest is room for the marker and a later fold
_MARKER = re.compile(r"<!-- kubetriage (\{[^\n>]*\}) -->\s*")
_FOLD = re.compile(r"\*\*[^\n]+\n\n<details><summary>[^\n]+</summary>\n\n(.*)\n\n</details>", re.DOTALL)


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
            marker, text = msgspec.json.decode(match[1], type=Marker), body[match.end() :]
            warned = marker.secrets or (secrets_warned_of(text) if marker.is_reply else ())
            return msgspec.structs.replace(marker, secrets=warned), text
        except msgspec.DecodeError:
            pass
    return None, body


def unfolded(text: str) -> str:
    return fold[1] if (fold := _FOLD.fullmatch(text.replace("\r\n", "\n").strip())) else text


def folded(text: str, state: ReplyState, language: Language, *, again: bool = False) -> str:
    """`again` is for a comment that is already folded under another notice."""
    phrases = PHRASES[language]
    text = unfolded(text) if again else text
    notice = phrases.outdated if state == "outdated" else phrases.withdrawn
    return f"{notice}\n\n<details><summary>{phrases.earlier_reply}</summary>\n\n{fitted(text)}\n\n</details>"
