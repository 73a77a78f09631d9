"""Measures indexing, a thread with search, a cold `diagnose` and the server's memory, on a folder of docs.

    kubetriage docs fetch karmada && python -m benchmarks.sources [DOCS_FOLDER]

Times are CPU times, each beside a yardstick from the same run.
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import psutil
import requests
from markdown_it import MarkdownIt

from bot.files.thread_file import load_thread
from bot.thread import Thread
from bot.triage import triage
from handlers.sources.files import read_folder
from handlers.sources.library import Library
from handlers.sources.places import fetched_folder
from knowledge.loader import load_knowledge
from tests.standins.server_process import ServerProcess

ROOT = Path(__file__).parent.parent
KUBETRIAGE = [sys.executable, "-c", "from handlers.cli.main import main; main()"]


def seconds(action: Callable[[], object]) -> float:
    """Of this process and its children."""

    def used() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    start = used()
    action()
    return used() - start


def run(command: list[str], text: str = "") -> None:
    subprocess.run(command, input=text, text=True, capture_output=True, check=True)


def time_indexing(folder: Path) -> None:
    texts = read_folder(folder).texts.values()
    parsing = seconds(lambda: [len(MarkdownIt().parse(text)) for text in texts])
    taken = seconds(partial(run, [*KUBETRIAGE, "docs", "index", "--docs", str(folder)]))
    print(f"indexing {len(texts)} files: {taken:.0f} s ({taken / parsing:.0f} times parsing their Markdown)")


def time_threads(folder: Path, threads: list[Thread]) -> None:
    knowledge, library = load_knowledge(), Library([folder], os.environ.get("KUBETRIAGE_EMBEDDINGS"))
    searching = partial(triage, knowledge=knowledge, advisor=library.advisor())
    searching(threads[0])
    for thread in threads:
        triage(thread, knowledge)  # compiles its expressions
    plain = statistics.median(seconds(partial(triage, thread, knowledge)) for thread in threads)
    timings = sorted(seconds(partial(searching, thread)) for thread in threads)
    median, slow = statistics.median(timings), timings[len(timings) * 95 // 100]
    how = "words and meaning" if library.embedder() else "words alone"
    print(f"a thread with search by {how}: median {1000 * median:.0f} ms, 95th percentile {1000 * slow:.0f} ms", end="")
    print(f" ({median / plain:.1f} times one without)")


def time_cold_diagnosis(folder: Path) -> None:
    text = load_thread(ROOT / "tests/cases/core/crds-1-cache-sync.yaml").messages[0].body
    bare, docs = (
        statistics.median(seconds(partial(run, [*KUBETRIAGE, "diagnose", "-", *more], text)) for _ in range(5))
        for more in ([], ["--docs", str(folder)])
    )
    print(f"cold diagnose of a known error: {1000 * docs:.0f} ms ({docs / bare:.2f} times one without docs)")


def measure_server(folder: Path, threads: list[Thread], home: Path) -> None:
    def megabytes(settings: dict[str, str]) -> float:
        with ServerProcess(home, settings | {"KUBETRIAGE_PASTES_PER_MINUTE": "0"}) as server:
            for thread in threads:
                text = f"{thread.title}\n{thread.messages[0].body}"
                requests.post(f"{server.url}/diagnose", {"text": text}).raise_for_status()
            return float(psutil.Process(server.pid).memory_info().rss / 1e6)

    model = os.environ.get("KUBETRIAGE_EMBEDDINGS", "")
    bare, docs = megabytes({}), megabytes({"KUBETRIAGE_DOCS": str(folder), "KUBETRIAGE_EMBEDDINGS": model})
    print(f"server after {len(threads)} questions: {docs:.0f} MB ({docs / bare:.1f} times one without docs or model)")


def main() -> None:
    folder = (Path(sys.argv[1]) if sys.argv[1:] else fetched_folder() / "karmada").resolve()
    if not folder.is_dir():
        sys.exit(f"{folder} is not there: name a docs folder, or run `kubetriage docs fetch karmada`")
    threads = [load_thread(path) for path in sorted(ROOT.glob("training/search/tuning/*.yaml"))][:50]
    with tempfile.TemporaryDirectory() as home:
        os.environ["XDG_CACHE_HOME"] = home
        time_indexing(folder)
        time_threads(folder, threads)
        time_cold_diagnosis(folder)
        measure_server(folder, threads, Path(home))


if __name__ == "__main__":
    main()
