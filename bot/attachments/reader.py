"""Reads what someone sent, once and with flat memory, into attachments."""

import heapq
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby

from bot.attachments.cluster_dump import Batch, sections
from bot.attachments.excerpt import Excerpt, Interest, Numbered
from bot.attachments.layout import source_of
from bot.attachments.limits import Budget, Limits
from bot.attachments.object_lists import ObjectList, is_object_list
from bot.attachments.ocr import read_image
from bot.attachments.signatures import Signatures, signatures_for
from bot.attachments.spelling import Speller
from bot.attachments.streams import Readable, Source
from bot.attachments.text_lines import TextLines
from bot.attachments.unpacking import Unpacker
from bot.errors import InputError
from bot.evidence.crd_bundles import bundle_line
from bot.evidence.exports import message_column, messages_in
from bot.files.formats import format_of
from bot.redaction import redact
from bot.thread import Attachment
from knowledge.base import Knowledge

MAX_CHARACTERS = 800_000
_MAX_FILES_KEPT = 300
_MAX_PROBLEMS = 50
_WHOLE_LOG = 8_000  # an archive holds many logs, so only short ones are kept whole
_MAX_NAME_LENGTH = 300
_CRD_FILE = re.compile(r"(?P<archive>.+?\.(?:tar\.gz|tgz|tar|zip))/.+\.ya?ml")
_CRD_KIND = re.compile(
    rb"\n  group: [\w.-]+\.(?:karmada|x-k8s)\.io\r?\n  names:\r?\n(?:    .*\n)*?    kind: (\w{1,63})"
)


@dataclass(frozen=True, order=True)
class _Piece:
    """The least is the one that shows the least, and of those the longest."""

    interest: Interest
    brevity: int  # less its characters
    number: int
    file: Attachment = field(compare=False)  # not yet redacted


