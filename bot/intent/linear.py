"""A linear classifier over named features. `scripts/training.py` fits the weights; this module only applies them."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

Features = Mapping[str, float]
WEIGHT_UNIT = 0.01


@dataclass(frozen=True)
class Classifier:
    labels: Sequence[str]
    bias: Sequence[float]
    # One whole number of WEIGHT_UNIT for each label. They stay text until used, so that a model loads quickly.
    weights: Mapping[str, str]
    temperature: float = 1.0  # fitted on held-out folds, which calibrates the probabilities

    def scores(self, features: Features) -> list[float]:
        scores = list(self.bias)
        for name, value in features.items():
            if row := self.weights.get(name):
                for at, weight in enumerate(row.split()):
                    scores[at] += int(weight) * WEIGHT_UNIT * value
        return scores

    def probabilities(self, features: Features) -> dict[str, float]:
        return dict(zip(self.labels, softmax(self.scores(features), self.temperature), strict=True))


Model = Mapping[str, Classifier]  # the classifiers of one file, by name


def softmax(scores: Sequence[float], temperature: float = 1.0) -> list[float]:
    highest = max(scores)
    odds = [math.exp((score - highest) / temperature) for score in scores]
    total = sum(odds)
    return [value / total for value in odds]


@cache
def load_model(name: str) -> Model:
    stored = json.loads(files("knowledge").joinpath("data", f"{name}.weights.json").read_bytes())
    return {key: Classifier(**fields) for key, fields in stored.items()}
