"""What the bot has said in an issue, from its comments there and from the store's memory of deleted ones."""

from collections.abc import Collection, Iterable, Sequence
from typing import cast, get_args

from bot.conversation.commands import Command, Verb
from bot.conversation.policy import ReplyKind, Said
from bot.store.replies import Reply
from bot.thread import Role
from handlers.github.conversation import OwnComment


def as_reply(own: OwnComment) -> Reply:
    return Reply(str(own.id), own.marker.kind, own.marker.news, own.marker.pattern, own.comment.created_at)


class History:
    def __init__(
        self,
        commands: Sequence[Command],
        comments: Collection[OwnComment],
        remembered: Iterable[Reply],
        marked_wrong: Collection[str] = (),
    ) -> None:
        self._commands = commands
        visible = {own.id: as_reply(own) for own in comments}
        # A transfer gives comments new ids, so one that is still visible under another id is not a deleted one.
        shown = {(reply.kind, reply.news, reply.posted_at) for reply in visible.values()}
        deleted = {int(r.message_id): r for r in remembered if (r.kind, r.news, r.posted_at) not in shown}
        self._replies = dict(sorted((deleted | visible).items()))
        withdrawn = {own.id for own in comments if own.marker.state == "wrong"}
        withdrawn |= {id_ for id_, reply in self._replies.items() if reply.pattern in marked_wrong}
        self.wrong_ids = withdrawn | {int(reply.message_id) for _, reply in self.corrections}
        self._usable = visible.keys() - self.wrong_ids

    @property
    def has_spoken(self) -> bool:
        return any(reply.kind in get_args(ReplyKind) for reply in self._replies.values())

    @property
    def noted_secrets(self) -> set[str]:
        """The kinds that have had a comment of their own."""
        return {kind for reply in self._replies.values() if reply.kind == "secret" for kind in reply.news.split(",")}

    @property
    def summoned_by(self) -> Role | None:
        waiting = self.unanswered("look", get_args(ReplyKind))
        if any(command.by_maintainer for command in waiting):
            return "maintainer"
        return "other" if waiting else None

    @property
    def said(self) -> list[Said]:
        """To whoever summons the bot, a deleted or withdrawn reply says nothing, though it counts towards the cap."""
        summoned = self.summoned_by is not None
        return [
            Said(cast(ReplyKind, reply.kind), "" if summoned and id_ not in self._usable else reply.news, str(id_))
            for id_, reply in self._replies.items()
            if reply.kind in get_args(ReplyKind)
        ]

    @property
    def corrections(self) -> list[tuple[Command, Reply]]:
        """Each `wrong` command with the reply that it is about: the last one before it."""
        found = []
        for command in self._commands:
            earlier = [
                r for id_, r in self._replies.items() if id_ < command.position and r.kind in ("ask", "diagnose")
            ]
            if command.verb == "wrong" and earlier:
                found.append((command, earlier[-1]))
        return found

    @property
    def wrong_patterns(self) -> set[str]:
        return {reply.pattern for id_, reply in self._replies.items() if reply.pattern and id_ in self.wrong_ids}

    def unanswered(self, verb: Verb, answers: Sequence[str]) -> list[Command]:
        """Any later comment of the right kind is the answer, so a burst of commands gets one."""
        answered_to = max((id_ for id_, reply in self._replies.items() if reply.kind in answers), default=-1)
        return [command for command in self._commands if command.verb == verb and command.position > answered_to]
