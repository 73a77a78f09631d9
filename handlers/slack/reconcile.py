"""The job for a thread. Events have filled the store; this completes the copy if Slack allows, and reconciles it."""

import logging
from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.conversation.maintainer_posts import CannotPost
from bot.conversation.notices import private_warnings
from bot.conversation.reconcile import reconcile
from bot.jobs.errors import JobError
from bot.store import chat, maintainer_replies, replies, retention, threads
from bot.store.chat import ChatMessage
from bot.store.database import now
from handlers.slack import notes
from handlers.slack.address import ThreadAddress, moment
from handlers.slack.api import SlackRefusal
from handlers.slack.files import is_unread, read_file
from handlers.slack.platform import SlackPlatform
from handlers.slack.services import Services
from handlers.slack.split_pastes import GAP_SECONDS, may_be_continued
from handlers.slack.stored_thread import SlackThread
from handlers.slack.transcript import keep, transcribe

log = logging.getLogger(__name__)

KEEP_MESSAGES_FOR = timedelta(days=30)
MAX_FILES = 20  # in one thread; the latest are read


class Reconciler:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._database = services.database

    def work(self, subject: str) -> float | None:
        address = ThreadAddress.parse(subject)
        with self._database.transaction() as connection:
            followed = threads.find(connection, address.key)
            if followed and followed.removed:
                retention.empty(connection, [followed.id])
        if not followed or followed.removed:
            return None
        conversation = self._load(followed)
        if wait := _seconds_until_whole(conversation):
            return wait
        again_in = None
        is_ours = followed.adopted or conversation.has_replied or conversation.commands
        if is_ours and not conversation.is_deleted and not self._is_only_expiring(followed, conversation):
            self._catch_up(followed, conversation)
            conversation = self._read_files(followed, self._load(followed))
            if not conversation.is_deleted:
                again_in = self._reconcile(followed, conversation)
        elif not is_ours:
            self._warn_of_secrets(followed, conversation)
        if conversation.is_deleted:
            self._erase(followed, conversation)
        expires_in = self._expire(followed, conversation)
        return again_in.total_seconds() if again_in else expires_in

    def _load(self, followed: threads.StoredThread) -> SlackThread:
        address = ThreadAddress.parse(followed.key)
        with self._database.transaction() as connection:
            stored, actions = chat.messages_of(connection, followed.id), chat.actions_of(connection, followed.id)
            has_replied = bool(replies.of_thread(connection, followed.id))
        return SlackThread(address, self._services.channels[address.channel], stored, actions, has_replied)

    def _reconcile(self, followed: threads.StoredThread, conversation: SlackThread) -> timedelta | None:
        platform = SlackPlatform(self._services, followed.id, conversation)
        policy = self._services.channels.policy(conversation.address.channel)
        knowledge = partial(self._services.knowledge, conversation.channel.repository)
        advisor = self._services.advisor(conversation.channel.repository, ["slack"])
        try:
            result = reconcile(platform, self._database, followed, policy, knowledge, advisor)
        except CannotPost as refusal:
            log.info("%s: %s", followed.key, refusal)
            return None
        verdict, decision = result.plan.verdict, result.plan.decision
        platform.send(notes.of_presses(conversation, verdict.language))
        platform.send(notes.of_missing_history(conversation, verdict.language))
        if result.changed or decision.action == "post":
            log.info("%s: %s, %s (%s)", followed.key, verdict.outcome, decision.action, decision.reason)
        return result.again_in

    def _is_only_expiring(self, followed: threads.StoredThread, conversation: SlackThread) -> bool:
        reading = followed.reading
        is_read = reading and reading.fingerprint == conversation.fingerprint and reading.state != "draft"
        if not is_read or _time_left(conversation) > 0:
            return False
        with self._database.reading() as connection:
            return all(each.state != "waiting" for each in maintainer_replies.of_thread(connection, followed.id))

    def _catch_up(self, followed: threads.StoredThread, conversation: SlackThread) -> None:
        """History fills in what came before the bot, and what it missed. Only the first is worth waiting for."""
        address, api = conversation.address, self._services.api
        seen: set[str] = set()
        try:
            for page in api.history(address):
                written = [each for message in page if (each := transcribe(address.channel, message, api.identity))]
                seen.update(message.ts for message in page)
                with self._database.transaction() as connection:
                    for message in written:
                        keep(connection, followed, message)
        except JobError as error:
            if not (conversation.has_opening or seen or isinstance(error, SlackRefusal)):
                raise
            log.info("%s goes on without its history: %s", followed.key, error)
        newest = max(seen, default="")  # history may lag behind events, so it shows only earlier deletions
        with self._database.transaction() as connection:
            for message in conversation.messages:
                if message.parent == address.ts and message.ts < newest and message.ts not in seen:
                    keep(connection, followed, ChatMessage(address.channel, message.ts, deleted=True))

    def _read_files(self, followed: threads.StoredThread, conversation: SlackThread) -> SlackThread:
        """Only the reporter's files are evidence."""
        own = [
            (each, file) for each in conversation.people if each.author == conversation.reporter for file in each.files
        ]
        unread = [(message, file) for message, file in own[-MAX_FILES:] if is_unread(file)]
        for message, file in unread:
            read = read_file(self._services.api, file, self._services.knowledge(followed.repository))
            with self._database.transaction() as connection:  # the message may have changed meanwhile
                chat.hold(connection, message.channel)
                if found := chat.find(connection, message.channel, message.ts):
                    files = tuple(read if each == file else each for each in found[1].files)
                    chat.save(connection, found[0], replace(found[1], files=files))
        return self._load(followed) if unread else conversation

    def _warn_of_secrets(self, followed: threads.StoredThread, conversation: SlackThread) -> None:
        if self._services.channels.policy(conversation.address.channel).mode != "shadow":
            url, warnings = self._services.api.identity.url, private_warnings(conversation.thread)
            SlackPlatform(self._services, followed.id, conversation).send(
                notes.of_secret(conversation, warning, "en", url) for warning in warnings
            )

    def _erase(self, followed: threads.StoredThread, conversation: SlackThread) -> None:
        """Whoever deletes a report also takes back what the bot quoted of it."""
        SlackPlatform(self._services, followed.id, conversation).delete_all()
        with self._database.transaction() as connection:
            chat.hold(connection, conversation.address.channel)
            threads.forget(connection, followed.key)
            emptied = threads.follow(connection, followed.key, followed.repository, adopted=False)
            keep(connection, emptied, ChatMessage(conversation.address.channel, conversation.address.ts, deleted=True))

    def _expire(self, followed: threads.StoredThread, conversation: SlackThread) -> float | None:
        """The seconds until the stored messages are dropped. If the thread wakes later, history brings them back."""
        if (left := _time_left(conversation)) > 0:
            return left
        with self._database.transaction() as connection:
            chat.hold(connection, conversation.address.channel)
            if chat.messages_of(connection, followed.id) != conversation.stored:
                return 1  # something has just arrived
            chat.forget_messages(connection, followed.id)
            if not conversation.has_replied and (not followed.reading or followed.reading.state == "ignored"):
                threads.forget(connection, followed.key)
        return None


def _time_left(conversation: SlackThread) -> float:
    return (moment(conversation.last_activity) + KEEP_MESSAGES_FOR - now()).total_seconds()


def _seconds_until_whole(conversation: SlackThread) -> float:
    """A long message may be the first piece of a paste."""
    if not conversation.people or not may_be_continued(last := conversation.people[-1]):
        return 0
    left = GAP_SECONDS - (now() - moment(last.ts)).total_seconds()
    return left if 0 < left <= 2 * GAP_SECONDS else 0  # a clock that is far off must not hold the reply up
