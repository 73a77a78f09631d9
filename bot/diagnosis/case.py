"""One thread under examination: its evidence, and what the knowledge makes of it."""

import re
from dataclasses import replace
from functools import cached_property

from bot.diagnosis.install import Install
from bot.diagnosis.ranking import Candidate, rank
from bot.evidence.extraction import extract
from bot.evidence.text_evidence import TextEvidence
from bot.thread import Thread
from bot.verdict import Language
from knowledge.base import Knowledge
from knowledge.matcher import Matcher
from knowledge.schema import Step, Test

_CHINESE = re.compile(r"[\u4e00-\u9fff]")
_KANA = re.compile(r"[\u3041-\u30fa]")  # Japanese shares the characters
_ENGLISH_WORD = re.compile(r"(?<![\w/.:=-])[A-Za-z]{2,}(?![\w/=-])")
_UNSETTLED = 0.4


class Case:
    def __init__(self, thread: Thread, knowledge: Knowledge) -> None:
        self.thread = thread
        self.knowledge = knowledge
        self.evidence = extract(thread, knowledge)
        self.matcher = Matcher(knowledge, self.evidence.seen)
        self.install = Install(TextEvidence(thread, self.evidence, knowledge), knowledge.components)

    @cached_property
    def candidates(self) -> list[Candidate]:
        """Best first. A cause whose every remedy has been tried is no longer a diagnosis."""
        ranked = rank(self.matcher.fired(), self.thread, self.evidence, self.knowledge.patterns)
        ranked = [replace(each, confidence=_UNSETTLED) if self._is_exhausted(each) else each for each in ranked]
        return sorted(ranked, key=lambda candidate: not candidate.is_diagnosis)

    @cached_property
    def language(self) -> Language:
        joined = self.evidence.seen.parts
        prose = " ".join(line.text for at, line in enumerate(self.evidence.lines) if line.prose and at not in joined)
        # Chinese reports are full of English names and errors, so a few characters weigh as much as many words.
        characters = 0 if _KANA.search(prose) else len(_CHINESE.findall(prose))
        return "zh" if characters >= 4 and characters * 4 > len(_ENGLISH_WORD.findall(prose)) else "en"

    def was_tried(self, step: Step) -> bool:
        return bool(step.tried and self.matcher.any((Test(says=step.tried),)))

    def _is_exhausted(self, candidate: Candidate) -> bool:
        return candidate.is_diagnosis and all(map(self.was_tried, candidate.pattern.fix))
