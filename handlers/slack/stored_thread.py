"""A stored Slack thread, sorted into the thread that is triaged, the bot's own replies, and what people told it."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from bot.conversation.commands import Command, Verb, obeyed
from bot.conversation.history import Conversation, Reaction, Reply
from bot.evidence.line_kinds import starts_record
from bot.reply.marker import Marker
from bot.store.chat import UNSEEN, ChatAction, ChatFile, ChatMessage
from bot.thread import Message, Role, Thread
from bot.verdict import Mark
from handlers.slack.address import ThreadAddress, is_direct, moment
from handlers.slack.channels import Channel
from handlers.slack.marker import read_marker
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


def as_reply(ts: str, marker: Marker) -> Reply:
    return Reply(ts, position(ts), marker, moment(ts))


def own_replies(stored: Sequence[ChatMessage]) -> dict[str, Marker]:
    own = (message for message in stored if message.sender == "self" and not message.deleted)
    return {message.ts: marker for message in own if (marker := read_marker(message.body))}


class SlackThread:
    def __init__(
        self,
        address: ThreadAddress,
        channel: Channel,
        stored: Sequence[ChatMessage],
        actions: Sequence[ChatAction],
        has_replied: bool = False,  # even if the reply has been deleted since
    ) -> None:
        self.address = address
        self.channel = channel
        self.is_direct = is_direct(address.channel)
        self.stored = stored
        self.actions = actions
        self.messages = [message for message in stored if not message.deleted and message.version != UNSEEN]
        self.people = [message for message in self.messages if message.sender == "person"]
        opening = next((message for message in stored if message.ts == address.ts), None)
        self.is_deleted = bool(opening and opening.deleted)
        self.has_opening = bool(opening and opening.version != UNSEEN)
        self.reporter = opening.author if opening else next((message.author for message in self.people), "")
        self.own = own_replies(stored)
        self.has_replied = has_replied or bool(self.own)

    @cached_property
    def thread(self) -> Thread:
        messages = list(map(self._message, self._rejoined()))
        if not self.has_opening or not messages:
            messages.insert(0, Message("reporter", ""))
        title, body = split_title(messages[0].body)
        messages[0] = replace(messages[0], body=body)
        thread = Thread(title, tuple(messages), self.channel.repository, name=self.address.key)
        return replace(thread, state="closed") if self._is_resolved else thread

    @property
    def conversation(self) -> Conversation:
        answers = (each.ts for each in self.people if each.author != self.reporter and self.is_maintainer(each.author))
        from_queue = (
            ts for ts, marker in self.own.items() if (marker.kind, marker.state) == ("maintainer", "standing")
        )
        answered_to = max([*answers, *from_queue], default="")
        calls = (moment(each.ts) for each in self.actions if each.kind == "escalate" and each.ts > answered_to)
        return Conversation(
            self.thread,
            [position(message.id or self.address.ts) for message in self.thread.messages],
            [as_reply(ts, marker) for ts, marker in self.own.items()],
            self.commands,
            list(self._reactions()),
            welcome=self.channel.unasked,
            escalated_at=next(calls, None),
            private=self.is_direct,
            private_notices=True,
            folds=False,
        )

    @cached_property
    def commands(self) -> list[Command]:
        given: list[tuple[str, Verb, str, str | None]] = [
            (each.commanded_at, each.verb, each.author, None) for each in self.people if each.commanded_at and each.verb
        ]
        for action in self.actions:
            if action.kind == "look":
                given.append((action.ts, "look", action.author, None))
            elif action.kind == "wrong" and self.is_maintainer(action.author):
                given.append((action.ts, "wrong", action.author, action.target))
        return [
            Command(verb, position(ts), author, self.is_maintainer(author), author == self.reporter, target)
            for ts, verb, author, target in sorted(given, key=lambda each: each[:3])
        ]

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
        return hashlib.sha256(ascii((posts, obeyed(self.commands))).encode()).hexdigest()[:32]

    def _reactions(self) -> Iterator[Reaction]:
        """A person's last press on a reply is the one that counts. A maintainer's Wrong is a command."""
        presses = {(each.target, each.author): each.kind for each in self.actions if each.kind in ("fixed", "wrong")}
        for (reply, author), kind in presses.items():
            mark: Mark = "unhelpful" if kind == "wrong" else "fixed" if self.may_resolve(author) else "helpful"
            if kind == "fixed" or not self.is_maintainer(author):
                yield Reaction(reply, mark, author, author == self.reporter)

    @property
    def _is_resolved(self) -> bool:
        """Until someone calls the bot or a maintainer back."""
        fixes = [position(each.ts) for each in self.actions if each.kind == "fixed" and self.may_resolve(each.author)]
        calls = [position(each.ts) for each in self.actions if each.kind == "escalate"]
        if not self.is_direct:  # there, even thanks are addressed to the bot
            calls += (command.position for command in obeyed(self.commands) if command.verb == "look")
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
