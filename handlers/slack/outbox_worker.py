"""The job for an item: it gets an answer or a note to one person, or shares their answer."""

import logging
from contextlib import suppress
from typing import Any

import msgspec

from bot.jobs.errors import JobError
from bot.store import outbox
from bot.store.database import now
from handlers.slack.address import is_direct
from handlers.slack.answers import Answers
from handlers.slack.api import SlackRefusal
from handlers.slack.blocks import Block, from_markdown, message
from handlers.slack.outbox import OUTBOX_JOB, OutboxItem
from handlers.slack.replies import reply_blocks
from handlers.slack.services import Services
from handlers.slack.wording import WORDING

log = logging.getLogger(__name__)

KEEP_SECONDS = 3600  # how long an answer can be shared, and a repeated delivery is recognised


class OutboxWorker:
    def __init__(self, services: Services, answers: Answers) -> None:
        self._services = services
        self._api = services.api
        self._answers = answers

    def work(self, name: str) -> float | None:
        key, database = f"{OUTBOX_JOB}:{name}", self._services.database
        with database.transaction() as connection:
            entry = outbox.find(connection, key)
        if entry and not entry.done_at:
            try:
                kept = self._run(key, msgspec.convert(entry.content, OutboxItem))
            except SlackRefusal as refusal:
                log.warning("%s is dropped: %s", key, refusal)
                kept = None
            with database.transaction() as connection:
                outbox.finish(connection, key, msgspec.to_builtins(kept))
        if not entry or entry.thread_id:
            return None
        if (left := KEEP_SECONDS - (now() - (entry.done_at or now())).total_seconds()) > 0:
            return left
        with database.transaction() as connection:
            outbox.forget(connection, key)
        return None

    def _run(self, key: str, item: OutboxItem) -> OutboxItem | None:
        """Returns the item that the answer's share button would start."""
        if item.kind in ("command", "paste"):
            return self._answer(key, item)
        if item.kind == "digest":
            if digest := self._answers.queue.summary(item.channel):
                blocks = from_markdown(digest, WORDING[item.language].shortened)
                self._api.call("chat.postMessage", channel=item.channel, **message(blocks))
            return None
        if item.kind == "share":
            self._share(item)
            return None
        note = message(from_markdown(item.text, WORDING[item.language].shortened))
        # A warning must reach someone who has left, and only a direct message stays.
        ways = (self._directly, self._in_place) if item.kind == "warning" else (self._in_place, self._directly)
        try:
            ways[0](item, note)
        except SlackRefusal:
            ways[1](item, note)
        return None

    def _answer(self, key: str, item: OutboxItem) -> OutboxItem | None:
        answer = self._answers.to(item)
        is_open = self._services.channels.policy(item.channel).mode == "auto"
        shareable = answer.may_be_shared and is_open
        text = f"{answer.warning}\n\n{answer.text}"
        labels = {"share": WORDING[answer.language].share} if shareable else {}
        with suppress(SlackRefusal):  # a dialog can stay open for longer than its response address lasts
            self._in_place(item, message(reply_blocks(text, answer.language, labels, key, answer.hint)))
            sharing = OutboxItem("share", item.user, item.channel, answer.text, language=answer.language)
            return sharing if shareable else None
        self._directly(item, message(reply_blocks(text, answer.language, {}, key, answer.hint)))
        return None

    def _share(self, item: OutboxItem) -> None:
        credit = {"type": "mrkdwn", "text": WORDING[item.language].shared_by.format(f"<@{item.user}>")}
        blocks: list[Block] = reply_blocks(item.text, item.language, {}, "")
        blocks[-1]["elements"].insert(0, credit)
        in_public = {"response_type": "in_channel", "replace_original": False}
        self._api.respond(item.response_url or "", message(blocks) | in_public)
        with suppress(JobError):  # another attempt would share it twice
            self._api.respond(item.response_url or "", {"delete_original": True})  # Slack wants this key alone

    def _in_place(self, item: OutboxItem, content: dict[str, Any]) -> None:
        if item.response_url:
            self._api.respond(item.response_url, content | {"response_type": "ephemeral", "replace_original": False})
        else:
            method = "chat.postMessage" if is_direct(item.channel) else "chat.postEphemeral"
            user = None if is_direct(item.channel) else item.user
            self._api.call(method, channel=item.channel, user=user, thread_ts=item.thread_ts, **content)

    def _directly(self, item: OutboxItem, content: dict[str, Any]) -> None:
        self._api.call("chat.postMessage", channel=item.user, **content)