class Reader:
    """All that is added shares one set of limits. Bad input never raises: it becomes an attachment's `problem`."""

    def __init__(
        self, knowledge: Knowledge, limits: Limits | None = None, on_progress: Callable[[int, int], None] | None = None
    ) -> None:
        self._knowledge = knowledge
        self._budget = Budget(limits or Limits(), on_progress)
        self._pieces: list[_Piece] = []  # a heap
        self._size = 0
        self._problems: dict[str, Attachment] = {}
        self._unnamed_problems = 0
        self._crds: dict[str, set[str]] = {}
        self._opened = 0
        self.is_spent = False  # a limit was reached, so that further files would only be skipped

    def add(self, name: str, stream: Readable, *, in_folder: bool = False, already_read: bytes = b"") -> None:
        def read(path: str, source: Source, archived: bool) -> None:
            self._read(path, source, among_many=archived or in_folder)

        before = self._opened, len(self._problems), self._unnamed_problems
        unpacker = Unpacker(self._budget, read, self.skip)
        unpacker.unpack(name, stream, already_read)
        self.is_spent = unpacker.is_spent
        if not in_folder and before == (self._opened, len(self._problems), self._unnamed_problems):
            self.skip(name, "empty, there is no text to read")

    def skip(self, name: str, reason: str, *, is_image: bool = False) -> None:
        if len(self._problems) >= _MAX_PROBLEMS:
            self._unnamed_problems += 1
        else:
            self._problems.setdefault(
                name, Attachment(name, origin="image" if is_image else "attached", problem=reason)
            )

    def attachments(self) -> tuple[Attachment, ...]:
        """Redacted. Files that show failures come last, where evidence takes precedence."""
        self._make_room(MAX_CHARACTERS, _MAX_FILES_KEPT)
        files = [piece.file for piece in sorted(self._pieces, key=lambda piece: (piece.interest, piece.number))]
        files += [Attachment(name, text=bundle_line(kinds), numbers=(1,)) for name, kinds in self._crds.items()]
        files += self._problems.values()
        if self._unnamed_problems:
            files.append(Attachment(f"{self._unnamed_problems:,} further files", problem="unreadable too"))
        return tuple(replace(file, name=_label(file.name), text=file.text and redact(file.text)) for file in files)

    @cached_property
    def _signatures(self) -> Signatures:
        return signatures_for(self._knowledge)

    @cached_property
    def _speller(self) -> Speller:
        return Speller(self._knowledge)

    def _read(self, name: str, source: Source, among_many: bool) -> None:
        if format_of(source.head) == "image":
            self._read_image(name, source)
        elif (path := _CRD_FILE.fullmatch(name)) and (crd := _CRD_KIND.search(source.head, 0, 4000)):
            self._opened += 1
            self._crds.setdefault(path["archive"], set()).add(crd[1].decode())
        else:
            self._read_text(name, source, among_many)

    def _read_image(self, name: str, source: Source) -> None:
        try:
            text = read_image(source.whole(), self._budget)
        except InputError as error:
            self.skip(name, str(error), is_image=True)
        else:
            # Redacted before it is mended too, in case mending changes the look of a secret.
            self._keep(Attachment(name, text=self._speller.mend(redact(text)), origin="image"), Interest.FAILURE)

    def _read_text(self, name: str, source: Source, among_many: bool) -> None:
        lines = TextLines(source, self._budget.limits.line_characters)
        for section, parts in groupby(sections(_without_columns(lines)), key=lambda part: part[0]):
            excerpt, objects = Excerpt(self._signatures), None
            try:
                for count, (_, (number, batch)) in enumerate(parts):
                    if not count and (section.kind or is_object_list(batch)):
                        objects = ObjectList(section.kind)
                    if objects:
                        objects.add(number, batch)
                    if not (objects and objects.is_all_described and count):
                        excerpt.add(number, batch)
            finally:  # what came before damage or a limit still counts
                file = Attachment(name, source=section.pod or source_of(name))
                must_be_brief = bool(section.kind) or excerpt.whole() is None
                troubles = objects.lines() if objects else []
                if objects and (
                    (objects.is_all_described and (among_many or must_be_brief)) or (troubles and must_be_brief)
                ):
                    self._opened += 1
                    self._keep(_with_lines(file, troubles), Interest.FAILURE)
                else:
                    self._keep_excerpt(file, excerpt, among_many or bool(section.pod), is_list=bool(section.kind))
        if lines.first_cut:
            longest = self._budget.limits.line_characters
            self.skip(name, f"lines over {longest:,} characters were cut, the first being line {lines.first_cut}")

    def _keep_excerpt(self, file: Attachment, sink: Excerpt, among_many: bool, is_list: bool) -> None:
        if (whole := sink.whole()) is None or is_list:
            self._keep(_with_lines(file, sink.lines()), sink.interest)
        else:
            is_long_log = among_many and file.source and sum(len(text) for _, text in whole) > _WHOLE_LOG
            kept = _with_lines(file, sink.lines() if is_long_log else whole)
            is_intact = not is_long_log and whole and whole[0][0] == 1
            self._keep(replace(kept, numbers=()) if is_intact else kept, sink.interest)

    def _keep(self, file: Attachment, interest: Interest) -> None:
        if file.text and file.text.strip():
            self._opened += 1
            self._size += len(file.text)
            heapq.heappush(self._pieces, _Piece(interest, -len(file.text), self._opened, file))
            self._make_room(2 * MAX_CHARACTERS, 2 * _MAX_FILES_KEPT)

    def _make_room(self, characters: int, files: int) -> None:
        while self._size > characters or len(self._pieces) > files:
            least = heapq.heappop(self._pieces)
            self._size += least.brevity
            if least.interest:
                self.skip(least.file.name, "the other files already fill what one answer can weigh")


def _without_columns(batches: Iterable[Batch]) -> Iterator[Batch]:
    """Of a CSV export, only the messages."""
    column = None
    for number, lines in batches:
        column = message_column(lines[0]) if number == 1 else column
        yield number, list(messages_in(lines, column)) if column else lines


def _with_lines(file: Attachment, lines: list[Numbered]) -> Attachment:
    return replace(file, text="\n".join(text for _, text in lines), numbers=tuple(number for number, _ in lines))


def _label(name: str) -> str:
    name = redact(name.encode("utf-8", "replace").decode().replace("\0", ""))
    return (
        name if len(name) <= _MAX_NAME_LENGTH else f"{name[: _MAX_NAME_LENGTH // 3]}…{name[-_MAX_NAME_LENGTH // 2 :]}"
    )
