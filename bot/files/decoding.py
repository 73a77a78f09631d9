"""Turns the bytes of a file, as any editor or terminal saved them, into text."""

from pathlib import Path
from typing import BinaryIO

import charset_normalizer

from bot.errors import InputError
from bot.files.formats import refuse_unless_text

MAX_INPUT_BYTES = 10_000_000

# Latin-1 takes any byte, so a log with a few damaged ones stays readable.
_ENCODINGS = "utf_8 utf_16 utf_16_le utf_16_be utf_32 utf_32_le utf_32_be gb18030 cp1252 latin_1"


def read_text(path: str | Path) -> str:
    try:
        with open(path, "rb") as stream:
            return read_stream(stream, str(path))
    except OSError as error:
        raise InputError(f"{path}: {(error.strerror or 'cannot be read').lower()}") from error


def read_stream(stream: BinaryIO, name: str) -> str:
    """Reads no further than the size limit, so an endless stream is refused too."""
    data = bytearray()
    while len(data) <= MAX_INPUT_BYTES and (chunk := stream.read(MAX_INPUT_BYTES + 1 - len(data))):
        data += chunk
    return decode_text(bytes(data), name)


def decode_text(data: bytes, name: str) -> str:
    """Line endings stay as they are."""
    if len(data) > MAX_INPUT_BYTES:
        raise InputError(f"{name}: larger than the limit of {MAX_INPUT_BYTES // 10**6} MB; keep the part that fails")
    try:
        text = data.decode(encoding_of(data), "replace").replace("\ufeff", "").replace("\x00", "")
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    if not text.strip():
        raise InputError(f"{name}: empty, there is no text to read")
    return text


def encoding_of(data: bytes) -> str:
    """Raises InputError for what is not text."""
    refuse_unless_text(data)
    # A log is noisier than prose and in no language, so noise is tolerated and languages do not count.
    matches = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS.split(), threshold=2, language_threshold=2)
    if not matches:
        raise InputError("binary data, not text")
    return min(matches, key=lambda match: "utf_8" not in match.could_be_from_charset).encoding
