"""An issue and its comments, sorted into the thread that is triaged, the bot's own comments, and commands."""

import hashlib
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from bot.conversation.commands import Command, parse_commands
from bot.conversation.history import Reply
from bot.reply.marker import Marker
from bot.thread import Message, Role, Thread, takes_a_turn
from handlers.github.address import IssueAddress
from handlers.github.marker import digest_of, split_marker
from handlers.github.payloads import GHOST, Comment, Issue, Post
from handlers.github.people import is_bot
from handlers.repo_config.settings import RepositorySettings

OPENING_POST = 0  # its position; a comment's position is its id
_HIDDEN = "(hidden)"  # a hidden comment is no evidence, but its commands count, and so does that a maintainer spoke


@dataclass(frozen=True)
class OwnComment:
    comment: Comment
    marker: Marker
    text: str

    @property
    def id(self) -> int:
        return self.comment.id

    @property
    def reply(self) -> Reply:
        edited = self.marker.digest != digest_of(self.text)
        return Reply(str(self.id), self.id, self.marker, self.comment.created_at, edited)


@dataclass(frozen=True)
class IssueThread:
    issue: Issue
    comments: tuple[Comment, ...]
    thread: Thread  # not yet redacted; its messages are the issue and then `comments`
    own: tuple[OwnComment, ...]
    commands: tuple[Command, ...]

    def written_by(self, *roles: Role) -> list[Comment]:
        messages = self.thread.messages[1:]
        return [comment for comment, message in zip(self.comments, messages, strict=True) if message.role in roles]

    def with_thread(self, thread: Thread) -> "IssueThread":
        return replace(self, thread=thread)

    def fingerprint(self, own_labels: Collection[str]) -> str:
        """Changes with what people do, and not with what the bot does."""
        labels = sorted(label for label in self.thread.labels if label.lower() not in own_labels)
        posts = [(m.id, m.body) for m in self.thread.messages if m.role not in ("self", "bot")]
        whole = (self.thread.title, self.thread.state, self.issue.locked, labels, posts)
        return hashlib.sha256(ascii(whole).encode()).hexdigest()[:32]


def read_issue(
    address: IssueAddress,
    issue: Issue,
    comments: Sequence[Comment],
    *,
    login: str,
    settings: RepositorySettings,
    by_maintainer: Callable[[Post], bool],
) -> IssueThread:
    def role_of(post: Post, marker: Marker | None) -> Role:
        # With a personal token the bot shares an account with a person, whose own comments have no marker.
        if marker and post.author.login.lower() == login.lower():
            return "self"
        if is_bot(post.author, settings):
            return "bot"
        if post.author.login == issue.author.login != GHOST.login:
            return "reporter"
        return "maintainer" if by_maintainer(post) else "other"

    ordered = tuple(sorted({comment.id: comment for comment in comments}.values(), key=lambda comment: comment.id))
    messages, own, commands = [], [], []
    posts: list[tuple[int, Post]] = [(OPENING_POST, issue), *((comment.id, comment) for comment in ordered)]
    for position, post in posts:
        marker, text = split_marker(post.text)
        role = "reporter" if post is issue else role_of(post, marker)
        author = post.author.login
        body = text if role == "self" else post.text
        if role != "self" and isinstance(post, Comment) and post.is_hidden:
            body = _HIDDEN if role == "maintainer" and takes_a_turn(body) else ""
        messages.append(Message(role, body, str(position), author, post.created_at))
        if role == "self" and marker and isinstance(post, Comment):
            own.append(OwnComment(post, marker, text))
        elif not is_bot(post.author, settings):
            for verb in parse_commands(post.text):
                commands.append(Command(verb, position, author, by_maintainer(post), role == "reporter"))
    thread = Thread(
        title=issue.title,
        messages=tuple(messages),
        repo=address.repository,
        labels=issue.label_names,
        state="closed" if issue.state == "closed" else "open",
        name=str(address),
    )
    return IssueThread(issue, ordered, thread, tuple(own), tuple(commands))
