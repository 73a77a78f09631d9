"""The error for someone who sent files of which none could be read."""

from collections.abc import Iterable

from bot.thread import Attachment

_MAX_NAMED = 3


def why_nothing_was_read(files: Iterable[Attachment]) -> str:
    reasons = [f"{file.name}: {file.problem}" for file in files if file.problem]
    more = f"; and {len(reasons) - _MAX_NAMED} more" if len(reasons) > _MAX_NAMED else ""
    # An archive chooses its entries' names, which must not drive a terminal.
    return "".join(each if each.isprintable() else " " for each in "; ".join(reasons[:_MAX_NAMED]) + more)
