"""Files that are sent to the paste page. Their excerpts travel in the form, so the server keeps none."""

import io
from collections.abc import Sequence
from contextlib import suppress

import msgspec

from bot.attachments.formats import is_pasteable
from bot.attachments.limits import Limits
from bot.attachments.problems import why_nothing_was_read
from bot.attachments.reader import Reader
from bot.errors import InputError
from bot.files.decoding import decode_text
from bot.thread import Attachment, Message
from handlers.web.submissions import Form, joined
from knowledge.base import Knowledge

LIMITS = Limits(unpacked_bytes=500_000_000, images=3, seconds=45)  # lower, since anyone may send them
_MAX_CARRIED = 1_000_000  # bytes


def message_of(form: Form, knowledge: Knowledge) -> Message:
    """Short texts are joined in the order given, as if pasted. Raises InputError."""
    texts = [decode_text(content, "the paste") for content in form.fields if content.strip()]
    reader = Reader(knowledge, LIMITS)
    for name, content in form.files:
        if text := _as_paste(content):
            texts.append(text)
        else:
            reader.add(name, io.BytesIO(content))
    files = (*_carried(form.carried), *reader.attachments())
    if not texts and not any(file.text for file in files):
        nothing = "there is nothing to read yet; paste an error or a log, or choose a file"
        raise InputError(why_nothing_was_read(files) or nothing)
    return Message("reporter", joined(texts), attachments=files)


def to_carry(files: Sequence[Attachment]) -> str:
    """Not as text in the box, where they would lose their line numbers, and an image would count as typed."""
    kept: list[Attachment] = []
    room = _MAX_CARRIED
    for file in reversed(files):
        if file.text and (size := len(msgspec.json.encode(file))) <= room:
            kept.insert(0, file)
            room -= size
    return msgspec.json.encode(kept).decode() if kept else ""


def _carried(field: bytes) -> list[Attachment]:
    try:
        return msgspec.json.decode(field or b"[]", type=list[Attachment])
    except (msgspec.DecodeError, ValueError):
        raise InputError("the earlier files arrived damaged; choose them again") from None


def _as_paste(content: bytes) -> str | None:
    with suppress(InputError):  # the reader will name the cause
        return decode_text(content, "") if is_pasteable(content) else None
    return None
