"""Gathers what people made of the bot's diagnoses in a thread."""

from bot.conversation.commands import takes_a_turn
from bot.conversation.feedback import Feedback, says_it_is_fixed
from handlers.slack.conversation import Conversation


def gather_marks(conversation: Conversation) -> set[Feedback]:
    patterns = {reply.message_id: reply.pattern for reply in conversation.replies if reply.pattern}
    found = {Feedback(reply.pattern, "wrong", author) for author, reply in conversation.corrections if reply.pattern}
    # A person's last press on a reply is the one that counts.
    presses = {
        (each.target, each.author): each.kind for each in conversation.actions if each.kind in ("fixed", "wrong")
    }
    for (target, author), kind in presses.items():
        if target in patterns and kind == "fixed":
            found.add(Feedback(patterns[target], "fixed" if conversation.may_resolve(author) else "helpful", author))
        elif target in patterns and not conversation.is_maintainer(author):
            found.add(Feedback(patterns[target], "unhelpful", author))
    pattern = None
    for message in conversation.thread.messages:
        if message.id in patterns:
            pattern = patterns[message.id]
        elif message.role in ("maintainer", "other") and takes_a_turn(message.body):
            pattern = None  # a later "that fixed it" may be about their advice
        elif pattern and message.role == "reporter" and says_it_is_fixed(message.body):
            found.add(Feedback(pattern, "fixed", conversation.reporter))
    return found
