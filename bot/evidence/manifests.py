"""Kubernetes objects pasted as YAML or JSON: fenced or not, whole or cut short."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from bot.evidence.lines import Line
from bot.interruption import checkpoint
from knowledge.observations import Signal

_START = re.compile(r"(?:apiVersion|kind): \S+$|(?:spec|metadata):$|\{$")
_YAML_LINE = re.compile(r"- |-$|#|[a-z\"][\w./\"-]*:(?: |$)")
_MAX_OBJECTS = 100
_MAX_LINES = 2000
_MAX_REPAIRS = 3
_MAX_CHARACTERS = 300_000
_COST_OF_PARSING = 150  # as many characters, for each document
_MAX_GROWTH, _CHARACTERS_PER_VALUE = 4, 4


@dataclass(frozen=True)
class Manifest:
    line: int
    content: dict[str, Any]

    def values(self, path: str) -> list[Any]:
        """What a dotted path leads to. Lists on the way are walked."""
        found: list[Any] = [self.content]
        for key in path.split("."):
            children = [item[key] for item in found if isinstance(item, dict) and key in item]
            found = [item for child in children for item in (child if isinstance(child, list) else [child])]
        return found

    def text(self, path: str) -> str:
        return next((value for value in self.values(path) if isinstance(value, str)), "")

    def signal(self) -> Signal:
        """Each dotted path with its values, comma-separated. A mapping's value is its keys."""
        fields: dict[str, list[str]] = {}
        for path, value in _flattened(self.content, ""):
            fields.setdefault(path, []).append(value)
        short = {"name": self.text("metadata.name"), "namespace": self.text("metadata.namespace")}
        return Signal("object", self.line, {path: ",".join(values) for path, values in fields.items()} | short)


def find_manifests(lines: Sequence[Line], passages: Sequence[range]) -> list[Manifest]:
    """The limits are for the whole thread. Later messages take precedence, so they are read first."""
    found: list[list[Manifest]] = []
    room = _MAX_CHARACTERS
    for passage in reversed(passages):
        found.append([])
        for block in islice(_blocks(lines, passage), _MAX_OBJECTS):
            raw = [line.raw.expandtabs(2) for line in lines[block.start : block.stop] if line.text.strip(".")]
            size = sum(map(len, raw)) + len(raw)
            if size + _COST_OF_PARSING <= room:
                checkpoint()
                room -= size + _COST_OF_PARSING
                kind_line = next((at for at in block if lines[at].text.startswith("kind:")), block.start)
                found[-1] += (Manifest(kind_line, item) for item in _objects(_parse(raw), size))
    return [manifest for each in reversed(found) for manifest in each[:_MAX_OBJECTS]]


def _blocks(lines: Sequence[Line], positions: range) -> Iterator[range]:
    position = positions.start
    while position < positions.stop:
        start, position = position, position + 1
        if _START.match(lines[start].text):
            position = _end(lines, start, min(positions.stop, start + _MAX_LINES))
            yield range(start, position)


def _objects(content: Any, size: int) -> list[dict[str, Any]]:
    """None from a document that its aliases make far larger than its text."""
    if not isinstance(content, dict):
        return []
    room, waiting = _MAX_GROWTH * size, [content]
    while waiting:
        value = waiting.pop()
        room -= len(value) + 1 if isinstance(value, str) else _CHARACTERS_PER_VALUE * (len(value) + 1)
        if room < 0:
            return []
        waiting += [*value, *value.values()] if isinstance(value, dict) else () if isinstance(value, str) else value
    items = content["items"] if isinstance(content.get("items"), list) else [content]
    return [item for item in items if isinstance(item, dict) and item.keys() & {"kind", "spec"}]


def _end(lines: Sequence[Line], start: int, stop: int) -> int:
    margin = _indent(lines[start])
    keys = {lines[start].text.partition(":")[0]}
    for position in range(start + 1, stop):
        line = lines[position]
        if _indent(line) > margin or not line.text.strip("."):
            continue
        if lines[start].text == "{":
            return position + (line.text == "}")
        key = line.text.partition(":")[0]
        if _indent(line) < margin or not _YAML_LINE.match(line.text) or key in keys:
            return position
        if not line.text.startswith(("-", "#")):
            keys.add(key)
    return stop


def _parse(raw: list[str]) -> Any:
    """Keeps what comes before a syntax error."""
    from knowledge.yaml_reader import Document, YamlError  # most threads have no manifest, and PyYAML is slow to import

    for _ in range(_MAX_REPAIRS):
        try:
            return Document("", "\n".join(raw), lenient=True).value
        except YamlError as error:
            raw = raw[: min(error.line, len(raw)) - 1]
    return None


def _indent(line: Line) -> int:
    return len(line.raw) - len(line.raw.lstrip())


def _flattened(value: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, child in value.items():
            if path:
                yield path, key
            yield from _flattened(child, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for child in value:
            yield from _flattened(child, path)
    else:
        yield path, value
