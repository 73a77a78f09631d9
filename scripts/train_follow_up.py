"""Trains the reader of follow-ups. With --report it cross-validates instead, and scores the held-out messages."""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from bot.evidence.lines import read_passage
from bot.intent.clauses import message_features
from bot.intent.follow_up import (
    MODEL,
    QUESTIONS,
    RESULTS,
    TELLS_NO_RESULT,
    Wording,
    classify,
    ends_solved,
    helps,
    wording_of,
)
from bot.intent.linear import Classifier, Features, Model, load_model
from scripts.follow_up_examples import REPORTERS, Example, composed, read_examples
from scripts.training import calibrated, fit, folds, report, save_model

_COMPOSED_WEIGHT = 0.3
_TAGS = (*QUESTIONS, "production")


@cache
def _wording(text: str) -> Wording:
    return wording_of(read_passage(text, 0).lines)


@cache
def _features(text: str) -> Features:
    return _wording(text).features()


@cache
def _sentence(sentence: str) -> Features:
    return message_features([sentence])


def _fit_status(examples: Sequence[Example]) -> Classifier:
    more = list(composed(examples))
    counts = Counter(example.label for example in examples)
    # Rare statuses weigh more, half-way to balance.
    weights = [(len(examples) / len(counts) / counts[example.label]) ** 0.5 for example in examples]
    weights += [_COMPOSED_WEIGHT] * len(more)
    rows = [_features(example.text) for example in (*examples, *more)]
    labels = [example.label for example in (*examples, *more)]
    return fit(rows, labels, c=6, max_features=9000, sample_weights=weights)


def _fit_any_sentence(examples: Sequence[Example], marked: Sequence[bool], max_features: int = 900) -> Classifier:
    """A message is marked when one of its sentences is. One fit finds that sentence, and a second learns from it."""
    messages = [[_sentence(sentence) for sentence in _wording(example.text).sentences] for example in examples]
    negative = [row for rows, mark in zip(messages, marked, strict=True) if not mark for row in rows]
    positive = [rows for rows, mark in zip(messages, marked, strict=True) if mark and rows]

    def against_negative(rows: list[Features]) -> Classifier:
        weights = [1.0] * len(negative) + [min(4.0, len(negative) / len(rows))] * len(rows)
        labels = ["no"] * len(negative) + ["yes"] * len(rows)
        return fit(negative + rows, labels, c=6, max_features=max_features, sample_weights=weights)

    first = against_negative([rows[0] for rows in positive if len(rows) == 1])
    return against_negative([max(rows, key=lambda row: first.scores(row)[1]) for rows in positive])


def _fit_opening(openings: Sequence[Example], reporters: Sequence[Example]) -> Classifier:
    """Follow-ups that leave the problem open are further examples of an opening post that is not solved."""
    others = [example for example in reporters if example.label != "solved"]
    starts = [example for example in openings if example.label == "no"]
    solved = [example for example in reporters if example.label == "solved"]
    edits = []
    for at, example in enumerate((*solved, *others[::4])):
        start = starts[at % len(starts)].text
        marker = ("更新：", "补充：")[at % 2] if example.chinese else ("EDIT: ", "Update: ")[at % 2]
        edits.append(Example(f"{start}\n{marker}{example.text}", "yes" if example.label == "solved" else "no"))
    examples = [*openings, *edits, *others]
    labels = ["yes" if example.label == "yes" else "no" for example in examples]
    weights = [8.0] * len(openings) + [1.0] * (len(examples) - len(openings))
    rows = [_wording(example.text).ending() for example in examples]
    return fit(rows, labels, c=6, max_features=1500, sample_weights=weights)


def _fit(reporters: Sequence[Example], maintainers: Sequence[Example], openings: Sequence[Example]) -> Model:
    model = {tag: _fit_any_sentence(reporters, [tag in example.tags for example in reporters]) for tag in _TAGS}
    # A denial such as "the disk is fine" may be the result of a check or not, so it teaches neither.
    telling = [example for example in reporters if example.label not in (*TELLS_NO_RESULT, "denied")]
    model |= {tag: _fit_any_sentence(telling, [tag in example.tags for example in telling]) for tag in RESULTS}
    model["helping"] = _fit_any_sentence(maintainers, [example.label == "yes" for example in maintainers], 1200)
    return model | {"status": _fit_status(reporters), "opening": _fit_opening(openings, reporters)}


def train() -> Model:
    reporters = read_examples(*REPORTERS)
    model = _fit(reporters, read_examples("maintainers"), read_examples("openings"))
    seen, unseen = next(folds(len(reporters)))
    partial = _fit_status([reporters[at] for at in seen])
    scores = [partial.scores(_features(reporters[at].text)) for at in unseen]
    return {**model, "status": calibrated(model["status"], scores, [reporters[at].label for at in unseen])}


def _yes(mark: bool) -> str:
    return "yes" if mark else "no"


def _print_reporters(title: str, tested: Sequence[tuple[Example, Model]]) -> None:
    readings = [classify(_wording(example.text), model) for example, model in tested]
    print(report(title, [example.label for example, _ in tested], [reading.status for reading in readings]))
    tags = [{*reading.questions, reading.reports, "production" if reading.production else None} for reading in readings]
    for tag in (*_TAGS, *RESULTS):
        found = [_yes(tag in given) for given in tags]
        scored = report(tag, [_yes(tag in example.tags) for example, _ in tested], found)
        print(scored.splitlines()[-1].replace("yes".ljust(14), f"+{tag}".ljust(14)))


def cross_validate() -> None:
    sets = [read_examples(*REPORTERS), read_examples("maintainers"), read_examples("openings")]
    temperature = load_model(MODEL)["status"].temperature
    tested: list[list[tuple[Example, Model]]] = [[], [], []]
    for splits in zip(*(folds(len(examples)) for examples in sets), strict=True):
        model = _fit(*([examples[at] for at in seen] for examples, (seen, _) in zip(sets, splits, strict=True)))
        model = {**model, "status": replace(model["status"], temperature=temperature)}
        for results, examples, (_, unseen) in zip(tested, sets, splits, strict=True):
            results += [(examples[at], model) for at in unseen]
    _print_reporters("Reporters, cross-validated", tested[0])
    for title, results, read in (("Helping", tested[1], helps), ("Opening is solved", tested[2], ends_solved)):
        answers = [_yes(read(_wording(example.text), model)) for example, model in results]
        print(report(f"{title}, cross-validated", [example.label for example, _ in results], answers))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--report", action="store_true")
    if parser.parse_args().report:
        cross_validate()
        _print_reporters("Reporters, held out", [(example, load_model(MODEL)) for example in read_examples("held_out")])
    else:
        save_model(MODEL, train())


if __name__ == "__main__":
    main()
