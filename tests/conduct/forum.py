"""A third platform, in memory. It shows what a platform must supply, and that the engine needs nothing else."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from bot.conversation.commands import Command, parse_commands
from bot.conversation.history import Conversation, Reply
from bot.conversation.notices import SecretWarning
from bot.conversation.plan import Refer
from bot.conversation.reconcile import Loaded
from bot.reply.markdown import secret_warning, unchanged_note
from bot.reply.marker import Marker
from bot.thread import Message, Thread

START = datetime(2026, 1, 1, tzinfo=UTC)


@dataclass
class Post:
    role: str
    text: str
    marker: Marker | None = None


class Topic:
    name = "forum"

    def __init__(self, title, body):
        self.title = title
        self.posts = [Post("reporter", body)]

    def load(self):
        placed = list(enumerate(self.posts))
        messages = tuple(Message(post.role, post.text, str(at), post.role, self._time(at)) for at, post in placed)
        commands = [
            Command(verb, at, post.role, post.role == "maintainer", post.role == "reporter")
            for at, post in placed
            if not post.marker
            for verb in parse_commands(post.text)
        ]
        replies = [self._reply(at) for at, post in placed if post.marker]
        conversation = Conversation(Thread(self.title, messages), range(len(messages)), replies, commands)
        people = [at for at, post in placed if not post.marker]
        return Loaded(conversation, self.title, "https://forum.example/t/1", self._time(people[-1]), str(people))

    def position(self, message_id):
        return int(message_id)

    def post(self, change, plan):
        if isinstance(change, Refer):
            return self._add(Marker("unchanged"), unchanged_note(plan.verdict, f"#{change.reply.id}"))
        return self._add(change.marker, change.text)

    def edit(self, change, plan):
        self.posts[change.reply.position] = Post("self", change.text, change.marker)
        return self._reply(change.reply.position)

    def retire(self, change, plan):
        post = self.posts[change.reply.position]
        post.marker = replace(post.marker, state=change.state)

    def notify(self, notice, plan):
        if isinstance(notice, SecretWarning):
            marker = Marker("secret", ",".join(notice.kinds))
            return self._add(marker, secret_warning(notice.kinds, plan.verdict.language))
        return None

    def _add(self, marker, text):
        self.posts.append(Post("self", text, marker))
        return self._reply(len(self.posts) - 1)

    def _reply(self, at):
        return Reply(str(at), at, self.posts[at].marker, self._time(at))

    def _time(self, at):
        return START + timedelta(minutes=at)
