"""Persists what happens in threads, before it is acknowledged. Nothing here calls Slack."""

import sqlalchemy as sa

from bot.store import chat, jobs, threads
from bot.store.chat import ActionKind, ChatAction, ChatMessage
from handlers.slack.address import ThreadAddress, shifted
from handlers.slack.channels import Channels
from handlers.slack.payloads import ButtonPress, Identity, Message, MessageEvent, Shortcut, parse
from handlers.slack.split_pastes import GAP_SECONDS, continues, may_be_continued
from handlers.slack.transcript import keep, redact_seams, transcribe


class Intake:
    def __init__(self, connection: sa.Connection, channels: Channels, identity: Identity) -> None:
        self._connection = connection
        self._channels = channels
        self._identity = identity

    def message(self, document: object) -> None:
        event = parse(document, MessageEvent)
        if event.subtype == "message_deleted":
            if ts := event.deleted_ts:
                under = event.previous_message.thread_ts if event.previous_message else None
                self._take(event.channel, Message(ts, under, "tombstone"), is_new=False)
        else:
            self._take(event.channel, event.message or parse(document, Message), is_new=event.message is None)

    def shortcut(self, shortcut: Shortcut) -> bool:
        """False if the message is none that can be triaged."""
        thread = self._take(shortcut.channel.id, shortcut.message, is_new=False, asked=True)
        if thread:
            ts = shifted(shortcut.action_ts, 0)
            action = ChatAction(ts, shortcut.user.id, "look", shortcut.message.ts, shortcut.response_url)
            chat.add_action(self._connection, thread.id, action)
        return thread is not None

    def press(self, press: ButtonPress, kind: ActionKind) -> bool:
        """False if the bot no longer follows the button's thread."""
        if not press.message or not (thread := self._thread_of(press.channel.id, press.message.thread_ts)):
            return False
        action = ChatAction(shifted(press.actions[0].action_ts, 0), press.user.id, kind, press.message.ts)
        chat.add_action(self._connection, thread.id, action)
        jobs.request(self._connection, thread.key)
        return True

    def _take(
        self, channel: str, message: Message, *, is_new: bool, asked: bool = False
    ) -> threads.StoredThread | None:
        written = transcribe(channel, message, self._identity)
        if not written:
            return None
        settings = self._channels[channel]
        chat.hold(self._connection, channel)
        thread = self._thread_of(channel, written.parent or written.ts) or self._thread_continued_by(written)
        # A reply in a listed channel may overtake the message that it is under, so it is kept too.
        if not (thread or asked or written.verb or (settings.unasked and written.sender == "person")):
            return None
        address = ThreadAddress.parse(thread.key) if thread else ThreadAddress(channel, written.parent or written.ts)
        opens = is_new and written.ts == address.ts and written.sender == "person"
        thread = threads.follow(self._connection, address.key, settings.repository, adopted=opens and settings.unasked)
        keep(self._connection, thread, written)
        if message.parent_user_id and written.parent:
            keep(self._connection, thread, ChatMessage(channel, written.parent, author=message.parent_user_id))
        if written.parent is None and may_be_continued(written):
            self._absorb_early_pieces(thread, written)
        jobs.request(self._connection, thread.key)
        return thread

    def _thread_of(self, channel: str, ts: str | None) -> threads.StoredThread | None:
        if ts is None:
            return None
        found = chat.find(self._connection, channel, ts)
        return threads.find(self._connection, found[0] if found else ThreadAddress(channel, ts).key)

    def _thread_continued_by(self, piece: ChatMessage) -> threads.StoredThread | None:
        """The pieces of a paste that was posted to the channel itself look like new threads."""
        recent = chat.between(self._connection, piece.channel, shifted(piece.ts, -GAP_SECONDS), piece.ts)
        owners = [thread_id for thread_id, before in recent if continues(before, piece)]
        return threads.find(self._connection, owners[-1]) if owners else None

    def _absorb_early_pieces(self, thread: threads.StoredThread, piece: ChatMessage) -> None:
        """Later pieces that overtook this one have opened threads of their own."""
        nearby = chat.between(self._connection, piece.channel, piece.ts, shifted(piece.ts, GAP_SECONDS))
        for other_id in {thread_id for thread_id, after in nearby if continues(piece, after)} - {thread.id}:
            other, messages = threads.find(self._connection, other_id), chat.messages_of(self._connection, other_id)
            if other and not any(message.sender == "self" for message in messages):
                for message in messages:
                    chat.save(self._connection, thread.id, message)
                threads.forget(self._connection, other.key)
                redact_seams(self._connection, thread.id, piece.author)
