"""Chooses the next move: a cause, further steps, a mended command, an answer, a request or a hand-over."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.diagnosis.basics import basic_requests
from bot.diagnosis.case import Case
from bot.diagnosis.file_notes import has_failed_upload
from bot.diagnosis.requests import MAX_REQUESTS, distinct, open_requests, request_of, resolved, voted
from bot.diagnosis.wording import Wording
from bot.evidence.words import words_of
from bot.investigation.answers import Answer, answer_questions, kubeconfig_request, on_steps_named, runnable
from bot.investigation.failed_commands import FailedCommand, mended, runs
from bot.investigation.hand_over import handed_over, shortened
from bot.investigation.pastes import topics_of
from bot.investigation.state import Conclusion, Investigation
from bot.investigation.trees import Walk
from bot.reply.echo import inline_code
from bot.reply.sentences import say
from bot.verdict import KARMADA_KUBECONFIG, Reason, Request, Step, Verdict

_NEEDS_NO_MOVE = ("acknowledged", "waiting")
_WANTS_MORE = ("not-helped", "recurred", "denied", "progress", "retracted", "cannot-run")
_MAX_EXCERPT_LINES = 4  # an error with fewer lines around it is no log yet
_FEW_WORDS = 2
_INSTALLABLE = ("crictl", "etcdctl")  # programs for which a sentence says where to get them
_EXPLANATIONS: dict[Reason, str] = {
    "question-answered": "The reporter asked a question that has a known answer.",
    "command-mended": "A command that the bot gave could not run.",
    "needs-evidence": "No known cause fits the evidence so far.",
    "still-needed": "An earlier request is still open.",
    "nothing-new": "The reporter's last message calls for no new move.",
}


class NextMove:
    def __init__(self, first: Verdict, case: Case, investigation: Investigation, walk: Walk) -> None:
        """`first` is what the bot would say of this evidence if it had not spoken yet."""
        self._first = first
        self._case = case
        self._state = investigation
        self._walk = walk
        self._turn = investigation.turns[-1]
        self._status = self._turn.follow_up.status
        self._cause = first.findings[0].id if first.outcome == "diagnose" else None

    def choose(self, *, summoned: bool) -> Verdict:
        turn, state = self._turn, self._state
        if self._is_new_cause():
            return self._new_cause()
        if turn.failure and not state.handed_over:
            return self._mend(turn.failure)
        questions = turn.follow_up.questions if self._status not in _NEEDS_NO_MOVE else frozenset()
        answer = answer_questions(turn, self._case, state) if questions else Answer()
        answer.sentences[:0] = self._first.answers
        if answer and not (turn.conclusions or turn.dismissal or turn.new_errors):
            return self._reply("question-answered", answer.sentences, answer.requests)
        has_moved_on = self._status == "progress" and questions - {"next"} and not turn.pastes
        if self._status == "solved" or has_moved_on:  # and now they ask something else
            return self._hand_over([self._say("unanswered")]) if questions else self._nothing_new()
        brings_nothing = not (self._status in _WANTS_MORE or turn.pastes or turn.follow_up.production)
        asks_nothing = questions <= {"next"} or (questions == {"other"} and len(words_of(turn.words)) <= _FEW_WORDS)
        if summoned and turn.advice and brings_nothing and asks_nothing:
            return self._nothing_new()  # the earlier reply is the answer
        lead = [*answer.sentences, *self._conclusions()]
        if not state.handed_over and (steps := self._further_steps(lead)):
            return steps
        if self._calls_for_a_request():
            return self._ask(lead)
        if questions:
            return self._hand_over([*on_steps_named(turn, self._case, state), self._say("unanswered")])
        if self._status == "waiting" and not state.handed_over and any(each.advice_failed for each in state.turns):
            return self._hand_over(())
        if has_failed_upload(self._case) and not state.reminded and self._status not in _NEEDS_NO_MOVE:
            return self._reply("still-needed", [self._say("upload-still-missing")])
        return self._nothing_new()

    def _is_new_cause(self) -> bool:
        """Thanks or a promise never bring a diagnosis, and after a hand-over only new evidence does."""
        if not self._cause or self._cause in self._state.offered:
            return False
        best = self._case.candidates[0]
        if best.turn[1] >= self._turn.message and (best.printed or self._cause in self._case.concluded):
            return True
        if self._turn.follow_up.questions - {"next"} and self._turn.advice and not self._turn.dismissal:
            return False  # their question is about the advice that stands
        return not (self._turn.failure or self._state.handed_over or self._status in (*_NEEDS_NO_MOVE, "solved"))

    def _new_cause(self) -> Verdict:
        """It does not ask for a check that the reporter has run."""
        shown = {topic for turn in self._state.turns for paste in turn.pastes for topic in paste.topics} - {"logs"}

        def unless_run(step: Step) -> Step:
            was_run = step.risk == "none" and step.command and topics_of(step.command) <= shown
            return replace(step, command=None) if was_run else step

        best, *others = self._first.findings
        findings = (replace(best, fix=tuple(map(unless_run, best.fix))), *others)
        requests = tuple(each for each in self._first.requests if each.id not in self._state.requests)
        answers = (*self._conclusions(), *self._first.answers)
        return replace(self._first, findings=findings, answers=answers, requests=requests)

    def _calls_for_a_request(self) -> bool:
        turn, state = self._turn, self._state
        if turn.conclusions or turn.dismissal or turn.refused:
            return True
        if any(
            paste.output for paste in turn.pastes
        ):  # details that only bear the standing diagnosis out need no reply
            stands = turn.advice and self._cause == turn.advice.id
            return bool(turn.new_errors or turn.advice_failed or turn.steps_done or not stands)
        if self._status in _WANTS_MORE or ("next" in turn.follow_up.questions and self._status != "waiting"):
            return True
        return bool(turn.answered) and not state.awaited and not self._cause

    def _conclusions(self) -> list[str]:
        """What the bot makes of the last message, before it goes on."""
        turn = self._turn
        # A tree's branch knows the context, so it says it better than the request's own outcome.
        branches = [each for name, each in self._walk.taken if name in turn.answered and each.outcome.means]
        conclusions = branches[-1:] or turn.conclusions
        if self._cause and self._cause not in self._state.offered and self._cause not in self._case.concluded:
            conclusions = []  # a printed error speaks for itself
        lead = list(dict.fromkeys(filter(None, map(self._meaning, conclusions))))[:2]
        if not lead and turn.dismissal in ("not-helped", "denied", "in-place"):
            lead.append(self._say(f"dismissed-{turn.dismissal}"))
        return lead

    def _meaning(self, conclusion: Conclusion) -> str:
        text = (self._case.language == "zh" and conclusion.outcome.zh) or conclusion.outcome.means or ""
        return Wording(self._case.install, {**self._case.evidence.facts, **conclusion.hit.values}).prose(text)

    def _further_steps(self, lead: list[str]) -> Verdict | None:
        """The diagnosis stands, and the reporter has done part of its advice or wants to know how to go on."""
        turn = self._turn
        leads_elsewhere = any(each.outcome.ask or each.outcome.hand_over for each in turn.conclusions)
        if not turn.advice or self._cause != turn.advice.id or leads_elsewhere:
            return None
        finding = self._first.findings[0]
        if turn.follow_up.production and any(step.risk in ("loss", "outage") for step in finding.fix):
            lead = [self._say("production-first"), *lead]
        elif self._status == "recurred":
            can_last = any(step.lasting for step in turn.advice.fix)
            lead = [self._say("did-not-last" if can_last else "not-enough"), *lead]
        elif turn.steps_changed and self._status not in _NEEDS_NO_MOVE:
            lead = lead or [self._say("other-steps")]
        elif turn.steps_done:
            usual = "not-enough" if turn.advice_failed else "step-done"
            lead = lead or [self._say({"denied": "other-steps", "cannot-run": "other-steps"}.get(self._status, usual))]
        elif "next" in turn.follow_up.questions and self._status not in _NEEDS_NO_MOVE:
            lead, finding = [self._say("start-here")], replace(finding, fix=finding.fix[:2])
        elif not turn.conclusions:
            return None
        commands = {step.command for step in finding.fix}
        requests = [
            each for each in self._unasked(turn.advice.ask) if turn.advice_failed and each.command not in commands
        ]
        return replace(
            self._first,
            reason="next-step",
            explanation=f"The diagnosis {finding.id} stands, and steps of it are left.",
            findings=(finding,),
            answers=tuple(lead),
            requests=tuple(requests[:2]),
        )

    def _mend(self, failure: FailedCommand) -> Verdict:
        wanted, component = failure.wanted, failure.wanted.id.partition(":")[2]
        lead = [self._say(f"obstacle-{failure.obstacle}", value=inline_code(failure.value))]
        if failure.obstacle == "no-program" and failure.value in _INSTALLABLE:
            lead = [self._say(f"missing-{failure.value}")]
        if wanted.id not in self._turn.refused:
            command = mended(failure) or ""
            lacks_names = failure.obstacle == "placeholder" and "<pod>" in command
            lacks_kubeconfig = failure.obstacle in ("placeholder", "no-kubeconfig") and KARMADA_KUBECONFIG in command
            helps = [*self._unasked(["find-pods"] * lacks_names)]
            helps += kubeconfig_request(self._case) if lacks_kubeconfig or failure.obstacle == "wrong-cluster" else ()
            return self._reply("command-mended", lead, [*helps, replace(wanted, command=command)])
        others = {
            "not-started": [f"describe:{component}", *["init-container-logs"] * (failure.value == "PodInitializing")],
            "no-such-pod": [*["karmada-deployments"] * component.startswith("karmada-"), "find-pods"],
            "wrong-namespace": ["find-pods"],
        }.get(failure.obstacle, runnable(wanted.id, self._case, self._state))
        requests = open_requests(others, self._case, even_if_given=failure.obstacle != "not-started")
        usable = [each for each in requests if self._state.requests.get(each.id, "open") == "open"]
        return self._reply("command-mended", lead, usable) if usable else self._ask(lead)

    def _ask(self, lead: list[str]) -> Verdict:
        turn, state = self._turn, self._state
        missed_the_point = turn.replied_to.marker.kind == "answer" and not turn.pastes  # the bot has only answered
        if state.handed_over or missed_the_point or any(each.outcome.hand_over for each in turn.conclusions):
            return self._hand_over(lead)
        if turn.new_errors and turn.advice and not self._cause and not lead:
            lead = [self._say("unknown-error", error=shortened(turn.new_errors[-1].message))]
        still = [each for name in state.awaited if (each := request_of(name, self._case)) and each.command]
        only_argues = still and not (turn.pastes or turn.answered or turn.refused or turn.advice)
        if not only_argues and (requests := self._next_requests()):
            return self._reply("needs-evidence", lead, requests)
        if self._walk.hand_over:
            return self._hand_over(lead)
        if still and (turn.answered or not state.reminded):
            return self._reminder(lead, still)
        has_tried_advice = bool(state.offered)
        if not (state.awaited or has_tried_advice) and (basics := self._unasked(basic_requests(self._case))):
            return self._reply("needs-evidence", lead, basics)
        return self._hand_over(lead)

    def _next_requests(self) -> list[Request]:
        """What the last result calls for, then what tells the failed advice's rivals apart, then the symptoms' own."""
        turn, case = self._turn, self._case
        names = [name for refused in turn.refused for name in runnable(refused, case, self._state)]
        names += filter(None, [self._walk.request, *(name for each in turn.conclusions for name in each.outcome.ask)])
        names += self._first_to_fail()
        has_failed = turn.advice and turn.dismissal not in ("fixed", "retracted") and not turn.conclusions
        if turn.advice and has_failed:
            names = [*turn.advice.ask[:2], *names, *turn.advice.ask[2:]]
        if has_failed or not self._unasked(names):
            fresh = voted(case, since=turn.message)
            names = [*fresh, *names] if turn.new_errors else names
            names += fresh if self._cause or self._walk.hand_over else voted(case)
        has_the_log = turn.new_errors and sum(len(paste.output) for paste in turn.pastes) > _MAX_EXCERPT_LINES
        requests = list(self._unasked(name for name in names if name.rstrip(":") != "logs" or not has_the_log))
        shows_the_fault = (
            has_the_log
            or (turn.new_errors and requests)
            or (turn.advice and case.is_printed_in(turn.advice.id, turn.message))
        )
        if (
            (turn.dismissal or turn.advice_failed)
            and not shows_the_fault
            and (current := self._current_output(requests))
        ):
            return [*requests[: MAX_REQUESTS - 1], current]
        return requests

    def _first_to_fail(self) -> list[str]:
        """Of the components that a pasted list of pods shows failing, the others wait for the one that starts first."""
        evidence = self._case.evidence
        pasted = {at for paste in self._turn.pastes for at in paste.positions} - self._case.foreign
        pods = (each.fields for each in evidence.signals("pod") if each.line in pasted)
        names = [each["component"] for each in pods if each["healthy"] == "false" and each.get("component")]
        return [f"logs:{min(names, key=evidence.components.start_order)}"] if names else []

    def _current_output(self, others: Sequence[Request]) -> Request | None:
        """After a change, the earlier output is out of date. It is asked for again only once."""
        if "current-error" in self._state.requests or any(each.id.startswith("logs") for each in others):
            return None
        facts = self._case.evidence.facts
        fresh = request_of("logs" if "component" in facts or "pod" in facts else "current-error", self._case)
        if fresh and fresh.id.startswith("logs"):
            return replace(fresh, id="current-error", text=self._say("log-after-change"), why="")
        return fresh if not fresh or not fresh.command else replace(fresh, id="current-error")

    def _reminder(self, lead: list[str], still: Sequence[Request]) -> Verdict:
        """It names one command again only if the last message has made that one the next step."""
        turn = self._turn
        following = [
            self._walk.request,
            *(resolved(name, self._case) for each in turn.conclusions for name in each.outcome.ask),
        ]
        is_next = [each for each in still if turn.conclusions and {each.id, f"{each.id}:"} & set(following)]
        if is_next or not turn.pastes:
            logs = [each for each in still if each.id.startswith("logs")]  # words replace a log least of all
            command = inline_code((is_next or logs or still)[0].command or "")
            return self._reply("still-needed", [*lead, self._say("output-needed", command=command)])
        items = " ".join(each.text.partition("（")[0] for each in still)
        return self._reply(
            "still-needed", [*(lead or [self._say("no-cause-yet")]), self._say("still-needed", items=items)]
        )

    def _unasked(self, names: Iterable[str]) -> tuple[Request, ...]:
        """A request that was only optional may be made in earnest, if the reporter has pasted nothing in its place."""
        state = self._state
        made = state.requests.keys() - (() if self._turn.pastes else state.optional.intersection(state.open_requests))
        commands = {each.command for name in made if (each := request_of(name, self._case))} - {None}
        missing = [each.failure.value for each in state.turns if each.failure and each.failure.obstacle == "no-program"]
        requests = (
            each
            for each in open_requests(names, self._case)
            if not any(runs(each.command or "", program) for program in missing)
        )
        return distinct(
            (each for each in requests if each.id not in made and each.command not in commands), MAX_REQUESTS
        )

    def _reply(self, reason: Reason, lead: Sequence[str], requests: Sequence[Request] = ()) -> Verdict:
        """What the bot has already explained is not explained again, so only new suspects are named."""
        fresh = {each.pattern.id for each in self._case.candidates if each.turn[1] >= self._turn.message}
        suspects = (each for each in self._first.findings if each.kind == "cause" and each.id in fresh)
        return replace(
            self._first,
            outcome="silent" if reason == "nothing-new" else "ask",
            reason=reason,
            explanation=_EXPLANATIONS[reason],
            findings=tuple(suspects) if reason == "needs-evidence" and not self._cause else (),
            answers=tuple(lead),
            requests=tuple(requests[:MAX_REQUESTS]),
            notes=self._first.notes if reason != "still-needed" else (),
        )

    def _hand_over(self, lead: Sequence[str]) -> Verdict:
        return handed_over(self._first, self._case, self._state, tuple(lead))

    def _nothing_new(self) -> Verdict:
        """A diagnosis that stands is kept up to date with new details."""
        stands = self._cause and self._turn.replied_to.marker.key == self._first.key and not self._state.handed_over
        return self._first if stands else self._reply("nothing-new", ())

    def _say(self, name: str, **values: str) -> str:
        return say(name, self._case.language, **values)
