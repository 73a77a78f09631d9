"""What a thread is said to be: by a label, a `/kind` command or the issue template that it was written in."""

import re
from collections.abc import Iterable, Sequence

from bot.thread import Thread

_KIND_COMMAND = re.compile(r"^/kind +([\w-]+)", re.MULTILINE)
_SELF_ASSIGNMENT = re.compile(r"^/assign\s*$", re.MULTILINE)
_OPENING_CHARACTERS = 20_000
# The first that fits is taken.
_LABELS = {
    "task": r"flak[ey]|failing-test|cleanup|documentation|good first issue|deprecation|chore|\bepic\b",
    "feature": r"feature|enhancement|proposal|kind/design|api-change",
    "question": r"question",
    "failure": r"\bbug\b|support|troubleshoot",
}
_HEADINGS = {
    "task": r"which (?:jobs?|tests?|pr|release branches)\b|task description|who can join|what type of pr|what this pr"
    r"|page to update|what should be cleaned|what (?:needs to be|would you like to be) documented",
    "feature": r"what would you like|why is this needed|is your feature request|describe the (?:solution|feature)"
    r"|what is the problem this feature|(?:feature|enhancement) (?:request|description)$",
    "question": r"please provide an in-depth|what do you think about this question",
    "failure": r"what happened|what steps did you take|describe the bug|bug description|(?:actual|current) behavio",
}


def labelled_kind(thread: Thread) -> str | None:
    labels = [*thread.labels, *(f"kind/{kind}" for kind in _KIND_COMMAND.findall(_opening(thread)))]
    return _first(kind for kind, words in _LABELS.items() for label in labels if re.search(words, label.lower()))


def template_kind(headings: Sequence[str]) -> str | None:
    return _first(kind for kind, words in _HEADINGS.items() for heading in headings if re.match(words, heading))


def is_self_assigned(thread: Thread) -> bool:
    return bool(_SELF_ASSIGNMENT.search(_opening(thread)))


def _opening(thread: Thread) -> str:
    return thread.messages[0].body[:_OPENING_CHARACTERS] if thread.messages else ""


def _first(kinds: Iterable[str]) -> str | None:
    return next(iter(kinds), None)
