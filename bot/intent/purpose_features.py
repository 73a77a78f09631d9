"""What the classifier of purposes sees of a thread. A feature's name says where it was found, and what was found."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

from bot.diagnosis.case import Case
from bot.evidence.extraction import Evidence
from bot.evidence.line_kinds import LOG_RECORD
from bot.evidence.lines import Line
from bot.intent.declared import labelled_kind, template_kind
from bot.intent.text_features import character_ngrams, ngrams, normalise, tokens
from bot.thread import Thread
from knowledge.word_groups import word_groups

_MAX_LINES = 200
_MAX_LINE_LENGTH = 2000
_MAX_WORDS = 600
_FEW_WORDS = 3
_LONGEST_PHRASE = 4
_LONGEST_STEM = 12
_DAMPING = 1.5  # keeps one word of a short text from counting as much as a whole text
_MAX_SENTENCES = 80
_GUESS, _NAMED_CAUSE = "a guess", "a named cause"  # groups of words
_SIGN = 0.5  # the value of a piece of evidence, where the title's bag of words has length one
_TEXT = 2.5  # the length of the text's bag of words

_SENTENCE_END = re.compile(r"(?<=[.!?]) +|(?<=[。！？])")
_QUESTION = re.compile(r"[?？吗么呢]\W{0,3}$")
_ERROR = re.compile(
    r"\b[EF]\d{4} |(?i:\b(?:err(?:or)?|fail(?:ed|ure)?|fatal|panic|unable|cannot|denied|refused)\b)|BackOff|\b0/[1-9] "
)
_FORM_FIELD = re.compile(r"[-*] \**[A-Z][^:]{0,70}:.{0,60}$")
# Notation, not wording.
_MARKS = {
    "a link into the source": r"github\.com/\S+/(?:blob/\S+(?:\.go\b|#L\d|/templates/)|pull/\d+/files)",
    "a source file's path": r"(?:^|[ `(])(?:pkg|cmd|staging|charts?)/[\w/.-]+(?:[ `),]|$)|`\w+\.go`",
    "source code": r"^func [\w(].*\{$|^(?:if|for) .*(?::=|!= nil).*\{$|^diff --git ",
    "a function's name": r"\w{3}\(\)|`[a-z]+[A-Z]\w+` (?:function|method)",
    "a reference to a change or an issue": r"github\.com/\S+/(?:pull|commit|issues)/\w|(?:^| )#\d{3}",
    "a section on the cause": r"(?i)^\W*(?:root cause|analysis|(?:proposed|suggested) fix|根因)\W*(?:[:：]|$)",
    "a list of tasks": r"^[-*] \[[ xX]\] ",
    "a link to the project's CI": r"github\.com/\S+/runs/\d|prow\.k8s\.io|testgrid|^--- FAIL: Test|\[It\] ",
    "talk of end-to-end tests": r"(?i)\be2e\b",
    "a mention of a person": r"(?:^| )@\w",
    "the development branch as its version": r"(?i)version\W{1,6}(?:master|main|latest|head)\b",
    "numbered steps": r"^2[.)、]",
}
_MARK_EXPRESSIONS = {name: re.compile(source, re.MULTILINE) for name, source in _MARKS.items()}
# Grammar and notation, each counted by the share of the sentences that have it.
_VOICES = {
    "the first person": re.compile(r"\bI\b|\b(?:i|[Mm]y|me|[Oo]ur)\b|我"),
    "the past tense": re.compile(r"(?i)\b(?:I|we)(?: have|'ve| had)? (?:\w+ed|ran|got|set|did|saw)\b|了"),
    "predictions": re.compile(r"\b(?:will|would|may|might)\b|会"),
    "obligations": re.compile(r"\b(?:should|must|ought)|应该"),
    "its questions": _QUESTION,
    "names from the code": re.compile(r"\b[a-z]+[A-Z][a-z]+[A-Z]|\b(?:[A-Z][a-z]+){3}|`\w+\.\w*[A-Z]"),
}
_TRIAGE_COMMAND = re.compile(r"^/(?:assign|help|good-first-issue|milestone|priority|cc)\b", re.MULTILINE)


@dataclass(frozen=True)
class Post:
    """What the reporter wrote and pasted."""

    title: str
    prose: Sequence[Line]
    output: Sequence[Line]

    @classmethod
    def of(cls, thread: Thread, evidence: Evidence) -> "Post":
        prose: list[Line] = []
        output: list[Line] = []
        for at, line in enumerate(evidence.lines):
            if line.number and at not in evidence.seen.parts and thread.messages[line.message].role == "reporter":
                (prose if line.prose and not line.file else output).append(line)
        return cls(thread.title[:_MAX_LINE_LENGTH], prose[:_MAX_LINES], output[-_MAX_LINES:])

    @property
    def told(self) -> list[str]:
        """Without what the reporter expected, which sounds like a wish."""
        return [line.text[:_MAX_LINE_LENGTH] for line in self.prose if not _is_expectation(line.section)]

    @property
    def expected(self) -> list[str]:
        return [line.text[:_MAX_LINE_LENGTH] for line in self.prose if _is_expectation(line.section)]


def purpose_features(case: Case) -> dict[str, float]:
    post = Post.of(case.thread, case.evidence)
    sentences = [
        each for line in post.told if not _FORM_FIELD.match(line) for each in _SENTENCE_END.split(line) if each
    ]
    # A chat message or a paste has no title, and its first sentence does that job.
    headline = post.title or next(iter(sentences), "")
    title = _words(headline)
    told = _words(" . ".join([post.title, *sentences]))
    moods = _groups_by_mood(sentences[:_MAX_SENTENCES])
    if _QUESTION.search(post.title):
        moods["question"] += _groups_in(title)
    signs = [
        *(f"title starts with:{group}" for at, group in _groups_in(title) if at == 0),
        *(f"sign:{name}" for name in _evidence_signs(post, case)),
        *["sign:a question as its title"] * bool(_QUESTION.search(headline)),
        *["sign:hardly any words"] * (len(told) <= _FEW_WORDS and not post.output and not post.title),
        *["sign:a question"] * any(map(_QUESTION.search, (post.title, *sentences))),
        *["sign:a cause that the reporter names"] * any(group == _NAMED_CAUSE for _, group in moods["text"]),
    ]
    return {
        **_bag("title:", [*ngrams(title), *(f"^{word}" for word in title[:1])]),
        **_bag("text:", [*ngrams(told), *character_ngrams(told)], _TEXT),
        **_bag("heading:", (" ".join(_words(heading)[:4]) for heading in case.evidence.headings[:_MAX_LINES]), 0.5),
        **_counted("title has:", _groups_in(title)),
        **_counted("text has:", moods["text"]),
        **_counted("question has:", moods["question"]),
        **_counted("guess has:", moods["guess"]),
        **_counted("expectation has:", _groups_in(_words(" . ".join(post.expected)))),
        **_shares(sentences[:_MAX_SENTENCES]),
        **dict.fromkeys(signs, _SIGN),
    }


def in_plain_words(feature: str) -> str | None:
    """None for a feature that would tell a reader nothing, such as part of a word."""
    place, _, what = feature.partition(":")
    if place in ("sign", "voice"):
        return what
    if place in ("title", "text", "heading"):
        readable = not re.search(r"[~_^]", what) and len(what) > 3
        return f'"{what}" in {"a" if place == "heading" else "the"} {place}' if readable else None
    return f"{what} in {'a' if place.startswith(('question', 'guess')) else 'the'} {place.split()[0]}"


def _shares(sentences: Sequence[str]) -> dict[str, float]:
    """Who has a failure tells what happened to them, and who has a defect tells what the program will do to anyone."""
    counts = Counter(name for each in sentences for name, voice in _VOICES.items() if voice.search(each))
    return {f"voice:{name}": math.sqrt(count / (len(sentences) + 1)) for name, count in counts.items()}


def _is_expectation(section: str) -> bool:
    return "expect" in section and "happened" not in section


def _words(text: str) -> list[str]:
    return tokens(normalise(text))[:_MAX_WORDS]


def _bag(prefix: str, names: Iterable[str], length: float = 1.0) -> dict[str, float]:
    distinct = dict.fromkeys(names)
    return {prefix + name: length * len(distinct) ** -0.5 for name in distinct}


@cache
def _group_index() -> dict[str, str]:
    return {
        entry if entry.endswith("-") else " ".join(_words(entry)): group
        for group, entries in word_groups().items()
        for entry in entries
    }


def _groups_in(words: Sequence[str]) -> Iterator[tuple[int, str]]:
    """With their positions. The longest phrase wins, so that 能不能 is a question and no denial."""
    index = _group_index()
    at = 0
    while at < len(words):
        phrases = ((" ".join(words[at : at + size]), size) for size in range(_LONGEST_PHRASE, 0, -1))
        stems = ((f"{words[at][:end]}-", 1) for end in range(1, _LONGEST_STEM))
        entry, size = next((each for each in chain(phrases, stems) if each[0] in index), ("", 1))
        if entry:
            yield at, index[entry]
        at += size


def _groups_by_mood(sentences: Iterable[str]) -> dict[str, list[tuple[int, str]]]:
    """To ask about a cause, or to guess at one, is not to know it."""
    moods: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for sentence in sentences:
        groups = list(_groups_in(_words(sentence)))
        guessed = any(group == _GUESS for _, group in groups)
        moods["question" if _QUESTION.search(sentence) else "guess" if guessed else "text"] += groups
    return moods


def _counted(prefix: str, groups: Iterable[tuple[int, str]]) -> dict[str, float]:
    """A group that is used again counts for more, and a text that touches on everything counts for no more."""
    counts = {group: 1 + math.log(count) for group, count in Counter(group for _, group in groups).items()}
    length = math.hypot(*counts.values(), _DAMPING)
    return {prefix + group: count / length for group, count in counts.items()}


def _evidence_signs(post: Post, case: Case) -> Iterator[str]:
    thread, evidence = case.thread, case.evidence
    # A label counts as its template does, since a template is what sets most labels.
    if kind := template_kind(evidence.headings) or labelled_kind(thread):
        yield f"being filed as a {'bug' if kind == 'failure' else kind}"
    output = [line.text[:_MAX_LINE_LENGTH] for line in post.output]
    everything = "\n".join([post.title, *(line.text[:_MAX_LINE_LENGTH] for line in post.prose), *output])
    yield from (name for name, mark in _MARK_EXPRESSIONS.items() if mark.search(everything))
    seen = {
        "a known failure": any(each.printed or each.is_diagnosis or each.unproven for each in case.candidates),
        "an error with a known cause": any(
            each.printed and each.is_diagnosis and not each.pattern.fallback for each in case.candidates
        ),
        "pasted output": output,
        "an error in the output": any(map(_ERROR.search, output)),
        "a log": any(map(LOG_RECORD.search, output)),
        "a command that was run": evidence.signals("command"),
        "a table of objects": evidence.signals("pod") or evidence.signals("row"),
        "a manifest": evidence.signals("object"),
        "a screenshot": "screenshots" in evidence.facts,
        "a version": any(name.endswith("_version") for name in evidence.facts),
        "a maintainer's command": _TRIAGE_COMMAND.search(thread.messages[0].body) if thread.messages else False,
    }
    yield from (name for name, found in seen.items() if found)
