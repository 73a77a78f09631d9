"""The causes that need a reporter's own words are FAQ entries. One that is found by meaning is only a suggestion."""

from collections import defaultdict

import numpy as np

from bot.diagnosis.case import Case
from bot.evidence.lines import read_passage
from bot.sources.query import Embed, Query, for_embedding
from bot.sources.terms import Rarity, is_chinese, terms_of
from bot.verdict import Suggestion
from knowledge.base import Knowledge
from knowledge.schema import Condition, Example, Pattern, Test
from knowledge.versions import may_be_affected

# Short texts on one subject all sound alike to the model, so an entry must also share rare words with the report.
_MIN_SHARED = 2.5
_LIKELY, _SURE = 0.65, 0.75
_MAX_EXAMPLES = 3
_MAX_CHARACTERS = 400
_COMMON_NAME = "karmada"  # half of the entries have it


class Faq:
    def __init__(self, knowledge: Knowledge, embed: Embed) -> None:
        texts = _texts(knowledge)
        self._ids = [name for name, _ in texts]
        self._vectors = embed([text for _, text in texts])
        self._terms: dict[str, set[str]] = defaultdict(set)
        for name, text in texts:
            self._terms[name].update(terms_of(text))
        self._rarity = Rarity(self._terms.values())

    def suggestion(self, case: Case, query: Query, embed: Embed) -> tuple[Suggestion | None, bool]:
        """Also returns whether it is sure enough to be posted unasked."""
        if not self._ids or query.language != "en":
            return None, False
        similarity = self._vectors @ embed([for_embedding(query.text, _COMMON_NAME)])[0]
        for at in sorted(np.flatnonzero(similarity >= _LIKELY), key=lambda at: -similarity[at]):
            pattern = case.knowledge.patterns[self._ids[at]]
            shared = self._rarity.of(self._terms[pattern.id].intersection(query.terms))
            if shared >= _MIN_SHARED and _may_apply(pattern, case):
                return _suggestion(pattern), bool(similarity[at] >= _SURE)
        return None, False


def worded_alike(case: Case) -> Suggestion | None:
    """The entry whose own expression matches. In a thread that only asks, that too is no more than a suggestion."""
    entries = (each.pattern for each in case.candidates if each.is_diagnosis and _is_entry(each.pattern))
    return next(map(_suggestion, entries), None)


def _suggestion(pattern: Pattern) -> Suggestion:
    return Suggestion(pattern.id, pattern.title, pattern.cause, next(iter(pattern.references), ""))


def _texts(knowledge: Knowledge) -> list[tuple[str, str]]:
    """For each entry, its id with its title and with the ways in which its examples put it."""
    entries = [pattern for _, pattern in sorted(knowledge.patterns.items()) if _is_entry(pattern)]
    texts = ((each.id, text) for each in entries for text in (each.title, *_example_words(each)))
    english = ((name, text) for name, text in texts if text and not is_chinese(text))
    return [(name, for_embedding(text, _COMMON_NAME)[:_MAX_CHARACTERS]) for name, text in english]


def _is_entry(pattern: Pattern) -> bool:
    """One whose text has blanks needs the values that its expression captures."""
    needs_words = all(map(_needs_words, pattern.match)) or any(map(_needs_words, pattern.needs))
    return needs_words and pattern.kind == "cause" and "{{" not in pattern.title + pattern.cause


def _needs_words(condition: Condition) -> bool:
    if isinstance(condition, str):
        return False
    if condition.any:
        return all(map(_needs_words, condition.any))
    return bool(condition.says) or any(map(_needs_words, condition.all or ()))


def _example_words(pattern: Pattern) -> list[str]:
    examples = [Example(text=each) if isinstance(each, str) else each for each in pattern.examples.fires]
    return [
        " ".join([each.title, *(line.text for line in read_passage(each.text, 0).lines if line.prose)]).strip()
        for each in examples[:_MAX_EXAMPLES]
    ]


def _may_apply(pattern: Pattern, case: Case) -> bool:
    """Only the wording is waived: printed lines, the product, the versions and the exceptions count as ever."""

    def holds(condition: Condition) -> bool:
        if isinstance(condition, Test) and (parts := condition.any or condition.all):
            return (any if condition.any else all)(map(holds, parts))
        return bool((isinstance(condition, Test) and condition.says) or case.matcher.any((condition,)))

    bug = pattern.bug
    if bug and not may_be_affected(case.evidence.facts.get(f"{bug.product}_version", ""), bug.introduced, bug.fixed):
        return False
    applies = any(map(holds, pattern.match)) and all(map(holds, pattern.needs))
    return applies and not case.matcher.any(pattern.unless) and not case.matcher.fire(pattern.id)
