"""Tells a failure from the rest of an issue tracker, with the classifier that `scripts/train_purpose.py` fits."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, cast

from bot.diagnosis.case import Case
from bot.intent.declared import is_self_assigned, labelled_kind, template_kind
from bot.intent.linear import Classifier, Features, load_model
from bot.intent.purpose_features import Post, in_plain_words, purpose_features
from bot.intent.vulnerability import reports_a_vulnerability

Kind = Literal["failure", "question", "feature", "task", "analysis", "vulnerability", "unsure"]

SURE = 0.75  # below this probability, the kind is "unsure"
# The chance of a failure from which a thread gets a reply. In cross-validation it leaves 4% of failures without, and
# 8% of those that were found by neutral words.
WORTH_A_REPLY = 0.4
_MAX_REASONS = 3
_NAMES = {
    "failure": "a failure",
    "question": "a question about how something works",
    "feature": "a feature request or proposal",
    "task": "a task, a docs change, a CI report or small talk",
    "analysis": "the reporter's own analysis of a defect",
    "vulnerability": "a vulnerability report",
}
_QUOTED_OUTPUT = re.compile(r"`(?=[^`]* )[^`]{25,}`")


@dataclass(frozen=True)
class Purpose:
    kind: Kind
    leaning: Kind  # the likeliest kind, which is `kind` unless that is "unsure"
    probability: float  # of `leaning`
    wants_help: bool  # a failure is likely enough to deserve a reply
    declared: bool = False  # a label, `/kind` or the issue template says so
    reasons: tuple[str, ...] = ()  # what weighed most, in plain words

    @property
    def explanation(self) -> str:
        verb = "may be" if self.kind == "unsure" else "reads as"
        return f"It {verb} {_NAMES[self.leaning]}" + (f" ({'; '.join(self.reasons)})." if self.reasons else ".")


def purpose_of(case: Case) -> Purpose:
    thread, evidence = case.thread, case.evidence
    post = Post.of(thread, evidence)
    # A paste has no title, and no audience to keep a vulnerability from.
    if post.title and reports_a_vulnerability(
        [post.title, *(_QUOTED_OUTPUT.sub("`code`", each) for each in post.told)]
    ):
        return Purpose("vulnerability", "vulnerability", 1.0, wants_help=False)
    classifier = load_model("purpose")["kind"]
    features = purpose_features(case)
    purpose = judged(classifier.probabilities(features), case)
    return replace(purpose, reasons=purpose.reasons or _reasons(classifier, features, purpose.leaning))


def judged(probabilities: Mapping[str, float], case: Case) -> Purpose:
    """Failures are often filed as questions, and analyses as bugs, so only "feature" and "task" are taken on trust."""
    label, template = labelled_kind(case.thread), template_kind(case.evidence.headings)
    if label in ("feature", "task"):
        return Purpose(cast("Kind", label), cast("Kind", label), 1.0, False, declared=True, reasons=("its label",))
    wants_help = probabilities["failure"] >= WORTH_A_REPLY
    if wants_help and is_self_assigned(case.thread):
        return Purpose("analysis", "analysis", 1.0, False, reasons=("the reporter took it on",))
    candidates = ["failure"] if wants_help else [kind for kind in probabilities if kind != "failure"]
    leaning = cast("Kind", max(candidates, key=probabilities.__getitem__))
    if template in ("feature", "task") and leaning not in ("failure", "question"):
        kind = cast("Kind", template)
        return Purpose(kind, kind, 1.0, False, declared=True, reasons=("its template",))
    is_sure = probabilities[leaning] >= SURE
    declared = is_sure and leaning in (label, template)
    return Purpose(leaning if is_sure else "unsure", leaning, probabilities[leaning], wants_help, declared)


def _reasons(classifier: Classifier, features: Features, leaning: str) -> tuple[str, ...]:
    """The features that most favour the kind over a failure, or a failure over the rest."""
    own, failure = classifier.labels.index(leaning), classifier.labels.index("failure")

    def pull(name: str) -> float:
        weights = [int(weight) for weight in classifier.weights[name].split()]
        return features[name] * (weights[own] - (weights[failure] if own != failure else 0))

    known = sorted((name for name in features if name in classifier.weights), key=pull, reverse=True)
    named = (in_plain_words(name) for name in known if pull(name) > 0)
    return tuple(dict.fromkeys(filter(None, named)))[:_MAX_REASONS]
