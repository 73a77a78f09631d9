"""A snapshot as one .tar.gz: plain text files, after an index that says which belong to which subject."""

import gzip
import io
import re
import tarfile
import zlib
from dataclasses import dataclass, replace
from datetime import datetime
from typing import IO, Literal

import msgspec

from bot.snapshot.model import Snapshot

FOLDER = "kubetriage-bundle"
INDEX = "index.json"
_MAX_SUBJECTS = 1200
_MAX_BYTES = 64 * 2**20
_MAX_FILES = 5000
_FLAG_VALUE = re.compile(r"(?!-)[^\x00-\x1f\x7f]{1,500}")


@dataclass(frozen=True)
class _Index:
    format: Literal[1]
    snapshot: Snapshot


def pack(snapshot: Snapshot) -> bytes:
    index = msgspec.json.format(msgspec.json.encode(_Index(1, replace(snapshot, files={})))).decode()
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, text in {INDEX: index + "\n", **snapshot.files}.items():
            content = text.encode(errors="replace")
            member = tarfile.TarInfo(f"{FOLDER}/{name}")
            member.size, member.mtime = len(content), int(datetime.fromisoformat(snapshot.taken_at).timestamp())
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def unpack(stream: IO[bytes]) -> Snapshot | None:
    """None for anything but a whole bundle within the limits, which leaves it to be read as any other archive."""
    try:
        files = _files(stream)
        snapshot = replace(msgspec.json.decode(files.pop(INDEX), type=_Index).snapshot, files=files)
    except (KeyError, ValueError, OSError, EOFError, zlib.error, tarfile.TarError, msgspec.DecodeError):
        return None
    return snapshot.redacted() if _is_sound(snapshot) else None


def _files(stream: IO[bytes]) -> dict[str, str]:
    unzipped = gzip.GzipFile(fileobj=stream)
    first = unzipped.read(tarfile.BLOCKSIZE)
    if not first.startswith(f"{FOLDER}/{INDEX}\0".encode()):
        raise ValueError("no bundle")
    content = first + unzipped.read(_MAX_BYTES)
    if unzipped.read(1):
        raise ValueError("too large")
    files = {}
    with tarfile.open(fileobj=io.BytesIO(content), mode="r:") as archive:
        for count, member in enumerate(archive):
            if count > _MAX_FILES or not member.isfile() or member.issparse():
                raise ValueError("not as it was packed")
            text = content[member.offset_data : member.offset_data + member.size].decode(errors="replace")
            files[member.name.removeprefix(f"{FOLDER}/")] = text
    return files


def _is_sound(snapshot: Snapshot) -> bool:
    """The index is a stranger's word: it must not multiply the work, or plant a flag in a suggested command."""
    names = [name for subject in snapshot.subjects for name in subject.files]
    return (
        len(snapshot.subjects) <= _MAX_SUBJECTS
        and all(subject.files for subject in snapshot.subjects)
        and snapshot.files.keys() >= set(names)
        and sum(len(snapshot.files[name]) for name in names) <= _MAX_BYTES
        and all(map(_names_a_server, (snapshot.host_flags, snapshot.karmada_flags)))
    )


def _names_a_server(flags: tuple[str, ...]) -> bool:
    names, values = flags[::2], flags[1::2]
    known = set(names) <= {"--kubeconfig", "--context"}
    return known and len(names) == len(values) and all(map(_FLAG_VALUE.fullmatch, values))
