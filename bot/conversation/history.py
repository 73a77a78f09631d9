"""A conversation as a platform hands it over, and what the bot has said and been told in it."""

import dataclasses
from bisect import bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from bot.conversation.commands import Command, Verb, is_muted, obeyed
from bot.reply.marker import Marker, Said
from bot.thread import Role, Thread
from bot.verdict import Mark


@dataclass(frozen=True)
class Reply:
    """One of the bot's own posts."""

    id: str
    position: int  # grows along the thread, on the scale of commands and of `Conversation.positions`
    marker: Marker
    posted_at: datetime | None = None
    edited: bool = False  # by a person
    deleted: bool = False  # only the store remembers it


@dataclass(frozen=True)
class Reaction:
    """An emoji on a reply, or a press of a button under it."""

    reply: str
    mark: Mark
    author: str
    by_reporter: bool = False


@dataclass(frozen=True)
class Conversation:
    thread: Thread  # not yet redacted
    positions: Sequence[int]  # of the thread's messages
    replies: Sequence[Reply] = ()
    commands: Sequence[Command] = ()  # as given, whether or not their authors had the right
    reactions: Sequence[Reaction] = ()
    welcome: bool = True  # the bot may open the conversation unasked
    ignored: bool = False  # the repository wants the bot to keep out
    locked: bool = False
    escalated_at: datetime | None = None  # since when someone has been asking for a maintainer
    private: bool = False  # between one person and the bot, so no maintainer can see it
    private_notices: bool = False  # the platform can tell one person something
    folds: bool = True  # the platform can fold the details of a reply


class History:
    def __init__(
        self, conversation: Conversation, marked_wrong: Collection[str] = (), cleared: Collection[str] = ()
    ) -> None:
        """`cleared` are the patterns whose mark as wrong has been taken back."""
        self._positions = conversation.positions
        self.commands = obeyed(conversation.commands)
        self.muted = is_muted(self.commands)
        self.posts = sorted(conversation.replies, key=lambda reply: reply.position)
        self.replies = [reply for reply in self.posts if reply.marker.is_reply]
        self.corrections = [
            (command, reply) for command in self.commands if command.verb == "wrong" for reply in self._meant(command)
        ]
        corrected = [reply for _, reply in self.corrections]
        restored = {
            reply: dataclasses.replace(reply, marker=replace(reply.marker, state="standing"))
            for reply in self.replies
            if reply.marker.state == "wrong" and reply.marker.pattern in cleared and reply not in corrected
        }
        self.restored = [reply for reply in restored.values() if not reply.deleted]
        self.replies = [restored.get(reply, reply) for reply in self.replies]
        self.withdrawn = [
            reply
            for reply in self.replies
            if reply in corrected or reply.marker.state == "wrong" or reply.marker.pattern in marked_wrong
        ]
        self.wrong_patterns = {*marked_wrong, *filter(None, (reply.marker.pattern for reply in self.withdrawn))}
        self.visible = [reply for reply in self.replies if not reply.deleted and reply not in self.withdrawn]
        self.summonses = self.unanswered("look", self.replies)

    @property
    def summoned_by(self) -> Role | None:
        if any(command.by_maintainer for command in self.summonses):
            return "maintainer"
        return "other" if self.summonses else None

    @property
    def said(self) -> list[Said]:
        """To whoever summons the bot, a deleted or withdrawn reply says nothing, though it counts towards the cap."""
        return [
            self._said(reply, replace(reply.marker, key="") if self.summonses and reply not in self.visible else None)
            for reply in self.replies
        ]

    @property
    def readable(self) -> list[Said]:
        """The replies that the reporter can still read and answer."""
        return [self._said(reply) for reply in self.visible]

    def unanswered(self, verb: Verb, answers: Sequence[Reply]) -> list[Command]:
        """Any later answer is the answer, so a burst of commands gets one."""
        answered_to = max((reply.position for reply in answers), default=-1)
        return [command for command in self.commands if command.verb == verb and command.position > answered_to]

    def _said(self, reply: Reply, marker: Marker | None = None) -> Said:
        return Said(marker or reply.marker, bisect_right(self._positions, reply.position) - 1, reply.id)

    def _meant(self, wrong: Command) -> list[Reply]:
        """The reply that a button belongs to, or the last one before the command."""
        earlier = (reply for reply in self.replies if reply.position < wrong.position)
        advice = [reply for reply in earlier if reply.marker.kind not in ("unchanged", "security")]
        return [reply for reply in advice if wrong.target in (None, reply.id)][-1:]
