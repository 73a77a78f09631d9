"""Takes messages out of what a log viewer's CSV export or PowerShell put around them. Line numbers are kept."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_HEADER = re.compile(r'"?[\w@][\w@. -]{0,60}"?(?:([,;\t])"?[\w@][\w@. -]{0,60}"?){1,80}')
_MESSAGE_COLUMNS = ("message", "msg", "textpayload", "logmessage", "logentry", "line", "log", "_raw", "content", "body")
# Without its header, a row shows by a time and then a quoted last field.
_ROW = re.compile(r'"?\d[^,;"]{5,40}"?[,;](?:[^,;"]{0,100}[,;]){0,8}"((?:[^"]|"")++)"')
_POWERSHELL_TRAILER = re.compile(r"At (?:line|\S{1,260}):\d+ char:\d+$|所在位置 .{1,260}字符: ?\d+$| *\+ ")
_POWERSHELL_PROGRAM = re.compile(r"^[\w.\\:-]{1,80} : ")


class Column(NamedTuple):
    position: int
    delimiter: str


def unwrapped(lines: list[str]) -> list[str]:
    if any("CategoryInfo" in line for line in lines):
        lines = ["" if _POWERSHELL_TRAILER.match(line) else _POWERSHELL_PROGRAM.sub("", line) for line in lines]
    for at, line in enumerate(lines):
        if column := message_column(line):
            return [*lines[:at], "", *messages_in(lines[at + 1 :], column)]
    return [row[1].replace('""', '"') if (row := _ROW.fullmatch(line)) else line for line in lines]


def message_column(line: str) -> Column | None:
    """Where the messages are, if this line is the header of an export."""
    if not (header := _HEADER.fullmatch(line.strip().strip(",;"))) or ", " in line:
        return None
    names = [name.strip('"@ ').lower().rpartition(".")[2] for name in line.split(header[1])]
    return next((Column(names.index(name), header[1]) for name in _MESSAGE_COLUMNS if name in names), None)


def messages_in(rows: Iterable[str], column: Column) -> Iterator[str]:
    """One for each line. A line that is no row stays as it is."""
    in_quotes = False
    for row in rows:
        if in_quotes and not row.startswith("```"):
            yield row.removesuffix('"' * (row.count('"') % 2)).replace('""', '"')
            in_quotes = row.count('"') % 2 == 0
            continue
        try:
            fields = next(csv.reader([row], delimiter=column.delimiter), [])
        except csv.Error:
            fields = []
        is_row = len(fields) > max(1, column.position) and (fields[0][:1].isdigit() or not fields[1].startswith(" "))
        in_quotes = is_row and row.count('"') % 2 == 1
        yield fields[column.position] if is_row else row
