"""What a file is, by its first bytes. Names lie, and an image's address may have none."""

import re

import filetype

from bot.errors import InputError

HEAD_BYTES = 65_536
MAX_PASTE_LENGTH = 200_000  # bytes

# By the extension that `filetype` gives. Its other signatures are so short that a line of text can begin with one.
_ARCHIVES = {"gz": "gzip", "bz2": "bzip2", "xz": "xz", "zip": "zip", "tar": "tar"}
_IMAGES = {"png": "PNG", "apng": "PNG", "jpg": "JPEG", "gif": "GIF", "webp": "WebP", "bmp": "BMP"}
_UNREADABLE = {
    **{kind: f"a {kind} archive; zip and tar.gz are read" for kind in ("7z", "rar", "zst")},
    **dict.fromkeys(("mp4", "m4v", "mov", "mkv", "webm", "heic"), "a video or HEIC photo; PNG and JPEG are read"),
    "pdf": "a PDF document, not text",
    "elf": "a program, not text",
}
_TYPES = [kind for kind in filetype.types if kind.extension in {*_ARCHIVES, *_IMAGES, *_UNREADABLE}]
_CLUTTER = re.compile(r"(?:^|/)(?:__MACOSX/|\.git/|\._|\.DS_Store$|Thumbs\.db$)")
_DUMP = re.compile(rb'\{\r?\n    "kind": "\w+List"|==== START logs for container ')


def is_clutter(path: str) -> bool:
    return bool(_CLUTTER.search(path))


def is_pasteable(data: bytes) -> bool:
    """Whether it is short and plain enough to stand as the text of a message."""
    return len(data) < MAX_PASTE_LENGTH and not _extension(data) and not _DUMP.match(data)


def format_of(head: bytes) -> str:
    """`image`, the kind of archive, or `text` for everything else."""
    extension = _extension(head)
    return "image" if extension in _IMAGES else _ARCHIVES.get(extension, "text")


def refuse_unless_text(head: bytes) -> None:
    extension = _extension(head)
    if extension in _IMAGES:
        raise InputError(f"a {_IMAGES[extension]} image, not text")
    if extension:
        raise InputError(_UNREADABLE.get(extension) or f"a {_ARCHIVES[extension]} archive, not text")


def _extension(head: bytes) -> str:
    extension: str = getattr(filetype.match(head, _TYPES), "extension", "")
    return "" if extension == "bmp" and b"\0" not in head[:16] else extension  # as in "BMC is unreachable"
