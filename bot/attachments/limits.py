"""How much of what people send is read."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from bot.errors import InputError
from bot.interruption import checkpoint


@dataclass(frozen=True)
class Limits:
    held_bytes: int = 50_000_000  # a download, an image, or a zip that is not on disk
    unpacked_bytes: int = 2_000_000_000
    files: int = 10_000
    nesting: int = 4  # each layer counts, so a .tar.gz is two
    line_characters: int = 32_000
    images: int = 8
    pixels: int = 25_000_000
    seconds: float = 120


class LimitReached(InputError):
    """Nothing more can be read, of this file or of those after it."""


class Budget:
    """What one reading has left."""

    def __init__(self, limits: Limits, on_progress: Callable[[int, int], None] | None = None) -> None:
        """`on_progress` is told the bytes and the files that have been read so far."""
        self._on_progress = on_progress
        self.limits = limits
        self._deadline = time.monotonic() + limits.seconds
        self._bytes = self._files = self._images = 0

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def spend(self, size: int) -> None:
        checkpoint()
        self._bytes += size
        if self._on_progress:
            self._on_progress(self._bytes, self._files)
        if self._bytes > self.limits.unpacked_bytes:
            raise LimitReached(f"over the limit of {megabytes(self.limits.unpacked_bytes)} unpacked")
        if self.seconds_left <= 0:
            raise LimitReached(f"over the limit of {self.limits.seconds:g} seconds of reading")

    def count_file(self) -> None:
        self._files += 1
        if self._files > self.limits.files:
            raise LimitReached(f"over the limit of {self.limits.files:,} files")
        self.spend(0)

    def count_image(self) -> None:
        self._images += 1
        if self._images > self.limits.images:
            raise InputError(f"over the limit of {self.limits.images} images")


def megabytes(size: int) -> str:
    return f"{size / 10**6:,g} MB"
