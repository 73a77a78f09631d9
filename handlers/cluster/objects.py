"""Subjects whose evidence is their own row, YAML and events."""

from collections.abc import Sequence
from typing import Any

import yaml

from bot.snapshot.describe import Object, condition, events_section
from bot.snapshot.model import Subject
from handlers.cluster.reader import Reader, within
from handlers.cluster.resources import API_SERVICES, Listing, Row

_LEFT_OUT = frozenset(
    {
        *("annotations", "managedFields", "resourceVersion", "uid"),
        *("template", "volumeClaimTemplates"),  # a workload's environment values
        *("proxyHeader", "apiEnablements", "resourceModels", "allocatableModelings"),  # of a member cluster
        "caBundle",
    }
)


def object_subject(
    reader: Reader,
    listing: Listing,
    row: Row,
    status: str,
    background: Sequence[str],
    events: Sequence[Object] = (),
    alike: int = 0,
) -> Subject:
    plural = listing.resource.plural
    kind, folder = plural.removesuffix("s"), folder_of(listing, row)
    target = f"{kind} {row.name}{within(row.namespace)}"
    files = [*background, *reader.excerpt(f"{folder}/row.txt", listing, [row])]
    if listing.resource.whole:
        files.append(reader.file(f"{folder}/object.yaml", f"get {target} -o yaml", object_yaml(row.item)))
    if events:
        files.append(reader.file(f"{folder}/events.txt", f"describe {target}", events_section(events, reader.now)))
    return Subject(kind, row.name, row.namespace, status, tuple(files), alike)


def folder_of(listing: Listing, row: Row) -> str:
    """No pod or namespace can have a name that starts with an underscore."""
    return "/".join(filter(None, [row.namespace, f"_{listing.resource.plural}", row.name]))


def unavailable_apis(reader: Reader, background: Sequence[str]) -> list[Subject]:
    listing = reader.survey(API_SERVICES, lambda item: condition(item, "Available").get("status") == "False")

    def look(row: Row) -> Subject:
        return object_subject(reader, listing, row, condition(row.item, "Available").get("reason", ""), background)

    return reader.study("API services", [row for row in listing.rows if row.item], look)


def object_yaml(item: Object) -> str:
    """As `kubectl get -o yaml` prints it, less what is bulky or may be private."""
    return yaml.safe_dump(_pruned(item), width=float("inf"), allow_unicode=True)


def _pruned(value: Any, key: str = "") -> Any:
    if isinstance(value, list):
        return [_pruned(each, key) for each in value]
    if not isinstance(value, dict):
        return value
    left_out = _LEFT_OUT | {"status"} if key == "aggregatedStatus" else _LEFT_OUT  # a member's copy, of any kind
    return {name: _pruned(child, name) for name, child in value.items() if name not in left_out}
