"""A reply's marker, hidden in the id of its last block."""

import msgspec

from bot.reply.marker import Kind, Marker, ReplyState

_MAX_LENGTH = 255  # of a block's id


class _Fields(msgspec.Struct, frozen=True, array_like=True, tag="kubetriage"):
    kind: Kind
    key: str = ""
    state: ReplyState = "standing"
    digest: str = ""
    pattern: str | None = None
    requests: tuple[str, ...] = ()


def as_block_id(marker: Marker) -> str:
    """Requests are listed best first, so the last are left out if not all fit."""
    text = msgspec.json.encode(_Fields(*(getattr(marker, name) for name in _Fields.__struct_fields__))).decode()
    return (
        text
        if len(text) <= _MAX_LENGTH
        else as_block_id(msgspec.structs.replace(marker, requests=marker.requests[:-1]))
    )


def read_marker(text: str) -> Marker | None:
    try:
        return Marker(**msgspec.structs.asdict(msgspec.json.decode(text, type=_Fields)))
    except (msgspec.DecodeError, UnicodeError):
        return None
