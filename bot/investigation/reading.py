"""Works out the state of the investigation from the thread and the bot's own replies in it. No store is needed."""

from collections.abc import Sequence

from bot.diagnosis.case import Case
from bot.diagnosis.error_lines import ErrorLine, error_lines
from bot.diagnosis.requests import request_of
from bot.intent.follow_up import FollowUp
from bot.investigation.advice import StandingAdvice, steps_in_place
from bot.investigation.failed_commands import failed_command, mended
from bot.investigation.pastes import pastes_in
from bot.investigation.results import Results
from bot.investigation.state import Investigation, Turn
from bot.reply.marker import Said
from bot.verdict import Request

# Commands that people also run unasked, and that can fail as ours can.
_USUAL = ("logs", "describe", "karmada-version", "karmada-pods", "pods", "karmada-member-list", "karmada-binding")


def investigate(case: Case, said: Sequence[Said]) -> Investigation:
    """Replies after the reporter's last message do not count, so posting a reply never changes the verdict."""
    reader, waiting, replied_to = _Reader(case), list(said), None
    for message, follow_up in case.follow_ups.items():
        while waiting and waiting[0].after < message:
            reader.note(reply := waiting.pop(0))
            if reply.marker.kind in ("ask", "diagnose") or not replied_to:
                replied_to = reply
        if replied_to:
            reader.read(message, follow_up, replied_to)
    return reader.state


class _Reader:
    def __init__(self, case: Case) -> None:
        self.state = Investigation()
        self._case = case
        self._advice: StandingAdvice | None = None
        self._obstacles: set[tuple[str, str]] = set()

    def note(self, reply: Said) -> None:
        state, marker, knowledge = self.state, reply.marker, self._case.knowledge
        if pattern := knowledge.patterns.get(knowledge.current_id(marker.pattern or "")):
            if pattern.id not in state.offered:
                state.offered.append(pattern.id)
                for name in state.open_requests:  # the diagnosis has made them needless
                    del state.requests[name]
            state.dismissed.pop(pattern.id, None)
            self._advice = StandingAdvice(pattern, reply.after, self._case, state)
        for name in marker.requests:
            state.requests[name] = "open"
            (state.optional.add if marker.kind == "diagnose" else state.optional.discard)(name)
        state.handed_over |= marker.kind == "handover"
        state.reminded |= marker.kind == "reminder"

    def read(self, message: int, follow_up: FollowUp, replied_to: Said) -> None:
        case, state, advice = self._case, self.state, self._advice
        words = " ".join(line.text for line in case.lines_of(message) if line.prose)
        pastes = pastes_in(case.evidence, case.positions.get(message, []))
        turn = Turn(message, follow_up, words, pastes, advice.pattern if advice else None, replied_to)
        state.turns.append(turn)
        requests = {name: request for name in state.open_requests if (request := request_of(name, case))}
        self._read_failures(turn, [*requests.values(), *(advice.steps.values() if advice else ())])
        results = Results(turn, case, state)
        if advice:
            results.read_checks(advice)
        results.read_answers(requests)
        turn.new_errors = self._new_errors(message)
        self._move_on(turn)
        if advice:
            advice.judge(turn)
        elif state.offered and steps_in_place(case.knowledge.patterns[state.offered[-1]], turn):
            turn.dismissal = state.dismissed[state.offered[-1]] = "in-place"
        self._draw_conclusions(turn)
        if advice and (dismissal := state.dismissed.get(advice.pattern.id)):
            state.dismissed |= dict.fromkeys(advice.twins(message + turn.advice_failed), dismissal)
            turn.dismissal, self._advice = dismissal, None

    def _read_failures(self, turn: Turn, wanted: list[Request]) -> None:
        evidence, state = self._case.evidence, self.state
        earlier = "\n".join(
            evidence.lines[at].text for at in self._visible() if evidence.lines[at].message < turn.message
        )
        usual = [each for name in _USUAL if turn.pastes and (each := request_of(name, self._case))]
        for paste in list(turn.pastes):
            failure = failed_command(paste, wanted + usual * bool(paste.command), earlier, evidence.namespaces.stated)
            if not failure or (failure.obstacle == "no-such-pod" and failure.wanted.id.startswith("step-")):
                continue  # for a check, a missing pod is a result
            name, is_again = failure.wanted.id, (failure.wanted.id, failure.obstacle) in self._obstacles
            turn.pastes.remove(paste)
            turn.failure = turn.failure or failure
            state.hidden.update(paste.positions)
            self._obstacles.add((name, failure.obstacle))
            state.requests[name] = "failed" if mended(failure) and not is_again else "refused"
            if state.requests[name] == "refused":
                turn.refused.append(name)

    def _move_on(self, turn: Turn) -> None:
        """Requests about an error that is dealt with no longer matter. An error that was dealt with can come back."""
        state = self.state
        if turn.follow_up.status in ("progress", "retracted") and not turn.answered:
            state.requests = {name: each for name, each in state.requests.items() if each == "refused"}
        for name in [name for name, why in state.dismissed.items() if why in ("fixed", "retracted")]:
            if self._case.is_printed_in(name, turn.message):
                del state.dismissed[name]

    def _draw_conclusions(self, turn: Turn) -> None:
        knowledge = self._case.knowledge
        for conclusion in turn.conclusions:
            self.state.dismissed |= dict.fromkeys(map(knowledge.current_id, conclusion.outcome.rules_out), "check")
            cause = knowledge.current_id(conclusion.outcome.cause or "")
            if cause in knowledge.patterns and cause not in self.state.dismissed:
                self.state.concluded[cause] = conclusion.hit

    def _new_errors(self, message: int) -> list[ErrorLine]:
        lines, visible = self._case.evidence.lines, self._visible()
        if not (own := error_lines(self._case, [at for at in visible if lines[at].message == message])):
            return []
        earlier = error_lines(self._case, [at for at in visible if lines[at].message < message])
        return [each for each in own if each.signature not in {error.signature for error in earlier}]

    def _visible(self) -> list[int]:
        hidden = self.state.hidden | self._case.foreign
        return [at for at in range(len(self._case.evidence.lines)) if at not in hidden]
