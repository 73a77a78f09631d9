"""The state of an investigation: what was offered, tried, ruled out and asked for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from bot.diagnosis.error_lines import ErrorLine
from bot.intent.follow_up import FollowUp
from bot.investigation.failed_commands import FailedCommand
from bot.investigation.pastes import Paste
from bot.reply.marker import Said
from knowledge.matcher import Hit, Matcher
from knowledge.schema import Outcome, Pattern, Result

RequestState = Literal["open", "answered", "refused", "failed"]
# Why a cause is no longer in play.
Dismissal = Literal["not-helped", "denied", "in-place", "check", "fixed", "retracted"]


@dataclass(frozen=True)
class Conclusion:
    outcome: Outcome
    hit: Hit  # the lines that it rests on, and the values for its text


@dataclass
class Turn:
    """What one follow-up of the reporter's brought."""

    message: int
    follow_up: FollowUp
    words: str
    pastes: list[Paste]
    advice: Pattern | None  # the diagnosis that stood when they wrote
    replied_to: Said  # the last reply that gave advice or made a request
    failure: FailedCommand | None = None
    answered: list[str] = field(default_factory=list)  # requests
    refused: list[str] = field(default_factory=list)
    conclusions: list[Conclusion] = field(default_factory=list)
    new_errors: list[ErrorLine] = field(default_factory=list)
    steps_done: set[int] = field(default_factory=set)  # the indexes of the advice's steps that they told of
    steps_changed: bool = False  # what they said makes other steps of the advice apply
    advice_failed: bool = False
    dismissal: Dismissal | None = None  # of the advice

    @property
    def unclaimed(self) -> list[Paste]:
        """Output that came without its command."""
        return [paste for paste in self.pastes if not paste.command]


@dataclass
class Investigation:
    offered: list[str] = field(default_factory=list)  # causes, in order
    tried: dict[str, set[int]] = field(default_factory=dict)  # by cause, the indexes of steps that are not to be given
    dismissed: dict[str, Dismissal] = field(default_factory=dict)
    concluded: dict[str, Hit] = field(default_factory=dict)  # causes that the result of a check has shown
    requests: dict[str, RequestState] = field(default_factory=dict)
    optional: set[str] = field(default_factory=set)  # requests that were made only in case a diagnosis is wrong
    results: dict[str, Result] = field(default_factory=dict)  # of answered requests
    hidden: set[int] = field(default_factory=set)  # lines that are no evidence of the fault
    handed_over: bool = False
    reminded: bool = False
    turns: list[Turn] = field(default_factory=list)

    @property
    def open_requests(self) -> list[str]:
        return [name for name, state in self.requests.items() if state in ("open", "failed")]

    @property
    def awaited(self) -> list[str]:
        """The open requests that the bot cannot go on without."""
        return [name for name in self.open_requests if name not in self.optional]


def outcome_of(outcomes: Sequence[Outcome], result: Result | None, matcher: Matcher) -> Conclusion | None:
    for outcome in outcomes:
        if outcome.result in (None, result) and (hit := matcher.all(outcome.when)):
            return Conclusion(outcome, hit)
    return None
