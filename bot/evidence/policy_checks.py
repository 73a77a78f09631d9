"""Compares pasted Karmada policies with the resources and clusters pasted beside them."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from bot.evidence.manifests import Manifest
from knowledge.observations import Signal

_POLICIES = ("PropagationPolicy", "ClusterPropagationPolicy", "OverridePolicy", "ClusterOverridePolicy")
_MAX_COMPARISONS = 5000  # in a whole thread
_MAX_MISSES = 20
Difference = tuple[str, str, str]  # the field, what the policy wants, what the resource has


class _Identity(NamedTuple):
    """What a selector asks for, or what a resource has. An empty field says nothing."""

    kind: str
    apiVersion: str
    name: str
    namespace: str  # one that is not written may come from `-n` or from the context
    labels: frozenset[str]


def find_selector_misses(manifests: Sequence[Manifest]) -> Iterator[Signal]:
    """Only a near miss counts: one field off, and no pasted resource selected. Anything else may be unrelated."""
    latest = {(manifest.text("kind"), manifest.text("metadata.name")): manifest for manifest in manifests}
    resources = [_resource(each) for (kind, name), each in latest.items() if name and kind and kind not in _POLICIES]
    room = _MAX_COMPARISONS
    for (kind, name), policy in latest.items():
        selectors = _selectors(policy) if kind in _POLICIES and resources else []
        if len(selectors) * len(resources) > room:
            continue
        room -= len(selectors) * len(resources)
        pairs = [(resource, _differences(wanted, resource)) for wanted in selectors for resource in resources]
        if all(differences for _, differences in pairs):
            near = ((resource, differences[0]) for resource, differences in pairs if _is_near(differences))
            for resource, (field, wanted, actual) in deque(near, _MAX_MISSES):
                fields = {"policy": name, "resource": resource.name, "field": field, "wanted": wanted, "actual": actual}
                yield Signal("selector-miss", policy.line, fields)


def find_unknown_clusters(manifests: Sequence[Manifest], rows: Sequence[Signal]) -> Iterator[Signal]:
    members = {row.fields["name"] for row in rows if "mode" in row.fields and "version" in row.fields}
    listed = ", ".join(sorted(members))
    for policy in manifests:
        named = [name for name in policy.values("spec.placement.clusterAffinity.clusterNames") if isinstance(name, str)]
        if members and named and members.isdisjoint(named):
            lists = {"wanted": ", ".join(named), "actual": listed}
            yield Signal("unknown-cluster", policy.line, {"policy": policy.text("metadata.name")} | lists)


def _resource(manifest: Manifest) -> _Identity:
    kind, version, name, namespace = map(manifest.text, ("kind", "apiVersion", "metadata.name", "metadata.namespace"))
    return _Identity(kind, version, name, namespace, _pairs(manifest.values("metadata.labels")))


def _selectors(policy: Manifest) -> list[_Identity]:
    own_namespace = "" if policy.text("kind").startswith("Cluster") else policy.text("metadata.namespace")
    found = []
    for selector in (Manifest(0, each) for each in policy.values("spec.resourceSelectors") if isinstance(each, dict)):
        kind, version, name, namespace = map(selector.text, ("kind", "apiVersion", "name", "namespace"))
        labels = [] if name else selector.values("labelSelector.matchLabels")  # a name makes Karmada ignore them
        found.append(_Identity(kind, version, name, own_namespace or namespace, _pairs(labels)))
    return list(dict.fromkeys(found))


def _differences(selector: _Identity, resource: _Identity) -> list[Difference]:
    fields = zip(_Identity._fields, selector[:-1], resource[:-1], strict=False)
    found = [(field, wanted, actual) for field, wanted, actual in fields if wanted and actual and wanted != actual]
    if len(found) < 2 and not selector.labels <= resource.labels:
        found.append(("labelSelector", _listed(selector.labels), _listed(resource.labels) or "no labels"))
    return found


def _is_near(differences: list[Difference]) -> bool:
    field, wanted, actual = differences[0]
    return len(differences) == 1 and (field != "kind" or wanted.lower().rstrip("s") == actual.lower().rstrip("s"))


def _pairs(mappings: list[Any]) -> frozenset[str]:
    return frozenset(f"{key}={value}" for each in mappings if isinstance(each, dict) for key, value in each.items())


@lru_cache(maxsize=256)
def _listed(labels: frozenset[str]) -> str:
    return ",".join(sorted(labels))
