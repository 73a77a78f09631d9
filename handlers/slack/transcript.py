"""Keeps the store's copy of a thread. Messages may come twice, late or out of order, from events and from history."""

import re
from dataclasses import replace
from itertools import pairwise

import sqlalchemy as sa

from bot.conversation.commands import Verb
from bot.redaction import mask
from bot.store import chat, threads
from bot.store.chat import ChatFile, ChatMessage
from bot.thread import Attachment
from handlers.slack.address import ISSUE_URL, is_direct
from handlers.slack.marker import as_block_id, read_marker
from handlers.slack.markup import read_message, storable, unwrap
from handlers.slack.payloads import File, Identity, Message
from handlers.slack.split_pastes import continues, redacted_across

_WRITTEN = (None, "file_share", "thread_broadcast", "me_message", "bot_message")
_GREETINGS = ("", "hi", "hello", "hey", "thanks", "thank you", "你好", "您好", "谢谢")
_FOR_THE_SLASH_COMMAND = re.compile(rf"{ISSUE_URL.pattern}|queue|explain `?\w+(?:-\w+)+`?|inspect(?: \S+){{0,2}}")
_PLEASE = re.compile(r"^please,? |,? please$")
_VERBS: dict[str, Verb] = {"help": "help", "explain": "explain", "mute": "mute", "unmute": "unmute", "wrong": "wrong"}


def transcribe(channel: str, message: Message, identity: Identity) -> ChatMessage | None:
    """Redacted and fit for the store. None for what nobody wrote, such as "joined the channel"."""
    parent = message.thread_ts if message.thread_ts != message.ts else None
    version = message.edited.ts if message.edited else message.ts
    blank = ChatMessage(channel, message.ts, parent, version, message.user or "")
    if message.subtype == "tombstone":  # what is left of a deleted message that has replies
        return replace(blank, deleted=True)
    if message.subtype not in _WRITTEN:
        return None
    if message.user == identity.user_id or (message.bot_id and message.bot_id == identity.bot_id):
        marker = next(filter(None, (read_marker(block.block_id) for block in message.blocks or ())), None)
        return replace(blank, sender="self", body=as_block_id(marker)) if marker else None
    typed = read_message(message, identity.user_id)
    written = replace(blank, body=mask(typed.text), files=tuple(map(stored_file, message.files or ())))
    if message.bot_id or message.user in (None, "USLACKBOT"):
        return replace(written, sender="bot")
    if typed.mentions_bot or is_direct(channel):
        words = _PLEASE.sub("", typed.text.lower().strip(" .!?！？"))
        is_no_report = words in _GREETINGS or _FOR_THE_SLASH_COMMAND.fullmatch(words)
        verb = "help" if is_no_report and not (parent or written.files) else _VERBS.get(words, "look")
        written = replace(written, verb=verb, commanded_at=version)
    return replace(written, length=len(unwrap(message.text or "")))


def stored_file(file: File) -> ChatFile:
    name = mask(storable(file.name or file.id))[:200]
    if file.mode == "tombstone":
        return ChatFile(file.id, name, contents=())
    if file.mode == "external":
        return ChatFile(file.id, name, contents=(Attachment(name, problem="kept outside Slack"),))
    url = file.url_private_download or file.url_private
    return ChatFile(file.id, name, url, is_image=(file.mimetype or "").startswith("image/"))


def keep(connection: sa.Connection, thread: threads.StoredThread, message: ChatMessage) -> None:
    chat.hold(connection, message.channel)
    found = chat.find(connection, message.channel, message.ts)
    stored = found[1] if found else None
    current = _newer(stored, message) if stored else message
    if current == stored:
        return
    chat.save(connection, thread.id, current)
    if current.deleted:
        threads.forget_quotes(connection, thread.key)
    elif current.sender == "person":
        redact_seams(connection, thread.id, current.author)


def redact_seams(connection: sa.Connection, thread_id: int, author: str) -> None:
    """Each piece of a split paste was redacted alone, which misses a secret that the cut went through."""
    pieces = [message for message in chat.messages_of(connection, thread_id) if message.author == author]
    for first, second in pairwise(range(len(pieces))):
        if continues(pieces[first], pieces[second]):
            pieces[second] = redacted_across(pieces[first], pieces[second])
            chat.save(connection, thread_id, pieces[second])


def _newer(stored: ChatMessage, arrived: ChatMessage) -> ChatMessage:
    if stored.deleted:
        return stored
    if arrived.deleted:
        return ChatMessage(stored.channel, stored.ts, stored.parent, stored.version, sender=stored.sender, deleted=True)
    if stored.sender == "self" or arrived.version < stored.version:  # the bot records its own edits as it makes them
        return stored
    known = {file.id: file for file in stored.files}
    files = tuple(file if file.contents == () else known.get(file.id, file) for file in arrived.files)
    if arrived.version == stored.version:  # deleting a file is no edit, and a mention's event may lack the files
        return replace(stored, files=files or stored.files)
    commanded_at = stored.commanded_at if arrived.verb == stored.verb else arrived.commanded_at
    return replace(arrived, files=files, commanded_at=commanded_at)
