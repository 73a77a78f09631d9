"""The rounds of the paste page as messages. Excerpts of files travel in the form, so the server keeps none."""

import io
from collections.abc import Sequence
from itertools import zip_longest

import msgspec

from bot.attachments.limits import Limits
from bot.attachments.ocr import can_read_images
from bot.attachments.problems import why_nothing_was_read
from bot.attachments.reader import Reader
from bot.conversation.history import Reply
from bot.errors import InputError
from bot.files.decoding import decode_text
from bot.files.formats import HEAD_BYTES, format_of
from bot.thread import Attachment, Message
from handlers.web.submissions import MAX_PARTS, Form, joined
from knowledge.base import Knowledge

LIMITS = Limits(unpacked_bytes=500_000_000, images=3, seconds=45)  # lower, since anyone may send them
_MAX_CARRIED = 1_000_000  # bytes


class Carried(msgspec.Struct):
    files: list[list[Attachment]] = []  # for each earlier round
    replies: list[Reply] = []


def carried_in(form: Form) -> Carried:
    try:
        return msgspec.json.decode(form.carried or b"{}", type=Carried)
    except (msgspec.DecodeError, ValueError):
        raise InputError("the earlier files arrived damaged; choose them again") from None


def messages_of(form: Form, carried: Carried, knowledge: Knowledge) -> tuple[Message, ...]:
    """The new files belong to the last round. Raises InputError."""
    *earlier, typed = [decode_text(content, "the paste") if content.strip() else "" for content in form.fields or [b""]]
    reader = Reader(knowledge, LIMITS)
    for name, content in form.files:
        if format_of(content[:HEAD_BYTES]) == "image" and not can_read_images():
            reader.skip(
                name, "this server does not read pictures, so please paste the text that it shows", is_image=True
            )
        else:
            reader.add(name, io.BytesIO(content))
    rounds = zip_longest(earlier, carried.files[:MAX_PARTS])
    messages = [Message("reporter", joined([text or ""]), attachments=tuple(files or ())) for text, files in rounds]
    latest = Message("reporter", joined([typed]), attachments=tuple(reader.attachments()))
    messages += [latest] if latest.body or latest.attachments else []
    if not any(message.body or any(file.text for file in message.attachments) for message in messages):
        nothing = "there is nothing to read yet; paste an error or a log, or choose a file"
        raise InputError(why_nothing_was_read(latest.attachments) or nothing)
    return tuple(messages)


def to_carry(messages: Sequence[Message], replies: list[Reply]) -> str:
    """Files are not put in the text box, where they would lose their line numbers and an image would count as typed."""
    kept: list[list[Attachment]] = [[] for _ in messages]
    room = _MAX_CARRIED
    for number, file in reversed([(at, file) for at, message in enumerate(messages) for file in message.attachments]):
        if file.text and (size := len(msgspec.json.encode(file))) <= room:
            kept[number].insert(0, file)
            room -= size
    return msgspec.json.encode(Carried(kept, replies)).decode()
