"""Times triage of each hard shape of body and thread, beside an ordinary one and beside a tenth of itself."""

import time
from collections.abc import Callable
from functools import partial

import click

from benchmarks.hard_inputs import BODIES, THREADS
from bot.queue.summary import summary_of
from bot.thread import Thread
from bot.triage import analyze, verdict_of
from knowledge.loader import load_knowledge

BODY_SIZE = 65_000  # the most that GitHub takes
THREAD_SIZE = 650_000


def milliseconds(thread: Thread, repeats: int) -> float:
    """The least CPU time for all that the server does with a thread."""
    timings = []
    for _ in range(repeats):
        start = time.process_time()
        analysis = analyze(thread, load_knowledge())
        verdict_of(analysis, summoned=True)
        summary_of(analysis)
        timings.append(1000 * (time.process_time() - start))
    return min(timings)


def report(shapes: dict[str, Callable[[int], Thread]], size: int, wanted: tuple[str, ...], repeats: int) -> None:
    print(f"{f'{size // 1000} KB of':24}{'ms':>7}{'× ordinary':>12}{'× a tenth':>11}")
    ordinary = 0.0
    for name, shape in shapes.items():
        if not ordinary or not wanted or name in wanted:
            tenth, whole = milliseconds(shape(size // 10), repeats + 1), milliseconds(shape(size), repeats)
            ordinary = ordinary or whole
            print(f"{name:24}{whole:7.0f}{whole / ordinary:12.1f}{whole / tenth:11.1f}", flush=True)


def _pasted(body: Callable[[int], str], size: int) -> Thread:
    return Thread.of_paste(body(size))


@click.command(help=__doc__)
@click.argument("shapes", nargs=-1, type=click.Choice([*BODIES, *THREADS]))
@click.option("--repeats", default=3, show_default=True)
def main(shapes: tuple[str, ...], repeats: int) -> None:
    if not shapes or BODIES.keys() & shapes:
        report({name: partial(_pasted, body) for name, body in BODIES.items()}, BODY_SIZE, shapes, repeats)
    if not shapes or THREADS.keys() & shapes:
        report(THREADS, THREAD_SIZE, shapes, repeats)


if __name__ == "__main__":
    main()
