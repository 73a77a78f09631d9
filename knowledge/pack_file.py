"""Reads one pack, and says on which line it is wrong."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast, get_args, get_type_hints

import msgspec
import yaml

from knowledge.errors import KnowledgeError, Problem
from knowledge.schema import Component, Location, Pack, Pattern, Result, Risk
from knowledge.yaml_errors import line_of, reason_for

MAX_PACK_BYTES = 2_000_000
_MAX_DEPTH = 30
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every scalar is text, so that 1.20 is not 1.2
_PATH_STEP = re.compile(r"\.(\w+)|\[(\d+)\]")


@dataclass(frozen=True)
class PackFile:
    name: str
    text: str
    pack: Pack

    @cached_property
    def _root(self) -> yaml.Node:
        return _composed(self.text)

    def problem(self, section: str, position: int, reason: str, near: str = "") -> Problem:
        """Points at the value that holds `near`, or else at the entry."""
        entry = _descend(self._root, [section, position])
        holders = [node for node in _scalars(entry) if near and near in node.value]
        node = min(holders, key=lambda node: len(node.value), default=entry)
        return Problem(self.name, node.start_mark.line + 1, reason)


def read_pack(name: str, text: str) -> PackFile:
    if len(text) > MAX_PACK_BYTES:
        raise KnowledgeError([Problem(name, 1, f"a pack may hold at most {MAX_PACK_BYTES:,} characters")])
    try:
        return PackFile(name, text, msgspec.convert(_document(text) or {}, Pack, strict=False))
    except yaml.MarkedYAMLError as error:
        raise KnowledgeError([Problem(name, line_of(error), reason_for(error, text))]) from error
    except yaml.YAMLError as error:
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        raise KnowledgeError([Problem(name, line, f"not valid YAML: {str(error).splitlines()[0]}")]) from error
    except msgspec.ValidationError as error:
        raise KnowledgeError([_located(name, text, str(error))]) from error


def _document(text: str) -> Any:
    """Builds from the parser's events: quicker than PyYAML's constructor, and it can refuse what that accepts."""
    root: list[Any] = []
    open_items = [root]
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.ScalarEvent):
            open_items[-1].append(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            open_items.append([])
            if len(open_items) > _MAX_DEPTH:
                raise _refusal("nested too deeply", event)
        elif isinstance(event, yaml.CollectionEndEvent):
            items = open_items.pop()
            open_items[-1].append(_mapping(items, event) if isinstance(event, yaml.MappingEndEvent) else items)
        elif isinstance(event, yaml.AliasEvent):
            raise _refusal("aliases are not supported; quote text that starts with `*`", event)
        elif isinstance(event, yaml.DocumentStartEvent) and root:
            raise _refusal("a pack is one document", event)
    return root[0] if root else None


def _mapping(items: list[Any], end: yaml.Event) -> dict[str, Any]:
    keys = items[::2]
    if not all(isinstance(key, str) for key in keys):
        raise _refusal("a key must be text; quote text that starts with `{`", end)
    mapping = dict(zip(keys, items[1::2], strict=True))
    if len(mapping) < len(keys):
        repeated = next(key for key in keys if keys.count(key) > 1)
        raise _refusal(f"the mapping that ends here has `{repeated}` twice", end)
    return mapping


def _refusal(reason: str, event: yaml.Event) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=reason, problem_mark=event.start_mark)  # type: ignore[arg-type]


def _located(name: str, text: str, message: str) -> Problem:
    reason, _, path = message.partition(" - at `$")
    steps: list[str | int] = [key or int(position) for key, position in _PATH_STEP.findall(path)]
    unknown = re.search(r"unknown field `(.*)`", reason)
    node = _descend(_composed(text), steps)
    if unknown:
        node = next((key for key, _ in node.value if key.value == unknown[1]), node)
    where = next((f"`{step}`: " for step in reversed(steps) if isinstance(step, str)), "")
    if reason.startswith("Invalid enum value"):
        reason += f"; use one of {', '.join(_choices(str(steps[-1])))}"
    return Problem(name, node.start_mark.line + 1, where + reason)


def _choices(key: str) -> tuple[str, ...]:
    optional = {"where": Location, "risk": Risk, "result": Result}
    return get_args((get_type_hints(Pattern) | get_type_hints(Component) | optional)[key])


def _composed(text: str) -> yaml.Node:
    return cast(yaml.Node, yaml.compose(text, _LOADER))


def _descend(node: yaml.Node, steps: list[str | int]) -> yaml.Node:
    for step in steps:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = node.value[step]
        elif isinstance(node, yaml.MappingNode):
            node = next((value for key, value in node.value if key.value == step), node)
    return node


def _scalars(node: yaml.Node) -> Iterator[yaml.Node]:
    if isinstance(node, yaml.ScalarNode):
        yield node
        return
    for child in node.value:
        for part in child if isinstance(child, tuple) else [child]:
            yield from _scalars(part)
