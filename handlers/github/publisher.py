"""Every change that the bot makes to one issue.

A job can die between any two calls. So each change is made before the one that would stop it from being tried
again: a label goes on before its comment is posted, and comes off before its comment is folded.
"""

from collections.abc import Collection
from itertools import pairwise
from typing import Literal

from msgspec.structs import replace

from bot.conversation.commands import takes_a_turn
from handlers.github.conversation import Conversation, OwnComment
from handlers.github.labels import Labeller
from handlers.github.marker import Marker, digest_of, fitted, folded, with_marker
from handlers.github.repository import Repository


class Publisher:
    def __init__(self, repository: Repository, conversation: Conversation, labeller: Labeller) -> None:
        self._repository = repository
        self._conversation = conversation
        self._labeller = labeller
        self.own = {own.id: own for own in conversation.own}  # kept up to date with each change

    @property
    def standing(self) -> OwnComment | None:
        return next(reversed(self._standing_replies()), None)

    def post(self, marker: Marker, text: str) -> OwnComment:
        text = fitted(text)
        self._labeller.add(self._labeller.label_of(marker))
        comment = self._repository.post_comment(self._conversation.issue.number, with_marker(marker, text))
        self.own[comment.id] = OwnComment(comment, replace(marker, digest=digest_of(text)), text)
        return self.own[comment.id]

    def revise(self, comment_id: int, marker: Marker, text: str) -> None:
        """Leaves alone a comment that a person has deleted, withdrawn or edited."""
        own, text = self.own.get(comment_id), fitted(text)
        if not own or own.marker.state == "wrong" or (own.marker.state == "standing" and own.edited_by_hand):
            return
        if own.marker.state == "outdated" and marker.kind == "diagnose":
            self._labeller.add(self._labeller.label_of(marker))
        if own.marker != replace(marker, digest=digest_of(text)):
            self._rewrite(own, marker, text)
        self.retire_all_but(self.own[comment_id])

    def retire_all_but(self, kept: OwnComment | None) -> None:
        for own in self._standing_replies():
            if kept and own.id != kept.id:
                self._fold(own, "outdated", keep_label=self._labeller.label_of(kept.marker))

    def withdraw(self, comment_ids: Collection[int]) -> None:
        for own in list(self.own.values()):
            if own.id in comment_ids and own.marker.state != "wrong":
                self._fold(own, "wrong", keep_label=None)

    def remove_doubles(self) -> list[int]:
        """GitHub can store a comment after we have given up on the POST, looked for it, and posted it again."""
        speakers = self._conversation.written_by("self", "reporter", "maintainer", "other")
        neighbours = pairwise(self.own.get(comment.id) for comment in speakers)
        doubles = [second.id for first, second in neighbours if first and second and first.marker == second.marker]
        for comment_id in doubles:
            self._repository.delete_comment(comment_id)
            del self.own[comment_id]
        return doubles

    def acknowledge_switches(self) -> None:
        switches = {command.position for command in self._conversation.commands if command.verb in ("mute", "unmute")}
        for comment in self._conversation.comments:
            if comment.id in switches and not comment.reactions.thumbs_up:
                self._repository.thumbs_up(comment.id)

    def unlabel_answered_request(self) -> None:
        request = self.standing
        if request and request.marker.kind == "ask":
            later = (comment for comment in self._conversation.written_by("reporter") if comment.id > request.id)
            if answers := [comment.created_at for comment in later if takes_a_turn(comment.text)]:
                self._labeller.remove(self._labeller.label_of(request.marker), answered_at=answers[-1])

    def _standing_replies(self) -> list[OwnComment]:
        replies = (own for own in self.own.values() if own.marker.kind in ("ask", "diagnose", "security"))
        return [own for own in replies if own.marker.state == "standing"]

    def _fold(self, own: OwnComment, state: Literal["outdated", "wrong"], keep_label: str | None) -> None:
        if (label := self._labeller.label_of(own.marker)) != keep_label:
            self._labeller.remove(label)
        self._rewrite(own, replace(own.marker, state=state), folded(own.text, state))

    def _rewrite(self, own: OwnComment, marker: Marker, text: str) -> None:
        self._repository.edit_comment(own.id, with_marker(marker, text))
        self.own[own.id] = OwnComment(own.comment, replace(marker, digest=digest_of(text)), text)
