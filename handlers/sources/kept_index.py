"""The index of one source as it changes. If the new files are no good, the last good index stays."""

import logging
import multiprocessing
import os
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path

from bot.errors import InputError
from bot.sources.docs_index import DocsIndex
from handlers.sources import index_cache
from handlers.sources.embedding import Embedder
from handlers.sources.files import DocsFiles
from handlers.sources.places import cache_home

log = logging.getLogger(__name__)

RECHECK_SECONDS = 300
FIRST_WAIT_SECONDS = 30  # how long after the start a thread waits for the first index
_WORTH_ANNOUNCING = 500_000  # characters
_SHOWN_PROBLEMS = 5


class KeptIndex:
    """For a command, which reads the source once and waits for its index."""

    def __init__(
        self, source: str, read: Callable[[], DocsFiles], embedder: Embedder | None, tell: Callable[[str], None]
    ) -> None:
        self.source = source
        self.problem: str | None = None
        self._read, self._embedder, self._tell = read, embedder, tell
        self._index: DocsIndex | None = None
        self._name = ""

    def current(self) -> DocsIndex | None:
        if not (self._index or self.problem):
            self._refresh()
        return self._index

    def expire(self) -> None:
        self._refresh()

    def _refresh(self) -> None:
        try:
            files = self._read()
            name = index_cache.index_name(files, self._embedder)
            if name != self._name:
                self._index, self._name = index_cache.recall(name) or self._built(files), name
                index_cache.note_as_good(self.source, name)
            self.problem = None
        except InputError as error:
            self._index = self._index or index_cache.last_good(self.source)
            if self.problem != str(error):
                self._tell(f"{error}. " + ("The last good index is used." if self._index else "It is not searched."))
            self.problem = str(error)

    def _built(self, files: DocsFiles) -> DocsIndex:
        if sum(map(len, files.texts.values())) > _WORTH_ANNOUNCING:
            self._tell(f"Indexing {self.source}, which may take a minute or two. The index is kept for next time.")
        index = self._build(files)
        problems = index.corpus.problems
        for problem in problems[:_SHOWN_PROBLEMS]:
            self._tell(f"{self.source}: left out {problem}")
        if problems[_SHOWN_PROBLEMS:]:
            self._tell(f"{self.source}: left out {len(problems) - _SHOWN_PROBLEMS} more files")
        return index

    def _build(self, files: DocsFiles) -> DocsIndex:
        return index_cache.build(self.source, files, self._embedder)


class LiveIndex(KeptIndex):
    """For the server, which follows changes and answers from the index that it has while it builds the next."""

    def __init__(self, source: str, read: Callable[[], DocsFiles], embedder: Embedder | None) -> None:
        super().__init__(source, read, embedder, log.warning)
        self._refreshing = threading.Lock()
        self._settled = threading.Event()
        self._started = self._due = time.monotonic()
        self._refresh_when_due()

    def current(self) -> DocsIndex | None:
        self._refresh_when_due()
        self._settled.wait(self._started + FIRST_WAIT_SECONDS - time.monotonic())
        return self._index

    def expire(self) -> None:
        self._due = time.monotonic()
        self._refresh_when_due()

    def _refresh_when_due(self) -> None:
        if time.monotonic() >= self._due and self._refreshing.acquire(blocking=False):
            self._due = time.monotonic() + RECHECK_SECONDS
            threading.Thread(target=self._refresh_and_release, name="docs-index", daemon=True).start()

    def _refresh_and_release(self) -> None:
        try:
            self._refresh()
        except Exception:
            log.exception("%s could not be indexed", self.source)
        finally:
            self._settled.set()
            self._refreshing.release()

    def _build(self, files: DocsFiles) -> DocsIndex:
        """Words alone take seconds to index, so they serve until the vectors are there."""
        self._index = self._index or index_cache.last_good(self.source)
        if self._embedder and not self._index and sum(map(len, files.texts.values())) > _WORTH_ANNOUNCING:
            self._index = _built_apart(self.source, files, None)
            index_cache.note_as_good(self.source, index_cache.index_name(files, None))
        if self._index:
            self._settled.set()
        return _built_apart(self.source, files, self._embedder)


_one_build_at_a_time = threading.Lock()


def _built_apart(source: str, files: DocsFiles, embedder: Embedder | None) -> DocsIndex:
    """In a process of its own, so that indexing neither holds the interpreter nor leaves the server its memory."""
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    arguments = (sender, cache_home(), source, files, embedder and embedder.folder)
    with _one_build_at_a_time, receiver:
        with sender:
            (process := context.Process(target=_build_and_report, args=arguments, daemon=True)).start()
        try:
            problem = receiver.recv()
        except EOFError:
            problem = f"{source}: indexing was cut short; the machine may be out of memory"
        process.join()
    if index := None if problem else index_cache.recall(index_cache.index_name(files, embedder)):
        return index
    raise InputError(problem or f"{source}: its index cannot be saved in {cache_home()}")


def _build_and_report(sender: Connection, home: Path, source: str, files: DocsFiles, model: Path | None) -> None:
    os.environ["XDG_CACHE_HOME"] = str(home)
    try:
        index_cache.build(source, files, Embedder(model) if model else None)
    except InputError as error:
        sender.send(str(error))
    else:
        sender.send(None)
