"""Whose turn it is in a thread, as the maintainers' queue shows it. A guess never takes a thread off their list."""

from bot.conversation.history import Conversation, History, Reply
from bot.conversation.policy import Decision
from bot.intent.follow_up import takes_part
from bot.reply.marker import Marker
from bot.thread import State
from bot.triage import Analysis
from bot.verdict import Verdict


def thread_state(
    conversation: Conversation,
    history: History,
    analysis: Analysis,
    verdict: Verdict,
    decision: Decision,
    standing: Reply | None,
) -> State:
    """`standing` is the bot's last move, unless the decision is to post a new one."""
    if conversation.private:
        return "ignored"  # no maintainer can open it
    if decision.action == "draft":
        return "draft"
    if conversation.thread.state == "closed" or verdict.reason == "solved":
        return "resolved"
    if conversation.escalated_at:
        return "needs-maintainer"
    if decision.reason == "uninvited" or (verdict.reason == "not-support" and analysis.needs_no_support):
        return "ignored"
    position, by_maintainer = _last_turn(conversation, analysis)
    answers = (reply for reply in history.visible if reply.marker.kind != "unchanged")
    if decision.action != "post" and not any(reply.position > position for reply in answers):
        return "waiting-for-reporter" if by_maintainer else "needs-maintainer"
    kind = standing.marker.kind if standing else Marker.of(verdict).kind
    doubted = (each.reply for each in conversation.reactions if each.by_reporter and each.mark == "unhelpful")
    if kind in ("security", "handover") or (standing and standing.id in doubted):
        return "needs-maintainer"
    return "diagnosed" if kind == "diagnose" else "waiting-for-reporter"


def _last_turn(conversation: Conversation, analysis: Analysis) -> tuple[int, bool]:
    """The last message that wants an answer, and whether it is a maintainer's. Thanks and a bare "cc" want none."""
    follow_ups = analysis.case.follow_ups
    for index, message in reversed(list(enumerate(conversation.thread.messages))):
        if message.role == "maintainer" and takes_part(message.body):
            return conversation.positions[index], True
        if index in follow_ups and follow_ups[index].status != "acknowledged":
            return conversation.positions[index], False
    return conversation.positions[0], False
