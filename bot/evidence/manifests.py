"""Kubernetes objects pasted as YAML or JSON: fenced or not, whole or cut short."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from bot.evidence.lines import Line
from knowledge.observations import Signal

_START = re.compile(r"(?:apiVersion|kind): \S+$|(?:spec|metadata):$|\{$")
_YAML_LINE = re.compile(r"- |-$|#|[a-z\"][\w./\"-]*:(?: |$)")
_MAX_OBJECTS = 100
_MAX_LINES = 2000
_MAX_REPAIRS = 3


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


def find_manifests(lines: Sequence[Line], positions: range) -> list[Manifest]:
    return list(islice(_manifests(lines, positions), _MAX_OBJECTS))


def _manifests(lines: Sequence[Line], positions: range) -> Iterator[Manifest]:
    position = positions.start
    for _ in range(_MAX_OBJECTS * 2):
        start = next((at for at in range(position, positions.stop) if _START.match(lines[at].text)), None)
        if start is None:
            return
        position = _end(lines, start, min(positions.stop, start + _MAX_LINES))
        content = _parse([line.raw.expandtabs(2) for line in lines[start:position] if line.text.strip(".")])
        if isinstance(content, dict):
            items = content.get("items")
            kind_line = next((at for at in range(start, position) if lines[at].text.startswith("kind:")), start)
            for item in items if isinstance(items, list) else [content]:
                if isinstance(item, dict) and item.keys() & {"kind", "spec"}:
                    yield Manifest(kind_line, item)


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
