"""Reads snippets, logs, archives and screenshots."""

from dataclasses import replace
from io import BytesIO

from bot.attachments.ocr import can_read_images
from bot.attachments.reader import Reader
from bot.errors import InputError
from bot.redaction import mask_attachment
from bot.store.chat import ChatFile
from handlers.slack.api import SlackApi, SlackRefusal
from handlers.slack.transcript import stored_file
from knowledge.base import Knowledge


def is_unread(file: ChatFile) -> bool:
    return file.contents is None and (not file.is_image or can_read_images())


def read_file(api: SlackApi, file: ChatFile, knowledge: Knowledge) -> ChatFile:
    """The file with its redacted contents, which say why if it cannot be read."""
    reader = Reader(knowledge)
    try:
        if is_unread(file) and not file.url:  # in a channel shared with another workspace, events hold only its id
            file = stored_file(api.file(file.id))
        if not is_unread(file):
            return file
        reader.add(file.name, BytesIO(api.download(file.url or "")))
    except (InputError, SlackRefusal) as error:
        reader.skip(file.name, str(error), is_image=file.is_image)
    return replace(file, contents=tuple(map(mask_attachment, reader.attachments())))
