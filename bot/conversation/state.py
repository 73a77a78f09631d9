"""Whose turn it is in a thread, as the maintainers' queue shows it."""

from typing import Literal

from bot.conversation.commands import takes_a_turn
from bot.conversation.policy import Decision
from bot.thread import Thread
from bot.verdict import Verdict

State = Literal["draft", "needs-maintainer", "waiting-for-reporter", "diagnosed", "resolved", "ignored"]
OPEN_STATES: tuple[State, ...] = ("draft", "needs-maintainer", "waiting-for-reporter", "diagnosed")


def thread_state(thread: Thread, verdict: Verdict, decision: Decision, standing: str | None) -> State:
    """`thread` is as it was before the decision was carried out; `standing` is the kind of reply that stands after."""
    if decision.action == "draft":
        return "draft"
    if thread.state == "closed" or verdict.reason == "solved":
        return "resolved"
    if verdict.reason == "not-support" or decision.reason == "uninvited":
        return "ignored"
    turns = [m.role for m in thread.messages if m.role in ("reporter", "maintainer", "self") and takes_a_turn(m.body)]
    last = "self" if decision.action == "post" else next(reversed(turns), "reporter")
    if last == "maintainer":
        return "waiting-for-reporter"
    if last == "self" and standing in ("ask", "diagnose"):
        return "diagnosed" if standing == "diagnose" else "waiting-for-reporter"
    return "needs-maintainer"
