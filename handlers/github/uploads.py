"""Reads the files that a reporter uploaded into an issue. They are fetched without any credential."""

import io
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cachetools import LRUCache
from tenacity import retry, retry_if_exception_type, stop_after_attempt

from bot.attachments.ocr import can_read_images
from bot.attachments.reader import Reader
from bot.attachments.signatures import signatures_for
from bot.errors import InputError
from bot.thread import Attachment, Thread
from handlers.downloads import Interrupted, Withheld, download
from handlers.github.file_links import FileHosts, FileLink
from handlers.github.repository import Repository
from knowledge.base import Knowledge

MAX_FILES = 12  # of one issue; the newest are read
MAX_SECONDS = 180  # after which no further download begins
RETRY_PAUSE = 2.0
_CACHE_CHARACTERS = 30_000_000

_Files = tuple[Attachment, ...]


class Uploads:
    def __init__(self, api_url: str) -> None:
        self._hosts = FileHosts(api_url)
        # An upload never changes, and every event has the whole issue read again. Only redacted excerpts are kept.
        self._cache: LRUCache[object, _Files] = LRUCache(_CACHE_CHARACTERS, _size)
        self._lock = threading.Lock()

    def read_into(self, thread: Thread, repository: Repository, number: int, knowledge: Knowledge) -> Thread:
        deadline = time.monotonic() + MAX_SECONDS
        messages = list(thread.messages)
        for place, (position, link, name) in enumerate(reversed(self._wanted(thread))):
            message = messages[position]
            key = (repository.name, link.url, name, hash(signatures_for(knowledge).sources))
            with self._lock:
                files = self._cache.get(key)
            if place >= MAX_FILES:
                files = _skipped(link, name, f"only the newest {MAX_FILES} files of an issue are read")
            elif files is None and time.monotonic() > deadline:
                files = _skipped(link, name, f"the issue's other files took all of {MAX_SECONDS} seconds")
            elif files is None:
                rendered = partial(repository.rendered_body, number, int(message.id or 0))
                files = self._read(key, link, name, rendered, knowledge)
            messages[position] = replace(message, attachments=files + message.attachments)
        return replace(thread, messages=tuple(messages))

    def _wanted(self, thread: Thread) -> list[tuple[int, FileLink, str]]:
        """Each file with its message's position and its name. Images are numbered through the issue."""
        found: dict[FileLink, tuple[int, FileLink, str]] = {}
        images = 0
        for position, message in enumerate(thread.messages):
            for link in self._hosts.links_in(message.body) if message.role == "reporter" else ():
                if link not in found and (link.name or can_read_images()):
                    images += not link.name
                    found[link] = position, link, link.name or f"screenshot {images}"
        return list(found.values())

    def _read(
        self, key: object, link: FileLink, name: str, rendered: Callable[[], str], knowledge: Knowledge
    ) -> _Files:
        try:
            content = self._fetch(link, rendered)
        except Interrupted as error:
            return _skipped(link, name, str(error))
        except Withheld:
            files = _skipped(link, name, "GitHub withholds it; it was deleted, or the repository is private")
        except InputError as error:
            files = _skipped(link, name, str(error))
        else:
            reader = Reader(knowledge)
            reader.add(name, io.BytesIO(content))
            files = reader.attachments()
        with self._lock:
            self._cache[key] = files
        return files

    def _fetch(self, link: FileLink, rendered: Callable[[], str]) -> bytes:
        try:
            return self._download(link.url)
        except Withheld:
            if link.name or not (signed := self._hosts.signed_copy(link.url, rendered())):
                raise
            return self._download(signed)

    @retry(
        retry=retry_if_exception_type(Interrupted), stop=stop_after_attempt(2), wait=lambda _: RETRY_PAUSE, reraise=True
    )
    def _download(self, url: str) -> bytes:
        return download(url, self._hosts.allows)


def _skipped(link: FileLink, name: str, reason: str) -> _Files:
    return (Attachment(name, origin="attached" if link.name else "image", problem=reason),)


def _size(files: _Files) -> int:
    return sum(len(file.text or "") + 40 * len(file.numbers) + 1000 for file in files) + 1000
