"""A list of objects, with the table that `kubectl get -o wide` prints for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from handlers.cluster.resources import Object, Resource

_MAX_ROWS = 2000


@dataclass(frozen=True)
class Row:
    name: str
    namespace: str
    cells: dict[str, str]  # by column, in upper case
    item: Object  # empty if it was of no interest


@dataclass(frozen=True)
class Listing:
    resource: Resource
    rows: list[Row] = field(default_factory=list)
    complete: bool = False

    def table(self, rows: Sequence[Row] | None = None) -> str:
        rows = self.rows if rows is None else rows
        if not rows:
            return "No resources found"
        spaces = self.resource.namespaced
        header = ["NAMESPACE"] * spaces + list(rows[0].cells)
        body = ([row.namespace] * spaces + list(row.cells.values()) for row in rows[:_MAX_ROWS])
        more = f"\n… and {len(rows) - _MAX_ROWS:,} more" if len(rows) > _MAX_ROWS else ""
        return aligned([header, *body]) + more

    def named(self, name: str, namespace: str = "") -> list[Row]:
        return [row for row in self.rows if (row.name, row.namespace) == (name, namespace)]


def aligned(rows: Iterable[Sequence[str]], gap: int = 3) -> str:
    table = list(rows)
    widths = [max(map(len, column)) + gap for column in zip(*table, strict=False)]
    return "\n".join("".join(map(str.ljust, row, widths)).rstrip() for row in table)
