"""A stored Slack thread, sorted into the thread that is triaged, the bot's own replies, and what people told it."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property
from typing import cast

from bot.conversation.commands import Command, obeyed
from bot.conversation.policy import ReplyKind, Said
from bot.evidence.line_kinds import starts_record
from bot.store.chat import UNSEEN, ChatAction, ChatFile, ChatMessage
from bot.store.replies import Reply
from bot.thread import Message, Role, Thread
from handlers.slack.address import ThreadAddress, is_direct, moment
from handlers.slack.channels import Channel
from handlers.slack.marker import Marker, read_marker
from handlers.slack.split_pastes import continues, joined


def position(ts: str) -> int:
    return int(ts.replace(".", ""))


def split_title(text: str) -> tuple[str, str]:
    """The first line plays the title's part. It also stays in the body if it is all there is, or is output.

    After an opening code block, it is the first line of prose: a thread without a title would pass for a private paste.
    """
    first, _, rest = text.partition("\n")
    if first.startswith("```"):
        prose = "\n".join(text.split("```")[::2])
        return prose.strip().partition("\n")[0].strip(), text
    stays = not rest.strip() or "```" in first or starts_record(first.strip())
    return first.strip(), text if stays else f"\n{rest}"  # the empty line keeps line numbers true


def as_message(role: Role, body: str, files: Sequence[ChatFile]) -> Message:
    screenshots = "\n![image]()" * sum(file.is_image and file.contents is None for file in files)
    attachments = (each for file in files for each in file.contents or ())
    return Message(role, body + screenshots, attachments=tuple(attachments))


def own_replies(stored: Sequence[ChatMessage]) -> dict[str, Marker]:
    own = (message for message in stored if message.sender == "self" and not message.deleted)
    return {message.ts: marker for message in own if (marker := read_marker(message.body))}


class Conversation:
    def __init__(
        self,
        address: ThreadAddress,
        channel: Channel,
        stored: Sequence[ChatMessage],
        actions: Sequence[ChatAction],
        replies: Sequence[Reply],
        wrong_patterns: Collection[str] = (),  # as marked in the queue
    ) -> None:
        self.address = address
        self.channel = channel
        self.is_direct = is_direct(address.channel)
        self.stored = stored
        self.actions = actions
        self.replies = replies  # deleted ones included
        self._wrong_patterns = wrong_patterns
        self.messages = [message for message in stored if not message.deleted and message.version != UNSEEN]
        self.people = [message for message in self.messages if message.sender == "person"]
        opening = next((message for message in stored if message.ts == address.ts), None)
        self.is_deleted = bool(opening and opening.deleted)
        self.has_opening = bool(opening and opening.version != UNSEEN)
        self.reporter = opening.author if opening else next((message.author for message in self.people), "")
        self.own = own_replies(stored)

    @cached_property
    def thread(self) -> Thread:
        messages = list(map(self._message, self._rejoined()))
        if not self.has_opening or not messages:
            messages.insert(0, Message("reporter", ""))
        title, body = split_title(messages[0].body)
        messages[0] = replace(messages[0], body=body)
        thread = Thread(title, tuple(messages), self.channel.repository, name=self.address.key)
        return replace(thread, state="closed") if self._is_resolved else thread

    @cached_property
    def given_commands(self) -> list[Command]:
        given = [(each.commanded_at, each.verb, each.author) for each in self.people if each.commanded_at and each.verb]
        given += ((action.ts, "look", action.author) for action in self.actions if action.kind == "look")
        given += ((action.ts, "wrong", action.author) for action in self._rulings)
        return [
            Command(verb, position(ts), author, self.is_maintainer(author), author == self.reporter)
            for ts, verb, author in sorted(given)
        ]

    @cached_property
    def commands(self) -> tuple[Command, ...]:
        return obeyed(self.given_commands)

    @cached_property
    def summonses(self) -> list[Command]:
        """Those that no reply has followed, so that a burst of them gets one."""
        answered_to = max((position(reply.message_id) for reply in self.replies), default=0)
        return [command for command in self.commands if command.verb == "look" and command.position > answered_to]

    @property
    def summoned_by(self) -> Role | None:
        if any(command.by_maintainer for command in self.summonses):
            return "maintainer"
        return "other" if self.summonses else None

    @cached_property
    def corrections(self) -> list[tuple[str, Reply]]:
        """Each reply that a maintainer marked as wrong, after that maintainer."""
        pressed = {position(action.ts): action.target for action in self._rulings}
        found = []
        for command in (command for command in self.commands if command.verb == "wrong"):
            earlier = [r for r in self.replies if position(r.message_id) < command.position and r.kind != "unchanged"]
            meant = [r for r in earlier if pressed.get(command.position) in (None, r.message_id)]
            found += [(command.author, reply) for reply in meant[-1:]]
        return found

    @property
    def withdrawn(self) -> list[Reply]:
        corrected = [reply for _, reply in self.corrections]
        return [reply for reply in self.replies if reply in corrected or reply.pattern in self._wrong_patterns]

    @property
    def said(self) -> list[Said]:
        """To whoever summons the bot, a deleted or withdrawn reply says nothing, though it counts towards the cap."""
        usable = self.own.keys() - {reply.message_id for reply in self.withdrawn}
        return [
            Said(cast(ReplyKind, r.kind), "" if self.summonses and r.message_id not in usable else r.news, r.message_id)
            for r in self.replies
        ]

    def open_presses(self, kind: str) -> list[ChatAction]:
        """Presses of a button that no maintainer has answered since."""
        answers = (each.ts for each in self.people if each.author != self.reporter and self.is_maintainer(each.author))
        answered_to = max(answers, default="")
        return [action for action in self.actions if action.kind == kind and action.ts > answered_to]

    def is_maintainer(self, member: str) -> bool:
        return member in self.channel.maintainers

    def may_resolve(self, member: str) -> bool:
        return member == self.reporter or self.is_maintainer(member)

    @property
    def last_activity(self) -> str:
        return max([self.address.ts, *(each.version for each in self.people), *(each.ts for each in self.actions)])

    @property
    def fingerprint(self) -> str:
        """Changes with what people write and ask for, and not with what the bot does."""
        posts = [(each.ts, each.body, [len(file.contents or ()) for file in each.files]) for each in self.people]
        return hashlib.sha256(ascii((posts, self.commands)).encode()).hexdigest()[:32]

    @property
    def _rulings(self) -> list[ChatAction]:
        return [action for action in self.actions if action.kind == "wrong" and self.is_maintainer(action.author)]

    @property
    def _is_resolved(self) -> bool:
        """Until someone calls the bot or a maintainer back."""
        fixes = [position(each.ts) for each in self.actions if each.kind == "fixed" and self.may_resolve(each.author)]
        calls = [position(each.ts) for each in self.actions if each.kind == "escalate"]
        if not self.is_direct:  # there, even thanks are addressed to the bot
            calls += (command.position for command in self.commands if command.verb == "look")
        return max(fixes, default=0) > max(calls, default=0)

    def _rejoined(self) -> list[ChatMessage]:
        wholes: list[ChatMessage] = []
        last_of: dict[str, tuple[int, ChatMessage]] = {}  # by author: others may write between two pieces
        for piece in self.messages:
            index, before = last_of.get(piece.author, (0, None))
            if before and continues(before, piece):
                whole = wholes[index]
                wholes[index] = replace(whole, body=joined(whole.body, before, piece), files=whole.files + piece.files)
            else:
                index = len(wholes)
                wholes.append(piece)
            last_of[piece.author] = (index, piece)
        return wholes

    def _message(self, stored: ChatMessage) -> Message:
        role, body = self._role(stored), stored.body
        if role == "self":
            body = "(a reply of the bot's)"
        elif stored.verb not in (None, "look"):
            body = f"/kubetriage {stored.verb}"
        elif stored.verb and role == "maintainer":  # the form in which the delivery policy knows a summons
            body = f"/kubetriage look {body}"
        message = as_message(role, body, stored.files)
        return replace(message, id=stored.ts, author=stored.author, at=moment(stored.ts))

    def _role(self, stored: ChatMessage) -> Role:
        if stored.ts == self.address.ts:
            return "reporter"
        if stored.sender != "person":
            return stored.sender
        if stored.author == self.reporter:
            return "reporter"
        return "maintainer" if self.is_maintainer(stored.author) else "other"
