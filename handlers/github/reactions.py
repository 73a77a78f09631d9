"""Gathers what people made of the bot's diagnoses. Reactions have no webhook, so each reading looks for them."""

from collections.abc import Iterable

from bot.conversation.commands import takes_a_turn
from bot.conversation.feedback import Feedback, Mark, says_it_is_fixed
from handlers.github.conversation import Conversation, OwnComment
from handlers.github.history import History
from handlers.github.repository import Repository

_MARKS: dict[str, Mark] = {
    "+1": "helpful",
    "heart": "helpful",
    "hooray": "helpful",
    "rocket": "helpful",
    "-1": "unhelpful",
    "confused": "unhelpful",
}


def gather_feedback(
    repository: Repository, conversation: Conversation, own: Iterable[OwnComment], history: History
) -> set[Feedback]:
    found = {
        Feedback(reply.pattern, "wrong", command.author) for command, reply in history.corrections if reply.pattern
    }
    diagnoses = {each.id: each for each in own if each.marker.pattern}
    for diagnosis in diagnoses.values():
        for reaction in repository.reactions(diagnosis.id) if diagnosis.comment.reactions.total_count else ():
            if diagnosis.marker.pattern and reaction.user and reaction.content in _MARKS:
                found.add(Feedback(diagnosis.marker.pattern, _MARKS[reaction.content], reaction.user.login))
    return found | _fixes(conversation, diagnoses)


def _fixes(conversation: Conversation, diagnoses: dict[int, OwnComment]) -> set[Feedback]:
    """A reporter's "that fixed it" is about the bot only if no other person has spoken since its diagnosis."""
    found, pattern = set(), None
    for comment, message in zip(conversation.comments, conversation.thread.messages[1:], strict=True):
        if comment.id in diagnoses:
            pattern = diagnoses[comment.id].marker.pattern
        elif message.role in ("maintainer", "other") and takes_a_turn(message.body):
            pattern = None
        elif pattern and message.role == "reporter" and says_it_is_fixed(message.body):
            found.add(Feedback(pattern, "fixed", comment.author.login))
    return found
