"""Finds which request or check each part of a follow-up answers, and what its pack says that result means."""

import re
from collections.abc import Mapping, Sequence

from bot.diagnosis.case import Case
from bot.diagnosis.requests import is_answered_by
from bot.investigation.advice import StandingAdvice
from bot.investigation.pastes import Paste, result_of, topics_of
from bot.investigation.state import Conclusion, Investigation, Turn, outcome_of
from bot.verdict import Request
from knowledge import schema
from knowledge.command_risk import with_programs
from knowledge.expressions import expression
from knowledge.matcher import Hit
from knowledge.schema import Outcome, Result

_ANY_OUTPUT = ("current-error", "as-text")  # requests that whatever is pasted answers
_PATH = re.compile(r"(?<![!-~])/[a-z]+/[\w/.-]*\w", re.ASCII)


class Results:
    def __init__(self, turn: Turn, case: Case, state: Investigation) -> None:
        self._turn = turn
        self._case = case
        self._state = state
        self._own = case.within(turn.message, turn.message).hiding(state.hidden)
        self._taken: list[Paste] = []  # those that have led to a conclusion

    def read_checks(self, advice: StandingAdvice) -> None:
        turn, named = self._turn, advice.named_in(self._turn.words)
        for index, step in advice.steps.items():
            outcomes, pastes = advice.pattern.fix[index].outcomes, self._typed_for(step)
            is_told = any(each.when and (hit := self._own.all(each.when)) and hit.lines for each in outcomes)
            is_only = advice.checks == [index] and not self._state.open_requests
            is_meant = index in advice.checks and (index in named or is_told or is_only)
            if not pastes and is_meant and not self._own.fire(advice.pattern.id):
                pastes = turn.unclaimed
            told = turn.follow_up.reports if is_meant and not turn.pastes else None
            if result := result_of(pastes, self._case.evidence) if pastes else told:
                turn.steps_done.add(index)
                self._conclude(outcomes, result, pastes)

    def read_answers(self, requests: Mapping[str, Request]) -> None:
        turn, state = self._turn, self._state
        asked = {name: request for name, request in requests.items() if name in state.open_requests}
        unclaimed = [paste for paste in turn.unclaimed if paste not in self._taken]
        for name, request in asked.items():
            pastes = self._typed_for(request)
            if not pastes and (hit := is_answered_by(name, self._case, self._own, turn.message)):
                pastes = [each for each in turn.pastes if not set(each.positions).isdisjoint(hit.lines)]
                if name.startswith("logs") and not any(each.is_log for each in pastes):
                    continue  # the component was only named in a table
                state.requests[name] = "answered"
            elif not pastes and unclaimed and self._may_answer(request, unclaimed, asked):
                pastes = unclaimed
            told = turn.follow_up.reports if not turn.pastes and name == self._reported_on(asked) else None
            if result := result_of(pastes, self._case.evidence) if pastes else told:
                unclaimed = [each for each in unclaimed if each not in pastes]
                state.requests[name], state.results[name] = "answered", result
                self._conclude(self._declared(name).outcomes, result, pastes)
            if state.requests[name] == "answered":
                turn.answered.append(name)
        if turn.follow_up.status == "cannot-run" and not turn.failure:
            turn.refused += [name for name in self._named(asked) or asked if name not in turn.answered]
            state.requests |= dict.fromkeys(turn.refused, "refused")
        self._read_unasked()

    def _read_unasked(self) -> None:
        """The reporter may run a check of their own accord that one of the packs' requests also makes."""
        answered = {topic for name in self._turn.answered for topic in _topics_of(self._declared(name))}
        for paste in self._turn.pastes:
            if paste in self._taken or paste.is_log or not paste.topics or paste.topics & answered:
                continue
            fitting = (each for each in self._case.knowledge.requests.values() if paste.topics & _topics_of(each))
            usable = [each for each in fitting if each.outcomes and self._case.matcher.all(each.when)]
            result = result_of([paste], self._case.evidence)
            for wanted in sorted(usable, key=lambda each: len(_topics_of(each) ^ paste.topics)):
                # A result alone says what it says of a Karmada object. Of a pod it depends on which was listed.
                is_plain = paste.topics.isdisjoint(("pod", "describe pod", "deployment", "logs", "event"))
                outcomes = [each for each in wanted.outcomes if each.when or (each.result and is_plain)]
                if self._conclude(outcomes, result, [paste]):
                    self._state.requests[wanted.id], self._state.results[wanted.id] = "answered", result
                    break

    def _typed_for(self, wanted: Request) -> list[Paste]:
        """The pastes whose own command is the wanted one, and not the same command for another component."""
        topics, component = topics_of(wanted.command or ""), wanted.id.partition(":")[2]
        typed = [paste for paste in self._turn.pastes if paste.topics & topics]
        named = (self._case.evidence.components.named_in(paste.command.partition(" ")[2]) for paste in typed)
        return [paste for paste, other in zip(typed, named, strict=True) if not component or other in ("", component)]

    def _may_answer(self, wanted: Request, pastes: list[Paste], asked: Mapping[str, Request]) -> bool:
        """Whether output that came without its command is the answer to this request."""
        result, is_log = result_of(pastes, self._case.evidence), any(paste.is_log for paste in pastes)
        is_only = [name for name, each in asked.items() if each.command] == [wanted.id]
        if result in ("empty", "not-found"):
            return is_only or any(outcome.result == result for outcome in self._declared(wanted.id).outcomes)
        if wanted.id in _ANY_OUTPUT:
            return True
        return is_log if "logs" in topics_of(wanted.command or "") else is_only and not is_log

    def _named(self, asked: Mapping[str, Request]) -> list[str]:
        """The requests that the reporter's words name, by their program or by what they are about."""
        words = self._turn.words.replace("`", " ").replace(".", " ").replace(",", " ").split()
        programs = {name: (each.command or "").removeprefix("sudo ").partition(" ")[0] for name, each in asked.items()}
        return [name for name in asked if programs[name] in words] or self._spoken_of(asked)

    def _spoken_of(self, asked: Mapping[str, Request]) -> list[str]:
        abouts = {name: self._declared(name).about for name in asked}
        return [name for name, about in abouts.items() if about and expression(about).search(self._turn.words)]

    def _reported_on(self, asked: Mapping[str, Request]) -> str | None:
        """The request whose result the reporter tells in words: one that they name, or the only one that fits."""
        awaited = [name for name in asked if name not in self._state.optional and asked[name].command]
        is_clear = len(awaited) == 1 or self._turn.follow_up.reports == "empty"
        # A path that no request has shows that they looked at something else.
        commands = " ".join(asked[name].command or "" for name in awaited)
        is_clear &= all(path in commands for path in _PATH.findall(self._turn.words))
        return next(iter(self._spoken_of(asked) or (awaited if is_clear else ())), None)

    def _conclude(self, outcomes: Sequence[Outcome], result: Result, pastes: Sequence[Paste]) -> bool:
        turn = self._turn
        since = self._case.within(turn.replied_to.after + 1, turn.message).hiding(self._state.hidden)
        if found := outcome_of(outcomes, result, since):
            shown = [paste.positions[-1] for paste in pastes if paste.positions]
            lines = found.hit.lines or shown or self._case.positions.get(turn.message, [])[:1]
            turn.conclusions.append(Conclusion(found.outcome, Hit(tuple(lines), found.hit.values)))
            self._taken += pastes
        return found is not None

    def _declared(self, name: str) -> schema.Request:
        return self._case.knowledge.requests[name.partition(":")[0]]


def _topics_of(request: schema.Request) -> frozenset[str]:
    return topics_of(with_programs(request.command)) if isinstance(request.command, str) else frozenset()
