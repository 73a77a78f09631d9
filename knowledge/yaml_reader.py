"""The one reader of YAML and JSON. It bounds size and aliases, builds only plain values, and names the wrong line."""

import difflib
import json
import re
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeVar

import msgspec
import yaml
from msgspec import inspect

MAX_DEPTH = 50
MAX_NODES = 200_000
MAX_CHARACTERS = 10_000_000

T = TypeVar("T")
KeyPath = Sequence[str | int]
# As text, 1.20 is not 1.2, and the login `no` is not False.
Scalars = Literal["text", "text or null", "typed"]

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TYPES = yaml.SafeLoader("")
# YAML forbids these characters or breaks lines at them, yet pasted logs hold them: colour codes above all.
# They pass through the parser as characters of a private-use plane.
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_PRIVATE_PLANE = 0x100000
_ESCAPED_CONTROL = re.compile(r"[\U00100000-\U0010009f\U00102028\U00102029\U0010fffe\U0010ffff]")
_JSON_ESCAPE = re.compile(r"(?i)(\\ud[89ab]..\\ud[c-f]..|\\ud[89a-f]..)|\\.")
# Slips of copying that the parser does not name, and that an editor hardly shows.
_SLIPS = {
    r"\A\s*```": "remove the Markdown fence around it",
    r"(?m)^[ -]*+\w++:[\xa0\u3000]": "a key is followed by a no-break or full-width space; use a plain one",
    r"(?m)^\t": "indent with spaces, not tabs",
}
_PLAIN_WORDS = {
    r"^Object contains unknown field": "unknown key",
    r"^Object missing required field": "missing key",
    r"^Invalid enum value": "invalid value",
    r"^Expected `str( \| null)?`, got `(object|array)`": "expected text, in quotes or in a block after `|`,",
    r"^Expected `array( \| null)?`, got .*": "expected a list",
    r"^Expected `object( \| null)?`, got .*": "expected a mapping",
}


class YamlError(Exception):
    def __init__(self, name: str, line: int, reason: str) -> None:
        super().__init__(f"{name}:{line}: {reason}")
        self.line, self.reason = line, reason


@dataclass
class _Collection:
    """One that is being read. Its sizes are as if every alias were written out."""

    start: Any
    nodes_before: int = 0
    characters_before: int = 0
    height: int = 0
    items: list[Any] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)


