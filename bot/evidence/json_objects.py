"""Rewrites Kubernetes objects in JSON as kubectl prints them in YAML, which is the form that patterns know.

The reader takes what there is, since people paste a part of an object, or cut lines out of one.
"""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

Numbered = tuple[int, str]

_START = re.compile(r"""[ \t]*(?:[{\[][ \t]*$|\[?\{ ?"(?:apiVersion|kind|metadata)"|"\w{1,40}": ?[{\[][ \t]*$)""")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[{}\[\]:]|-?\d[\d.eE+-]*+|true|false|null|(?P<other>[^\s,.])')
_PARTS_OF_OBJECTS = {"metadata", "spec", "containerStatuses", "initContainerStatuses", "lastState", "conditions"}
_NEEDS_DOUBLE_QUOTES = re.compile(r"(?i:true|false|null|yes|no)|[\d.]*|\d{4}-\d\d-\d\dT\S+")
_NEEDS_QUOTES = re.compile(r"""^[\s!&*{}\[\]|>'"%@`#,?]|^-(?: |$)|:(?: |$)| #""")
_MAX_DEPTH = 16  # a workload's deepest field is at 12


class _Node(NamedTuple):
    number: int
    key: str
    value: "str | list[_Node]"  # a scalar as its JSON text
    is_list: bool = False


def with_objects_as_yaml(lines: list[Numbered]) -> Iterator[Numbered]:
    """Each new line has the number of the line that it came from."""
    position = 0
    while position < len(lines):
        if not _START.match(lines[position][1]):
            yield lines[position]
            position += 1
            continue
        root, end = _read(lines, position)
        if not _is_object(root):
            yield from lines[position:end]
        elif root.is_list:
            yield from _as_yaml(
                _Node(0, "", [_Node(root.number, "apiVersion", '"v1"'), root._replace(key="items")]), ""
            )
        else:
            yield from _as_yaml(root, "")
        position = end


def _read(lines: list[Numbered], start: int) -> tuple[_Node, int]:
    """The value that starts on this line, and the position after its last. A part has no brace around it."""
    top: list[_Node] = []
    stack, key = [(top, False)], None
    is_part = lines[start][1].lstrip().startswith('"')
    end = start
    for position in range(start, len(lines)):
        number, text = lines[position]
        tokens = list(_TOKEN.finditer(text))
        if any(token["other"] for token in tokens) or len(stack) > _MAX_DEPTH:
            break
        end = position + 1
        for token in (each[0] for each in tokens if each[0] != ":"):
            siblings, in_list = stack[-1]
            if token in "}]":
                del stack[max(1, len(stack) - 1) :]
            elif key is None and not in_list and token[0] == '"':
                key = _text(token)
            elif len(stack) <= _MAX_DEPTH:
                children: list[_Node] = []
                siblings.append(_Node(number, key or "", children if token in "{[" else token, token == "["))
                stack += [(children, token == "[")] * (token in "{[")
                key = None
        if len(stack) == 1 and not is_part:
            break
    return _Node(0, "", top) if is_part or not top else top[0], max(end, start + 1)


def _is_object(node: _Node, depth: int = 0) -> bool:
    """An API server's `Status` and other programs' JSON stay as they are."""
    if isinstance(node.value, str) or depth > 2:
        return False
    filled = {child.key for child in node.value if child.value and not isinstance(child.value, str)}
    if any(child.key == "kind" and child.value == '"Status"' for child in node.value):
        return False
    inside = (child for child in node.value if child.key in ("", "items", "status"))
    return not filled.isdisjoint(_PARTS_OF_OBJECTS) or any(_is_object(child, depth + 1) for child in inside)


def _as_yaml(node: _Node, indent: str) -> Iterator[Numbered]:
    children = [] if isinstance(node.value, str) else node.value
    for child in children if node.is_list else sorted(children, key=lambda each: each.key):
        label = f"{indent}-" if node.is_list else f"{indent}{_key(child.key)}:"
        if child.key == "managedFields":
            continue
        if isinstance(child.value, str) and "\\n" in child.value and "\n" in (text := _text(child.value)):
            yield child.number, f"{label} |"
            yield from ((child.number, f"{indent}  {line}") for line in text.split("\n"))
        elif isinstance(child.value, str):
            yield child.number, f"{label} {_scalar(child.value)}"
        elif not child.value:
            yield child.number, f"{label} {'[]' if child.is_list else '{}'}"
        elif node.is_list:
            for at, (number, line) in enumerate(_as_yaml(child, f"{indent}  ")):
                yield number, line if at else label + line[len(label) :]
        else:
            yield child.number, label
            yield from _as_yaml(child, indent if child.is_list else f"{indent}  ")


@lru_cache(maxsize=1024)
def _key(key: str) -> str:
    return _scalar(json.dumps(key))


def _scalar(token: str) -> str:
    if token[0] != '"' or _NEEDS_DOUBLE_QUOTES.fullmatch(text := _text(token).replace("\n", " ")):
        return token
    return "'" + text.replace("'", "''") + "'" if _NEEDS_QUOTES.search(text) else text


def _text(token: str) -> str:
    if "\\" not in token:
        return token[1:-1]
    try:
        return str(json.loads(token, strict=False)).encode("utf-8", "replace").decode()
    except ValueError:
        return token[1:-1]
