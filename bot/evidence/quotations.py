"""Tells a quotation of an earlier message from output that someone pasted as a quotation."""

import re

from bot.evidence.cleaning import clean_text, normalise_line

QUOTE = re.compile(r" {0,3}(?:> ?)++")
_SEARCHED = 30_000  # characters; further back, only whole lines are recognised, so that the work stays linear


class EarlierText:
    def __init__(self) -> None:
        self._unread: list[str] = []  # most threads quote nothing
        self._lines: set[str] = set()
        self._recent = ""

    def add(self, body: str) -> None:
        self._unread.append(body)

    def holds(self, quoted: str) -> bool:
        for body in self._unread:
            lines = [normalise_line(line) for line in clean_text(body).split("\n")]
            self._lines.update(line[quote.end() :] if (quote := QUOTE.match(line)) else line for line in lines)
            self._recent = f"{self._recent}{' '.join(filter(None, lines))}\n"[-_SEARCHED:]
        self._unread.clear()
        text = normalise_line(quoted)
        return bool(self._recent) and (text in self._lines or text in self._recent)
