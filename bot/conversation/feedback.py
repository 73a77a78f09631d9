"""What people make of a diagnosis."""

import re
from dataclasses import dataclass
from typing import Literal

Mark = Literal["fixed", "helpful", "unhelpful", "right", "wrong"]  # the last two are maintainers'
MARKS: tuple[Mark, ...] = ("fixed", "helpful", "unhelpful", "right", "wrong")

_SUCCESS = re.compile(
    r"\b(?:that|this|it|your \w{1,20}|the (?:fix|steps?|suggestion)) (?:has )?"
    r"(?:(?:fixed|solved|resolved) (?:it|the|my|our)|worked|did the trick|was (?:it|the (?:cause|problem|issue)))\b"
    r"|\b(?:works|working|fixed|solved|resolved) now\b|解决了|已解决|可以了",
    re.IGNORECASE,
)
_DOUBT = re.compile(
    r"n['’]t\b|\b(?:not|no|never|but|still|if|hope|before|until|yesterday|previously)\b|[?？没未不但吗]", re.IGNORECASE
)


@dataclass(frozen=True)
class Feedback:
    pattern: str
    mark: Mark
    author: str


def says_it_is_fixed(body: str) -> bool:
    """Errs towards no: a missed thank-you costs less than credit for a fix that failed."""
    own_lines = (line for line in body.splitlines() if not line.lstrip().startswith(">"))
    return any(_SUCCESS.search(line) and not _DOUBT.search(line) for line in own_lines)
