"""The diagnosis that stands, and what a follow-up says of it: which steps are done, and whether it is still in play."""

import re
from dataclasses import replace

from bot.diagnosis.case import Case
from bot.diagnosis.findings import step_of
from bot.investigation.state import Dismissal, Investigation, Turn
from bot.investigation.steps import is_in_place, is_shown_set, speaks_of, steps_named
from bot.verdict import Request
from knowledge.command_risk import risk_of
from knowledge.matcher import Hit
from knowledge.schema import Pattern

_TELLS_OF_STEPS = ("not-helped", "recurred", "denied", "cannot-run")


def steps_in_place(pattern: Pattern, turn: Turn) -> set[int]:
    output = [line for paste in turn.pastes for line in paste.output] + re.findall(r"[\w.]+ ?= ?\d+", turn.words)
    return {index for index, step in enumerate(pattern.fix) if is_in_place(step, output)}


class StandingAdvice:
    def __init__(self, pattern: Pattern, given_after: int, case: Case, state: Investigation) -> None:
        self.pattern = pattern
        self._case = case
        self._state = state
        self._shown = self._applicable(given_after)  # as the reply numbered them
        self._changes = [index for index in self._shown if risk_of(pattern.fix[index]) != "none"]
        self.checks = [index for index in self._shown if index not in self._changes or pattern.fix[index].outcomes]
        fired = case.matcher.fire(pattern.id)
        values = (fired.hit if fired else state.concluded.get(pattern.id, Hit())).values
        worded = {index: step_of(pattern.fix[index], values, case) for index in self._shown}
        # A step's command can fail, or be answered, as a request's can.
        self.steps = {
            index: Request(f"step-{index}", step.translation or step.text, "", step.command)
            for index, step in worded.items()
        }

    def named_in(self, words: str) -> set[int]:
        return steps_named(words, self.pattern, self._shown)

    def judge(self, turn: Turn) -> None:
        if self._denies_something_else(turn):
            turn.follow_up = replace(turn.follow_up, status="information")
        status, persists = turn.follow_up.status, self._case.is_printed_in(self.pattern.id, turn.message)
        changed = set(self._applicable(turn.message)) ^ set(self._shown)
        turn.steps_changed = any(self.pattern.fix[index].when for index in changed)
        # A step drops out by its own `tried`, or by its `when` if the reporter has ruled it out.
        turn.steps_done |= {index for index in changed if not self.pattern.fix[index].when}
        if status in _TELLS_OF_STEPS and not (turn.steps_changed and status == "denied"):
            output = [line for paste in turn.pastes for line in paste.output]
            turn.steps_done |= self.named_in(turn.words)
            turn.steps_done |= {index for index in self._changes if is_shown_set(self.pattern.fix[index], output)}
        only_asks = bool(turn.follow_up.questions) and status in ("information", "unsure")
        turn.advice_failed = status in ("not-helped", "denied") or (persists and not only_asks and not turn.steps_done)
        tried = self._state.tried.setdefault(self.pattern.id, set())
        tried |= self._spent(turn)
        has_steps_left = turn.steps_changed or any(index not in tried for index in self._shown)
        if dismissal := self._dismissal(turn, persists=persists, has_steps_left=has_steps_left):
            self._state.dismissed[self.pattern.id] = dismissal

    def twins(self, before: int) -> list[str]:
        """Causes from messages `before` this one that only restate the advice's or follow from it: no next causes."""
        own, lines = self._case.matcher.fire(self.pattern.id), self._case.evidence.lines
        causes = (each for each in self._case.matcher.fired() if each.pattern.kind == "cause" and each.hit.lines)
        return [
            each.pattern.id
            for each in causes
            if (each.pattern.id in self.pattern.explains and lines[each.hit.lines[0]].message < before)
            or (own and each.hit.lines[:1] == own.hit.lines[:1] and self._is_like(each.pattern))
        ]

    def _denies_something_else(self, turn: Turn) -> bool:
        """As in "we use no NFS", among further details. That says nothing against a printed error."""
        if turn.follow_up.status != "denied" or not turn.pastes or turn.steps_done or not self._is_printed():
            return False
        return not (
            self.named_in(turn.words) or speaks_of(turn.words, self.pattern) or steps_in_place(self.pattern, turn)
        )

    def _is_like(self, other: Pattern) -> bool:
        return other.fallback or other.category == self.pattern.category

    def _spent(self, turn: Turn) -> set[int]:
        """The steps that there is no point in giving again."""
        spent = set(turn.steps_done)
        if turn.follow_up.status == "recurred":
            lasting = [index for index in self._changes if self.pattern.fix[index].lasting]
            return set(self._shown) - set(lasting) if lasting else spent or set(self._changes[:1])
        if turn.advice_failed:
            if not spent and not turn.steps_changed:  # "it does not apply" is about the main remedy
                spent = set(self._changes[:1] if turn.follow_up.status == "denied" and self._changes else self._shown)
            spent |= {index for index in self._shown if self.pattern.fix[index].lasting}
        if turn.follow_up.status != "denied":  # a check that comes before a change has done its work
            last_change = max(spent.intersection(self._changes), default=-1)
            spent |= {index for index in self.checks if index < last_change}
        return spent

    def _dismissal(self, turn: Turn, *, persists: bool, has_steps_left: bool) -> Dismissal | None:
        status = turn.follow_up.status
        if steps_in_place(self.pattern, turn):
            return "in-place"
        if not persists:
            if status == "retracted":
                return "retracted"
            shows_another = turn.new_errors and status in ("solved", "not-helped") and not turn.conclusions
            if status == "progress" or shows_another:
                return "fixed"
            # A printed error is not undone by words, so there the steps that they have not named are still worth a try.
            is_shown_wrong = turn.pastes or not has_steps_left or not self._is_printed()
            if status == "denied" and is_shown_wrong and not turn.steps_changed and not turn.conclusions:
                return "denied"
        return "not-helped" if (turn.advice_failed or status == "recurred") and not has_steps_left else None

    def _is_printed(self) -> bool:
        return any(each.printed for each in self._case.candidates if each.pattern is self.pattern)

    def _applicable(self, up_to: int) -> list[int]:
        matcher = self._case.within(0, up_to).hiding(self._state.hidden)
        done = self._state.tried.get(self.pattern.id, ())
        return [at for at, step in enumerate(self.pattern.fix) if at not in done and self._case.applies(step, matcher)]
