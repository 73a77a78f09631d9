"""Keeps the checked built-in packs on disk, because parsing and checking them takes most of a cold start."""

import hashlib
import os
import tempfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from knowledge.expressions import expression
from knowledge.literals import Branches
from knowledge.schema import Pack, entries_of, expressions_of

_CHECKSUM_BYTES = 4
_KEPT = 8  # several installed versions may share the folder


class _Snapshot(msgspec.Struct):
    packs: dict[str, Pack]
    literals: dict[str, Branches]


def cache_file(texts: Mapping[str, str]) -> Path:
    """The name covers the packs and the code that reads them, so a stale file is never opened."""
    digest = hashlib.sha256(msgspec.msgpack.encode(texts))
    for module in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(module.read_bytes())
    folder = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(folder, "kubetriage", f"packs-{digest.hexdigest()[:32]}.msgpack")


def recall(path: Path) -> dict[str, Pack] | None:
    try:
        stored = path.read_bytes()
        content = stored[_CHECKSUM_BYTES:]
        if stored[:_CHECKSUM_BYTES] != _checksum(content):
            return None
        snapshot = msgspec.msgpack.decode(content, type=_Snapshot)
    except (OSError, ValueError, msgspec.DecodeError):
        return None
    for source, literals in snapshot.literals.items():
        expression(source).literals = literals
    return snapshot.packs


def remember(path: Path, packs: dict[str, Pack]) -> None:
    entries = (entry for pack in packs.values() for entry in entries_of(pack))
    literals = {source: expression(source).literals for entry in entries for source in expressions_of(entry)}
    with suppress(OSError):  # without a writable home, every start is merely slower
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
            content = msgspec.msgpack.encode(_Snapshot(packs, literals))
            draft.write(_checksum(content) + content)
        os.replace(draft.name, path)
        for old in sorted(path.parent.glob("packs-*.msgpack"), key=os.path.getmtime)[:-_KEPT]:
            old.unlink()


def _checksum(content: bytes) -> bytes:
    """A changed byte inside a text still decodes, and would be taken for a checked pattern."""
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES)
