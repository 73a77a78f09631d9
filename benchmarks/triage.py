"""Times one thread with the knowledge loaded, and a cold `diagnose`, each beside a yardstick from the same run."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import yaml

from bot.files.thread_file import load_thread
from bot.reply.document import verdict_document
from bot.thread import Thread
from bot.triage import triage
from knowledge.loader import load_knowledge

CASES = Path(__file__).parent.parent / "tests" / "cases"


def milliseconds(action: Callable[[], object], repeats: int = 5) -> float:
    timings = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        timings.append(1000 * (time.perf_counter() - start))
    return statistics.median(timings)


def answer(thread: Thread) -> object:
    return verdict_document(triage(thread, load_knowledge()))


def run(command: list[str], text: str, cache: str | None) -> None:
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | {"XDG_CACHE_HOME": cache or empty}
        subprocess.run(command, input=text, text=True, stdout=subprocess.DEVNULL, env=environment, check=True)


def main() -> None:
    paths = sorted((CASES / "field").glob("*.yaml"))
    timings = sorted(milliseconds(partial(answer, load_thread(path))) for path in paths)
    parsing = statistics.median(milliseconds(partial(yaml.safe_load, path.read_text("utf-8"))) for path in paths)
    median = statistics.median(timings)
    print(f"{len(load_knowledge().patterns)} patterns, {len(paths)} threads")
    print(f"one thread:    median {median:.1f} ms, 95th percentile {timings[len(timings) * 95 // 100]:.1f} ms", end="")
    print(f" ({median / parsing:.1f} times PyYAML's reading of its file)")

    text = load_thread(CASES / "core" / "crds-1-cache-sync.yaml").messages[0].body
    diagnose = [str(Path(sys.executable).with_name("kubetriage")), "diagnose", "-"]
    with tempfile.TemporaryDirectory() as cache:
        bare = milliseconds(partial(run, [sys.executable, "-c", "pass"], "", cache))
        run(diagnose, text, cache)
        for name, folder in (("cold diagnose:", cache), ("first ever run:", None)):
            taken = milliseconds(partial(run, diagnose, text, folder))
            print(f"{name:15}{taken:.0f} ms ({taken / bare:.0f} times a bare Python start)")


if __name__ == "__main__":
    main()
