"""Splits a follow-up into the commands that were run and what each printed, and says what kind of result that is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from bot.diagnosis.error_lines import FAILURE
from bot.evidence.commands import parse_command
from bot.evidence.extraction import Evidence
from bot.evidence.line_kinds import LOG_RECORD, PROMPT
from knowledge.schema import Result

_EMPTY = re.compile(r"No resources found\b|-- No entries --|<none>$|items: \[\]$|(?:Events: )<none>$")
_FRAME = re.compile(
    r"(?:NAMESPACE )?NAME(?: [A-Z][A-Z()%/-]+)+$|apiVersion: v1$|kind: List$|metadata:$|resourceVersion:"
)
_NOT_FOUND = re.compile(r"Error from server \(NotFound\)|Unit \S+ could not be found")
_UNHEALTHY = re.compile(
    r"\b(?:False|Unknown|NotReady|Pending|Terminating|Warning|inactive|timeout|\w*BackOff|OOMKilled|Exited|SchedulingDisabled|can.t|NXDOMAIN|SERVFAIL|unhealthy)\b"
)
_MAX_COMMAND_LENGTH = 1000
_SEPARATOR = re.compile(r";|&&|\|\||\$\(")
_PROGRAM = re.compile(r"(?:sudo (?:-\w+ )*|\w+=\S* )*(?:\S*/)?([a-z][\w.-]*)")


@dataclass
class Paste:
    command: str = ""  # as it was typed; empty for output that came without one
    positions: list[int] = field(default_factory=list)  # of the command's line and of the output
    output: list[str] = field(default_factory=list)

    @property
    def topics(self) -> frozenset[str]:
        return topics_of(self.command)

    @property
    def is_log(self) -> bool:
        return any(LOG_RECORD.search(line, 0, 120) for line in self.output)


def pastes_in(evidence: Evidence, positions: Sequence[int]) -> list[Paste]:
    ran = {signal.line for signal in evidence.signals("command")}
    pastes = [Paste()]
    for position in positions:
        line = evidence.lines[position]
        if prompt := PROMPT.match(line.text):
            pastes.append(Paste(line.text[prompt.end() :], [position]))
        elif position in ran and not line.file:
            typed = next(each for each in evidence.signals("command") if each.line == position).fields["text"]
            # A command that is only named in a sentence has printed nothing that we could call empty.
            pastes.append(Paste(typed.partition("`")[0], [] if line.prose else [position]))
            pastes[-1].output += _results_in(line.text.partition("`")[2].partition("`")[2])
        elif not line.prose or _results_in(line.text):
            pastes[-1].positions.append(position)
            pastes[-1].output += _results_in(line.text) if line.prose else [line.text]
        elif pastes[-1].output:
            pastes.append(Paste())
    return [paste for paste in pastes if paste.output or paste.positions]


def result_of(pastes: Sequence[Paste], evidence: Evidence) -> Result:
    output = [line for paste in pastes for line in paste.output]
    if all(_EMPTY.match(line) or _FRAME.match(line) for line in output):
        return "empty"
    if all(_NOT_FOUND.search(line) for line in output):
        return "not-found"
    positions = {position for paste in pastes for position in paste.positions}
    states = (each for name in ("pod", "unit") for each in evidence.signals(name) if each.line in positions)
    is_failing = any(each.fields["healthy"] == "false" for each in states)
    return (
        "other" if is_failing or any(FAILURE.search(line) or _UNHEALTHY.search(line) for line in output) else "healthy"
    )


@lru_cache(maxsize=4096)
def topics_of(command: str) -> frozenset[str]:
    """What a command shows, however it is spelled: `get rb` answers `describe resourcebindings`."""
    return frozenset(
        topic for part in _SEPARATOR.split(command[:_MAX_COMMAND_LENGTH]) for topic in _topics(part.strip(' "'))
    )


def _topics(part: str) -> Iterator[str]:
    if not (fields := parse_command(part)):
        if program := _PROGRAM.match(part):
            yield program[1]
    elif fields.get("verb") == "logs" or fields["program"] == "journalctl":
        yield "logs"
    elif fields.get("resource") == "pod" and fields["verb"] == "describe":
        yield "describe pod"
    elif "resource" in fields and fields["verb"] != "delete":
        yield from fields["resources"].split(",")
    else:
        yield f"{fields['program']} {fields.get('verb', '')}"


def _results_in(sentence: str) -> list[str]:
    """A short result is often pasted without a fence, or in the middle of a sentence."""
    found = re.search(
        r"No resources found[^`]*|-- No entries --|Error from server[^`]*|\S+: command not found", sentence
    )
    return [found[0]] if found else []
