"""What the bot would have said in a past thread, and how that compares in time with its maintainers."""

from dataclasses import dataclass
from functools import cached_property

from bot.conversation.commands import parse_commands
from bot.conversation.policy import Policy
from bot.conversation.replay import Turn, replay_turns
from bot.evidence.lines import read_passage
from bot.intent.follow_up import read_follow_up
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

    @cached_property
    def standing_diagnosis(self) -> Turn | None:
        """The first that would have been posted, of those that nothing later in the thread contradicts."""
        diagnoses = (each for each in self.remarks if each.posted and each.plan.verdict.outcome == "diagnose")
        return next((each for each in diagnoses if not self.is_contradicted(each)), None)

    def is_contradicted(self, diagnosis: Turn) -> bool:
        """By `/kubetriage wrong`, by a reporter whose problem stays, or by another cause in later evidence.

        Once the reporter has moved on to another error, it stands. A maintainer who names another cause in
        their own words goes unnoticed; the report's marks are for that.
        """
        cause = diagnosis.plan.verdict.findings[0].id
        others = (each for each in self.remarks if each.plan.verdict.outcome == "diagnose")
        replaced_at = {each.number for each in others if each.plan.verdict.findings[0].id != cause}
        for number, message in enumerate(self.thread.messages[diagnosis.number :], diagnosis.number + 1):
            status = None
            if message.role == "reporter":
                status = read_follow_up(read_passage(message.body, number - 1).lines).status
            if status == "progress":
                return False
            is_withdrawn = message.role == "maintainer" and "wrong" in parse_commands(message.body)
            if is_withdrawn or number in replaced_at or status in ("not-helped", "denied", "recurred", "retracted"):
                return True
        return False

    @property
    def hours_sooner(self) -> float | None:
        """From the standing diagnosis to a maintainer's first reply. None unless there are both."""
        standing = self.standing_diagnosis
        ours = self.thread.messages[standing.number - 1].at if standing else None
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
