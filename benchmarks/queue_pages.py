"""Times the queue's pages over HTTP on loopback, with 5,000 and with 50,000 threads stored.

The threads are the labelled field threads, repeated over 20 repositories. Three in ten are open. Requests
alternate between the two servers, so that a busy machine slows both alike.

Usage: python -m benchmarks.queue_pages [EMPTY_DATABASE_URL ANOTHER]
"""

import asyncio
import random
import time
from contextlib import AsyncExitStack
from datetime import timedelta
from statistics import median
from typing import Any
from unittest.mock import patch

import msgspec
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from benchmarks.stored_threads import CASES, empty_database, read
from bot.evidence.words import words_of
from bot.reply.document import verdict_document
from bot.store import sign_ins, summaries, tables
from bot.store.database import Database, now
from bot.store.lanes import LANES
from bot.store.scope import EVERYTHING, Scope
from bot.store.search import terms_of
from handlers.settings import Settings
from handlers.web.queue.gate import Gate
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
    "search, a common word": ("/?q=error", EVERYTHING, 31),
    "search, three words": ("/?q=x509+certificate+expired", EVERYTHING, 31),
    "search, one match": ("/?q=thread4242", EVERYTHING, 31),
    "search, a maintainer of two repositories": ("/?q=karmada+failed", _TWO_REPOSITORIES, 31),
    "a thread": ("/thread?id=77", EVERYTHING, 5),
    "learn": ("/learn", EVERYTHING, 3),
    "insights": ("/insights", EVERYTHING, 3),
}


def fill(database: Database, size: int, knowledge: LiveKnowledge) -> None:
    """Writes the rows that a visit would, in bulk."""
    samples = []
    for path in sorted((CASES / "field").glob("*.yaml")):
        verdict, summary = read(path, knowledge.current())
        errors = [{"signature": e.signature, "text": e.text, "matched": e.matched} for e in summary.errors]
        terms = " ".join(set(terms_of(words_of(summary.text))))
        samples.append((summary, verdict_document(verdict), msgspec.to_builtins(summary), errors, terms))
    chance = random.Random(size)
    rows: dict[str, list[dict[str, Any]]] = {"threads": [], "dossiers": [], "error_lines": [], "search_terms": []}
    for number in range(1, size + 1):
        summary, document, content, errors, terms = chance.choice(samples)
        lane, name = chance.choices(range(len(LANES)), _LANE_WEIGHTS)[0], f"example/{chance.randrange(20)}"
        at = now() - timedelta(days=chance.uniform(0, 730))
        rows["threads"].append(
            summaries.columns_of(summary)
            | {"id": number, "key": f"github:{name}#{number}", "repository": name, "audience": name, "adopted": True}
            | {"title": summary.title, "url": "", "state": LANES[lane], "lane": lane, "active_at": at, "opened_at": at}
            | {"fingerprint": "", "verdict": document, "action": "post", "reason": "news"}
        )
        rows["dossiers"].append({"thread_id": number, "content": content})
        rows["error_lines"] += ({"thread_id": number, **error} for error in errors)
        rows["search_terms"].append({"thread_id": number, "terms": f"{terms} {terms_of([f'thread{number}'])[0]}"})
    with database.transaction() as connection:
        for table, values in rows.items():
            connection.execute(tables.metadata.tables[table].insert(), values)
        if not database.file:
            connection.exec_driver_sql("ANALYZE")  # as autovacuum soon would


async def signed_in(stack: AsyncExitStack, database: Database, knowledge: LiveKnowledge) -> TestClient[Any, Any]:
    app = web.Application()
    QueueRoutes(Settings(), database, knowledge, lambda: None).attach(app)
    client = await stack.enter_async_context(TestClient(TestServer(app)))
    with database.transaction() as connection:
        link = sign_ins.link(connection, "", "benchmark")
    await client.get(link)
    return client


async def milliseconds(client: TestClient[Any, Any], address: str) -> float:
    start = time.perf_counter()
    page = await (await client.get(address, raise_for_status=True)).text()
    assert "Signed in as" in page and "No thread matches" not in page
    return 1000 * (time.perf_counter() - start)


async def main() -> None:
    knowledge, clients = LiveKnowledge(), []
    async with AsyncExitStack() as stack:
        for argument, size in enumerate(SIZES, 1):
            database = stack.enter_context(empty_database(argument))
            fill(database, size, knowledge)
            clients.append(await signed_in(stack, database, knowledge))
        print(f"{'median, ms':44}{SIZES[0]:8,}{SIZES[1]:8,}   ratio")
        for name, (address, scope, rounds) in _PAGES.items():
            with patch.object(Gate, "scope_of", return_value=scope):
                times = [[await milliseconds(client, address) for client in clients] for _ in range(rounds)]
            few, many = map(median, zip(*times, strict=True))
            print(f"{name:44}{few:8.1f}{many:8.1f}{many / few:8.2f}")


if __name__ == "__main__":
    asyncio.run(main())
