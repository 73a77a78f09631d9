"""A thread's messages as the queue keeps them: masked and bounded. Pure."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from bot.conversation.history import Reply
from bot.redaction import mask
from bot.reply.marker import Marker
from bot.thread import Message, Role

MAX_MESSAGES = 100
MAX_MESSAGE_LENGTH = 32_000
MAX_LENGTH = 200_000
_MIN_MESSAGE_LENGTH = MAX_LENGTH // MAX_MESSAGES
_MAX_FILES = 20
_QUOTED = re.compile(r"^ *(`{3,})text\n(.*?)\n *\1$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Entry:
    id: str
    role: Role
    author: str
    at: datetime | None
    text: str  # empty for a reply of the bot's that may quote what has since been deleted
    ending: str = ""  # of a long message, whose middle is left out
    left_out: int = 0  # characters between `text` and `ending`
    files: tuple[str, ...] = ()
    digest: str = ""  # of a person's whole message
    marker: Marker | None = None  # of what the bot posted
    skipped: int = 0  # messages before this one that are not kept


Transcript = tuple[Entry, ...]


def transcript_of(
    messages: Sequence[Message], posts: Sequence[Reply], written: Mapping[str, str], earlier: Transcript
) -> Transcript:
    """`messages` are redacted. `posts` are the bot's, and `written` has the text of those that it has just written.

    Not every platform gives the bot's own words back, so they are carried over from the `earlier` transcript.
    """
    own = {post.id: post for post in posts if not post.deleted}
    known = {message.id for message in messages}
    whole = [*messages, *(Message("self", "", id, at=post.posted_at) for id, post in own.items() if id not in known)]
    skipped = max(0, len(whole) - MAX_MESSAGES)
    chosen = [whole[0], *whole[1 + skipped :]]
    room = _room_for_each([len(written.get(message.id or "", message.body)) for message in chosen])
    digests = {_digest(message) for message in whole}
    # The bot's words may quote a message, and must not outlive it.
    gone = next((at for at, each in enumerate(earlier) if each.digest and each.digest not in digests), len(earlier))
    kept = {each.id: each for at, each in enumerate(earlier) if each.text and (at < gone or each.role == "maintainer")}
    entries = []
    for number, message in enumerate(chosen):
        name = message.id or str(number)
        entry = Entry(name, message.role, message.author or "", message.at, "", skipped=skipped * (number == 1))
        if not (post := own.get(name)):
            files = tuple(mask(file.name) for file in message.attachments[:_MAX_FILES])
            entry = _with_text(replace(entry, files=files, digest=_digest(message)), message.body, room)
        elif name in written:
            entry = _with_text(entry, written[name], room)
        elif (old := kept.get(name)) and not post.edited:
            entry = replace(entry, text=old.text, ending=old.ending, left_out=old.left_out)
        elif _quotes_stand(message.body, post.marker, messages):
            entry = _with_text(entry, message.body, room)
        entries.append(replace(entry, marker=post.marker) if post else entry)
    return tuple(entries)


def searchable(transcript: Transcript) -> str:
    """What people wrote. The bot's advice would make every thread of one cause match."""
    people = (entry for entry in transcript if entry.role not in ("self", "bot"))
    return "\n".join(text for entry in people for text in (entry.author, entry.text, entry.ending, *entry.files))


def _digest(message: Message) -> str:
    texts = (message.id, message.body, [file.name for file in message.attachments])
    return hashlib.sha256(ascii(texts).encode()).hexdigest()[:12]


def _room_for_each(lengths: list[int]) -> int:
    room = MAX_MESSAGE_LENGTH
    while room > _MIN_MESSAGE_LENGTH and sum(min(length, room) for length in lengths) > MAX_LENGTH:
        room //= 2
    return room


def _with_text(entry: Entry, text: str, room: int) -> Entry:
    """A log shows its failure at its end, so the middle goes. The cuts fall between lines or words."""
    text = text.replace("\r\n", "\n").replace("\0", "").strip("\n").rstrip()
    if len(text) <= room:
        return replace(entry, text=mask(text))
    start, end = text[: room // 2], text[-room // 2 :]
    start = start.rpartition("\n")[0] or start.rpartition(" ")[0] or start[:-200]
    end = end.partition("\n")[2] or end.partition(" ")[2] or end[200:]
    return replace(entry, text=mask(start), ending=mask(end), left_out=len(text) - len(start) - len(end))


def _quotes_stand(text: str, marker: Marker, messages: Sequence[Message]) -> bool:
    """For a reply of which nothing is kept. A hand-over and a retired reply quote in ways that cannot be checked."""
    if marker.kind == "handover" or (marker.state != "standing" and marker.kind != "maintainer"):
        return False
    people = (message for message in messages if message.role != "self")
    said = "\n".join(text for each in people for text in (each.body, *(file.text or "" for file in each.attachments)))
    return all(line.strip(" …") in said for _, quote in _QUOTED.findall(text) for line in quote.splitlines())
