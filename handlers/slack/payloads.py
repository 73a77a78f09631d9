"""The parts of Slack's payloads that the bot reads."""

from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from bot.errors import InputError

T = TypeVar("T")

Ts = Annotated[str, Meta(pattern=r"\A[0-9]{10}\.[0-9]{1,6}\Z")]
Id = Annotated[str, Meta(pattern=r"\A[A-Z][A-Z0-9_]{1,40}\Z")]


def parse(document: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(document, shape)
    except (msgspec.ValidationError, RecursionError) as error:
        raise InputError(f"not a {shape.__name__} as Slack sends it: {error}") from error


class Element(Struct, frozen=True):
    """A block, or anything inside one. Loose, because Slack keeps adding kinds."""

    type: str = ""
    elements: tuple["Element", ...] = ()
    block_id: str = ""
    text: Any = None
    style: Any = None
    url: str | None = None
    name: str | None = None
    user_id: str | None = None
    channel_id: str | None = None
    usergroup_id: str | None = None
    range: str | None = None
    value: Any = None
    fallback: str | None = None
    indent: Annotated[int, Meta(ge=0, le=100)] = 0
    offset: int = 0
    rows: tuple[tuple["Element | None", ...], ...] = ()  # of a table


class File(Struct, frozen=True):
    id: Id
    name: str | None = None
    mimetype: str | None = None
    mode: str | None = None
    url_private: str | None = None
    url_private_download: str | None = None


class Attachment(Struct, frozen=True):
    """A forwarded message, a pasted table, or the preview of a link."""

    text: str | None = None
    is_share: bool = False
    from_url: str | None = None
    blocks: tuple[Element, ...] | None = None


class Edit(Struct, frozen=True):
    ts: Ts


class Message(Struct, frozen=True):
    ts: Ts
    thread_ts: Ts | None = None
    subtype: str | None = None
    user: Id | None = None
    parent_user_id: Id | None = None
    bot_id: str | None = None
    text: str | None = None
    blocks: tuple[Element, ...] | None = None
    files: tuple[File, ...] | None = None
    attachments: tuple[Attachment, ...] | None = None
    edited: Edit | None = None


class MessageEvent(Struct, frozen=True):
    channel: Id
    subtype: str | None = None
    message: Message | None = None
    previous_message: Message | None = None
    deleted_ts: Ts | None = None


class SlashCommand(Struct, frozen=True):
    user_id: Id
    channel_id: Id
    trigger_id: str
    response_url: str
    text: str = ""


class Named(Struct, frozen=True):
    id: Id


class Shortcut(Struct, frozen=True):
    user: Named
    channel: Named
    message: Message
    action_ts: Ts
    response_url: str


class Button(Struct, frozen=True):
    action_id: str
    action_ts: Ts
    value: str = ""


class ButtonPress(Struct, frozen=True):
    user: Named
    channel: Named
    actions: tuple[Button]
    response_url: str
    message: Message | None = None  # Slack leaves out a private one


class Input(Struct, frozen=True):
    rich_text_value: Element | None = None
    files: tuple[File, ...] | None = None


class ViewState(Struct, frozen=True):
    values: dict[str, dict[str, Input]]


class View(Struct, frozen=True):
    id: str
    private_metadata: str
    state: ViewState


class Submission(Struct, frozen=True):
    user: Named
    view: View


class Identity(Struct, frozen=True):
    user_id: str
    url: str
    bot_id: str | None = None
