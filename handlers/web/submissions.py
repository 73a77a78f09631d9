"""Reads the text out of a request, within the limits and in memory: aiohttp's `post()` spools files to disk."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from urllib.parse import parse_qs

from aiohttp import BodyPartReader, web
from aiohttp.http import HttpProcessingError

from bot.errors import InputError
from bot.files.decoding import decode_text
from handlers.web.refusal import RefusalError

MAX_BYTES = 2_000_000
MAX_UPLOAD_BYTES = 25_000_000  # of a form with files
MAX_PARTS = 50
MAX_SECONDS = 60


@dataclass
class Form:
    fields: list[bytes] = field(default_factory=list)  # one for each round
    files: list[tuple[str, bytes]] = field(default_factory=list)
    carried: bytes = b""  # what earlier rounds left besides their text

    def typed(self) -> list[str]:
        return [joined([content.decode("utf-8", "replace")]) for content in self.fields]


def places_for(request: web.Request) -> int:
    """A large upload counts as several pastes, by the size that it states."""
    return -(-min(request.content_length or 1, MAX_UPLOAD_BYTES) // MAX_BYTES)


async def read_form(request: web.Request, form: Form, *, with_files: bool = True) -> None:
    """Fills `form`, so that it holds the text even if the files after it are refused."""
    if request.content_type == "multipart/form-data":
        async with _receiving():
            await _read_parts(request, form, with_files)
        return
    body = await read_body(request)
    try:
        # Latin-1 keeps the bytes as they are, for `decode_text` to judge.
        values = parse_qs(body.decode("latin-1"), encoding="latin-1", max_num_fields=MAX_PARTS)
    except ValueError:
        raise _too_many_parts() from None
    form.fields = [value.encode("latin-1") for value in values.get("text", [])]


async def read_fields(request: web.Request) -> dict[str, str]:
    """Of a form without files."""
    try:
        fields = parse_qs((await read_body(request)).decode(errors="replace"), True, max_num_fields=MAX_PARTS)
    except ValueError:
        raise _too_many_parts() from None
    return {name: values[-1] for name, values in fields.items()}


async def read_body(request: web.Request) -> bytes:
    body = bytearray()
    _check_size(request.content_length or 0)
    async with _receiving():
        async for chunk in request.content.iter_any():
            body += chunk
            _check_size(len(body))
    return bytes(body)


def json_text(body: bytes) -> str:
    """Raises InputError."""
    try:
        document = json.loads(decode_text(body, "the body"))
    except (ValueError, RecursionError) as error:
        where = f" (line {error.lineno}, column {error.colno})" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(f'the body is not valid JSON{where}; send {{"text": "..."}}') from None
    if not isinstance(document, dict) or not isinstance(document.get("text"), str):
        raise InputError('the body must be a JSON object whose "text" is a string')
    return decode_text(document["text"].encode("utf-8", "replace"), "text")


async def _read_parts(request: web.Request, form: Form, with_files: bool) -> None:
    reader = await request.multipart()
    for _ in range(MAX_PARTS + 1):
        part = await reader.next()
        if part is None:
            return
        if not isinstance(part, BodyPartReader):
            raise ValueError("nested parts")
        if part.filename and not with_files:
            return
        if part.filename:
            _check_size(request.content_length or 0, MAX_UPLOAD_BYTES)
        content = bytearray()
        while not part.at_eof():
            content += await part.read_chunk(65_536)
            _check_size(request.content.total_bytes, _room_for(request))
            _check_size(len(content), MAX_UPLOAD_BYTES if part.filename else MAX_BYTES)
        if part.filename:
            form.files.append((part.filename.encode("utf-8", "replace").decode(), bytes(content)))
        elif part.name == "text":
            _check_size(sum(map(len, form.fields)) + len(content))
            form.fields.append(bytes(content))
        elif part.name == "carried":
            form.carried = bytes(content)
    raise _too_many_parts()


@asynccontextmanager
async def _receiving() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(MAX_SECONDS):
            yield
    except TimeoutError:
        raise RefusalError(408, f"the text took more than {MAX_SECONDS} seconds to arrive") from None
    # aiohttp reports a damaged body in all these ways.
    except (ValueError, AssertionError, RuntimeError, ConnectionError, HttpProcessingError, web.RequestPayloadError):
        raise RefusalError(400, "the request arrived damaged; send it again") from None


def _room_for(request: web.Request) -> int:
    """No more than it has places for, whatever it unpacks to."""
    return min(MAX_UPLOAD_BYTES, places_for(request) * MAX_BYTES)


def _check_size(size: int, most: int = MAX_BYTES) -> None:
    if size > most:
        raise RefusalError(413, f"larger than the limit of {most // 10**6} MB; keep the part around the failure")


def _too_many_parts() -> RefusalError:
    return RefusalError(413, f"more than {MAX_PARTS} files and fields; keep those that show the failure")


def joined(texts: list[str]) -> str:
    """Browsers send every line break of a text box as CRLF."""
    return "\n\n".join(text.replace("\r\n", "\n").rstrip() for text in texts if text.strip())
