"""Decodes a stream into batches of lines, numbered as an editor numbers them."""

import codecs
import re
from collections.abc import Iterator

from bot.attachments.streams import BLOCK_BYTES, Source
from bot.files.decoding import encoding_of
from bot.files.formats import HEAD_BYTES

# What a container runtime puts before each line of a log on the node.
_RUNTIME_PREFIX = re.compile(r"\n\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-][\d:]+) std(?:out|err) [FP] ")


class TextLines:
    def __init__(self, source: Source, longest: int) -> None:
        """Raises InputError if the stream is not text."""
        end = len(source.head)
        while len(source.head) == HEAD_BYTES and end and not source.head[end - 2 : end].isascii():
            end -= 4  # the sample must not cut a character in two
        encoding = encoding_of(source.head[:end])
        self._source = source
        self._longest = longest
        self._decoder = codecs.getincrementaldecoder(encoding)("replace")
        # A lone carriage return redraws a progress bar, unless it is the only kind of line break.
        self._lone_return = " " if b"\n" in source.head else "\n"
        self.first_cut: int | None = None  # the number of the first line that was too long

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        """Each batch with the number of its first line."""
        number, pending = 1, ""
        while block := self._source.read(BLOCK_BYTES):
            text = pending + self._decoder.decode(block)
            end = text.rfind("\n" if self._lone_return == " " else "\r")
            pending = text[end + 1 :].replace("\0", "")[: self._longest + 1]
            if end >= 0:
                lines = self._split(text[:end], number)
                yield number, lines
                number += len(lines)
        if pending := pending + self._decoder.decode(b"", final=True):
            yield number, self._split(pending, number)

    def _split(self, text: str, number: int) -> list[str]:
        if "\r" in text:
            text = text.removesuffix("\r").replace("\r\n", "\n").replace("\r", self._lone_return)
        if "\0" in text or "\ufeff" in text:
            text = text.replace("\0", "").replace("\ufeff", "")
        if " stdout " in text[:4000] or " stderr " in text[:4000]:
            text = _RUNTIME_PREFIX.sub("\n", f"\n{text}")[1:]
        lines = text.split("\n")
        if max(map(len, lines)) > self._longest:
            for index, line in enumerate(lines):
                if len(line) > self._longest:
                    lines[index] = _without_cut_word(line[: self._longest])
                    self.first_cut = self.first_cut or number + index
        return lines


def _without_cut_word(line: str) -> str:
    """Half a token would no longer be recognised as a secret."""
    return line.rpartition(" ")[0]
