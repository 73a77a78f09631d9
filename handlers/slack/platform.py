"""One Slack thread, as the platform that the conversation engine reads and writes.

Each change is recorded in the stored transcript as soon as Slack has taken it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import msgspec

from bot.conversation.history import Reply
from bot.conversation.maintainer_posts import CannotPost
from bot.conversation.notices import Notice
from bot.conversation.plan import Edit, Plan, Post, Refer, Retire
from bot.conversation.reconcile import Loaded
from bot.reply.markdown import unchanged_note
from bot.reply.marker import Marker
from bot.reply.phrases import PHRASES
from bot.store import chat, threads
from bot.store.chat import ChatMessage
from handlers.slack import notes
from handlers.slack.address import moment
from handlers.slack.api import SlackRefusal
from handlers.slack.blocks import Block, context, from_markdown, message
from handlers.slack.marker import as_block_id
from handlers.slack.outbox import OutboxItem, enqueue
from handlers.slack.replies import marked, thread_reply
from handlers.slack.services import Services
from handlers.slack.stored_thread import SlackThread, as_reply, position
from handlers.slack.wording import WORDING

_MAX_TITLE_LENGTH = 150
_GONE = ("message_not_found", "cant_update_message", "edit_window_closed", "cant_delete_message")
_CANNOT_POST = ("not_in_channel", "channel_not_found", "is_archived", "restricted_action", "cannot_reply_to_message")


class SlackPlatform:
    name = "slack"

    def __init__(self, services: Services, thread_id: int, read: SlackThread) -> None:
        self._api = services.api
        self._database = services.database
        self._thread_id = thread_id
        self._read = read
        self._address = read.address

    def load(self) -> Loaded:
        read = self._read
        lines = (line.strip("` ") for line in read.thread.messages[0].body.splitlines())
        title = "Direct message" if read.is_direct else read.thread.title or next(filter(None, lines), "(no text)")
        active_at = moment(read.people[-1].ts if read.people else self._address.ts)
        url = self._address.link(self._api.identity.url)
        return Loaded(read.conversation, title[:_MAX_TITLE_LENGTH], url, active_at, read.fingerprint)

    def position(self, message_id: str) -> int:
        return position(message_id)

    def post(self, change: Post | Refer, plan: Plan) -> Reply:
        if isinstance(change, Refer):
            note = unchanged_note(plan.verdict, self._address.link(self._api.identity.url, change.reply.id))
            blocks, marker = marked(from_markdown(note, WORDING[plan.verdict.language].shortened), Marker("unchanged"))
        else:
            blocks, marker = marked(thread_reply(change.text, plan.verdict, direct=self._read.is_direct), change.marker)
        try:
            return self._post(blocks, marker)
        except CannotPost:
            self._answer_privately(f"{WORDING[plan.verdict.language].cannot_post}\n\n{plan.text}")
            raise

    def post_words(self, marker: Marker, text: str) -> Reply:
        return self._post(*marked(from_markdown(text, WORDING["en"].shortened), marker))

    def restore(self, reply: Reply, text: str, plan: Plan) -> Reply | None:
        """Withdrawing it took its words away, so without `text` it can only be shown as outdated."""
        if not (text := text or (plan.text if plan.verdict.key == reply.marker.key else "")):
            self.retire(Retire(reply, "outdated"), plan)
            return None
        blocks = thread_reply(text, replace(plan.verdict, outcome="diagnose"), direct=self._read.is_direct)
        return self._update(reply.id, reply.marker, blocks)

    def edit(self, change: Edit, plan: Plan) -> Reply | None:
        blocks = thread_reply(change.text, plan.verdict, direct=self._read.is_direct)
        return self._update(change.reply.id, change.marker, blocks)

    def retire(self, change: Retire, plan: Plan) -> None:
        """Slack cannot fold a message, so one line takes its place."""
        phrases = PHRASES[plan.verdict.language]
        notice = (phrases.outdated if change.state == "outdated" else phrases.withdrawn).replace("**", "")
        self._update(
            change.reply.id, msgspec.structs.replace(change.reply.marker, state=change.state), [context(notice)]
        )

    def notify(self, notice: Notice, plan: Plan) -> None:
        self.send(notes.of_notice(self._read, notice, plan, self._api.identity.url))

    def send(self, private_notes: Iterable[notes.Note]) -> None:
        for occasion, item in private_notes:
            with self._database.transaction() as connection:
                enqueue(connection, occasion, item, self._thread_id)

    def delete_all(self) -> None:
        for ts, marker in list(self._read.own.items()):
            self._change("chat.delete", ts)
            self._record(ts, marker, deleted=True)

    def _post(self, blocks: Sequence[Block], marker: Marker) -> Reply:
        place = {"channel": self._address.channel, "thread_ts": self._address.ts}
        try:
            return self._record(self._api.call("chat.postMessage", **place, **message(blocks))["ts"], marker)
        except SlackRefusal as refusal:
            if refusal.code.startswith(_CANNOT_POST):
                raise CannotPost(str(refusal)) from refusal
            raise

    def _answer_privately(self, text: str) -> None:
        """The shortcut works where the bot is no member. The thread is then none of its business to keep."""
        with self._database.transaction() as connection:
            for action in (action for action in self._read.actions if action.response_url):
                note = OutboxItem("note", action.author, self._address.channel, text, (), action.response_url)
                enqueue(connection, f"shortcut {action.ts}", note)
            if not self._read.has_replied:
                threads.forget(connection, self._address.key)

    def _update(self, ts: str, marker: Marker, blocks: Sequence[Block]) -> Reply | None:
        blocks, marker = marked(blocks, marker)
        if as_block_id(self._read.own[ts]) == as_block_id(marker):
            return None
        return self._record(ts, marker, deleted=not self._change("chat.update", ts, **message(blocks)))

    def _change(self, method: str, ts: str, **arguments: object) -> bool:
        try:
            self._api.call(method, channel=self._address.channel, ts=ts, **arguments)
        except SlackRefusal as refusal:
            if not refusal.code.startswith(_GONE + _CANNOT_POST):
                raise
            return False
        return True

    def _record(self, ts: str, marker: Marker, *, deleted: bool = False) -> Reply:
        own = ChatMessage(self._address.channel, ts, self._address.ts, ts, sender="self", body=as_block_id(marker))
        with self._database.transaction() as connection:
            chat.save(connection, self._thread_id, replace(own, deleted=deleted))
        self._read.own[ts] = marker
        return as_reply(ts, marker)
