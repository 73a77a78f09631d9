"""A support conversation, whatever platform it came from."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

Role = Literal["reporter", "maintainer", "other", "bot", "self"]
# Whose turn it is, as the maintainers' queue shows it.
State = Literal["draft", "needs-maintainer", "waiting-for-reporter", "diagnosed", "resolved", "ignored"]
OPEN_STATES: tuple[State, ...] = ("draft", "needs-maintainer", "waiting-for-reporter", "diagnosed")

_ANY_BOTS_COMMAND = re.compile(r"/[a-z][a-z-]*(?:\s.*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Attachment:
    name: str
    url: str | None = None
    text: str | None = None  # None while the content has not been read
    origin: Literal["attached", "image"] = "attached"
    source: str = ""  # whose log it is: NAMESPACE/POD, or the file's bare name, which may be a program's
    numbers: tuple[int, ...] = ()  # of an excerpt: where each line of `text` stood in the file
    problem: str | None = None  # why it was not read, or not to its end


@dataclass(frozen=True)
class Message:
    role: Role
    body: str
    id: str | None = None
    author: str | None = None
    at: datetime | None = None
    attachments: tuple[Attachment, ...] = ()


@dataclass(frozen=True)
class Thread:
    title: str
    messages: tuple[Message, ...]
    repo: str = ""
    labels: tuple[str, ...] = ()
    state: Literal["open", "closed"] = "open"
    name: str = ""  # what the verdict calls this thread

    @classmethod
    def of_paste(cls, text: str, name: str = "paste") -> "Thread":
        return cls(title="", messages=(Message("reporter", text),), name=name)


def takes_a_turn(body: str) -> bool:
    """False for a comment that holds only commands, ours or another bot's (`/kind bug`)."""
    return any(line.strip() and not _ANY_BOTS_COMMAND.fullmatch(line.strip()) for line in body.splitlines())
