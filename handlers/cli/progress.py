"""A line on standard error that shows how far a long read has come. It appears only in a terminal."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

QUIET_SECONDS = 1.0
_BETWEEN_UPDATES = 0.2
_CLEAR_LINE = "\r\x1b[K"


@contextmanager
def reading_progress() -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the bytes and the files that have been read so far."""
    due, is_shown = time.monotonic() + QUIET_SECONDS, False

    def show(size: int, files: int) -> None:
        nonlocal due, is_shown
        if time.monotonic() >= due and sys.stderr.isatty():
            due, is_shown = time.monotonic() + _BETWEEN_UPDATES, True
            line = f"Reading: {size / 10**6:,.0f} MB" + f" in {files:,} files" * (files > 1)
            print(_CLEAR_LINE + line[: shutil.get_terminal_size().columns - 1], end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if is_shown:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
