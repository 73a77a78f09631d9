"""What a follow-up message means, by classifiers that `scripts/train_follow_up.py` fits to `training/follow_up`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, cast, get_args

from bot.evidence.lines import Line, read_passage
from bot.evidence.quotations import EarlierText
from bot.intent.clauses import message_features, sentences
from bot.intent.linear import Features, Model, load_model
from bot.thread import takes_a_turn

Status = Literal[
    "solved",  # the whole problem is gone, or they need no more help
    "progress",  # the earlier error is dealt with, and something else is wrong
    "not-helped",  # they tried it, or had already, and the problem remains
    "recurred",  # it worked for a while and came back
    "denied",  # the cause does not apply, or the advice is impossible here
    "cannot-run",  # they cannot get or run what was asked for
    "retracted",  # an earlier paste was the wrong one
    "acknowledged",  # thanks, +1, "I will try tomorrow"
    "waiting",  # a bump, or a call for a person
    "information",  # output, details or a question, with no verdict
    "unsure",
]
Question = Literal["safety", "location", "kubeconfig", "how", "next", "other"]
Result = Literal["empty", "healthy"]
RESULTS: tuple[Result, ...] = get_args(Result)
QUESTIONS: tuple[Question, ...] = get_args(Question)

MODEL = "follow_up"
# In these, "the pods are running" tells how a fix went, and is not the result of a check.
TELLS_NO_RESULT = ("solved", "progress", "recurred")
# A wrong "solved" or "acknowledged" hides a thread, so those need more certainty.
_MIN_PROBABILITY = {"solved": 0.75, "acknowledged": 0.65, "recurred": 0.5}
_MIN_SOLVED_AT_LENGTH = 0.95  # people paste, or write at length, to object more often than to confirm
_FEW_SENTENCES = 8
_DEFAULT_MIN_PROBABILITY = 0.4
# Each calls for another move, so doubt about which it is does not make a message unsure.
_STILL_BROKEN = ("not-helped", "denied", "recurred", "progress")
_MIN_STILL_BROKEN = 0.5
_MIN_OPENING_SOLVED = 0.87
_MAX_CHARACTERS = 3000  # of a longer message, the beginning and the end are read
_LAST_SENTENCES = 4
_COLUMNS = re.compile(r"\S(?:\t| {3})")  # a table pasted without a fence can pass for prose
_FAILING_OUTPUT = re.compile(
    r"error|fail|fatal|panic|refused|timeout|timed out|backoff|notready|pending|denied|forbidden|unable|not found"
    r"|cannot|\b[EF]\d{4} ",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class FollowUp:
    status: Status
    questions: frozenset[Question]
    production: bool
    reports: Result | None = None  # the result of a check, told in words instead of pasted


@dataclass(frozen=True)
class Wording:
    """All that the classifiers see of a message."""

    sentences: tuple[str, ...]
    output: str  # what is pasted after the last words: "failing", "other" or nothing

    def features(self) -> Features:
        return message_features(self.sentences, self.output)

    def ending(self) -> Features:
        return message_features(self.sentences[-_LAST_SENTENCES:], self.output)


def read_follow_up(lines: Sequence[Line]) -> FollowUp:
    """Takes the lines of one message, both prose and output."""
    return _read(wording_of(lines))


def takes_part(body: str) -> bool:
    """Whether a maintainer has joined in. Commands, or a mention that offers no help, do not count."""
    return takes_a_turn(body) and ("@" not in body or is_helping(body))


def is_helping(body: str) -> bool:
    """Whether a maintainer helps or asks the reporter something, rather than only routing the thread."""
    earlier = EarlierText()
    earlier.add(body)  # so that every quote is left out
    lines = read_passage(body, 0, earlier).lines
    if any(not line.prose and not line.text.startswith("/") for line in lines):
        return True  # a command to run, or output to compare with
    return helps(wording_of(lines), load_model(MODEL))


def opening_is_solved(lines: Sequence[Line]) -> bool:
    """Whether an opening post says itself that it is solved. Errs towards no."""
    # What a template's "expected" section says is a wish, and its "environment" comes after the story's end.
    story = [line for line in lines if "expect" not in line.section and "environment" not in line.section]
    return ends_solved(wording_of(story), load_model(MODEL))


def wording_of(lines: Sequence[Line]) -> Wording:
    spoken = [at for at, line in enumerate(lines) if line.prose and not line.file and not _COLUMNS.search(line.raw)]
    text = "\n".join(lines[at].text for at in spoken)
    if len(text) > _MAX_CHARACTERS:
        text = f"{text[: _MAX_CHARACTERS // 2]}\n{text[-_MAX_CHARACTERS // 2 :]}"
    after = lines[spoken[-1] + 1 :] if spoken else lines
    failing = any(_FAILING_OUTPUT.search(line.text) for line in after)
    return Wording(tuple(sentences(text)), "failing" if failing else "other" if after else "")


@lru_cache(maxsize=512)
def _read(wording: Wording) -> FollowUp:
    return classify(wording, load_model(MODEL))


def classify(wording: Wording, model: Model) -> FollowUp:
    if not wording.sentences:
        return FollowUp("information" if wording.output else "unsure", frozenset(), production=False)
    status = _status(wording, model)
    each = [message_features([sentence]) for sentence in wording.sentences]
    questions = frozenset(question for question in QUESTIONS if _any_says(model, question, each))
    if not questions and status != "waiting" and any(sentence.endswith("?") for sentence in wording.sentences):
        questions = frozenset({"other"})
    if status == "acknowledged" and (questions or wording.output):
        status = "information"  # thanks with a question or a paste still wants an answer
    told = () if wording.output or status in TELLS_NO_RESULT else RESULTS
    result = next((result for result in told if _any_says(model, result, each)), None)
    return FollowUp(status, questions, _any_says(model, "production", each), result)


def _status(wording: Wording, model: Model) -> Status:
    probabilities = model["status"].probabilities(wording.features())
    best = max(probabilities, key=probabilities.__getitem__)
    if best == "solved" and wording.output == "failing":
        return "unsure"  # the error that they end on may be the old one or a new one
    is_long = wording.output or len(wording.sentences) > _FEW_SENTENCES
    if best == "solved" and is_long and probabilities[best] < _MIN_SOLVED_AT_LENGTH:
        return "unsure"
    if probabilities[best] >= _MIN_PROBABILITY.get(best, _DEFAULT_MIN_PROBABILITY):
        return cast(Status, best)
    if sum(probabilities[status] for status in _STILL_BROKEN) >= _MIN_STILL_BROKEN:
        return cast(Status, max(_STILL_BROKEN, key=probabilities.__getitem__))
    return "unsure"


def helps(wording: Wording, model: Model) -> bool:
    return _any_says(model, "helping", [message_features([sentence]) for sentence in wording.sentences])


def ends_solved(wording: Wording, model: Model) -> bool:
    if wording.output or not wording.sentences:
        return False  # a post that ends on a paste is still showing its problem
    return model["opening"].probabilities(wording.ending())["yes"] >= _MIN_OPENING_SOLVED


def _any_says(model: Model, name: str, each: Sequence[Features]) -> bool:
    return any(model[name].probabilities(features)["yes"] >= 0.5 for features in each)
