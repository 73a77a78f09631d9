"""Reads one server within a scope. What it cannot read becomes a gap, and the rest goes on."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TypeVar

from bot.snapshot.describe import Object, dig
from bot.snapshot.model import Gap, Subject
from handlers.cluster.api import LOG_LINES, PARALLEL_REQUESTS, ApiServer, Unread
from handlers.cluster.resources import EVENTS, Listing, Resource, Row
from handlers.cluster.target import Target

T = TypeVar("T")


@dataclass
class Collected:
    """What the readers of one inspection have gathered."""

    files: dict[str, str] = field(default_factory=dict)
    gaps: list[Gap] = field(default_factory=list)
    checked: Counter[str] = field(default_factory=Counter)


class Reader:
    def __init__(
        self, server: ApiServer, scope: Target, collected: Collected, kubectl: str = "kubectl", folder: str = ""
    ) -> None:
        """`folder` is where the Karmada API server's files go, and empty for the host cluster."""
        self.server = server
        self.scope = scope
        self.collected = collected
        self.now = server.now
        self._kubectl = kubectl
        self._folder = folder
        self._place = " in Karmada" if folder else ""

    def file(self, name: str, arguments: str, output: str) -> str:
        """Keeps the output under the command that would print it, and returns the file's name."""
        name = self._folder + name
        self.collected.files[name] = f"$ {self._kubectl} {arguments}\n{output.rstrip()}\n"
        return name

    def survey(self, resource: Resource, keep: Callable[[Object], bool] = lambda _: True) -> Listing:
        """All in scope. Only the objects that pass `keep` stay in memory, beside every row's cells."""
        if not (resource.namespaced or self.scope.cluster_scoped):
            return Listing(resource)
        rows: list[Row] = []
        waiting = list(self.scope.namespaces if resource.namespaced else ()) or [""]
        complete, answered = True, False
        while waiting:
            namespace = waiting.pop(0)
            try:
                for row in self._rows(resource, namespace, "", keep):
                    rows.append(row)
                answered = True
            except Unread as error:
                complete = False
                self._missed(self._listing_of(resource, namespace), error)
                if error.status == 403 and resource.namespaced and not namespace:
                    waiting.append(self.server.access.namespace)  # a tenant may still see their own
        if answered or rows:
            self.collected.checked[resource.plural] += len(rows)
        return Listing(resource, rows, complete)

    def overview(self, listing: Listing) -> str | None:
        if not listing.rows:
            return None
        plural, everywhere = listing.resource.plural, " -A" * listing.resource.namespaced
        return self.file(f"{plural}.txt", f"get {plural}{everywhere} -o wide", listing.table())

    def excerpt(self, name: str, listing: Listing, rows: Sequence[Row]) -> list[str]:
        """A file with some rows of one namespace; none if there are no rows."""
        if not rows:
            return []
        names, namespace = " ".join(row.name for row in rows), rows[0].namespace
        return [
            self.file(name, f"get {listing.resource.plural} {names}{within(namespace)} -o wide", listing.table(rows))
        ]

    def events(self, namespace: str, **involved: str) -> list[Object]:
        """`reason` selects by the event's own field, and any other name by that of its object."""
        selector = ",".join(
            f"{name if name == 'reason' else f'involvedObject.{name}'}={value}" for name, value in involved.items()
        )
        try:
            return [row.item for row in self._rows(EVENTS, namespace, selector, lambda _: True)]
        except Unread as error:
            self._missed(self._listing_of(EVENTS, namespace), error)
            return []

    def log(self, pod: Row, container: str, *, previous: bool = False) -> str:
        try:
            return self.server.log(pod.namespace, pod.name, container, previous)
        except Unread as error:
            if error.status == 403:
                self._missed(f"get pods/log in namespace {pod.namespace}", error)
            elif not (previous and error.status == 400):  # the earlier run has been cleaned up
                self._missed(f"the log of {container} in {pod.namespace}/{pod.name}", error)
            return ""

    def study(self, what: str, suspects: Sequence[T], look: Callable[[T], Subject | None]) -> list[Subject]:
        """Looks at the first suspects side by side. `look` may clear one by returning None."""
        if (more := len(suspects) - self.scope.limit) > 0:
            self.skip(f"{more:,} more unhealthy {what}", "Name a namespace, or raise --limit.")
        with ThreadPoolExecutor(PARALLEL_REQUESTS) as pool:
            return list(filter(None, pool.map(look, suspects[: self.scope.limit])))

    def skip(self, what: str, advice: str) -> None:
        self.collected.gaps.append(Gap(what, "skipped", advice))

    def _rows(self, resource: Resource, namespace: str, selector: str, keep: Callable[[Object], bool]) -> Iterator[Row]:
        for page in self.server.table_pages(resource, namespace, selector):
            columns = [column["name"].upper() for column in dig(page, "columnDefinitions", [])]
            for row in dig(page, "rows", []):
                item = dig(row, "object", {})
                cells = {
                    name: "" if cell is None else str(cell) for name, cell in zip(columns, row["cells"], strict=False)
                }
                names = dig(item, "metadata.name", ""), dig(item, "metadata.namespace", "")
                yield Row(*names, cells, item if keep(item) else {})

    def _listing_of(self, resource: Resource, namespace: str) -> str:
        where = f" in namespace {namespace}" if namespace else " in all namespaces" * resource.namespaced
        return f"list {resource.plural}{where}{self._place}"

    def _missed(self, what: str, error: Unread) -> None:
        # The server's words for a refusal would be read back as a fault of the cluster.
        self.collected.gaps.append(Gap(what, "refused") if error.status == 403 else Gap(what, "failed", str(error)))


def within(namespace: str) -> str:
    return f" -n {namespace}" if namespace else ""


def log_arguments(pod: Row, container: str, previous: bool = False) -> str:
    return f"logs {pod.name} -n {pod.namespace} -c {container}{' --previous' * previous} --tail={LOG_LINES}"


def grouped(rows: Iterable[Row], likeness: Callable[[Row], object]) -> list[list[Row]]:
    groups: dict[object, list[Row]] = {}
    for row in rows:
        groups.setdefault(likeness(row), []).append(row)
    return list(groups.values())
