"""Everything that is ever listed, and its listings. A test holds the roles in deploy/rbac to exactly these."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import quote

from bot.snapshot.describe import Object, aligned

_MAX_ROWS = 2000


@dataclass(frozen=True)
class Resource:
    plural: str
    group: str = ""
    version: str = "v1"
    namespaced: bool = True
    whole: bool = True  # False: the server sends only the table's columns and each object's metadata

    def path(self, namespace: str = "") -> str:
        root = f"/apis/{self.group}/{self.version}" if self.group else f"/api/{self.version}"
        return root + (f"/namespaces/{quote(namespace, safe='')}" if namespace else "") + f"/{self.plural}"


PODS = Resource("pods")
EVENTS = Resource("events")
CLAIMS = Resource("persistentvolumeclaims")
NODES = Resource("nodes", namespaced=False)
WORKLOADS = tuple(Resource(plural, "apps") for plural in ("deployments", "statefulsets", "daemonsets"))
API_SERVICES = Resource("apiservices", "apiregistration.k8s.io", namespaced=False)

CRDS = Resource("customresourcedefinitions", "apiextensions.k8s.io", namespaced=False, whole=False)
MEMBERS = Resource("clusters", "cluster.karmada.io", "v1alpha1", namespaced=False)
BINDINGS = (
    Resource("resourcebindings", "work.karmada.io", "v1alpha2"),
    Resource("clusterresourcebindings", "work.karmada.io", "v1alpha2", namespaced=False),
)
TEMPLATES = tuple(Resource(each.plural, each.group, whole=False) for each in WORKLOADS)  # what Karmada is to propagate
WORKS = Resource("works", "work.karmada.io", "v1alpha1", whole=False)  # a Work embeds its manifest, even a Secret


@dataclass(frozen=True)
class Row:
    name: str
    namespace: str
    cells: dict[str, str]  # by column, in upper case
    item: Object  # empty if it was of no interest


@dataclass(frozen=True)
class Listing:
    """With the table that `kubectl get -o wide` prints for it."""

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
