"""What people make of a diagnosis."""

from typing import cast

from bot.conversation.history import Conversation, History
from bot.intent.follow_up import takes_part
from bot.store.feedback import Feedback
from bot.triage import Analysis
from bot.verdict import Author, Mark


def gather_feedback(conversation: Conversation, history: History, analysis: Analysis) -> set[Feedback]:
    markers = {reply.id: reply.marker for reply in history.replies}
    marks = [(reply.id, "wrong", command.author) for command, reply in history.corrections]
    marks += [(each.reply, each.mark, each.author) for each in conversation.reactions]
    found = {
        Feedback(marker.pattern, cast(Mark, mark), author, marker.by)
        for reply, mark, author in marks
        if (marker := markers.get(reply)) and marker.pattern
    }
    by_model = {marker.pattern for marker in markers.values() if marker.by == "model"}
    advised = -1  # the last message of another person: a later "that fixed it" may be about their advice
    turns = {turn.message: turn for turn in analysis.investigation.turns}
    for index, message in enumerate(analysis.thread.messages):
        if message.role in ("maintainer", "other") and takes_part(message.body):
            advised = index
        elif (turn := turns.get(index)) and advised <= turn.replied_to.after:
            last = turn.replied_to.marker
            if not (cause := last.pattern if last.by == "model" else turn.advice and turn.advice.id):
                continue
            maker: Author = "model" if cause in by_model else "pattern"
            if turn.follow_up.status in ("solved", "progress"):
                found.add(Feedback(cause, "fixed", message.author or "", maker))
            elif turn.dismissal in ("not-helped", "denied", "in-place") or turn.follow_up.status == "not-helped":
                found.add(Feedback(cause, "unhelpful", message.author or "", maker))
    return found
