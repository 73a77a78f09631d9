"""The server's log: one line for each thing that happened, on standard error, with no secret and no thread's text."""

import json
import logging
import traceback
from datetime import UTC, datetime

from bot.redaction import redact
from bot.telemetry import tracing

_QUIET_SECONDS = 30


class RedactingFormatter(logging.Formatter):
    """The last line of defence: nothing should hand a secret to the log in the first place."""

    def __init__(self, *, as_json: bool = False) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        message = redact(record.getMessage())
        error = record.exc_info[1] if record.exc_info else None
        trace = _trace(error) if error else None
        if self._as_json:
            entry = {"time": time, "level": record.levelname.lower(), "logger": record.name, "message": message}
            about = {"delivery": tracing.delivery.get(), "job": tracing.job.get(), "traceback": trace}
            return json.dumps(entry | {name: value for name, value in about.items() if value})
        line = f"{time} {record.levelname} {message}".replace("\n", "\n    ")  # so that no message can forge a line
        if delivery := tracing.delivery.get():
            line += f" delivery={delivery}"
        return f"{line}\n{trace}" if trace else line


class _Unrepeated(logging.Filter):
    """While the database is away, DBOS says so ten times a second."""

    def __init__(self) -> None:
        super().__init__()
        self._said_at: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        place = (record.pathname, record.lineno)
        if record.created - self._said_at.get(place, 0) < _QUIET_SECONDS:
            return False
        self._said_at[place] = record.created
        record.msg, record.args = record.getMessage().partition("\n")[0], ()
        return True


def start_logging(*, as_json: bool = False) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(as_json=as_json))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for package in ("bot", "handlers", "knowledge"):
        logging.getLogger(package).setLevel(logging.INFO)
    dbos = logging.getLogger("dbos")
    dbos.handlers, dbos.filters = [logging.NullHandler()], [_Unrepeated()]  # with no handler, it adds one of its own


def _trace(error: BaseException) -> str:
    """Where, and of what type, with its cause. An exception's message is left out: it may quote what was being read."""
    parts = []
    for each in filter(None, (error.__cause__, error)):
        frames = "".join(traceback.format_tb(each.__traceback__))
        parts.append(f"Traceback (most recent call last):\n{frames}{type(each).__qualname__}")
    return "\n".join(parts)
