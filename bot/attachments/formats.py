"""What a file is, by its first bytes. Names lie, and GitHub's image addresses have none."""

import re

HEAD_BYTES = 65_536
MAX_PASTE_LENGTH = 200_000  # bytes

_READABLE = {
    "gzip": rb"\x1f\x8b",
    "bzip2": rb"BZh[1-9](?:1AY&SY|\x17rE8P)",
    "xz": rb"\xfd7zXZ\x00",
    "zip": rb"PK(?:\x03\x04|\x05\x06)",
    "tar": rb".{257}ustar[\x00 ][0 ][0\x00]",
    "image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\x00{4}..\x00\x00",
}
_UNREADABLE = {
    "a 7z archive; zip and tar.gz are read": rb"7z\xbc\xaf\x27\x1c",
    "a RAR archive; zip and tar.gz are read": rb"Rar!\x1a\x07",
    "a zstd archive; zip and tar.gz are read": rb"\x28\xb5\x2f\xfd",
    "a video or HEIC photo; PNG and JPEG are read": rb"\x00\x00..ftyp|\x1a\x45\xdf\xa3",
}
_CLUTTER = re.compile(r"(?:^|/)(?:__MACOSX/|\.git/|\._|\.DS_Store$|Thumbs\.db$)")
_DUMP = re.compile(rb'\{\r?\n    "kind": "\w+List"|==== START logs for container ')


def is_clutter(path: str) -> bool:
    return bool(_CLUTTER.search(path))


def is_pasteable(data: bytes) -> bool:
    """Whether it is short and plain enough to stand as the text of a message."""
    return (
        len(data) < MAX_PASTE_LENGTH and format_of(data) == "text" and not (why_unreadable(data) or _DUMP.match(data))
    )


def format_of(head: bytes) -> str:
    """`text` stands for everything that has no signature."""
    return _first_match(_READABLE, head) or "text"


def why_unreadable(head: bytes) -> str | None:
    return _first_match(_UNREADABLE, head)


def _first_match(signatures: dict[str, bytes], head: bytes) -> str | None:
    return next((name for name, signature in signatures.items() if re.match(signature, head, re.DOTALL)), None)
