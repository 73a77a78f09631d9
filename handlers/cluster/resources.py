"""Everything that is ever listed. A test holds the roles in deploy/rbac to exactly this."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

Object = dict[str, Any]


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
WORKS = Resource("works", "work.karmada.io", "v1alpha1", whole=False)  # a Work embeds its manifest, even a Secret


def dig(value: Any, path: str, default: Any = None) -> Any:
    """What a dotted path leads to. The API leaves empty fields out, or sends them as null."""
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return default if value is None else value


def condition(item: Object, kind: str) -> Object:
    return next((each for each in dig(item, "status.conditions", []) if each.get("type") == kind), {})
