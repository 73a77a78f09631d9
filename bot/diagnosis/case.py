"""One thread under examination: its evidence, and what the knowledge makes of it."""

import re
from collections.abc import Collection, Mapping
from copy import copy
from dataclasses import replace
from functools import cached_property

from bot.diagnosis.install import Install
from bot.diagnosis.ranking import Candidate, rank
from bot.evidence.extraction import extract
from bot.evidence.lines import Line
from bot.evidence.stance import Stance
from bot.evidence.subject import about_other_objects
from bot.evidence.text_evidence import TextEvidence
from bot.intent.follow_up import FollowUp, read_follow_up
from bot.thread import Thread, takes_a_turn
from bot.verdict import Language
from knowledge.base import Knowledge
from knowledge.matcher import Fired, Hit, Matcher
from knowledge.schema import Step, Test

_CHINESE = re.compile(r"[\u4e00-\u9fff]")
_KANA = re.compile(r"[\u3041-\u30fa]")  # Japanese shares the characters
_ENGLISH_WORD = re.compile(r"(?<![\w/.:=-])[A-Za-z]{2,}(?![\w/=-])")
_UNSETTLED = 0.4
_MAX_FOLLOW_UPS = 30  # of a longer conversation, the latest are read for their meaning


class Case:
    def __init__(self, thread: Thread, knowledge: Knowledge) -> None:
        self.thread = thread
        self.knowledge = knowledge
        self.evidence = extract(thread, knowledge)
        self.foreign = about_other_objects(self.evidence.lines, self.evidence.seen)
        self.matcher = Matcher(knowledge, self.evidence.seen, Stance(self.evidence.lines).vouches).hiding(self.foreign)
        self.install = Install(TextEvidence(thread, self.evidence, knowledge), knowledge)
        # What the conversation has established: see `narrowed`.
        self.dismissed: Collection[str] = ()
        self.concluded: Mapping[str, Hit] = {}
        self.tried: Mapping[str, Collection[int]] = {}

    def narrowed(
        self,
        hidden: Collection[int],
        dismissed: Collection[str],
        concluded: Mapping[str, Hit],
        tried: Mapping[str, Collection[int]],
    ) -> "Case":
        """Without some lines, causes and steps, and with the causes that checks have shown."""
        case = copy(self)
        case.matcher = self.matcher.hiding(hidden)
        case.dismissed, case.concluded, case.tried = dismissed, concluded, tried
        for derived in ("candidates", "current"):
            vars(case).pop(derived, None)
        return case

    @cached_property
    def candidates(self) -> list[Candidate]:
        """Best first. A cause whose every remedy has been tried is no longer a diagnosis."""
        fired = {each.pattern.id: each for each in self.matcher.fired()}
        for name, hit in self.concluded.items():
            values = {**fired[name].hit.values, **hit.values} if name in fired else hit.values
            pattern = self.knowledge.patterns[name]
            fired[name] = Fired(
                pattern, replace(hit, values=values, worded=False), settled=pattern.confidence == "possible"
            )
        current = [each for name, each in fired.items() if name not in self.dismissed and self._is_current(each.hit)]
        ranked = rank(current, self.thread, self.evidence, self.knowledge, self._opening_symptoms(current))
        ranked = [replace(each, confidence=_UNSETTLED) if self._is_exhausted(each) else each for each in ranked]
        return sorted(ranked, key=lambda candidate: not candidate.is_diagnosis)

    @cached_property
    def follow_ups(self) -> dict[int, FollowUp]:
        """What each of the reporter's later messages means, by its index."""
        later = list(enumerate(self.thread.messages))[1:]
        own = [at for at, each in later if each.role == "reporter" and (takes_a_turn(each.body) or each.attachments)]
        return {at: read_follow_up(self.lines_of(at)) for at in own[-_MAX_FOLLOW_UPS:]}

    @cached_property
    def current_from(self) -> int:
        """The reporter has said that what came before this message is dealt with, or was pasted by mistake."""
        return max((at for at, each in self.follow_ups.items() if each.status in ("progress", "retracted")), default=0)

    @cached_property
    def current(self) -> Matcher:
        """Sees only what is not dealt with yet."""
        return self.within(self.current_from, len(self.thread.messages))

    @cached_property
    def is_production(self) -> bool:
        opening = [line for line in self.evidence.lines if not line.number] + self.lines_of(0)
        return any(each.production for each in (read_follow_up(opening), *self.follow_ups.values()))

    @cached_property
    def language(self) -> Language:
        joined = self.evidence.seen.parts
        prose = " ".join(line.text for at, line in enumerate(self.evidence.lines) if line.prose and at not in joined)
        # Chinese reports are full of English names and errors, so a few characters weigh as much as many words.
        characters = 0 if _KANA.search(prose) else len(_CHINESE.findall(prose))
        return "zh" if characters >= 4 and characters * 4 > len(_ENGLISH_WORD.findall(prose)) else "en"

    @cached_property
    def positions(self) -> dict[int, list[int]]:
        """Of each message's own lines, without the title and the rejoined readings of wrapped lines."""
        found: dict[int, list[int]] = {}
        for position, line in enumerate(self.evidence.lines):
            if line.number and position not in self.evidence.seen.parts:
                found.setdefault(line.message, []).append(position)
        return found

    def lines_of(self, message: int) -> list[Line]:
        return [self.evidence.lines[position] for position in self.positions.get(message, ())]

    def within(self, first: int, last: int) -> Matcher:
        """A matcher that sees only these messages."""
        return self.matcher.hiding(
            at for at, line in enumerate(self.evidence.lines) if not first <= line.message <= last
        )

    def _opening_symptoms(self, fired: list[Fired]) -> list[Fired]:
        """Symptoms of a later message with which the thread also began."""
        lines = self.evidence.lines
        symptoms = (each for each in fired if each.pattern.kind == "symptom" and not each.pattern.fallback)
        later = [each for each in symptoms if any(lines[at].message for at in each.hit.lines)]
        opening = self.within(0, 0) if later else self.matcher
        return [each for each in later if opening.fire(each.pattern.id)]

    def is_printed_in(self, pattern_id: str, message: int) -> bool:
        fired = self.within(message, message).fire(pattern_id)
        return bool(fired and fired.hit.lines and not self.evidence.lines[fired.hit.lines[0]].prose)

    def applies(self, step: Step, matcher: Matcher) -> bool:
        return bool(matcher.all(step.when)) and not (step.tried and matcher.any((Test(says=step.tried),)))

    def steps_left(self, pattern_id: str) -> list[Step]:
        steps, done = self.knowledge.patterns[pattern_id].fix, self.tried.get(pattern_id, ())
        return [step for index, step in enumerate(steps) if index not in done and self.applies(step, self.matcher)]

    def _is_current(self, hit: Hit) -> bool:
        return not hit.lines or max(self.evidence.lines[at].message for at in hit.lines) >= self.current_from

    def _is_exhausted(self, candidate: Candidate) -> bool:
        return candidate.is_diagnosis and not self.steps_left(candidate.pattern.id)
