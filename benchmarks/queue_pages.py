"""Times the queue's pages over HTTP on loopback, with 5,000 and with 50,000 threads stored.

The threads are the labelled field threads, repeated over 20 repositories. Three in ten are open. Requests
alternate between the two servers, so that a busy machine slows both alike. The last column is this process's CPU time,
which a busy machine hardly changes; it leaves out a PostgreSQL server's.

Usage: python -m benchmarks.queue_pages [EMPTY_DATABASE_URL ANOTHER]
"""

import asyncio
import random
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from datetime import timedelta
from statistics import median
from typing import Any
from unittest.mock import patch

import msgspec
import sqlalchemy as sa
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from benchmarks.stored_threads import CASES, conversation, empty_database, read
from bot.queue.transcript import searchable
from bot.reply.document import verdict_document
from bot.store import sign_ins, summaries, tables
from bot.store.database import Database, now
from bot.store.lanes import LANES
from bot.store.scope import EVERYTHING, Scope
from bot.store.search import indexed_words, terms_of
from handlers.settings import Settings
from handlers.web.queue.gate import Gate, Viewer
from handlers.web.queue.routes import QueueRoutes
from knowledge.live import LiveKnowledge

SIZES = (5_000, 50_000)
_LANE_WEIGHTS = (0, 2, 8, 10, 10, 1, 60, 9)
_TWO_REPOSITORIES = Scope(frozenset({"example/3", "example/4"}))
_PAGES = {  # the address, who asks, and how many times
    "queue": ("/", EVERYTHING, 31),
    "queue, a maintainer of two repositories": ("/", _TWO_REPOSITORIES, 31),
    "queue, one repository": ("/?repository=example/3", EVERYTHING, 31),
    "queue, one repository and category": ("/?repository=example/3&category=certificate", EVERYTHING, 31),
    "queue, mine": ("/?claimed=me", EVERYTHING, 11),
    "queue, unclaimed": ("/?claimed=nobody", EVERYTHING, 11),
    "queue, a version of any product": ("/?version=v1.18&state=all", EVERYTHING, 11),
    "search, a common word": ("/?q=error", EVERYTHING, 31),
    "search, three words": ("/?q=x509+certificate+expired", EVERYTHING, 31),
    "search, one match": ("/?q=thread4242", EVERYTHING, 31),
    "search, a maintainer of two repositories": ("/?q=karmada+failed", _TWO_REPOSITORIES, 31),
    "search, an issue's number": ("/?q=%234242", EVERYTHING, 11),
    "search, one Chinese character": ("/?q=集", EVERYTHING, 11),
    "a thread": ("/thread?id={thread}", EVERYTHING, 31),
    "learn": ("/learn", EVERYTHING, 11),
    "learn, a maintainer of two repositories": ("/learn", _TWO_REPOSITORIES, 11),
    "a pattern's form": ("/pattern?thread={thread}", EVERYTHING, 11),
    "insights": ("/insights", EVERYTHING, 11),
    "insights, a year": ("/insights?weeks=52", EVERYTHING, 11),
    "insights, a maintainer of two repositories": ("/insights?weeks=52", _TWO_REPOSITORIES, 11),
}


