"""What the code is working on just now, so that every log line can name it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

delivery: ContextVar[str | None] = ContextVar("delivery", default=None)  # the platform's id for it
job: ContextVar[str | None] = ContextVar("job", default=None)


@contextmanager
def within(variable: ContextVar[str | None], value: str | None) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)
