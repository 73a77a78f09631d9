"""What a reply of the bot's says, hidden in a block's id. It lets the bot recognise a post that it failed to record."""

from typing import Literal

import msgspec

from bot.conversation.policy import ReplyKind


class Marker(msgspec.Struct, frozen=True, array_like=True, tag="kubetriage"):
    kind: ReplyKind
    news: str = ""
    state: Literal["standing", "outdated", "wrong"] = "standing"
    digest: str = ""  # of its blocks, which shows whether it needs an edit
    pattern: str | None = None

    def __str__(self) -> str:
        return msgspec.json.encode(self).decode()


def read_marker(text: str) -> Marker | None:
    try:
        return msgspec.json.decode(text, type=Marker)
    except (msgspec.DecodeError, UnicodeError):
        return None
