"""What people make of a diagnosis."""

import re
from typing import cast

from bot.conversation.history import Conversation, History
from bot.store.feedback import Feedback
from bot.thread import takes_a_turn
from bot.triage import Analysis
from bot.verdict import Mark

_SUCCESS = re.compile(
    r"\b(?:that|this|it|your \w{1,20}|the (?:fix|steps?|suggestion)) (?:has )?"
    r"(?:(?:fixed|solved|resolved) (?:it|the|my|our)|worked|did the trick|was (?:it|the (?:cause|problem|issue)))\b"
    r"|\b(?:works|working|fixed|solved|resolved) now\b|解决了|已解决|可以了",
    re.IGNORECASE,
)
_DOUBT = re.compile(
    r"n['’]t\b|\b(?:not|no|never|but|still|if|hope|before|until|yesterday|previously)\b|[?？没未不但吗]", re.IGNORECASE
)


def says_it_is_fixed(body: str) -> bool:
    """Errs towards no: a missed thank-you costs less than credit for a fix that failed."""
    own_lines = (line for line in body.splitlines() if not line.lstrip().startswith(">"))
    return any(_SUCCESS.search(line) and not _DOUBT.search(line) for line in own_lines)


def gather_feedback(conversation: Conversation, history: History, analysis: Analysis) -> set[Feedback]:
    patterns = {reply.id: reply.marker.pattern for reply in history.replies if reply.marker.pattern}
    marks = [(reply.id, "wrong", command.author) for command, reply in history.corrections]
    marks += [(each.reply, each.mark, each.author) for each in conversation.reactions]
    found = {Feedback(patterns[reply], cast(Mark, mark), author) for reply, mark, author in marks if reply in patterns}
    diagnoses = {each.after + 1: each.marker.pattern for each in history.readable if each.marker.pattern}
    pattern = None
    for index, message in enumerate(analysis.thread.messages):
        pattern = diagnoses.get(index, pattern)
        if message.role in ("maintainer", "other") and takes_a_turn(message.body):
            pattern = None  # a later "that fixed it" may be about their advice
        elif pattern and message.role == "reporter" and says_it_is_fixed(message.body):
            found.add(Feedback(pattern, "fixed", message.author or ""))
    return found
