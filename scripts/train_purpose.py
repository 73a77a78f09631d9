"""Trains the classifier of purposes, and prints its cross-validated figures. See training/purpose/README.md.

Usage: python -m scripts.train_purpose
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import yaml

from bot.diagnosis.case import Case
from bot.files.thread_file import load_thread
from bot.intent.linear import softmax
from bot.intent.purpose import Purpose, judged
from bot.intent.purpose_features import purpose_features
from bot.redaction import redact_thread
from bot.thread import Message, Thread
from knowledge.loader import load_knowledge
from scripts.training import ROOT, calibrated, fit, folds, report, save_model

_REGULARISATION = 2.5
_MAX_FEATURES = 5000


@dataclass(frozen=True)
class Example:
    thread: Thread
    kind: str
    source: str  # its address; a model-written example has none
    origin: str  # the file or folder that it is in


def examples() -> Iterator[Example]:
    for path in sorted((ROOT / "training" / "purpose").glob("*.yaml")):
        for entry in yaml.load(path.read_text("utf-8"), yaml.CSafeLoader):
            source = entry.get("source", "")
            thread = Thread(entry["title"], (Message("reporter", entry["body"]),), "/".join(source.split("/")[3:5]))
            yield Example(thread, entry["kind"], source, "training/purpose")
    for path in sorted((ROOT / "tests" / "cases").rglob("*.yaml")):
        case = yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
        # A silent case without a kind is silent for another reason: it is solved, or a maintainer spoke last.
        if "source" in case and (kind := case.get("kind") if case["expect"]["outcome"] == "silent" else "failure"):
            yield Example(load_thread(path), kind, case["source"], "tests/cases")


def main() -> None:
    knowledge = load_knowledge()
    known = list(examples())
    cases = [Case(redact_thread(example.thread), knowledge) for example in known]
    rows, kinds = list(map(purpose_features, cases)), [example.kind for example in known]

    # Whole threads are held out, since several cases may be turns of one. Model-written examples never are.
    sources = sorted({example.source for example in known} - {""})
    scores: dict[int, list[float]] = {}
    for _, positions in folds(len(sources), parts=10):
        held_out = {sources[at] for at in positions}
        train = [at for at, example in enumerate(known) if example.source not in held_out]
        partial = fit(
            [rows[at] for at in train], [kinds[at] for at in train], c=_REGULARISATION, max_features=_MAX_FEATURES
        )
        scores |= {at: partial.scores(rows[at]) for at, example in enumerate(known) if example.source in held_out}
    whole = fit(rows, kinds, c=_REGULARISATION, max_features=_MAX_FEATURES)
    whole = calibrated(whole, list(scores.values()), [kinds[at] for at in scores])
    save_model("purpose", {"kind": whole})

    results = []
    for at, row in scores.items():
        probabilities = dict(zip(whole.labels, softmax(row, whole.temperature), strict=True))
        results.append((known[at], judged(probabilities, cases[at])))
    print(report("Likeliest kind", [each.kind for each, _ in results], [purpose.leaning for _, purpose in results]))
    print(_figures("All public threads", results))
    for origin in sorted({example.origin for example in known}):
        print(_figures(origin, [result for result in results if result[0].origin == origin]))


def _figures(title: str, results: Sequence[tuple[Example, Purpose]]) -> str:
    def share(flags: list[bool]) -> str:
        return f"{sum(flags)} of {len(flags)} ({sum(flags) / max(1, len(flags)):.1%})"

    failures = [purpose for example, purpose in results if example.kind == "failure"]
    lines = {
        "others that get silence": [
            not purpose.wants_help for example, purpose in results if example.kind != "failure"
        ],
        "analyses that get silence": [
            not purpose.wants_help for example, purpose in results if example.kind == "analysis"
        ],
        "failures that get no reply": [not purpose.wants_help for purpose in failures],
        "failures surely taken for another kind": [purpose.kind not in ("failure", "unsure") for purpose in failures],
        "unsure": [purpose.kind == "unsure" for _, purpose in results],
        "right when sure": [purpose.kind == example.kind for example, purpose in results if purpose.kind != "unsure"],
    }
    return "\n".join([f"{title}:", *(f"  {name:40}{share(flags)}" for name, flags in lines.items())])


if __name__ == "__main__":
    main()
