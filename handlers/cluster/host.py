"""Surveys an ordinary cluster, or the one that hosts Karmada: nodes, pods, workloads and aggregated APIs."""

import re
from collections.abc import Sequence
from functools import partial

from bot.snapshot.describe import Object, condition, describe_node, dig, events_section, moment
from bot.snapshot.model import Subject
from handlers.cluster.karmada import is_controller_manager
from handlers.cluster.objects import folder_of, object_subject, unavailable_apis
from handlers.cluster.pod_health import STARTING, health
from handlers.cluster.pods import Pods
from handlers.cluster.reader import Reader
from handlers.cluster.resources import CLAIMS, NODES, PODS, WORKLOADS, Listing, Row

_PRESSURES = ("MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable")
# What a cluster or Karmada cannot do without. Anything else may well be scaled to zero on purpose.
_COMPONENT = re.compile(
    r"karmada-(?:(?:aggregated-)?apiserver|(?:kube-)?controller-manager|scheduler|webhook|agent|etcd)$"
    r"|^kube-system/coredns$|^karmada-system/(?:etcd|kube-controller-manager)$"
)


def survey_host(reader: Reader, version: str) -> tuple[list[Subject], Listing]:
    """The subjects, with those that others depend on first; and the pods."""

    def is_of_interest(pod: Object) -> bool:
        return (
            dig(pod, "status.phase") == "Succeeded"
            or health(pod, reader.now) != "healthy"
            or is_controller_manager(pod)
        )

    background = [reader.file("version.txt", "version", f"Server Version: {version}")]
    pods = reader.survey(PODS, is_of_interest)
    nodes = reader.survey(NODES, lambda node: bool(_node_trouble(node)))
    claims = reader.survey(CLAIMS, lambda claim: dig(claim, "status.phase") != "Bound")
    reader.overview(nodes)
    reader.overview(pods)
    troubled = [row for row in nodes.rows if row.item]
    lost = {row.name for row in troubled if condition(row.item, "Ready").get("status") == "Unknown"}
    subjects = reader.study("nodes", troubled, partial(_node, reader, nodes, background))
    subjects += Pods(reader, pods, nodes, claims, background).subjects(lost)
    for resource in WORKLOADS:
        workloads = reader.survey(resource, lambda each: _lacks_pods(each) or _is_component_without_pods(each))
        short = [row for row in workloads.rows if row.item]
        subjects += reader.study(resource.plural, short, partial(_workload, reader, workloads, background))
    return subjects + unavailable_apis(reader, background), pods


def _node_trouble(node: Object) -> str:
    if condition(node, "Ready").get("status") != "True":
        return "NotReady"
    return ", ".join(name for name in _PRESSURES if condition(node, name).get("status") == "True")


def _node(reader: Reader, nodes: Listing, background: Sequence[str], row: Row) -> Subject:
    folder = folder_of(nodes, row)
    events = reader.events("default", kind="Node", name=row.name)
    description = f"{describe_node(row.item)}\n{events_section(events, reader.now)}"
    files = (
        *background,
        *reader.excerpt(f"{folder}/row.txt", nodes, [row]),
        reader.file(f"{folder}/describe.txt", f"describe node {row.name}", description),
    )
    return Subject("node", row.name, "", _node_trouble(row.item), files)


def _lacks_pods(workload: Object) -> bool:
    """Pods that were refused do not exist, so only their owner shows it."""
    if workload.get("kind") == "Deployment":
        return condition(workload, "ReplicaFailure").get("status") == "True"
    wanted = dig(workload, "spec.replicas") or dig(workload, "status.desiredNumberScheduled", 0)
    return bool((dig(workload, "status.replicas") or dig(workload, "status.currentNumberScheduled", 0)) < wanted)


def _is_component_without_pods(workload: Object) -> bool:
    name = f"{dig(workload, 'metadata.namespace')}/{dig(workload, 'metadata.name')}"
    is_scalable = dig(workload, "spec.replicas") is not None
    return is_scalable and not dig(workload, "status.replicas") and bool(_COMPONENT.search(name))


def _workload(reader: Reader, workloads: Listing, background: Sequence[str], row: Row) -> Subject | None:
    events = reader.events(row.namespace, uid=dig(row.item, "metadata.uid"), reason="FailedCreate")
    if events or condition(row.item, "ReplicaFailure"):
        return object_subject(reader, workloads, row, "FailedCreate", background, events)
    if _is_component_without_pods(row.item):
        if not dig(row.item, "spec.replicas"):
            return object_subject(reader, workloads, row, "Scaled to zero", background)
        if reader.now - moment(dig(row.item, "metadata.creationTimestamp")) > STARTING:
            return object_subject(reader, workloads, row, "No pods", background)
    return None  # it is scaling, or waits for a pod that is a subject itself
