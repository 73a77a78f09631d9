"""What the queue's benchmarks share: the labelled threads as the store holds them, and an empty database."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.files.thread_file import load_thread
from bot.queue.summary import Summary, summary_of
from bot.queue.transcript import Transcript, transcript_of
from bot.redaction import redact_thread
from bot.store.database import Database
from bot.store.tables import threads
from bot.triage import analyze, verdict_of
from bot.verdict import Verdict
from knowledge.base import Knowledge

CASES = Path(__file__).parent.parent / "tests" / "cases"


def read(path: Path, knowledge: Knowledge) -> tuple[Verdict, Summary]:
    thread = load_thread(path)
    analysis = analyze(thread, knowledge)
    return verdict_of(analysis), summary_of(analysis)


def conversation(path: Path) -> Transcript:
    return transcript_of(redact_thread(load_thread(path)).messages, (), {}, ())


@contextmanager
def empty_database(argument: int = 1) -> Iterator[Database]:
    """The one that this argument of the command names, or a temporary SQLite file. It is emptied again."""
    with TemporaryDirectory() as folder:
        url = sys.argv[argument] if sys.argv[argument:] else f"sqlite:///{folder}/benchmark.db"
        with closing(Database(url)) as database:
            with database.reading() as connection:
                if connection.execute(threads.select().limit(1)).first():
                    sys.exit("the database has threads: name an empty one")
            try:
                yield database
            finally:
                if sys.argv[argument:]:
                    with database.transaction() as connection:
                        connection.execute(threads.delete())