class Document:
    def __init__(
        self, name: str, text: str, scalars: Scalars = "text", *, lenient: bool = False, once: Container[str] = ()
    ) -> None:
        """Raises YamlError. `lenient` allows control characters, and repeats of any key that is not in `once`."""
        self.name = name
        self._scalars, self._lenient, self._once = scalars, lenient, once
        self._text = _json_as_yaml(text)
        if lenient:
            self._text = _CONTROL.sub(lambda match: chr(_PRIVATE_PLANE + ord(match[0])), self._text)
        try:
            self.value: Any = self._build()
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise YamlError(name, line, f"not valid YAML or JSON: {error.problem}{_slip_in(text)}") from error
        except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
            line = text.count("\n", 0, getattr(error, "position", 0)) + 1
            raise YamlError(name, line, f"not valid YAML or JSON: {str(error).splitlines()[0]}") from error

    def convert(self, shape: type[T], key: str | None = None) -> T:
        """The whole document, or the value of one of its keys. An empty one is an empty mapping."""
        value = self.value if key is None else self.value[key]
        try:
            return msgspec.convert({} if value is None else value, shape, strict=False)
        except msgspec.ValidationError as error:
            reason, place = re.split(r" - at (?:`key` in )?`\$|\Z", str(error))[:2]
            path = [name or int(index) for name, index in re.findall(r"\.(\w+)|\[(\d+)\]", place)]
        for wording, plain in _PLAIN_WORDS.items():
            reason = re.sub(wording, plain, reason)
        unknown = re.findall(r"(?s)^unknown key `(.*)`", reason)
        where = f" at `{place.strip('.`')}`" if place else ""
        reason = " ".join(reason.split()).removesuffix("" if where else ",") + where
        within = [] if key is None else [key]
        raise self.error([*within, *path, *unknown], reason + _hint(shape, path, reason, unknown))

    def error(self, path: KeyPath, reason: str, near: str = "") -> YamlError:
        """Points at what `path` leads to or, within that, at the shortest value that holds `near`."""
        start = node = self._root
        for step in path:
            if isinstance(node, yaml.MappingNode):
                start, node = next((pair for pair in node.value if pair[0].value == step), (start, node))
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                start = node = node.value[step]
        holders = [each for each in _scalars_in(node) if near in each.value] if node and near else []
        start = min(holders, key=lambda each: len(each.value), default=start)
        return YamlError(self.name, start.start_mark.line + 1 if start else 1, reason)

    @cached_property
    def _root(self) -> yaml.Node | None:
        return next((node for node in yaml.compose_all(self._text, _PARSER) if node.value), None)

    def _build(self) -> Any:
        """From the parser's events, so that a document is measured before any recursive code sees it."""
        stack = [_Collection(None)]
        anchors: dict[str | None, tuple[Any, int, int, int]] = {}  # the value, its nodes, characters and height
        nodes = characters = 0
        for event in yaml.parse(self._text, _PARSER):
            start, height = event, 0
            if isinstance(event, yaml.ScalarEvent):
                if len(stack) == 1 and not event.value:
                    continue  # an empty document
                value = self._scalar(event, is_key=_awaits_key(stack[-1]))
                anchors[event.anchor] = value, 1, len(event.value), 0
                nodes, characters = nodes + 1, characters + len(event.value)
            elif isinstance(event, yaml.CollectionStartEvent):
                anchors.pop(event.anchor, None)
                stack.append(_Collection(event, nodes, characters))
                nodes += 1
            elif isinstance(event, yaml.CollectionEndEvent):
                done = stack.pop()
                value = self._mapping(done) if isinstance(event, yaml.MappingEndEvent) else done.items
                start, height = done.start, done.height + 1
                anchors[start.anchor] = value, nodes - done.nodes_before, characters - done.characters_before, height
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in anchors:
                    reason = "an alias refers to itself or to nothing; quote text that starts with `*`"
                    raise YamlError(self.name, _line(event), reason)
                value, more_nodes, more_characters, height = anchors[event.anchor]
                nodes, characters = nodes + more_nodes, characters + more_characters
            else:
                continue
            if len(stack) - 1 + height > MAX_DEPTH:
                raise YamlError(self.name, _line(event), f"nested more than {MAX_DEPTH} levels deep")
            if nodes > MAX_NODES or characters > MAX_CHARACTERS:
                reason = f"too large: over {MAX_NODES:,} values or {MAX_CHARACTERS:,} characters"
                raise YamlError(self.name, _line(event), reason)
            if not isinstance(event, yaml.CollectionStartEvent):
                parent = stack[-1]
                parent.items.append(value)
                parent.lines.append(_line(start))
                parent.height = max(parent.height, height)
        documents = stack[0].items
        if len(documents) > 1:
            raise YamlError(self.name, stack[0].lines[1], f"expected one YAML document, found {len(documents)}")
        return documents[0] if documents else None

    def _scalar(self, event: yaml.ScalarEvent, is_key: bool) -> Any:
        text = event.value
        if self._scalars != "text" and not is_key:
            tag = event.tag or _TYPES.resolve(yaml.ScalarNode, text, event.implicit)  # type: ignore[no-untyped-call]
            if tag.endswith(":null"):
                return None
            if self._scalars == "typed" and (event.tag or tag.endswith((":bool", ":int", ":float"))):
                return yaml.SafeLoader("").construct_document(yaml.ScalarNode(tag, text, event.start_mark))  # type: ignore[arg-type]
        return _ESCAPED_CONTROL.sub(lambda match: chr(ord(match[0]) - _PRIVATE_PLANE), text) if self._lenient else text

    def _mapping(self, read: _Collection) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, value, line in zip(read.items[::2], read.items[1::2], read.lines[::2], strict=True):
            bases = value if isinstance(value, list) else [value]
            if not isinstance(key, str):
                if not self._lenient:
                    raise YamlError(self.name, line, "a key must be text; quote text that starts with `{`")
            elif key == "<<" and all(isinstance(base, dict) for base in bases):
                merged = {name: each for base in [*reversed(bases), merged] for name, each in base.items()}
            elif key in own and (key in self._once or not self._lenient):  # the second could undo `mode: shadow`
                raise YamlError(self.name, line, f"`{key}` is set twice; is a `-` missing?")
            else:
                own[key] = value
        return merged | own


def _awaits_key(collection: _Collection) -> bool:
    return isinstance(collection.start, yaml.MappingStartEvent) and len(collection.items) % 2 == 0


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _json_as_yaml(text: str) -> str:
    """JSON is YAML, except for its tabs and its escaped surrogate pairs."""

    def unescaped(escape: re.Match[str]) -> str:
        return str(json.loads(f'"{escape[1]}"')).encode("utf-8", "replace").decode() if escape[1] else escape[0]

    with suppress(ValueError, RecursionError):
        json.loads(text)
        return _JSON_ESCAPE.sub(unescaped, text.replace("\t", " "))
    return text


def _slip_in(text: str) -> str:
    for slip, advice in _SLIPS.items():
        if found := re.search(slip, text):
            line = text.count("\n", 0, found.end()) + 1  # the parser often stumbles only on a later one
            return f" (line {line}: {advice})"
    return ""


def _hint(shape: type, path: KeyPath, reason: str, unknown: list[str]) -> str:
    """The key that was probably meant, or the values that are allowed."""
    kinds = [inspect.type_info(shape)]
    for step in path:
        fields = [each.type for kind in kinds for each in getattr(kind, "fields", ()) if each.encode_name == step]
        items = [kind.item_type for kind in kinds if isinstance(kind, inspect.CollectionType)]
        plain = [getattr(kind, "type", kind) for kind in fields or items]  # without its annotations
        kinds = [member for kind in plain for member in getattr(kind, "types", [kind])]
    if unknown:
        keys = [each.encode_name for kind in kinds for each in getattr(kind, "fields", ())]
        return "".join(f"; did you mean `{meant}`?" for meant in difflib.get_close_matches(unknown[0], keys, n=1))
    values = [str(value) for kind in kinds for value in getattr(kind, "values", ())]
    return f"; use one of {', '.join(values)}" if values and reason.startswith("invalid value") else ""


def _scalars_in(node: yaml.Node) -> Iterator[yaml.Node]:
    if isinstance(node, yaml.ScalarNode):
        yield node
        return
    for child in node.value:
        for part in child if isinstance(child, tuple) else [child]:
            yield from _scalars_in(part)
