"""Chooses the next move: a cause, further steps, a mended command, an answer, a request or a hand-over."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.diagnosis.basics import basic_requests
from bot.diagnosis.case import Case
from bot.diagnosis.file_notes import has_failed_upload
from bot.diagnosis.requests import MAX_REQUESTS, distinct, open_requests, request_of, voted
from bot.diagnosis.wording import Wording
from bot.investigation.answers import answer_questions, runnable
from bot.investigation.failed_commands import FailedCommand, mended
from bot.investigation.hand_over import handed_over
from bot.investigation.state import Conclusion, Investigation, Turn
from bot.investigation.trees import Walk
from bot.reply.echo import inline_code
from bot.reply.sentences import say
from bot.verdict import Reason, Request, Verdict

_NEEDS_NO_MOVE = ("acknowledged", "waiting")
_WANTS_MORE = ("not-helped", "recurred", "denied", "progress", "retracted", "cannot-run")


def next_move(first: Verdict, case: Case, investigation: Investigation, walk: Walk, *, summoned: bool) -> Verdict:
    """`first` is what the bot would say of this evidence if it had not spoken yet."""
    return _Mover(first, case, investigation, walk).move(summoned)


class _Mover:
    def __init__(self, first: Verdict, case: Case, investigation: Investigation, walk: Walk) -> None:
        self._first = first
        self._case = case
        self._state = investigation
        self._walk = walk
        self._turn: Turn = investigation.turns[-1]
        self._status = self._turn.follow_up.status
        self._cause = first.findings[0].id if first.outcome == "diagnose" else None

    def move(self, summoned: bool) -> Verdict:
        turn = self._turn
        if self._is_new_cause():
            return replace(self._first, answers=(*self._lead(), *self._first.answers), requests=self._confirming())
        if turn.failure and not self._state.handed_over:
            return self._mend(turn.failure)
        is_addressed = self._status not in _NEEDS_NO_MOVE
        answer = answer_questions(turn, self._case, self._state) if is_addressed else None
        known = self._first.answers
        if (answer or known) and not (turn.conclusions or turn.dismissal or turn.new_errors):
            return self._reply(
                "question-answered", [*known, *(answer.sentences if answer else ())], answer.requests if answer else ()
            )
        lead = [*known, *(answer.sentences if answer else ()), *self._lead()]
        asks = is_addressed and bool(turn.follow_up.questions)
        if self._status == "solved":  # and something else is asked
            return self._hand_over([say("unanswered", self._case.language)])
        brings_nothing = not (self._status in _WANTS_MORE or turn.pastes or turn.follow_up.production)
        if summoned and turn.advice and brings_nothing and turn.follow_up.questions <= {"next"}:
            return self._nothing_new()  # the earlier reply is the answer
        if not self._state.handed_over and (steps := self._further_steps(lead)):
            return steps
        # Details that only bear the standing diagnosis out need no reply.
        is_news = (
            turn.new_errors
            or turn.advice_failed
            or turn.steps_done
            or not (turn.advice and self._cause == turn.advice.id)
        )
        if (turn.pastes and is_news) or turn.conclusions or turn.dismissal or turn.refused or self._wants_a_move():
            return self._ask(lead)
        if asks:
            return self._hand_over([say("unanswered", self._case.language)])
        if has_failed_upload(self._case) and not self._state.reminded and is_addressed:
            return self._reply("still-needed", [say("upload-still-missing", self._case.language)])
        return self._nothing_new()

    def _is_new_cause(self) -> bool:
        """Thanks or a promise never bring a diagnosis, and after a hand-over only new evidence does."""
        if not self._cause or self._cause in self._state.offered:
            return False
        best = self._case.candidates[0]
        is_fresh = best.turn[1] >= self._turn.message and (best.printed or self._cause in self._case.concluded)
        if self._turn.failure and not is_fresh:
            return False
        return is_fresh or not (self._state.handed_over or self._status in (*_NEEDS_NO_MOVE, "solved"))

    def _wants_a_move(self) -> bool:
        has_evidence_to_give = any(name not in self._state.optional for name in self._state.open_requests)
        if self._turn.answered and not has_evidence_to_give and not self._cause:
            return True
        wants_more = self._status in _WANTS_MORE or "next" in self._turn.follow_up.questions
        return wants_more and (
            not has_evidence_to_give or self._status in ("progress", "retracted") or bool(self._turn.advice)
        )

    def _lead(self) -> list[str]:
        """What the bot concludes from the last message, before it goes on."""
        turn, language = self._turn, self._case.language
        taken = zip(self._walk.answered, self._walk.conclusions, strict=True)
        branches = [each for name, each in taken if name in turn.answered][-1:]
        # A tree's branch knows the context, so it says it better than the request's own outcome.
        conclusions = [each for each in branches if each.outcome.means] or turn.conclusions
        if self._cause and self._cause not in self._state.offered and self._cause not in self._case.concluded:
            conclusions = []  # a printed error speaks for itself
        lead = list(dict.fromkeys(filter(None, map(self._meaning, conclusions))))[:2]
        if turn.dismissal in ("not-helped", "denied", "in-place") and not lead:
            lead.append(say(f"dismissed-{turn.dismissal}", language))
        return lead

    def _meaning(self, conclusion: Conclusion) -> str:
        outcome = conclusion.outcome
        text = (self._case.language == "zh" and outcome.zh) or outcome.means or ""
        return Wording(self._case.install, {**self._case.evidence.facts, **conclusion.hit.values}).prose(text)

    def _further_steps(self, lead: list[str]) -> Verdict | None:
        """The diagnosis stands, and the reporter has done part of its advice or wants to know how to go on."""
        turn, language = self._turn, self._case.language
        if not turn.advice or self._cause != turn.advice.id or any(each.outcome.hand_over for each in turn.conclusions):
            return None
        finding = self._first.findings[0]
        warns = turn.follow_up.production and any(step.risk in ("loss", "outage") for step in finding.fix)
        if not finding.fix or any(each.outcome.ask for each in turn.conclusions):
            return None
        if warns:
            lead = [say("production-first", language), *lead]
        elif self._status == "recurred":
            lead = [say("did-not-last", language), *lead]
        elif turn.steps_changed and self._status not in _NEEDS_NO_MOVE:
            lead = lead or [say("other-steps", language)]
        elif turn.steps_done:
            lead = lead or [say("not-enough" if turn.advice_failed else "step-done", language)]
        elif "next" in turn.follow_up.questions:
            lead, finding = [say("start-here", language)], replace(finding, fix=finding.fix[:2])
        elif not turn.conclusions:
            return None
        requests = self._unasked(turn.advice.ask)[:2] if turn.advice_failed else ()
        explanation = f"The diagnosis {finding.id} stands, and steps of it are left."
        moved = replace(self._first, reason="next-step", explanation=explanation, findings=(finding,))
        return replace(moved, answers=tuple(lead), requests=requests)

    def _mend(self, failure: FailedCommand) -> Verdict:
        language, wanted = self._case.language, failure.wanted
        lead = [say(f"obstacle-{failure.obstacle}", language, value=inline_code(failure.value))]
        if wanted.id not in self._turn.refused:
            request = replace(wanted, command=mended(failure, wanted.command or ""))
            needs_names = failure.obstacle == "placeholder" and re.search("<pod>|<namespace>", request.command or "")
            wants_kubeconfig = failure.obstacle in ("no-kubeconfig", "wrong-cluster") or "kubeconfig>" in (
                request.command or ""
            )
            asks = replace(self._turn, follow_up=replace(self._turn.follow_up, questions=frozenset(["kubeconfig"])))
            helps = (
                answer_questions(asks, self._case, self._state).requests
                if wants_kubeconfig
                and "karmada" in (request.command or "").split(" get")[0].split(" logs")[0].split(" describe")[0]
                else []
            )
            return self._reply(
                "command-mended", lead, [*self._unasked(["find-pods"] if needs_names else []), *helps, request]
            )
        component = wanted.id.partition(":")[2]
        others = {
            "not-started": [f"describe:{component}"],
            "no-such-pod": ["karmada-deployments"] * component.startswith("karmada-") + ["find-pods"],
            "wrong-namespace": ["find-pods"],
        }.get(failure.obstacle, runnable(wanted.id, self._case, self._state))
        if requests := self._unasked(others, even_if_given=True):
            return self._reply("command-mended", lead, requests)
        return self._ask(lead)

    def _ask(self, lead: list[str]) -> Verdict:
        turn, state, language = self._turn, self._state, self._case.language
        if state.handed_over or any(each.outcome.hand_over for each in turn.conclusions):
            return self._hand_over(lead)
        names = [name for refused in turn.refused for name in runnable(refused, self._case, state)]
        names += filter(None, [self._walk.request])
        names += (name for each in turn.conclusions for name in each.outcome.ask)
        if turn.advice and turn.dismissal not in ("fixed", "retracted") and not turn.conclusions:
            names = [*turn.advice.ask[:2], *names, *turn.advice.ask[2:]]
        if not self._unasked(names) or (turn.advice and not turn.conclusions and not self._walk.request):
            fresh = voted(self._case, turn.message)
            names = [*fresh, *names] if turn.new_errors else names
            names += fresh if self._cause or self._walk.hand_over else voted(self._case)
        has_log = bool(turn.new_errors) and not turn.refused
        requests = list(self._unasked(name for name in names if name.rstrip(":") != "logs" or not has_log))
        shows_the_fault = turn.new_errors or (turn.advice and self._case.is_printed_in(turn.advice.id, turn.message))
        if (turn.dismissal or turn.advice_failed) and not shows_the_fault:
            requests = [*requests[: MAX_REQUESTS - 1], *self._current_output(requests)]
        if turn.new_errors and not self._cause and not lead and turn.advice:
            lead = [say("unknown-error", language, error=inline_code(_shortened(turn.new_errors[-1].message)))]
        if requests:
            return self._reply("needs-evidence", lead, requests)
        waiting = [name for name in state.open_requests if name not in state.optional]
        still = [each for name in waiting if (each := request_of(name, self._case)) and each.command]
        if still and (turn.answered or not state.reminded) and not self._walk.hand_over:
            texts = (each.text.partition("（")[0] for each in still)
            return self._reply(
                "still-needed",
                [*(lead or [say("no-cause-yet", language)]), say("still-needed", language, items=" ".join(texts))],
            )
        if not (waiting or self._walk.hand_over or self._cause or state.advice_has_failed) and (
            basics := self._unasked(basic_requests(self._case))
        ):
            return self._reply("needs-evidence", lead, basics)
        return self._hand_over(lead)

    def _current_output(self, others: Sequence[Request]) -> list[Request]:
        """After a change, the earlier log is out of date. It is asked for once for each piece of advice."""
        facts, asked_before = self._case.evidence.facts, "current-error" in self._state.requests
        if any(each.id.startswith("logs") for each in others) or asked_before:
            return []
        fresh = request_of("logs" if "component" in facts or "pod" in facts else "current-error", self._case)
        if fresh and fresh.command:
            text = say("log-after-change", self._case.language)
            return [replace(fresh, id="current-error", text=text, why="")]
        return [fresh] if fresh else []

    def _confirming(self) -> tuple[Request, ...]:
        return tuple(each for each in self._first.requests if each.id not in self._state.requests)

    def _unasked(self, names: Iterable[str], *, even_if_given: bool = False) -> tuple[Request, ...]:
        """A request that was only optional may be made in earnest, once."""
        state = self._state
        made = {name for name in state.requests if name not in state.optional or state.requests[name] != "open"}
        commands = {each.command for name in made if (each := request_of(name, self._case))} - {None}
        requests = open_requests(names, self._case, even_if_given=even_if_given)
        return distinct(
            (each for each in requests if each.id not in made and each.command not in commands), MAX_REQUESTS
        )

    def _reply(self, reason: Reason, lead: Sequence[str], requests: Sequence[Request] = ()) -> Verdict:
        """What the bot has already explained is not explained again, so only new suspects are named."""
        fresh = {each.pattern.id for each in self._case.candidates if each.turn[1] >= self._turn.message}
        suspects = (each for each in self._first.findings if each.kind == "cause" and each.id in fresh)
        findings = tuple(suspects) if reason == "needs-evidence" and not self._cause else ()
        explanation = _EXPLANATIONS[reason]
        asking = replace(self._first, outcome="ask", reason=reason, explanation=explanation, findings=findings)
        return replace(asking, answers=tuple(lead), requests=tuple(requests[:MAX_REQUESTS]))

    def _hand_over(self, lead: Sequence[str]) -> Verdict:
        return handed_over(self._first, self._case, self._state, tuple(lead))

    def _nothing_new(self) -> Verdict:
        """A diagnosis that stands is kept up to date with new details."""
        if self._cause and self._turn.replied_to.marker.key == self._first.key and not self._state.handed_over:
            return self._first
        silent = self._reply("nothing-new", ())
        return replace(silent, outcome="silent")


_EXPLANATIONS: dict[Reason, str] = {
    "question-answered": "The reporter asked a question that has a known answer.",
    "command-mended": "A command that the bot gave could not run.",
    "needs-evidence": "No known cause fits the evidence so far.",
    "still-needed": "An earlier request is still open.",
    "nothing-new": "The reporter's last message calls for no new move.",
}


def _shortened(text: str) -> str:
    return text if len(text) <= 160 else f"… {text[-160:]}"
