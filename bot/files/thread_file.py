"""Reads a thread from its YAML or JSON file."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Any, get_args

from msgspec import UNSET, Struct, UnsetType

from bot.errors import InputError
from bot.files.decoding import read_text
from bot.thread import Attachment, Message, Role, Thread
from knowledge.yaml_reader import Document, KeyPath, YamlError


class _Named(Struct):
    """An attachment or a label."""

    name: str | None = None
    url: str | None = None
    text: str | None = None
    origin: str | None = None
    source: str | None = None
    problem: str | None = None


class _Message(Struct):
    role: str
    body: str | UnsetType | None = UNSET
    id: str | None = None
    author: str | None = None
    at: str | None = None
    attachments: list[str | _Named] | None = None


class _Thread(Struct):
    messages: list[_Message] | None = None
    title: str | None = None
    repo: str | None = None
    labels: list[str | _Named | None] | None = None
    state: str | None = None


def load_thread(path: str | Path) -> Thread:
    try:
        document = Document(str(path), read_text(path), "text or null", lenient=True, once=("messages", "role", "body"))
        read = document.convert(_Thread)
        if not read.messages:
            raise document.error(["messages"], "`messages` must list at least one message")
        return Thread(
            title=read.title or "",
            messages=tuple(_message(document, ["messages", at], each) for at, each in enumerate(read.messages)),
            repo=read.repo or "",
            labels=tuple((each.name if isinstance(each, _Named) else each) or "" for each in read.labels or ()),
            state=_choice(document, ["state"], read.state or "open", ("open", "closed")),
            name=Path(path).stem,
        )
    except YamlError as error:
        raise InputError(str(error)) from error


def _message(document: Document, path: KeyPath, read: _Message) -> Message:
    role = _choice(document, [*path, "role"], read.role, get_args(Role))
    listed = enumerate(read.attachments or ())
    attachments = tuple(_attachment(document, [*path, "attachments", at], each) for at, each in listed)
    if not attachments and read.body is UNSET:
        raise document.error(path, "a message needs a `body`")
    try:
        at = datetime.fromisoformat(read.at.strip()) if read.at else None
    except ValueError:
        reason = f"`at` must be a time such as 2025-01-31T09:30:00Z, not {str(read.at)[:30]!r}"
        raise document.error([*path, "at"], reason) from None
    return Message(role, read.body or "", read.id, read.author, at and at.replace(tzinfo=at.tzinfo or UTC), attachments)


def _attachment(document: Document, path: KeyPath, read: str | _Named) -> Attachment:
    if isinstance(read, str):
        read = _Named(url=read) if "://" in read else _Named(name=read)
    name_in_url = (read.url or "").partition("?")[0].rstrip("/").rpartition("/")[2]
    return Attachment(
        name=read.name or name_in_url or "attachment",
        url=read.url,
        text=read.text,
        origin=_choice(document, [*path, "origin"], read.origin or "attached", ("attached", "image")),
        source=read.source or "",
        problem=read.problem,
    )


def _choice(document: Document, path: KeyPath, text: str, choices: tuple[str, ...]) -> Any:
    if text.strip().lower() not in choices:
        raise document.error(path, f"`{path[-1]}` must be one of {', '.join(choices)}, not {text[:20]!r}")
    return text.strip().lower()
