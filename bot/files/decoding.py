"""Turns the bytes of a file, as any editor or terminal saved them, into text."""

import codecs
import re
from pathlib import Path
from typing import BinaryIO

from bot.errors import InputError

MAX_INPUT_BYTES = 10_000_000

_SAMPLE = 65_536
# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_SIGNATURES = {
    b"\x89PNG": "a PNG image",
    b"\xff\xd8\xff": "a JPEG image",
    b"GIF87a": "a GIF image",
    b"GIF89a": "a GIF image",
    b"%PDF-": "a PDF document",
    b"PK\x03\x04": "a zip archive",
    b"\x1f\x8b": "a gzip archive",
    b"\x7fELF": "a program",
}
_ASCII_TEXT = re.compile(r"[ -~\t\r\n]")
_DAMAGE = re.compile(r"[\x00-\x06\x0e-\x1a\x1c-\x1f\ufffd]")
_NON_ASCII_RUN = re.compile(r"[^\x00-\x7f]+")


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
    """Line endings stay as they are, and a damaged byte becomes U+FFFD."""
    if len(data) > MAX_INPUT_BYTES:
        raise InputError(f"{name}: larger than the limit of {MAX_INPUT_BYTES // 10**6} MB; keep the part that fails")
    text = data.decode(encoding_of(data), "replace").replace("\ufeff", "")
    if reason := why_not_text(data, text):
        raise InputError(f"{name}: {reason}")
    text = text.replace("\x00", "")
    if not text.strip():
        raise InputError(f"{name}: empty, there is no text to read")
    return text


def why_not_text(data: bytes, decoded: str) -> str | None:
    for signature, description in _SIGNATURES.items():
        if data.startswith(signature):
            return f"{description}, not text"
    return "binary data, not text" if _is_binary(decoded) else None


def encoding_of(data: bytes) -> str:
    if encoding := _marked_encoding(data) or _wide_encoding(data[:_SAMPLE]):
        return encoding
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    intact = len(text) - len(text.encode("ascii", "ignore")) - damaged
    # Other encodings form valid UTF-8 sequences only by accident.
    if intact >= damaged:
        return "utf-8"
    return "gb18030" if _reads_as_chinese(data.decode("gb18030", "replace")) else "cp1252"


def _marked_encoding(data: bytes) -> str | None:
    return next((encoding for mark, encoding in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None)


def _wide_encoding(sample: bytes) -> str | None:
    """Without a mark, UTF-16 and UTF-32 show by the zero bytes of their ASCII characters."""
    if b"\x00" not in sample:
        return None
    shares = {}
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        text = sample.decode(encoding, "replace")
        shares[encoding] = len(_ASCII_TEXT.findall(text)) / len(text)
    best = max(shares, key=shares.__getitem__)
    return best if shares[best] >= 0.2 else None


def _reads_as_chinese(text: str) -> bool:
    """Western text also decodes as GB18030, but to lone and rare characters rather than runs of common ones."""
    runs = _NON_ASCII_RUN.findall(text)[:1000]
    common_in_runs = sum(len(run[:100].encode("gb2312", "ignore")) // 2 for run in runs if len(run) > 1)
    return common_in_runs * 2 > sum(len(run[:100]) for run in runs)


def _is_binary(text: str) -> bool:
    # A log that was truncated while open has one long run of zero bytes, which is no sign of binary data.
    sample = re.sub("\x00{64,}", "\x00", text)[:_SAMPLE]
    damage = len(_DAMAGE.findall(sample))
    return damage > max(2, len(sample) // 20) or (damage > 0 and damage * 2 >= len(sample))
