"""Picks out the lines that report a failure, and tells when two of them are the same message."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.diagnosis.case import Case
from bot.evidence.line_kinds import PROMPT
from bot.redaction import mask

MAX_ERRORS = 30
_MAX_LINE_LENGTH = 700
_MIN_WORDS = 3

FAILURE = re.compile(
    r"\b[EF]\d{4} |\b(?:err(?:ors?)?|fail(?:ed|ure|s)?|fatal|panic|unable|cannot|could not|couldn't|denied|refused"
    r"|forbidden|timed out|not found|no such|invalid|unauthorized)\b",
    re.IGNORECASE,
)
_AFTER_KIND = "(?<=cluster )|(?<=container )|(?<=deployment )|(?<=namespace )|(?<=node )|(?<=pod )|(?<=service )"
VARIABLE = re.compile(
    r'\[redacted [^\]]+\]|\[masked\]|"[^" ]*"|(?<![^\s"])[^\s"]*[\d/][^\s"]*'
    rf"|(?<=\w\()[\w.-]+(?=\))|(?:{_AFTER_KIND})\w+(?:[.-]\w+)+"  # cluster(name), pod some-name
)
_LOG_PREFIX = re.compile(
    r'.*?(?:\berr(?:or)?"?[=:] ?"|"?\bmsg"?[=:] ?"|\.go:\d+\] |\[\d+\]: )'
    r"|(?:Warning|Normal) +\w+ +[\d<]\S*(?: \(x\d+ over \w+\))? +[\w-]+(?:, \S+)? +"
)
_NO_MESSAGE = re.compile(
    r"--\w|(?:sudo )?(?:kubeadm|karmadactl|helm) [a-z]+ .*--"  # a flag, a command
    r"|\S+ +\d+/\d+ +[A-Z]|(?:Active|Process|Main PID|Reason|Loaded):"  # a pod's row, a status
)
_WORD = re.compile(r"[^\W\d]{2,}")


@dataclass(frozen=True)
class ErrorLine:
    text: str
    matched: bool  # a pattern knows this message

    @property
    def message(self) -> str:
        return message_of(self.text)

    @property
    def fixed_words(self) -> list[str]:
        return _WORD.findall(VARIABLE.sub(" ", message_of(self.text)).lower())

    @property
    def signature(self) -> str:
        """Equal for lines that differ only in time, names, numbers and addresses."""
        return hashlib.sha256(" ".join(self.fixed_words).encode()).hexdigest()[:16]


def message_of(line: str) -> str:
    """The line without what the logger put before the message."""
    while (prefix := _LOG_PREFIX.match(line)) and len(line) - prefix.end() > 15:
        line = line[prefix.end() :]
    return line


def error_lines(case: Case, among: Sequence[int] | None = None) -> tuple[ErrorLine, ...]:
    """The last of each message, in the thread's order. A fallback pattern only guesses, so it does not count."""
    lines, joined = case.evidence.lines, case.evidence.seen.parts
    hits = {at for fired in case.matcher.fired() if not fired.pattern.fallback for at in fired.hit.lines}
    known = hits | case.matcher.noise | {part for at in hits for part in joined.get(at, ())}
    found: dict[str, ErrorLine] = {}
    for at in reversed(range(len(lines)) if among is None else among):
        if at in joined or lines[at].prose or not _reports_a_failure(lines[at].text):
            continue
        error = ErrorLine("".join(filter(str.isprintable, lines[at].text[:_MAX_LINE_LENGTH])), at in known)
        if len(error.fixed_words) >= _MIN_WORDS and (error.matched or error.signature not in found):
            found[error.signature] = error
        if len(found) == MAX_ERRORS:
            break
    return tuple(replace(error, text=mask(error.text)) for error in reversed(found.values()))


def _reports_a_failure(text: str) -> bool:
    return bool(FAILURE.search(text)) and not (PROMPT.match(text) or _NO_MESSAGE.match(text))
