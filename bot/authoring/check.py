"""Runs patterns' own examples, and the healthy logs, through the whole engine."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import knowledge as knowledge_package
from bot.authoring.rules import unfinished, unsafe, untranslated
from bot.diagnosis.case import Case
from bot.redaction import redact_thread
from bot.thread import Message, Thread
from knowledge.base import Knowledge
from knowledge.schema import Example, Pattern, Request, Tree

HEALTHY = Path(knowledge_package.__file__).parent / "healthy"


@dataclass(frozen=True)
class Remark:
    # An overlap is harmless while the right one wins.
    level: Literal["error", "warning", "overlap", "untranslated", "unexercised"]
    pattern: str
    text: str
    example: str = field(default="", compare=False)  # of `pattern`, if a rival takes it
    rival: str = field(default="", compare=False)


def check_patterns(knowledge: Knowledge, ids: Collection[str]) -> list[Remark]:
    """Everything that involves one of `ids`, including what they do to other patterns' examples."""
    remarks = []
    for pattern in knowledge.patterns.values():
        if pattern.id in ids:
            remarks += [Remark("error", pattern.id, gap) for gap in _gaps(pattern)]
            remarks += [Remark("error", pattern.id, text) for text in unfinished(pattern)]
            # An operator's pack that passed before these rules came still passes.
            level: Literal["error", "warning"] = "error" if knowledge.is_built_in(pattern) else "warning"
            remarks += [Remark(level, pattern.id, text) for text in unsafe(pattern)]
            remarks += _near_misses(pattern, knowledge)
        remarks += _firing_examples(pattern, knowledge, ids)
    return remarks + list(_on_healthy_logs(knowledge, ids))


def lacking_translations(entries: Iterable[Pattern | Request | Tree]) -> list[Remark]:
    missing = {entry.id: untranslated(entry) for entry in entries}
    return [Remark("untranslated", name, f"no Chinese for {', '.join(keys)}") for name, keys in missing.items() if keys]


def example_thread(example: str | Example) -> Thread:
    example = Example(text=example) if isinstance(example, str) else example
    return redact_thread(Thread(example.title, (Message("reporter", example.text),), repo=example.repo))


def _gaps(pattern: Pattern) -> Iterator[str]:
    if not pattern.references:
        yield "it has no references"
    if not pattern.examples.fires:
        yield "it has no example that fires"
    if not pattern.examples.misses:
        yield "it has no near miss"


def _near_misses(pattern: Pattern, knowledge: Knowledge) -> Iterator[Remark]:
    for number, example in enumerate(pattern.examples.misses, 1):
        if Case(example_thread(example), knowledge).matcher.fire(pattern.id):
            yield Remark("error", pattern.id, f"it fires on its near miss {number}")


def _firing_examples(pattern: Pattern, knowledge: Knowledge, ids: Collection[str]) -> Iterator[Remark]:
    is_counted = pattern.id in ids and knowledge.is_built_in(pattern)
    unexercised = dict(enumerate(pattern.match, 1)) if is_counted and pattern.kind != "noise" else {}
    for number, example in enumerate(pattern.examples.fires, 1):
        case = Case(example_thread(example), knowledge)
        unexercised = {place: each for place, each in unexercised.items() if not case.matcher.any((each,))}
        if not case.matcher.fire(pattern.id):
            if pattern.id in ids:
                yield Remark("error", pattern.id, f"it does not fire on its example {number}")
            continue
        text = case.thread.messages[0].body
        for place, other in enumerate(case.candidates):
            name = other.pattern.id
            if name == pattern.id and name in ids and other.unproven and not pattern.ask:
                yield Remark("error", name, f"it is only a suspect on its example {number}, and has no `ask`")
            if name == pattern.id or not other.is_diagnosis or not (name in ids or pattern.id in ids):
                continue
            if place == 0 and not pattern.fallback:
                yield Remark("error", pattern.id, f"its example {number} is diagnosed as {name}", text, name)
            elif not other.explained and not other.pattern.fallback:
                yield Remark("overlap", pattern.id, f"{name} also fires on its example {number}")
    for place in unexercised:
        yield Remark("unexercised", pattern.id, f"no example exercises alternative {place} of `match`")


def _on_healthy_logs(knowledge: Knowledge, ids: Collection[str]) -> Iterator[Remark]:
    for path in sorted(HEALTHY.glob("*.txt")):
        for candidate in Case(example_thread(path.read_text("utf-8")), knowledge).candidates:
            if candidate.pattern.kind == "cause" and candidate.pattern.id in ids:
                yield Remark("error", candidate.pattern.id, f"it fires on the healthy output {path.name}")
