"""Replies that a maintainer wrote and the bot posted for them. They count as the maintainer's, not as the bot's."""

from collections.abc import Mapping
from dataclasses import replace

from bot.conversation.history import Conversation
from bot.reply.echo import plain_text
from bot.thread import Message


class CannotPost(Exception):
    """The platform will never take this post, so there is no use in trying again."""


def signed(text: str, author: str) -> str:
    """The post comes from the bot's account, so it says whose words it holds."""
    return f"{text.rstrip()}\n\n*Written by {plain_text(author)}, a maintainer, and posted by kubetriage.*\n"


def credited(conversation: Conversation, authors: Mapping[str, str], texts: Mapping[str, str]) -> Conversation:
    """`authors` is by each post's key, and `texts` by its id. One that was just made is not among the messages yet."""
    posts = {post.id: post for post in conversation.replies if post.marker.kind == "maintainer"}
    if not posts:
        return conversation
    messages, positions = list(conversation.thread.messages), list(conversation.positions)
    for post in posts.values():
        if all(message.id != post.id for message in messages):
            messages.append(Message("self", "", post.id, at=post.posted_at))
            positions.append(post.position)
    for index, message in enumerate(messages):
        if (own := posts.get(message.id or "")) and own.marker.state == "standing":
            body = message.body if own.edited else texts.get(own.id) or message.body
            messages[index] = replace(message, role="maintainer", author=authors.get(own.marker.key, ""), body=body)
    return replace(conversation, thread=replace(conversation.thread, messages=tuple(messages)), positions=positions)
