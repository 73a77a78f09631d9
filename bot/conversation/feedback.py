"""What people make of a diagnosis."""

from typing import cast

from bot.conversation.history import Conversation, History
from bot.intent.follow_up import takes_part
from bot.store.feedback import Feedback
from bot.triage import Analysis
from bot.verdict import Mark


def gather_feedback(conversation: Conversation, history: History, analysis: Analysis) -> set[Feedback]:
    patterns = {reply.id: reply.marker.pattern for reply in history.replies if reply.marker.pattern}
    marks = [(reply.id, "wrong", command.author) for command, reply in history.corrections]
    marks += [(each.reply, each.mark, each.author) for each in conversation.reactions]
    found = {Feedback(patterns[reply], cast(Mark, mark), author) for reply, mark, author in marks if reply in patterns}
    advised = -1  # the last message of another person: a later "that fixed it" may be about their advice
    turns = {turn.message: turn for turn in analysis.investigation.turns}
    for index, message in enumerate(analysis.thread.messages):
        if message.role in ("maintainer", "other") and takes_part(message.body):
            advised = index
        elif (turn := turns.get(index)) and turn.advice and advised <= turn.replied_to.after:
            if turn.follow_up.status in ("solved", "progress"):
                found.add(Feedback(turn.advice.id, "fixed", message.author or ""))
            elif turn.dismissal in ("not-helped", "denied", "in-place") or turn.follow_up.status == "not-helped":
                found.add(Feedback(turn.advice.id, "unhelpful", message.author or ""))
    return found
