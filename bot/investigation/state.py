"""Works out the state of the investigation from the thread and the bot's own replies in it. No store is needed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from bot.diagnosis.case import Case
from bot.diagnosis.error_lines import ErrorLine, error_lines
from bot.diagnosis.findings import step_of
from bot.diagnosis.requests import is_answered_by, request_of
from bot.intent.follow_up import FollowUp
from bot.investigation.failed_commands import FailedCommand, failed_command, mended
from bot.investigation.pastes import Paste, pastes_in, result_of, topics_of
from bot.investigation.steps import is_in_place, steps_named
from bot.reply.marker import Said
from bot.verdict import Request
from knowledge.command_risk import risk_of
from knowledge.matcher import Hit, Matcher
from knowledge.schema import Outcome, Pattern, Result

RequestState = Literal["open", "answered", "refused", "failed"]
# Why a cause is no longer in play.
Dismissal = Literal["not-helped", "denied", "in-place", "check", "fixed", "retracted"]

_USUAL = ("logs", "describe", "karmada-version", "karmada-pods", "pods", "karmada-member-list", "karmada-binding")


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
    steps_done: set[int] = field(default_factory=set)  # of the advice
    steps_changed: bool = False  # what they said makes other steps of the advice apply
    new_errors: list[ErrorLine] = field(default_factory=list)
    dismissal: Dismissal | None = None  # of the advice
    advice_failed: bool = False


@dataclass
class Investigation:
    offered: list[str] = field(default_factory=list)  # causes, in order
    tried: dict[str, set[int]] = field(default_factory=dict)  # by cause, the indexes of steps that are done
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
    def advice_has_failed(self) -> bool:
        return any(turn.advice_failed for turn in self.turns)


def investigate(case: Case, said: Sequence[Said]) -> Investigation:
    """Replies after the reporter's last message do not count, so posting a reply never changes the verdict."""
    return _Reader(case).read(said)


def outcome_of(outcomes: Sequence[Outcome], result: Result | None, matcher: Matcher) -> Conclusion | None:
    for outcome in outcomes:
        if outcome.result in (None, result) and (hit := matcher.all(outcome.when)):
            return Conclusion(outcome, hit)
    return None


