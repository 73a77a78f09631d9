"""Threads for anonymous work, apart from the loop's own, so that a flood of pastes cannot delay a webhook's turn."""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from aiohttp import web

from bot.interruption import interruptible
from handlers.web.refusal import RefusalError

MAX_PLACES = 32
LARGE_BYTES = 100_000
# Of the processor, so that neither a busy machine nor a wait for a model counts against a paste.
MAX_SECONDS, MAX_SECONDS_WITH_FILES = 15, 60
_SENDER_LEFT = 499

_Result = TypeVar("_Result")


class Pool:
    def __init__(self, waiting: int = 0) -> None:
        # Large pastes wait only for each other. More threads would only contend for the interpreter.
        self._for_small = ThreadPoolExecutor(2 + waiting, thread_name_prefix="paste")
        self._for_large = ThreadPoolExecutor(1, thread_name_prefix="large-paste")
        self._taken = 0

    @contextmanager
    def place(self, count: int = 1) -> Iterator[None]:
        """Held from before a body is read, which bounds the memory that waiting requests take."""
        if self._taken + count > MAX_PLACES:
            raise RefusalError(503, "too many pastes are waiting; try again in a few seconds")
        self._taken += count
        try:
            yield
        finally:
            self._taken -= count

    async def run(self, request: web.Request, work: Callable[[], _Result], *, with_files: bool = False) -> _Result:
        """Raises RefusalError once the time is up or the sender has left. A small file may unpack to a large one."""
        seconds = MAX_SECONDS_WITH_FILES if with_files else MAX_SECONDS

        def within_limits() -> _Result:
            deadline = time.thread_time() + seconds

            def check() -> None:
                if (connection := request.transport) is None or connection.is_closing():
                    raise RefusalError(_SENDER_LEFT, "the sender has left")
                if time.thread_time() > deadline:
                    raise RefusalError(413, f"reading this took over {seconds} seconds; send the part that fails")

            check()
            with interruptible(check):
                return work()

        threads = self._for_large if with_files or request.content.total_bytes > LARGE_BYTES else self._for_small
        return await asyncio.get_running_loop().run_in_executor(threads, within_limits)

    async def close(self, _app: web.Application) -> None:
        for threads in (self._for_small, self._for_large):
            threads.shutdown(wait=False, cancel_futures=True)
