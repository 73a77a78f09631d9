"""Fits, prunes, calibrates and saves the linear classifiers of `bot.intent.linear`, reproducibly."""

import json
import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from bot.intent.linear import WEIGHT_UNIT, Classifier, Features, Model, softmax

ROOT = Path(__file__).parent.parent
SEED = 7


def fit(
    rows: Sequence[Features],
    labels: Sequence[str],
    *,
    c: float = 10.0,
    max_features: int = 4000,
    min_count: int = 2,
    sample_weights: Sequence[float] | None = None,
) -> Classifier:
    """Logistic regression, fitted again on the features that weighed most. A lower `c` regularises more."""
    counts = Counter(name for row in rows for name in row)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform([{k: v for k, v in row.items() if counts[k] >= min_count} for row in rows])
    names = vectorizer.get_feature_names_out()
    regression = LogisticRegression(C=c, max_iter=300, tol=3e-4)
    with threadpool_limits(1):  # the order of sums, and so the result, depends on the number of threads
        regression.fit(matrix, labels, sample_weights)
        if len(names) > max_features:
            kept = sorted((-abs(regression.coef_).max(axis=0)).argsort(kind="stable")[:max_features])
            names = names[kept]
            regression.fit(matrix[:, kept], labels, sample_weights)
    first = [0.0] if len(regression.classes_) == 2 else []  # with two labels, only the second has weights
    weights = {}
    for name, column in zip(names, regression.coef_.T.tolist(), strict=True):
        if any(units := [round(weight / WEIGHT_UNIT) for weight in first + column]):
            weights[str(name)] = " ".join(map(str, units))
    bias = [round(value, 3) for value in first + regression.intercept_.tolist()]
    return Classifier(regression.classes_.tolist(), bias, weights)


def folds(count: int, parts: int = 5) -> Iterator[tuple[list[int], list[int]]]:
    """The positions to train on and to test on, for each fold."""
    order = random.Random(SEED).sample(range(count), count)
    for part in range(parts):
        held_out = set(order[part::parts])
        yield [at for at in range(count) if at not in held_out], sorted(held_out)


def calibrated(classifier: Classifier, held_out_scores: Sequence[Sequence[float]], labels: Sequence[str]) -> Classifier:
    """With the temperature under which the scores of held-out examples make their labels likeliest."""
    positions = [classifier.labels.index(label) for label in labels]

    def loss(temperature: float) -> float:
        pairs = zip(held_out_scores, positions, strict=True)
        return -sum(math.log(softmax(scores, temperature)[at] + 1e-9) for scores, at in pairs)

    return replace(classifier, temperature=min((step / 10 for step in range(5, 31)), key=loss))


def cross_validated(
    rows: Sequence[Features], labels: Sequence[str], *, c: float = 10.0, max_features: int = 4000
) -> tuple[Classifier, list[dict[str, float]]]:
    """A calibrated classifier of all rows, and each row's probabilities from a classifier that did not see it."""
    scores: dict[int, list[float]] = {}
    for train, test in folds(len(rows)):
        partial = fit([rows[at] for at in train], [labels[at] for at in train], c=c, max_features=max_features)
        scores |= {at: partial.scores(rows[at]) for at in test}
    ordered = [scores[at] for at in range(len(rows))]
    whole = calibrated(fit(rows, labels, c=c, max_features=max_features), ordered, labels)
    return whole, [dict(zip(whole.labels, softmax(row, whole.temperature), strict=True)) for row in ordered]


def report(title: str, expected: Sequence[str], answers: Sequence[str]) -> str:
    right = Counter(label for label, answer in zip(expected, answers, strict=True) if label == answer)
    given, wanted = Counter(answers), Counter(expected)
    lines = [f"{title}: {right.total()} of {len(expected)} right ({right.total() / len(expected):.1%})"]
    if given["unsure"]:
        lines[0] += f", {given['unsure']} unsure"
    for label, count in sorted(wanted.items()):
        precision = right[label] / max(1, given[label])
        lines.append(f"  {label:14}{count:5}  precision {precision:6.1%}  recall {right[label] / count:6.1%}")
    return "\n".join(lines)


def save_model(name: str, model: Model) -> None:
    stored = {key: asdict(classifier) for key, classifier in model.items()}
    text = json.dumps(stored, ensure_ascii=False, indent=0, separators=(",", ":"))
    (ROOT / "knowledge" / "data" / f"{name}.weights.json").write_text(text + "\n", encoding="utf-8")
