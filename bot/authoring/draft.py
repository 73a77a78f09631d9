"""Drafts a pattern from an error line, with its names and numbers made variable."""

import json
import re
from dataclasses import dataclass

from bot.diagnosis.error_lines import FAILURE, VARIABLE, ErrorLine, message_of
from bot.errors import InputError
from bot.evidence.lines import read_passage
from bot.redaction import mask

_ID = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
_SPECIAL = re.compile(r"[\\.+*?()|\[\]{}^$]")
_MAX_WORDS = 16
PLACEHOLDERS = {
    "title": "Say what is wrong, in one line",
    "cause": "Explain why this happens, in two sentences at most.",
    "fix": "Say what to do. Read-only steps come first.",
}
_TEMPLATE = """\
patterns:
  - id: {name}
    title: {title}
    category: {category}
    confidence: likely
    match:
      - {expression}
    cause: {cause}
    fix:
      - text: {fix}{command}
    references: {references}
    examples:
      fires:
        - {example}
      misses: {misses}
"""


@dataclass(frozen=True)
class PatternDraft:
    """A pattern in the making. What is empty is left for its author to fill in."""

    name: str
    expression: str
    example: str
    title: str = ""
    category: str = "config"
    cause: str = ""
    fix: str = ""
    command: str = ""
    reference: str = ""
    miss: str = ""

    @classmethod
    def of_line(cls, line: str, name: str | None = None) -> "PatternDraft":
        words = [word for word in ErrorLine(line, matched=False).fixed_words if word.isascii() and word.isalpha()]
        return cls(name or "-".join(words[:5])[:60].strip("-") or "new-pattern", generalised(line), line)

    @property
    def pack(self) -> str:
        if not _ID.fullmatch(self.name) or len(self.name) > 80:
            raise InputError(f"{self.name!r} is no id: use lower-case words with hyphens, such as etcd-disk-full")
        return _TEMPLATE.format(
            name=self.name,
            title=_quoted(self.title or PLACEHOLDERS["title"]),
            category=self.category if self.category.isalpha() else _quoted(self.category),
            expression="'" + _printable(self.expression).replace("'", "''") + "'",
            cause=_quoted(self.cause or PLACEHOLDERS["cause"]),
            fix=_quoted(self.fix or PLACEHOLDERS["fix"]),
            command=f"\n        command: {_quoted(self.command)}" if self.command else "",
            references=_listed(self.reference, "where you learned it; `patterns check` wants at least one"),
            example=_quoted(self.example),
            misses=_listed(self.miss, "a similar line with another cause"),
        )


def draft_pattern(name: str, sample: str | None) -> str:
    return PatternDraft.of_line(
        "the line that the program prints" if sample is None else _telling_line(sample), name
    ).pack


def generalised(line: str) -> str:
    """An expression for this message, whatever its timestamp, names and addresses."""
    line = message_of(line)
    fixed = VARIABLE.split(" ".join(line.rstrip('"').split()[:_MAX_WORDS]))
    source = ".+?".join(_SPECIAL.sub(r"\\\g<0>", part) for part in fixed)
    source = re.sub(r"(?:\.\+\? )+(?=\.\+\?)", "", source)
    return re.sub(r"^(?:\.\+\? ?)+|(?: ?\.\+\?)+$", "", source) or _SPECIAL.sub(r"\\\g<0>", line)


def _telling_line(sample: str) -> str:
    lines = [_printable(line.text) for line in read_passage(mask(sample), 0).lines]
    if not any(lines):
        raise InputError("the sample has no text to draft a pattern from")
    return next((line for line in reversed(lines) if FAILURE.search(line)), list(filter(None, lines))[-1])


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def _quoted(text: str) -> str:
    return json.dumps("\n".join(map(_printable, text.splitlines())), ensure_ascii=False)


def _listed(text: str, hint: str) -> str:
    return f"[{_quoted(text)}]" if text else f"[]  # {hint}"