class _Reader:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._state = Investigation()
        self._advice: Pattern | None = None
        self._advised_after = 0
        self._shown: list[int] = []  # the steps of the advice, as the last reply numbered them
        self._obstacles: set[tuple[str, str]] = set()

    def read(self, said: Sequence[Said]) -> Investigation:
        waiting, replied_to = list(said), None
        for message, follow_up in self._case.follow_ups.items():
            while waiting and waiting[0].after < message:
                reply = waiting.pop(0)
                self._note(reply)
                replied_to = reply if reply.marker.kind in ("ask", "diagnose") or not replied_to else replied_to
            if replied_to:
                self._state.turns.append(self._turn(message, follow_up, replied_to))
        return self._state

    def _note(self, reply: Said) -> None:
        state, marker = self._state, reply.marker
        for name in marker.requests:
            state.requests[name] = "open"
            (state.optional.add if marker.kind == "diagnose" else state.optional.discard)(name)
        state.handed_over |= marker.kind == "handover"
        state.reminded |= marker.kind == "reminder"
        if pattern := self._case.knowledge.patterns.get(self._case.knowledge.current_id(marker.pattern or "")):
            if pattern.id not in state.offered:
                state.offered.append(pattern.id)
                for name in state.open_requests:
                    if name not in marker.requests:
                        del state.requests[name]  # the diagnosis has made it needless
            state.dismissed.pop(pattern.id, None)
            self._advice, self._advised_after = pattern, reply.after
            self._shown = self._applicable(pattern, reply.after)

    def _turn(self, message: int, follow_up: FollowUp, replied_to: Said) -> Turn:
        case, positions = self._case, self._case.positions.get(message, [])
        words = " ".join(case.evidence.lines[at].text for at in positions if case.evidence.lines[at].prose)
        turn = Turn(message, follow_up, words, pastes_in(case.evidence, positions), self._advice, replied_to)
        requests = {name: request for name in self._state.open_requests if (request := request_of(name, case))}
        steps = self._steps_as_requests()
        self._read_failures(turn, [*requests.values(), *steps.values()])
        own = self._matcher(message, message)
        self._read_answers(turn, requests, own)
        if follow_up.status in ("progress", "retracted"):  # what was asked about the earlier error no longer matters
            self._state.requests = {name: each for name, each in self._state.requests.items() if each == "refused"}
        for name in [name for name, why in self._state.dismissed.items() if why in ("fixed", "retracted")]:
            if case.is_printed_in(name, message):  # it is back
                del self._state.dismissed[name]
        if self._advice:
            self._read_checks(turn, self._advice, steps, own)
        turn.new_errors = self._new_errors(message)
        if self._advice:
            self._judge_advice(turn, self._advice)
        elif self._state.offered and self._steps_in_place(turn, case.knowledge.patterns[self._state.offered[-1]]):
            turn.dismissal = self._state.dismissed[self._state.offered[-1]] = "in-place"
        for conclusion in turn.conclusions:
            self._state.dismissed |= dict.fromkeys(conclusion.outcome.rules_out, "check")
            cause = case.knowledge.current_id(conclusion.outcome.cause or "")
            if cause in case.knowledge.patterns and cause not in self._state.dismissed:
                self._state.concluded[cause] = conclusion.hit
        if self._advice and self._advice.id in self._state.dismissed:
            turn.dismissal = self._state.dismissed[self._advice.id]
            self._state.dismissed |= dict.fromkeys(self._twins(self._advice), turn.dismissal)
            self._advice = None
        return turn

    def _read_failures(self, turn: Turn, wanted: list[Request]) -> None:
        evidence = self._case.evidence
        earlier = "\n".join(
            line.text
            for at, line in enumerate(evidence.lines)
            if line.message < turn.message and at not in self._state.hidden
        )
        for paste in list(turn.pastes):
            # People also run the usual commands unasked.
            usual = [each for name in _USUAL if paste.command and (each := request_of(name, self._case))]
            if not (failure := failed_command(paste, [*wanted, *usual], earlier, evidence.namespaces.stated)):
                continue
            name = failure.wanted.id
            if failure.obstacle == "no-such-pod" and name.startswith("step-"):
                continue  # for a check, that is a result
            turn.pastes.remove(paste)
            turn.failure = turn.failure or failure
            self._state.hidden.update(paste.positions)
            is_mendable = (
                mended(failure, failure.wanted.command or "") and (name, failure.obstacle) not in self._obstacles
            )
            self._obstacles.add((name, failure.obstacle))
            self._state.requests[name] = "failed" if is_mendable else "refused"
            turn.refused += [] if is_mendable else [name]

    def _read_answers(self, turn: Turn, requests: Mapping[str, Request], own: Matcher) -> None:
        state, unclaimed = self._state, [paste for paste in turn.pastes if not paste.command]
        asked = [name for name in requests if name in state.open_requests]
        with_command = [name for name in asked if requests[name].command]
        for name in asked:
            outcomes = self._case.knowledge.requests[name.partition(":")[0]].outcomes
            pastes = self._pastes_for(requests[name], turn)
            if not pastes and (hit := is_answered_by(name, self._case, own, turn.message)):
                pastes = [each for each in turn.pastes if not set(each.positions).isdisjoint(hit.lines)]
                if name.startswith("logs") and not any(each.is_log for each in pastes):
                    continue  # the component was only named in a table
                state.requests[name] = "answered"
            elif not pastes and unclaimed and self._may_answer(requests[name], outcomes, unclaimed, with_command):
                pastes = unclaimed
            result = result_of(pastes, self._case.evidence) if pastes else None
            if not turn.pastes and turn.follow_up.reports and name == self._reported_on(turn, requests, with_command):
                result = turn.follow_up.reports
            if result:
                unclaimed = [each for each in unclaimed if each not in pastes]
                state.requests[name], state.results[name] = "answered", result
                self._conclude(turn, outcomes, result, pastes)
            if state.requests[name] == "answered":
                turn.answered.append(name)
        if turn.follow_up.status == "cannot-run" and not turn.failure:
            named = self._named(turn, requests, with_command)
            turn.refused += [name for name in named or asked if name not in turn.answered]
            state.requests |= dict.fromkeys(turn.refused, "refused")

    def _pastes_for(self, wanted: Request, turn: Turn) -> list[Paste]:
        topics, component = topics_of(wanted.command or ""), wanted.id.partition(":")[2]
        typed = [paste for paste in turn.pastes if paste.topics & topics]
        named = (self._case.evidence.components.named_in(paste.command.partition(" ")[2]) for paste in typed)
        return [paste for paste, other in zip(typed, named, strict=True) if not component or other in ("", component)]

    def _may_answer(self, wanted: Request, outcomes: Sequence[Outcome], pastes: list[Paste], asked: list[str]) -> bool:
        """Whether output that came without its command is the answer to this request."""
        result, is_log = result_of(pastes, self._case.evidence), any(paste.is_log for paste in pastes)
        if result in ("empty", "not-found"):
            return any(outcome.result == result for outcome in outcomes) or asked == [wanted.id]
        if not wanted.command:
            return wanted.id in ("current-error", "as-text")
        return is_log if "logs" in topics_of(wanted.command) else asked == [wanted.id] and not is_log

    def _named(self, turn: Turn, requests: Mapping[str, Request], asked: list[str]) -> list[str]:
        wanted = {name: self._case.knowledge.requests[name.partition(":")[0]] for name in asked}
        programs = {name: (requests[name].command or "").removeprefix("sudo ").split()[0] for name in asked}
        by_program = [
            name for name in asked if programs[name] in turn.words.replace("`", " ").replace(".", " ").split()
        ]
        return by_program or [name for name in asked if self._case.speaks_of(wanted[name], turn.words)]

    def _reported_on(self, turn: Turn, requests: Mapping[str, Request], asked: list[str]) -> str | None:
        """The request whose result the reporter tells in words: one that they name, or the only one that fits."""
        wanted = {name: self._case.knowledge.requests[name.partition(":")[0]] for name in asked}
        named = [name for name in asked if self._case.speaks_of(wanted[name], turn.words)]
        in_earnest = [name for name in asked if name not in self._state.optional]
        return next(
            iter(named or (in_earnest if len(in_earnest) == 1 or turn.follow_up.reports == "empty" else ())), None
        )

    def _read_checks(self, turn: Turn, advice: Pattern, steps: Mapping[int, Request], own: Matcher) -> None:
        named = steps_named(turn.words, advice, self._shown)
        unclaimed = [paste for paste in turn.pastes if not paste.command]
        checks = [index for index in steps if risk_of(advice.fix[index]) == "none" or advice.fix[index].outcomes]
        for index, step in steps.items():
            outcomes, pastes = advice.fix[index].outcomes, self._pastes_for(step, turn)
            told = [each for each in outcomes if each.when and (hit := own.all(each.when)) and hit.lines]
            is_meant = index in checks and (index in named or told or (checks == [index] and not turn.answered))
            if not pastes and is_meant and not own.fire(advice.id):
                pastes = unclaimed
            result = result_of(pastes, self._case.evidence) if pastes else None
            if is_meant and not turn.pastes:
                result = turn.follow_up.reports
            if result:
                turn.steps_done.add(index)
                self._conclude(turn, outcomes, result, pastes)
        if turn.follow_up.status in ("not-helped", "recurred", "denied", "cannot-run"):
            turn.steps_done |= named

    def _conclude(self, turn: Turn, outcomes: Sequence[Outcome], result: Result, pastes: Sequence[Paste]) -> None:
        if found := outcome_of(outcomes, result, self._matcher(turn.replied_to.after + 1, turn.message)):
            shown = [at for paste in pastes for at in paste.positions[-1:]] or self._case.positions.get(
                turn.message, []
            )[:1]
            turn.conclusions.append(Conclusion(found.outcome, Hit(found.hit.lines or tuple(shown), found.hit.values)))

    def _judge_advice(self, turn: Turn, advice: Pattern) -> None:
        state, status = self._state, turn.follow_up.status
        persists = self._case.is_printed_in(advice.id, turn.message)
        in_place = self._steps_in_place(turn, advice)
        turn.steps_done |= in_place
        applicable = self._applicable(advice, turn.message)
        changed = set(applicable) ^ set(self._shown)
        turn.steps_changed = any(advice.fix[index].when for index in changed)
        turn.steps_done |= {index for index in changed if not advice.fix[index].when}  # by the step's own `tried`
        if turn.steps_changed and status == "denied":  # it is a step that they rule out, and not the cause
            turn.steps_done.clear()
        only_asks = bool(turn.follow_up.questions) and status in ("information", "unsure")
        turn.advice_failed = status in ("not-helped", "denied") or (persists and not only_asks and not turn.steps_done)
        changes = [index for index in self._shown if risk_of(advice.fix[index]) != "none"]
        if status == "recurred" and not turn.steps_done:
            turn.steps_done = set(changes[:1])
        elif turn.advice_failed and not turn.steps_done and not turn.steps_changed:
            turn.steps_done = set(self._shown)
        last_change = max(turn.steps_done.intersection(changes), default=-1)
        turn.steps_done |= {index for index in self._shown if index < last_change and index not in changes}
        state.tried.setdefault(advice.id, set()).update(turn.steps_done)
        has_steps_left = turn.steps_changed or any(index not in state.tried[advice.id] for index in changes)
        if status == "retracted" and not persists:
            state.dismissed[advice.id] = "retracted"
        elif in_place:
            state.dismissed[advice.id] = "in-place"
        elif not persists and (
            status == "progress" or (turn.new_errors and status in ("solved", "not-helped") and not turn.conclusions)
        ):
            state.dismissed[advice.id] = "fixed"
        elif status == "denied" and not turn.steps_changed and not turn.conclusions and not persists:
            state.dismissed[advice.id] = "denied"
        elif (turn.advice_failed or status == "recurred") and not has_steps_left:
            state.dismissed[advice.id] = "not-helped"

    def _steps_in_place(self, turn: Turn, advice: Pattern) -> set[int]:
        output = [line for paste in turn.pastes for line in paste.output] + re.findall(r"[\w.]+ ?= ?\d+", turn.words)
        return {index for index, step in enumerate(advice.fix) if is_in_place(step, output)}

    def _twins(self, advice: Pattern) -> list[str]:
        """Patterns that give the same line a more general form of the same cause, and so are no next cause."""
        if not (own := self._case.matcher.fire(advice.id)):
            return []
        same_line = (each.pattern for each in self._case.matcher.fired() if each.hit.lines[:1] == own.hit.lines[:1])
        return [
            each.id
            for each in same_line
            if (each.kind, each.category) == ("cause", advice.category) and not each.fallback
        ]

    def _applicable(self, advice: Pattern, up_to: int) -> list[int]:
        matcher, done = self._matcher(0, up_to), self._state.tried.get(advice.id, ())
        return [
            index for index, step in enumerate(advice.fix) if index not in done and self._case.applies(step, matcher)
        ]

    def _steps_as_requests(self) -> dict[int, Request]:
        if not (advice := self._advice):
            return {}
        fired = self._case.matcher.fire(advice.id)
        values = (fired.hit if fired else self._state.concluded.get(advice.id, Hit())).values
        steps = {index: step_of(advice.fix[index], values, self._case) for index in self._shown}
        return {
            index: Request(f"step-{index}", step.translation or step.text, "", step.command)
            for index, step in steps.items()
        }

    def _new_errors(self, message: int) -> list[ErrorLine]:
        lines = self._case.evidence.lines
        visible = [at for at in range(len(lines)) if at not in self._state.hidden and at not in self._case.foreign]
        earlier = {
            each.signature for each in error_lines(self._case, [at for at in visible if lines[at].message < message])
        }
        own = error_lines(self._case, [at for at in visible if lines[at].message == message])
        return [each for each in own if each.signature not in earlier]

    def _matcher(self, first: int, last: int) -> Matcher:
        """Sees only the messages from `first` to `last`."""
        return self._case.within(first, last).hiding(self._state.hidden)
