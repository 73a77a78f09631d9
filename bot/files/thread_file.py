"""Reads a thread from its YAML or JSON file."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, TypeVar, get_args

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from bot.errors import InputError
from bot.files.decoding import read_text
from bot.files.yaml_nodes import NULL_TAG, compose_document
from bot.thread import Attachment, Message, Role, Thread
from knowledge.yaml_errors import line_of

_Choice = TypeVar("_Choice", bound=str)
_ROLES: tuple[Role, ...] = get_args(Role)
_STATES: tuple[Literal["open", "closed"], ...] = ("open", "closed")
_ORIGINS: tuple[Literal["attached", "image"], ...] = ("attached", "image")


def load_thread(path: str | Path) -> Thread:
    text = read_text(path)
    try:
        return _thread(compose_document(text), Path(path).stem)
    except yaml.MarkedYAMLError as error:
        raise InputError(f"{path}:{line_of(error)}: {error.problem}") from error


def _thread(node: Node, name: str) -> Thread:
    fields = _fields(node, "a thread file", "`title` and `messages`")
    messages = tuple(map(_message, _items(fields, "messages")))
    if not messages:
        raise _problem(fields.get("messages", node), "`messages` must list at least one message")
    return Thread(
        title=_text(fields, "title") or "",
        messages=messages,
        repo=_text(fields, "repo") or "",
        labels=tuple(map(_label, _items(fields, "labels"))),
        state=_choice(fields, "state", _STATES) or "open",
        name=name,
    )


def _message(node: Node) -> Message:
    fields = _fields(node, "a message", "`role` and `body`")
    role = _choice(fields, "role", _ROLES)
    if role is None:
        raise _problem(node, f"a message needs a `role`: {', '.join(_ROLES)}")
    attachments = tuple(map(_attachment, _items(fields, "attachments")))
    if not attachments and "body" not in fields:
        raise _problem(node, "a message needs a `body`")
    return Message(
        role=role,
        body=_text(fields, "body") or "",
        id=_text(fields, "id"),
        author=_text(fields, "author"),
        at=_time(fields, "at"),
        attachments=attachments,
    )


def _attachment(node: Node) -> Attachment:
    if isinstance(node, ScalarNode):
        fields: dict[str, Node] = {"url" if "://" in node.value else "name": node}
    else:
        fields = _fields(node, "an attachment", "`name`, `url` or `text`")
    url = _text(fields, "url")
    name_in_url = (url or "").partition("?")[0].rstrip("/").rpartition("/")[2]
    return Attachment(
        name=_text(fields, "name") or name_in_url or "attachment",
        url=url,
        text=_text(fields, "text"),
        origin=_choice(fields, "origin", _ORIGINS) or "attached",
        source=_text(fields, "source") or "",
        problem=_text(fields, "problem"),
    )


def _label(node: Node) -> str:
    fields: dict[str, Node] = {"name": node} if isinstance(node, ScalarNode) else _fields(node, "a label", "`name`")
    return _text(fields, "name") or ""


def _fields(node: Node, what: str, keys: str) -> dict[str, Node]:
    if not isinstance(node, MappingNode):
        raise _problem(node, f"{what} must be a mapping with {keys}")
    inherited: dict[str, Node] = {}
    own: dict[str, Node] = {}
    for key, value in node.value:
        if key.value == "<<":
            for base in value.value if isinstance(value, SequenceNode) else [value]:
                inherited = _fields(base, "what `<<` merges", keys) | inherited
        elif isinstance(key, ScalarNode):
            if key.value in own and key.value in ("messages", "role", "body"):
                raise _problem(key, f"`{key.value}` is given twice; is a `-` missing?")
            own[key.value] = value
    return inherited | own


def _items(fields: dict[str, Node], key: str) -> list[Node]:
    node = fields.get(key)
    if node is None or _is_null(node):
        return []
    if not isinstance(node, SequenceNode):
        raise _problem(node, f"`{key}` must be a list")
    return list(node.value)


def _text(fields: dict[str, Node], key: str) -> str | None:
    """A scalar as it was written, so that `1.10` and `no` stay what they are."""
    node = fields.get(key)
    if node is None or _is_null(node):
        return None
    if not isinstance(node, ScalarNode):
        raise _problem(node, f"`{key}` must be text; put it in quotes, or in a block after `{key}: |`")
    return str(node.value)


def _choice(fields: dict[str, Node], key: str, choices: tuple[_Choice, ...]) -> _Choice | None:
    text = _text(fields, key)
    if text is None:
        return None
    for choice in choices:
        if choice == text.strip().lower():
            return choice
    raise _problem(fields[key], f"`{key}` must be one of {', '.join(choices)}, not {text[:20]!r}")


def _time(fields: dict[str, Node], key: str) -> datetime | None:
    text = _text(fields, key)
    if not text:
        return None
    try:
        time = datetime.fromisoformat(text.strip())
    except ValueError:
        raise _problem(fields[key], f"`{key}` must be a time such as 2025-01-31T09:30:00Z, not {text[:30]!r}") from None
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _is_null(node: Node) -> bool:
    return node.tag == NULL_TAG


def _problem(node: Node, reason: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=reason, problem_mark=node.start_mark)
