"""The features of a short message in which order and negation decide: "it failed, but works now" and its reverse."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby

from bot.intent.text_features import character_ngrams, ngrams, normalise, tokens

_SENTENCE_END = re.compile(r"(?<=[?!。])|(?<=\.)\s|\n")
_CLAUSE_END = re.compile(r"[,;…—]|: | - ")
# Masked like any other name, "member1-kubeconfig" would lose the one word that matters.
_KUBECONFIG = re.compile(r"-(?=kubeconfig)")
_LONGEST_PHRASE = 4
_NEGATION_REACH = 4
_POLARITY = {"GOOD": "+", "FIX": "+", "CLOSE": "+", "BAD": "-", "STILL": "-", "notGOOD": "-", "notFIX": "-"}
_POLARITY |= {"notCLOSE": "-", "notBAD": "+", "notPROBLEM": "+", "notABLE": "-", "notCHANGE": "-"}
_POLARITY |= {"notDID": "-", "DELAY": "-"}
_QUALIFIERS = ("NOW", "PAST", "FUTURE", "IF", "AGAIN", "BRIEFLY", "NEW", "ELSEWHERE", "STILL", "?")


@dataclass(frozen=True)
class Clause:
    words: Sequence[str]
    classes: Sequence[str]  # of the words that have one; "not" in front where a negation reaches
    outline: Sequence[str]  # the words, with its class in place of each that has one

    @property
    def polarity(self) -> str:
        """Whether it ends on good news or on bad, if on either."""
        return next((_POLARITY[name] for name in reversed(self.classes) if name in _POLARITY), "")


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(_KUBECONFIG.sub(" ", normalise(text))) if tokens(sentence)]


def message_features(parts: Sequence[str], output: str = "") -> dict[str, float]:
    """Takes a message's `sentences`, and one word for the output that is pasted with them."""
    clauses = [clause for sentence in parts for clause in _clauses(sentence)]
    words = [word for clause in clauses for word in clause.words]
    contrast = max((at for at, clause in enumerate(clauses) if "BUT" in clause.classes), default=len(clauses))
    verdicts = [clause for clause in clauses if clause.polarity]
    last = verdicts[-1:] or clauses[-1:]
    return {
        **_group("", (gram for clause in clauses for gram in ngrams(["^", *clause.words, "$"])), 1.5),
        **_group("", character_ngrams(words), 0.7),
        **_group("o:", (gram for clause in clauses for gram in ngrams(["^", *clause.outline, "$"], 3)), 1.2),
        **_group("c:", ngrams(["^", *(name for clause in clauses for name in clause.classes), "$"]), 1.0),
        **_group("p:", _pairs(clauses), 0.7),
        **_group("last:", (gram for clause in last for gram in ngrams(clause.outline)), 0.8),
        **_group("but:", (word for clause in clauses[contrast:] for word in clause.outline), 0.6),
        **_group("final:", (word for clause in clauses[-1:] for word in (*clause.outline, *clause.words)), 0.7),
        **_group("x:", _sequences(clauses, output), 0.8),
        **dict.fromkeys(_course(clauses, verdicts, contrast, output), 0.35),
    }


def _group(prefix: str, names: Iterable[str], weight: float) -> dict[str, float]:
    """Scaled so that neither a long message nor a numerous kind of feature drowns the rest."""
    distinct = dict.fromkeys(names)
    value = weight * (len(distinct) + 4) ** -0.4
    return {prefix + name: value for name in distinct}


def _pairs(clauses: Sequence[Clause]) -> Iterator[str]:
    for clause in clauses:
        names = sorted(set(clause.classes))
        yield from (f"{first} {second}" for at, first in enumerate(names) for second in names[at + 1 :])


def _sequences(clauses: Sequence[Clause], output: str) -> Iterator[str]:
    """Which class comes in a later clause than which, or before pasted output."""
    earlier: dict[str, None] = {}
    for clause in clauses:
        yield from (f"{first} {second}" for first in earlier for second in clause.classes)
        earlier |= dict.fromkeys(clause.classes)
    if output:
        yield from (f"{name} {output}" for name in earlier)


def _course(clauses: Sequence[Clause], verdicts: Sequence[Clause], contrast: int, output: str) -> Iterator[str]:
    """How good and bad news follow each other."""
    course = "".join(sign for sign, _ in groupby(clause.polarity for clause in verdicts))[-3:]
    yield f"course:{course}"
    yield f"end:{course[-1:]}"
    yield f"output:{output}"
    yield f"output:{output} {course[-2:]}"
    yield f"length:{(sum(len(clause.words) for clause in clauses) // 2).bit_length()}"
    if contrast < len(clauses):
        yield f"contrast:{course[-2:]} {any(clause.polarity == '+' for clause in clauses[contrast:])}"
    if verdicts:
        yield from (f"course:{course[-2:]} {name}" for name in _QUALIFIERS if name in verdicts[-1].classes)
        yield from (f"first:{course[-2:]} {name}" for name in verdicts[0].classes)


def _clauses(sentence: str) -> Iterator[Clause]:
    for part in _CLAUSE_END.split(sentence):
        words: list[str] = []
        classes: list[str] = []
        outline: list[str] = []
        negated = 0
        for phrase, name in _phrases(tokens(part)):
            if words and (name == "BUT" or phrase == ["and"]):
                yield Clause(words, classes, outline)
                words, classes, outline, negated = [], [], [], 0
            words += phrase
            marked = f"not{name}" if name and negated and name not in ("NOT", "?", "STILL") else name
            outline.append(marked or phrase[0])
            if marked:
                classes.append(marked)
            negated = _NEGATION_REACH if name == "NOT" else max(0, negated - 1)
        if words:
            yield Clause(words, classes, outline)


def _phrases(words: list[str]) -> Iterator[tuple[list[str], str]]:
    known = _word_classes()
    at = 0
    while at < len(words):
        size = next((size for size in range(_LONGEST_PHRASE, 1, -1) if tuple(words[at : at + size]) in known), 1)
        yield words[at : at + size], known.get(tuple(words[at : at + size]), "")
        at += size


@cache
def _word_classes() -> dict[tuple[str, ...], str]:
    listed = tomllib.loads(files("knowledge").joinpath("data", "word_classes.toml").read_text(encoding="utf-8"))
    known = {tuple(tokens(phrase)): name for name, phrases in listed.items() for phrase in phrases.split(",")}
    return known | {("?",): "?", ("吗",): "?"}
