"""Gathers the evidence on failing pods."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.snapshot.describe import describe_pod, dig, events_section
from bot.snapshot.model import Subject
from handlers.cluster.pod_health import current_events, health, statuses, troubled_containers
from handlers.cluster.reader import Reader, grouped, log_arguments
from handlers.cluster.resources import Listing, Row

_MAX_CONTAINERS = 3


@dataclass(frozen=True)
class Pods:
    reader: Reader
    pods: Listing
    nodes: Listing
    claims: Listing
    background: Sequence[str]

    def subjects(self, lost_nodes: set[str]) -> list[Subject]:
        """A pod on a lost node is that node's trouble, and its log is out of reach."""
        rows = [row for row in self.pods.rows if row.item]
        done = {_owner(row) for row in rows if dig(row.item, "status.phase") == "Succeeded"}
        suspects = [
            row
            for row in rows
            if health(row.item, self.reader.now) != "healthy"
            and dig(row.item, "spec.nodeName") not in lost_nodes
            and not (dig(row.item, "status.phase") == "Failed" and _owner(row) in done)  # a Job's retry succeeded
        ]
        suspects.sort(key=self._urgency)
        return self.reader.study("pods", grouped(suspects, _likeness), self._look)

    def _urgency(self, row: Row) -> tuple[bool, ...]:
        is_system = row.namespace == "kube-system" or "karmada" in row.namespace + row.name
        is_over = dig(row.item, "status.phase") == "Failed"
        return health(row.item, self.reader.now) == "starting", is_over, not is_system, "etcd" not in row.name

    def _look(self, group: list[Row]) -> Subject | None:
        reader, row = self.reader, group[0]
        events = current_events(row.item, reader.events(row.namespace, kind="Pod", name=row.name))
        if health(row.item, reader.now) == "starting" and not any(each.get("type") == "Warning" for each in events):
            reader.skip(f"pod {row.namespace}/{row.name}", "It is still starting.")
            return None
        folder = f"{row.namespace}/{row.name}"
        description = f"{describe_pod(row.item)}\n{events_section(events, reader.now)}"
        files = [
            *self.background,
            *reader.excerpt(f"{folder}/node.txt", self.nodes, self.nodes.named(dig(row.item, "spec.nodeName", ""))),
            *reader.excerpt(f"{folder}/pod.txt", self.pods, [row]),
            *self._unbound_claims(row, folder),
            reader.file(f"{folder}/describe.txt", f"describe pod {row.name} -n {row.namespace}", description),
            *self._logs(row, folder),
        ]
        status = row.cells.get("STATUS", "")
        if status == "Running":
            status = "Restarting" if all(each.get("ready") for each in statuses(row.item)) else "Not ready"
        return Subject("pod", row.name, row.namespace, status, tuple(files), len(group) - 1)

    def _unbound_claims(self, row: Row, folder: str) -> Iterator[str]:
        names = (dig(volume, "persistentVolumeClaim.claimName", "") for volume in dig(row.item, "spec.volumes", []))
        unbound = [claim for name in names for claim in self.claims.named(name, row.namespace) if claim.item]
        yield from self.reader.excerpt(f"{folder}/claims.txt", self.claims, unbound)
        for claim in unbound:
            if events := self.reader.events(row.namespace, kind="PersistentVolumeClaim", name=claim.name):
                arguments = f"describe pvc {claim.name} -n {row.namespace}"
                yield self.reader.file(
                    f"{folder}/claim-{claim.name}.txt", arguments, events_section(events, self.reader.now)
                )

    def _logs(self, row: Row, folder: str) -> Iterator[str]:
        for position, status in enumerate(troubled_containers(row.item, self.reader.now)[:_MAX_CONTAINERS]):
            container, earlier = status["name"], ""
            stem = f"{folder}/logs" + f"-{container}" * (position > 0)
            for previous in (True, False) if dig(status, "lastState.terminated") else (False,):
                text = self.reader.log(row, container, previous=previous)
                if text.strip() and text != earlier:  # between two runs, both name the same one
                    name = f"{stem}{'.previous' * previous}.txt"
                    yield self.reader.file(name, log_arguments(row, container, previous), text)
                earlier = text


def _owner(row: Row) -> tuple[str, str, str]:
    owner = next(iter(dig(row.item, "metadata.ownerReferences", [])), {"kind": "Node"})
    # A static pod is owned by its node, and has nothing in common with the node's other pods.
    return (
        (row.namespace, "Pod", row.name) if owner["kind"] == "Node" else (row.namespace, owner["kind"], owner["name"])
    )


def _likeness(row: Row) -> object:
    """A crash loop passes through several states, and so does a pull; what is the same is how it last ended."""
    ways = []
    for status in statuses(row.item):
        ended = dig(status, "state.terminated") or dig(status, "lastState.terminated", {})
        waiting = dig(status, "state.waiting.reason", "").replace("ErrImagePull", "ImagePullBackOff")
        ways.append((ended.get("reason"), ended.get("exitCode")) if ended else waiting)
    return _owner(row), dig(row.item, "status.phase"), dig(row.item, "status.reason"), tuple(ways)
