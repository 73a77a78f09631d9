"""What the bot would have said in a past thread, and how that compares in time with its maintainers."""

from dataclasses import dataclass

from bot.conversation.policy import Policy
from bot.conversation.replay import Turn, replay_turns
from bot.thread import Message, Thread, takes_a_turn
from bot.triage import Advisor, no_advisor
from bot.verdict import Verdict
from knowledge.loader import Knowledge


@dataclass(frozen=True)
class Backtested:
    thread: Thread
    opening: Verdict  # on the first message alone
    remarks: tuple[Turn, ...]  # each reply, and each diagnosis that the policy held back

    @property
    def outcome(self) -> str:
        """The most that would have been posted."""
        posted = {remark.plan.verdict.outcome for remark in self.remarks if remark.posted}
        return "diagnose" if "diagnose" in posted else "ask" if "ask" in posted else "silent"

    @property
    def maintainer_replies(self) -> list[Message]:
        return [m for m in self.thread.messages if m.role == "maintainer" and takes_a_turn(m.body)]

    @property
    def hours_sooner(self) -> float | None:
        """From the bot's first reply to a maintainer's first. None unless both spoke."""
        ours = next((self.thread.messages[remark.number - 1].at for remark in self.remarks if remark.posted), None)
        theirs = next((message.at for message in self.maintainer_replies), None)
        return (theirs - ours).total_seconds() / 3600 if ours and theirs else None


def look_back(
    thread: Thread, knowledge: Knowledge, policy: Policy | None = None, advisor: Advisor = no_advisor
) -> Backtested:
    turns = list(replay_turns(thread, knowledge, policy, advisor))
    remarks: list[Turn] = []
    for turn in turns:
        is_new = all(each.plan.verdict.key != turn.plan.verdict.key for each in remarks)
        if turn.posted or (turn.plan.verdict.outcome == "diagnose" and is_new):
            remarks.append(turn)
    return Backtested(thread, turns[0].plan.verdict, tuple(remarks))
