"""Finds `/kubetriage` commands in a comment, and works out what a thread's commands add up to."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from markdown_it import MarkdownIt

Verb = Literal["look", "help", "explain", "mute", "unmute", "wrong"]

_VERBS: dict[str, Verb] = {"help": "help", "explain": "explain", "mute": "mute", "unmute": "unmute", "wrong": "wrong"}
_COMMAND = re.compile(r"/kubetriage(?:\s+(\S+).*)?", re.IGNORECASE)
_MARKDOWN = MarkdownIt("commonmark")


@dataclass(frozen=True)
class Command:
    verb: Verb
    position: int  # grows along the thread
    author: str
    by_maintainer: bool = False
    by_reporter: bool = False
    # The reply whose button was pressed. It is not in the repr, of which stored fingerprints are made.
    target: str | None = field(default=None, repr=False)


def parse_commands(body: str) -> tuple[Verb, ...]:
    """A command starts a line of a plain paragraph. Other words after the name, as in "please look", summon."""
    if "/kubetriage" not in body.lower():
        return ()
    matches = (_COMMAND.fullmatch(line.strip()) for line in _paragraph_lines(body))
    return tuple(_VERBS.get((match[1] or "").lower().rstrip(".,:!"), "look") for match in matches if match)


def _paragraph_lines(body: str) -> Iterator[str]:
    tokens = _MARKDOWN.parse(body)
    for opening, inline in pairwise(tokens):
        if opening.type == "paragraph_open" and opening.level == 0:
            pieces = {"softbreak": "\n", "hardbreak": "\n"}
            # Code spans and other markup become a placeholder, so that nothing inside them can start a line.
            text = (c.content if c.type == "text" else pieces.get(c.type, "\ufffc") for c in inline.children or ())
            yield from "".join(text).split("\n")


def obeyed(commands: Iterable[Command]) -> tuple[Command, ...]:
    """The commands that their authors had the right to give at the time."""
    kept: list[Command] = []
    muted = muted_by_maintainer = False
    for command in commands:
        allowed_anyway = {
            "look": not muted,
            "mute": command.by_reporter,
            "unmute": command.by_reporter and not muted_by_maintainer,
        }
        if not (command.by_maintainer or allowed_anyway.get(command.verb)):
            continue
        kept.append(command)
        if command.verb in ("mute", "wrong"):
            muted, muted_by_maintainer = True, muted_by_maintainer or command.by_maintainer
        elif command.verb == "unmute":
            muted = muted_by_maintainer = False
    return tuple(kept)


def is_muted(commands: Iterable[Command]) -> bool:
    """`wrong` mutes too: a maintainer who has just corrected the bot does not want its second guess."""
    switches = [command.verb for command in commands if command.verb in ("mute", "wrong", "unmute")]
    return bool(switches) and switches[-1] != "unmute"
