"""`kubectl get` tables. Pod rows are recognised without their header too, because people grep."""

import re
from collections.abc import Iterator, Sequence

from bot.evidence.lines import Line
from knowledge.observations import Signal

_HEADER = re.compile(r"(?:NAMESPACE )?NAME(?: [A-Z][A-Z()%/-]+){1,14}")
_POD_ROW = re.compile(
    r"(?:^| )(?:(?P<namespace>[a-z][a-z0-9-]{0,62}) )?(?:pod/)?(?P<pod>[a-z0-9][a-z0-9.-]{0,252}) "
    r"(?P<ready>\d{1,2}/\d{1,2}) "
    r"(?P<status>[A-Z][A-Za-z]+(?::[\w/]+)?) (?P<restarts>\d+)(?: \([\w ]{1,20}\))?(?: (?P<age>\d[\dydhms]*))?"
)
_AGO = re.compile(r" \(\w+ ago\)")


def find_pods(lines: Sequence[Line], positions: range) -> Iterator[Signal]:
    for position in positions:
        if "/" in lines[position].text:
            for row in _POD_ROW.finditer(lines[position].text):
                fields = {name: value for name, value in row.groupdict().items() if value}
                ready, wanted = row["ready"].split("/")
                healthy = row["status"] in ("Completed", "Succeeded") or (
                    row["status"] == "Running" and ready == wanted
                )
                yield Signal("pod", position, fields | {"healthy": str(healthy).lower()})


def find_rows(lines: Sequence[Line], positions: range) -> Iterator[Signal]:
    """A row's fields are its columns in lower case, and `columns` is the header."""
    columns: list[str] = []
    for position in positions:
        line = lines[position]
        if _HEADER.fullmatch(line.text):
            columns = line.text.lower().split()
            continue
        if not columns:
            continue
        cells = _AGO.sub("", line.text).split()
        if (
            len(cells) < min(len(columns), max(2, len(columns) - 4))
            or not cells[0][0].isalnum()
            or cells[0][0].isupper()
        ):
            columns = []
        elif cells[0].isascii() and "@" not in cells[0] and cells[0] not in ("kubectl", "k", "karmadactl"):
            yield Signal("row", position, dict(zip(columns, cells, strict=False)) | {"columns": " ".join(columns)})
        else:
            columns = []
