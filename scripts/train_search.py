"""Fits the rankers of `bot.sources.docs_search` on the questions in training/search, and sets their bars.

    kubetriage docs fetch karmada && python -m scripts.train_search [DOCS_FOLDER]

Every figure that it prints is cross-validated.
"""

import json
import sys
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import NDArray
from scipy.optimize import minimize

from bot.diagnosis.case import Case
from bot.files.thread_file import load_thread
from bot.sources.docs_index import DocsIndex
from bot.sources.docs_search import LINKED, Ranker
from bot.sources.query import Embed, Vectors, query_of
from handlers.sources import index_cache
from handlers.sources.embedding import find_model
from handlers.sources.files import read_folder
from handlers.sources.places import fetched_folder
from knowledge.loader import load_knowledge
from scripts.training import ROOT, folds

QUESTIONS = ROOT / "training" / "search"
REGULARISATION = 0.03
MAX_ASTRAY = 0.105  # of all questions; the aim is 12%, and some questions never get as far as the search


@dataclass(frozen=True)
class Example:
    batch: str
    signals: dict[str, Vectors]
    answers: NDArray[np.bool_]  # for each topic


def examples_of(index: DocsIndex, embed: Embed | None) -> list[Example]:
    """With a model, only the questions that it can read."""
    examples = []
    for path in sorted(QUESTIONS.glob("*/*.yaml")):
        query = query_of(Case(load_thread(path), load_knowledge()))
        answers = np.isin(index.topics, yaml.safe_load(path.read_text("utf-8"))["docs"])
        if not embed or query.language == "en":
            examples.append(Example(path.parent.name, index.signals(query, embed).of_topics, answers))
    return examples


def fit(examples: list[Example]) -> Ranker:
    """Maximises the probability of the answering pages together, or of "none" where there is no such page."""
    names = list(examples[0].signals)
    pages = np.array([np.stack([each.signals[name] for name in names], axis=1) for each in examples], np.float64)
    rows = np.pad(pages, ((0, 0), (0, 1), (0, 1)))
    rows[:, -1, -1] = 1
    right = np.array([[*each.answers, not each.answers.any()] for each in examples])
    penalty = np.append(np.full(len(names), REGULARISATION), 0)

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = rows @ weights
        shares = np.exp(scores - scores.max(axis=1, keepdims=True))
        shares /= shares.sum(axis=1, keepdims=True)
        won = (shares * right).sum(axis=1, keepdims=True) + 1e-12
        slope = np.einsum("qp,qpf->f", shares - shares * right / won, rows)
        return -np.log(won).sum() + penalty @ weights**2, slope + 2 * penalty * weights

    bounds = [(None, None) if name in ("reference", "aside") else (0, None) for name in [*names, "none"]]
    *weights, none = minimize(loss, np.zeros(len(names) + 1), jac=True, bounds=bounds).x.round(2).tolist()
    return Ranker(dict(zip(names, weights, strict=True)), none, bar=1.0)


def trained(title: str, examples: list[Example]) -> Ranker:
    confidence, hit = np.zeros(len(examples)), np.zeros(len(examples), bool)
    for train, test in folds(len(examples)):
        ranker = fit([examples[at] for at in train])
        for at in test:
            shares = ranker.probabilities(examples[at].signals)
            best = np.argsort(-shares)[:LINKED]
            confidence[at], hit[at] = shares[best].sum(), examples[at].answers[best].any()
    bar = next(step / 100 for step in range(40, 101) if np.mean((confidence >= step / 100) & ~hit) <= MAX_ASTRAY)
    answerable, posted = np.array([each.answers.any() for each in examples]), confidence >= bar
    print(f"{title}: bar {bar}")
    for batch in ("all", *sorted({each.batch for each in examples})):
        chosen = np.array([batch in ("all", each.batch) for each in examples])
        found, astray = np.mean((posted & hit)[chosen & answerable]), np.mean((posted & ~hit)[chosen])
        in_three = np.mean(hit[chosen & answerable])
        print(f"  {batch:7}{chosen.sum():4} questions  found {found:.0%}  astray {astray:.0%}  in three {in_three:.0%}")
    return replace(fit(examples), bar=bar)


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else fetched_folder() / "karmada"
    if not (embedder := find_model(None)):
        sys.exit("the embedding model is missing: run `kubetriage docs model`")
    files = read_folder(folder)
    name = index_cache.index_name(files, embedder)
    index = index_cache.recall(name) or index_cache.build(str(folder.resolve()), files, embedder)
    embeds = {"meaning": embedder, "words": None}
    rankers = {title: asdict(trained(title, examples_of(index, embed))) for title, embed in embeds.items()}
    (ROOT / "knowledge" / "data" / "search.weights.json").write_text(json.dumps(rankers, indent=2) + "\n")


if __name__ == "__main__":
    main()
