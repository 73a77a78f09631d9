"""Whose turn it is in a thread, as the maintainers' queue shows it."""

from bot.conversation.history import Conversation, Reply
from bot.conversation.policy import Decision
from bot.reply.marker import Marker
from bot.thread import State, takes_a_turn
from bot.verdict import Verdict


def thread_state(
    conversation: Conversation, verdict: Verdict, decision: Decision, current: Marker | None, standing: Reply | None
) -> State:
    """`current` is the reply that stands once the decision is carried out, and `standing` is it if it is not new."""
    if conversation.private:
        return "ignored"  # no maintainer can open it
    if decision.action == "draft":
        return "draft"
    if conversation.thread.state == "closed" or verdict.reason == "solved":
        return "resolved"
    doubts = (each for each in conversation.reactions if each.by_reporter and each.mark == "unhelpful")
    if conversation.escalated_at:
        return "needs-maintainer"
    if verdict.reason == "not-support" or decision.reason == "uninvited":
        return "ignored"
    placed = zip(conversation.positions, conversation.thread.messages, strict=True)
    turns = [(at, m.role) for at, m in placed if m.role in ("reporter", "maintainer") and takes_a_turn(m.body)]
    position, role = max(turns, default=(0, "reporter"))
    answered = decision.action in ("post", "refer") or any(
        reply.position > position and reply.marker.is_reply and not reply.deleted for reply in conversation.replies
    )
    if not answered:
        return "waiting-for-reporter" if role == "maintainer" else "needs-maintainer"
    if not current or current.kind == "security" or (standing and any(each.reply == standing.id for each in doubts)):
        return "needs-maintainer"
    return "diagnosed" if current.kind == "diagnose" else "waiting-for-reporter"