def fill(database: Database, size: int, knowledge: LiveKnowledge) -> None:
    """Writes the rows that a visit would, in bulk."""
    samples = []
    for path in sorted((CASES / "field").glob("*.yaml")):
        verdict, summary = read(path, knowledge.current())
        errors = [{"signature": e.signature, "text": e.text, "matched": e.matched} for e in summary.errors]
        transcript = conversation(path)
        terms = " ".join(set(terms_of(indexed_words(f"{summary.text}\n{searchable(transcript)}"))))
        samples.append((summary, verdict_document(verdict), msgspec.to_builtins((summary, transcript)), errors, terms))
    chance = random.Random(size)
    rows: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for number in range(1, size + 1):
        summary, document, content, errors, terms = chance.choice(samples)
        lane, name = chance.choices(range(len(LANES)), _LANE_WEIGHTS)[0], f"example/{chance.randrange(20)}"
        at = now() - timedelta(days=chance.uniform(0, 730))
        rows["threads"].append(
            summaries.columns_of(summary)
            | {"id": number, "key": f"github:{name}#{number}", "repository": name, "audience": name, "adopted": True}
            | {"title": summary.title, "url": "", "state": LANES[lane], "lane": lane, "active_at": at, "opened_at": at}
            | {"fingerprint": "", "verdict": document, "action": "post", "reason": "news"}
            | {"claimed_by": chance.choice(["benchmark", *[None] * 19])}
            | {"first_reply_by": chance.choice(["bot", "bot", "maintainer", None])}
            | {"first_reply_after": round(chance.lognormvariate(6, 3))}
        )
        rows["dossiers"].append({"thread_id": number, "content": content[0]})
        rows["transcripts"].append({"thread_id": number, "content": content[1]})
        if summary.cause and chance.random() < 0.3:
            mark = {"pattern": summary.cause.id, "mark": chance.choices(["right", "wrong"], [9, 1])[0], "author": "a"}
            rows["feedback"].append({"thread_id": number, "source": "queue", "recorded_at": at, **mark})
        rows["error_lines"] += ({"thread_id": number, **error} for error in errors)
        rows["search_terms"].append({"thread_id": number, "terms": f"{terms} {terms_of([f'thread{number}'])[0]}"})
    with database.transaction() as connection:
        for table, values in rows.items():
            connection.execute(tables.metadata.tables[table].insert(), values)
        if not database.file:
            connection.exec_driver_sql("ANALYZE")  # as autovacuum soon would


def threads_with_errors(database: Database) -> list[int]:
    query = sa.select(tables.error_lines.c.thread_id).distinct().order_by("thread_id").limit(31)
    with database.reading() as connection:
        return list(connection.scalars(query))


async def signed_in(stack: AsyncExitStack, database: Database, knowledge: LiveKnowledge) -> TestClient[Any, Any]:
    app = web.Application()
    QueueRoutes(Settings(), database, knowledge, lambda: None).attach(app)
    client = await stack.enter_async_context(TestClient(TestServer(app)))
    with database.transaction() as connection:
        link = sign_ins.link(connection, "", "benchmark")
    await client.get(link)
    return client


async def milliseconds(client: TestClient[Any, Any], address: str) -> tuple[float, float]:
    """On the clock, and of CPU time."""
    start, cpu = time.perf_counter(), time.process_time()
    page = await (await client.get(address, raise_for_status=True)).text()
    assert "Signed in as" in page and "No thread matches" not in page, address
    return 1000 * (time.perf_counter() - start), 1000 * (time.process_time() - cpu)


async def main() -> None:
    knowledge, clients = LiveKnowledge(), []
    async with AsyncExitStack() as stack:
        for argument, size in enumerate(SIZES, 1):
            database = stack.enter_context(empty_database(argument))
            fill(database, size, knowledge)
            clients.append((await signed_in(stack, database, knowledge), threads_with_errors(database)))
        print(f"{'median, ms':44}{SIZES[0]:8,}{SIZES[1]:8,}   ratio     CPU")
        for name, (address, scope, rounds) in _PAGES.items():
            with patch.object(Gate, "viewer", return_value=Viewer("benchmark", scope, "session")):
                times = [
                    [await milliseconds(client, address.format(thread=ids[turn])) for client, ids in clients]
                    for turn in range(rounds)
                ]
            few, many = (median(clock for clock, _ in each) for each in zip(*times, strict=True))
            print(f"{name:44}{few:8.1f}{many:8.1f}{many / few:8.2f}{median(each[-1][1] for each in times):8.1f}")


if __name__ == "__main__":
    asyncio.run(main())
