"""Looks for texts that crash triage or make it slow. A seed gives the same texts again."""

import random
import re
import time
import traceback
from collections.abc import Iterator
from io import BytesIO

import click

from benchmarks.hard_inputs import BODIES
from bot.attachments.reader import Reader
from bot.queue.summary import summary_of
from bot.redaction import mask
from bot.reply.markdown import render_markdown
from bot.thread import Message, Thread
from bot.triage import analyze, verdict_of
from knowledge.loader import load_knowledge

_SYNTAX = [
    *"\n\n\n  \t\r\\\"'`{}[]()<>:,=&*|#-./@%$\0\x1b\u2028\ud800İ│错1a",
    *["```", "> ", "- ", "---", ": ", "&a ", "*a", "<<: ", '""', "\\u00", "\\ud800", "&#", "://", "<!--", "9" * 30],
    *[
        "kind: ",
        "spec:\n  ",
        '"metadata": {',
        "items:\n- ",
        "message: ",
        "password",
        "token ",
        "kubectl ",
        "time,message\n",
    ],
]
_PIECE = re.compile(r"\w+|\W")
_SLOW_SIZE = 20_000


def mutated_texts(seed: int) -> Iterator[str]:
    """Real messages and hard shapes, with pieces dropped, repeated and put in."""
    chance = random.Random(seed)
    examples = (each for pattern in load_knowledge().patterns.values() for each in pattern.examples.fires)
    sources = [
        [each if isinstance(each, str) else each.text for each in examples],
        [body(400) for body in BODIES.values()],
    ]
    while True:
        pieces = _PIECE.findall(chance.choice(chance.choice(sources)))
        for _ in range(chance.randint(1, 8)):
            at = chance.randint(0, len(pieces))
            repeated = pieces[at : at + chance.randint(1, 9)] * 3
            pieces[at : at + chance.randint(0, 3)] = chance.choice([[], repeated, chance.choices(_SYNTAX, k=2)])
        yield "".join(pieces)


def exercise(text: str) -> None:
    """Everything that reads a stranger's text, as a message and as a file."""
    reader = Reader(load_knowledge())
    reader.add("a.log", BytesIO(text[:2000].encode("utf-8", "replace")))
    messages = (Message("maintainer", text[:200]), Message("reporter", text, attachments=reader.attachments()))
    analysis = analyze(Thread(text[:80], messages), load_knowledge())
    render_markdown(verdict_of(analysis, summoned=True))
    summary_of(analysis)
    mask(text)


def _seconds(text: str) -> float:
    start = time.process_time()
    exercise(text)
    return time.process_time() - start


@click.command(help=__doc__)
@click.option("--seed", default=1, show_default=True)
@click.option("--texts", default=2000, show_default=True, help="One in ten is also pumped up to 20 KB, and timed.")
def main(seed: int, texts: int) -> None:
    chance = random.Random(seed)
    ordinary = min(_seconds(BODIES["ordinary"](_SLOW_SIZE)) for _ in range(3))
    for number, text in zip(range(texts), mutated_texts(seed), strict=False):
        at = chance.randint(0, len(text))
        unit = chance.choice([text[at : at + chance.randint(1, 30)], "".join(chance.choices(_SYNTAX, k=2))]) or " "
        try:
            exercise(text)
            pumped = text[:at] + unit * (_SLOW_SIZE // len(unit)) + text[at:]
            if number % 10 == 0 and _seconds(pumped) > 4 * ordinary and (taken := _seconds(pumped)) > 4 * ordinary:
                print(f"{taken / ordinary:.0f} times an ordinary text: {unit!r} repeated after {text[:at][-40:]!r}")
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-2:]
            print(
                f"{type(error).__name__} in {[frame.name for frame in place]}: {text!r}, or {unit!r} repeated at {at}"
            )


if __name__ == "__main__":
    main()
