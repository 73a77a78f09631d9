"""Where one message tells of an error and then of another, so that the later one leads."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.evidence.lines import Line

Place = tuple[int, int]  # a message, and a line's number in it

_CHANGED = re.compile(
    r"\b(?:that|this|the (?:\w+ ){0,3}(?:problem|issue|error)) (?:is|was|got|has been) (?:now )?(?:sorted|fixed"
    r"|solved|resolved|gone)"
    r"|\b(?:that|this|it) (?:fixed|solved|worked|helped)\b.{0,80}\b(?:but|now|however)\b|\bgot (?:past|further)\b"
    r"|\bnow (?:I (?:get|have|see|hit) )?(?:a |there is a )?(?:new|different|another) (?:error|problem|issue)"
    r"|(?:解决了|已解决|好了|可以了).{0,30}(?:但|现在|又|不过)|(?:新的|另一个)(?:问题|错误|报错)"
    r"|\b(?:and|but|so),? now (?:it|I|the \w+)(?:'m| am)? (?:says|gets?|getting|shows|fails|prints|gives|reports|is)\b"
    r"|\b(?:error|message) (?:\w+ )?(?:changed|changes|became|becomes|turned|turns)\b"
    r"|\b(?:get|got|gives?|gave|says|fails with) (?:\w+ ){0,3}instead\W*$"
    r"|(?:报错|错误)(?:就|又)?变[成为了]|现在(?:又|变成|报)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Stages:
    changes: Sequence[Place]  # in order: where the reporter said that the error became another

    def of(self, line: Line) -> int:
        """A file belongs to the end of its message."""
        return bisect_right(self.changes, (line.message + 1, 0) if line.file else (line.message, line.number))


def stages_of(messages: Iterable[Sequence[Line]]) -> Stages:
    """Takes the lines of each of the reporter's messages."""
    changes: list[Place] = []
    for lines in messages:
        last_output = max((line.number for line in lines if not line.prose), default=0)
        words = (line for line in lines if line.prose and line.number < last_output)
        changes += ((line.message, line.number) for line in words if _CHANGED.search(line.text))
    return Stages(changes)
