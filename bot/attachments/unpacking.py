"""Walks through archives as streams. Nothing is written to disk, so an entry's path is only ever a label."""

import bz2
import errno
import gzip
import io
import lzma
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from bot.attachments.limits import Budget, LimitReached
from bot.attachments.streams import BLOCK_BYTES, BoundedReads, Readable, Source
from bot.errors import InputError
from bot.files.formats import format_of, is_clutter

_DECOMPRESSORS: dict[str, Callable[[Any], Readable]] = {
    "gzip": lambda source: gzip.GzipFile(fileobj=source),
    "bzip2": bz2.BZ2File,
    "xz": lzma.LZMAFile,
}
# What the standard library raises on damaged input.
_DAMAGE = (
    tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, struct.error, ValueError, NotImplementedError,
    OverflowError, RecursionError,
)  # fmt: skip
_ZIP_ENCRYPTED = 0x41


class Unpacker:
    """Hands each file that is no archive to `on_file`, and each failure to `on_problem`, and goes on with the rest."""

    def __init__(
        self, budget: Budget, on_file: Callable[[str, Source, bool], None], on_problem: Callable[[str, str], None]
    ) -> None:
        self._budget = budget
        self._on_file = on_file  # its last argument: whether the file came out of an archive
        self._on_problem = on_problem
        self.is_spent = False

    def unpack(self, name: str, stream: Readable, already_read: bytes) -> None:
        try:
            self._budget.count_file()
            self._open(name, stream, depth=0, already_read=already_read)
        except LimitReached as error:
            self.is_spent = True
            self._on_problem(name, str(error))

    def _open(self, name: str, stream: Readable, depth: int, archived: bool = False, already_read: bytes = b"") -> None:
        with self._reporting(name):
            source = Source(stream, self._budget, already_read)
            kind = format_of(source.head)
            if kind in ("text", "image"):
                self._on_file(name, source, archived)
            elif depth >= self._budget.limits.nesting:
                raise InputError(f"packed more than {self._budget.limits.nesting} layers deep")
            elif kind == "tar":
                self._tar(name, source, depth + 1)
            elif kind == "zip":
                self._zip(name, stream if depth == 0 and stream.seekable() else io.BytesIO(source.whole()), depth + 1)
            else:
                self._open(name, _DECOMPRESSORS[kind](source), depth + 1, archived)

    def _tar(self, name: str, source: Source, depth: int) -> None:
        with tarfile.open(fileobj=source, mode="r:", errors="replace") as archive:
            while entry := archive.next():
                archive.members.clear()  # type: ignore[attr-defined]  # it would keep every header
                self._budget.count_file()
                if entry.isfile() and not is_clutter(entry.name) and (content := archive.extractfile(entry)):
                    self._open(f"{name}/{entry.name.removeprefix('./')}", content, depth, archived=True)
        # tarfile takes a damaged header for the end. Reading on also reaches the compression's checksum.
        while rest := source.read(BLOCK_BYTES):
            if rest.strip(b"\0"):
                raise tarfile.ReadError

    def _zip(self, name: str, stream: Readable, depth: int) -> None:
        with zipfile.ZipFile(BoundedReads(stream)) as archive:
            for entry in archive.infolist():
                self._budget.count_file()
                path = entry.filename.replace("\\", "/")  # as PowerShell writes it
                if path.endswith("/") or is_clutter(path):
                    continue
                with self._reporting(f"{name}/{path}"):
                    if entry.flag_bits & _ZIP_ENCRYPTED:
                        raise InputError("encrypted")
                    # zipfile unpacks the other methods without any bound on memory.
                    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                        raise InputError("compressed with another method than Deflate")
                    with archive.open(entry) as content:
                        self._open(f"{name}/{path}", content, depth, archived=True)

    @contextmanager
    def _reporting(self, name: str) -> Iterator[None]:
        try:
            yield
        except LimitReached:
            raise
        except InputError as error:
            self._on_problem(name, str(error))
        except EOFError:
            self._on_problem(name, "the archive is cut short")
        except (*_DAMAGE, OSError) as error:
            from_disk = error.strerror if isinstance(error, OSError) and error.errno != errno.EINVAL else None
            self._on_problem(name, from_disk.lower() if from_disk else "the archive is damaged or cut short")
