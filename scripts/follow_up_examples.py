"""Reads the labelled messages of `training/follow_up`, and composes longer ones from them."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.intent.follow_up import QUESTIONS
from scripts.training import ROOT, SEED

FOLDER = ROOT / "training" / "follow_up"
REPORTERS = ("english", "english_detailed", "chinese", "chinese_detailed")
FAILING_OUTPUT = "\n```\nError: context deadline exceeded\n```"
HEALTHY_OUTPUT = "\n```\nNAME   READY   STATUS\nweb    1/1     Running\n```"
_VERDICTS = ("solved", "progress", "not-helped", "recurred", "denied", "cannot-run", "retracted")
# What two messages mean when the second follows the first.
_SEQUELS = (
    *(("acknowledged", status, status) for status in (*_VERDICTS, "information")),
    *(("information", status, status) for status in _VERDICTS[1:]),
    *((status, "information", status) for status in (*_VERDICTS[1:], "waiting")),
    *((status, "question", status) for status in _VERDICTS),
    *((status, "waiting", status) for status in ("not-helped", "recurred", "progress")),
    ("acknowledged", "question", "information"),
    ("information", "question", "information"),
    ("information", "information", "information"),
    ("not-helped", "solved", "solved"),
    ("denied", "solved", "solved"),
    ("solved", "solved", "solved"),
    ("solved", "recurred", "recurred"),
)


@dataclass(frozen=True)
class Example:
    text: str
    label: str
    tags: frozenset[str] = frozenset()

    @property
    def chinese(self) -> bool:
        return any("\u4e00" <= character <= "\u9fff" for character in self.text)


def read_examples(*names: str) -> list[Example]:
    """A line `# label tag…` labels the messages below it."""
    examples = []
    for name in names:
        label, tags = "", list[str]()
        for line in (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines():
            if line.startswith("# "):
                label, *tags = line[2:].split()
            elif line:
                text = line.replace("<failing>", FAILING_OUTPUT).replace("<healthy>", HEALTHY_OUTPUT)
                examples.append(Example(text.replace("\\n", "\n"), label, frozenset(tags)))
    return examples


def composed(examples: Sequence[Example], each: int = 90) -> Iterator[Example]:
    """Pairs of messages, and messages with output, from which order and length are learned."""
    chance = random.Random(SEED)
    pools = defaultdict(list)
    for example in examples:
        asks = example.label == "information" and example.tags.intersection(QUESTIONS)
        pools["question" if asks else example.label, example.chinese].append(example.text)
        if "```" not in example.text and not asks and chance.random() < 0.2:
            if example.label == "solved":
                yield Example(example.text + HEALTHY_OUTPUT, "solved")
            elif example.label not in ("acknowledged", "waiting"):
                yield Example(example.text + chance.choice((FAILING_OUTPUT, HEALTHY_OUTPUT)), example.label)
            elif example.label == "acknowledged":
                yield Example(example.text + FAILING_OUTPUT, "information")
    for first, second, label in _SEQUELS:
        # Most acknowledgements promise to try later, which no verdict follows; the short ones are plain thanks.
        for chinese in (False, False, True):
            openers = [
                text for text in pools[first, chinese] if first != "acknowledged" or len(text) < 28 - 20 * chinese
            ]
            for _ in range(each // 3):
                yield Example(f"{chance.choice(openers)}\n{chance.choice(pools[second, chinese])}", label)
