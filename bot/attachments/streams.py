"""A stream that can be looked at before it is read, and that keeps to the budget."""

import io
from typing import IO

from bot.attachments.limits import Budget, megabytes
from bot.errors import InputError
from bot.files.formats import HEAD_BYTES

BLOCK_BYTES = 1 << 20
# tarfile and zipfile read a header or an index in one piece, of whatever size the archive claims.
_MAX_READ_BYTES = 4 * BLOCK_BYTES

Readable = IO[bytes] | io.BufferedIOBase


class Source(io.BufferedIOBase):
    """Seeks only forwards, which is all that a tar archive needs."""

    def __init__(self, stream: Readable, budget: Budget, already_read: bytes = b"") -> None:
        self._stream = stream
        self._budget = budget
        self._position = 0
        self._unread = already_read + self._fetch(HEAD_BYTES - len(already_read))
        self.head = self._unread[:HEAD_BYTES]

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._position

    def read(self, size: int | None = -1) -> bytes:
        size = _checked(size)
        data, self._unread = self._unread[:size], self._unread[size:]
        data += self._fetch(size - len(data), have_some=bool(data))
        self._position += len(data)
        return data

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        if whence != io.SEEK_SET or offset < self._position:
            raise InputError("a damaged archive: its entries overlap")
        while self._position < offset and self.read(min(BLOCK_BYTES, offset - self._position)):
            pass
        return self._position

    def whole(self) -> bytes:
        most = self._budget.limits.held_bytes
        data = bytearray()
        while block := self.read(BLOCK_BYTES):
            data += block
            if len(data) > most:
                raise InputError(f"larger than the limit of {megabytes(most)}")
        return bytes(data)

    def _fetch(self, size: int, have_some: bool = False) -> bytes:
        """Short reads only at the end. What precedes a truncation is returned before the error is raised."""
        read = getattr(self._stream, "read1", self._stream.read)
        pieces: list[bytes] = []
        while size > 0:
            try:
                piece = read(size)
            except EOFError:
                if not (pieces or have_some):
                    raise
                break
            if not piece:
                break
            pieces.append(piece)
            size -= len(piece)
            self._budget.spend(len(piece))
        return b"".join(pieces)

    read1 = read


class BoundedReads(io.BufferedIOBase):
    """A seekable stream that refuses to hand out much at once."""

    def __init__(self, stream: Readable) -> None:
        self._stream = stream

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self._stream.seek(offset, whence)

    def read(self, size: int | None = -1) -> bytes:
        return self._stream.read(_MAX_READ_BYTES if size is None or size < 0 else _checked(size))


def _checked(size: int | None) -> int:
    if size is None or not 0 <= size <= _MAX_READ_BYTES:
        raise InputError("its list of files is damaged, or too long")
    return size
