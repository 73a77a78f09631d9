"""Surveys the Karmada API server: CRDs, aggregated APIs, member clusters, bindings, templates and Works."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.snapshot.describe import Object, condition, dig, moment
from bot.snapshot.model import Subject
from handlers.cluster.bindings import SYNC_FAILED, is_suspended, standing_warnings, trouble
from handlers.cluster.objects import folder_of, object_subject, unavailable_apis
from handlers.cluster.pod_health import STARTING, troubled_containers
from handlers.cluster.reader import Reader, grouped, log_arguments
from handlers.cluster.resources import BINDINGS, CRDS, MEMBERS, TEMPLATES, WORKS, Listing, Resource, Row
from knowledge.releases import karmada_releases
from knowledge.versions import numbers

FOLDER = "_karmada/"
_VERSION_FILE = f"{FOLDER}version.txt"
_OLDEST_CHECKED = "v1.0.0"
_MAX_CONTROLLERS = 3
_MEMBER_LINES = 20
_CLAIMED_WITHIN = timedelta(seconds=10)
_NEVER_PROPAGATED = re.compile(r"karmada-(?:system|cluster|es-.*)|kube-.*")  # reserved, or skipped by default
_NAME = "karmada-controller-manager"
_VERSION = r"(v?\d+\.\d+\.\d+(?:-[\w.-]+)?)"
_IN_IMAGE = re.compile(rf":{_VERSION}(?:@|$)")
_IN_LOG = re.compile(rf'{_NAME} version.{{0,40}}GitVersion:\\?"{_VERSION}')


class Karmada:
    def __init__(self, reader: Reader, host: Reader | None, pods: Listing, version: str | None) -> None:
        """The host cluster, where it could be read, supplies the version and the controller manager's log."""
        self._reader = reader
        self._host = host
        self._logs: list[tuple[Row, str]] = []
        self._background: list[str] = []
        if host:
            controllers = [row for row in pods.rows if is_controller_manager(row.item)][:_MAX_CONTROLLERS]
            self._logs = [(row, _controller_log(host, row)) for row in controllers]
            calm = [row for row in controllers if not troubled_containers(row.item, host.now)]
            self._background += host.excerpt(f"{FOLDER}controller-manager.txt", pods, (calm or controllers)[:1])
        self._version = version or running_version(self._logs)
        reader.collected.files[_VERSION_FILE] = f"Karmada version: {self._version or 'unknown'}\n"
        self._background.append(_VERSION_FILE)

    def subjects(self) -> list[Subject]:
        reader = self._reader
        subjects = [*self._missing_crds(), *unavailable_apis(reader, self._background)]
        members = reader.survey(MEMBERS, lambda member: bool(self._member_trouble(member)))
        roster = list(filter(None, [reader.overview(members)]))
        troubled = [row for row in members.rows if row.item]
        subjects += reader.study("member clusters", troubled, partial(self._member, members))
        listings, covered = [], set()
        for resource in BINDINGS:
            unsynced = self._unsynced(resource)
            listing = reader.survey(resource, partial(self._is_of_interest, unsynced))
            kept = [row for row in listing.rows if row.item]
            stuck = [row for row in kept if trouble(row.item, reader.now) or (row.namespace, row.name) in unsynced]
            covered |= {link for row in kept for link in _links(resource, row)}
            subjects += reader.study(resource.plural, grouped(stuck, _failure), partial(self._binding, listing, roster))
            listings.append(listing)
        if listings[0].complete:  # a binding that was not seen is not missing
            subjects += self._unbound_templates({(row.namespace, row.name) for row in listings[0].rows})
        if reader.scope.namespaces:  # Works live in the members' namespaces, and their bindings speak for them
            return subjects
        return subjects + self._works(covered)

    def _missing_crds(self) -> Iterator[Subject]:
        listing = self._reader.survey(CRDS)
        if not listing.complete:  # what was not seen is not missing
            return
        if not self._version:
            self._reader.skip(f"the check for CRDs newer than {_OLDEST_CHECKED}", "Give --karmada-version.")
        needed = karmada_releases().needed_crds(self._version or _OLDEST_CHECKED)
        missing = [kind for kind, name in needed.items() if not listing.named(name)]
        table = self._reader.file(
            "crds.txt", "get crds", listing.table([r for r in listing.rows if r.name in needed.values()])
        )
        if missing:
            verdict = f"kubetriage: CRDs that this Karmada needs are not installed: {', '.join(missing)}\n"
            self._reader.collected.files[f"{FOLDER}crds-missing.txt"] = verdict
            files = (*self._background, table, f"{FOLDER}crds-missing.txt")
            yield Subject("CRDs", "of Karmada", "", f"{len(missing)} missing", files)

    def _member(self, members: Listing, row: Row) -> Subject:
        """The condition says only that it is not reachable. The controller's log says why."""
        events, status = self._warnings(row), self._member_trouble(row.item)
        subject = object_subject(self._reader, members, row, status, self._background, events)
        mention = re.compile(rf"(?<![\w.-]){re.escape(row.name)}(?![\w-]|\.\w)")
        for pod, log in self._logs:
            lines = [line for line in log.splitlines() if mention.search(line)][-_MEMBER_LINES:]
            if lines and self._host:
                name = f"{FOLDER}{folder_of(members, row)}/logs-{pod.name}.txt"
                arguments = f"{log_arguments(pod, dig(controller_container(pod.item), 'name'))} | grep -w {row.name}"
                subject = replace(subject, files=(*subject.files, self._host.file(name, arguments, "\n".join(lines))))
        return subject

    def _unsynced(self, resource: Resource) -> set[tuple[str, str]]:
        """Bindings whose Works could not be written. Only an event says so; the conditions stay as they were."""
        scope, kind = self._reader.scope, "ResourceBinding" if resource.namespaced else "ClusterResourceBinding"
        if not resource.namespaced and not scope.cluster_scoped:
            return set()
        namespaces = (scope.namespaces or [""]) if resource.namespaced else ["default"]
        events = (each for space in namespaces for each in self._reader.events(space, kind=kind, reason=SYNC_FAILED))
        return {(dig(each, "involvedObject.namespace", ""), dig(each, "involvedObject.name", "")) for each in events}

    def _is_of_interest(self, unsynced: set[tuple[str, str]], binding: Object) -> bool:
        place = dig(binding, "metadata.namespace", ""), dig(binding, "metadata.name")
        return bool(trouble(binding, self._reader.now)) or is_suspended(binding) or place in unsynced

    def _binding(self, bindings: Listing, roster: list[str], group: list[Row]) -> Subject | None:
        row, status = group[0], trouble(group[0].item, self._reader.now)
        events = standing_warnings(self._events(row))
        if not status and not any(event.get("reason") == SYNC_FAILED for event in events):
            return None  # it has been synced since
        background = [_VERSION_FILE, *roster * (status == "Not scheduled")]
        return object_subject(self._reader, bindings, row, status or "Not synced", background, events, len(group) - 1)

    def _unbound_templates(self, bindings: set[tuple[str, str]]) -> list[Subject]:
        def is_unbound(kind: str, template: Object) -> bool:
            metadata = dig(template, "metadata", {})
            namespace = metadata.get("namespace", "")
            return not (
                (namespace, f"{metadata.get('name')}-{kind}") in bindings
                or _NEVER_PROPAGATED.fullmatch(namespace)
                or metadata.get("ownerReferences")
                or metadata.get("deletionTimestamp")
                or self._reader.now - moment(metadata.get("creationTimestamp")) < _CLAIMED_WITHIN
            )

        subjects = []
        for resource in TEMPLATES:
            listing = self._reader.survey(resource, partial(is_unbound, resource.plural.removesuffix("s")))
            unbound = [row for row in listing.rows if row.item]
            subjects += self._reader.study(f"{resource.plural} in Karmada", unbound, partial(self._template, listing))
        return subjects

    def _template(self, listing: Listing, row: Row) -> Subject:
        marks = [*dig(row.item, "metadata.labels", {}), *dig(row.item, "metadata.annotations", {})]
        if any("propagationpolicy.karmada.io/" in mark for mark in marks):
            events = standing_warnings(self._events(row))
            return object_subject(self._reader, listing, row, "No binding", self._background, events)
        subject = object_subject(self._reader, listing, row, "No policy", [_VERSION_FILE])
        name = f"{FOLDER}{folder_of(listing, row)}/no-policy.txt"
        self._reader.collected.files[name] = f"kubetriage: no policy has claimed {subject.label} in Karmada\n"
        return replace(subject, files=(*subject.files, name))

    def _works(self, covered: set[tuple[str, ...]]) -> list[Subject]:
        """Those that no failing or suspended binding accounts for, such as a namespace's."""
        works = self._reader.survey(WORKS)
        failed = [row for row in works.rows if row.cells.get("APPLIED") == "False" and covered.isdisjoint(_owners(row))]

        def look(row: Row) -> Subject:
            return object_subject(self._reader, works, row, "Not applied", [_VERSION_FILE], self._warnings(row))

        return self._reader.study("works", failed, look)

    def _events(self, row: Row) -> list[Object]:
        return self._reader.events(row.namespace or "default", uid=dig(row.item, "metadata.uid"))

    def _warnings(self, row: Row) -> list[Object]:
        return [event for event in self._events(row) if event.get("type") == "Warning"]

    def _member_trouble(self, member: Object) -> str:
        if dig(member, "metadata.deletionTimestamp"):
            return "Being deleted"
        if ready := condition(member, "Ready"):
            return "" if ready.get("status") == "True" else ready.get("reason", "not ready")
        return "no status" if self._reader.now - moment(dig(member, "metadata.creationTimestamp")) > STARTING else ""


def _controller_log(host: Reader, pod: Row) -> str:
    has_started = dig(pod.item, "status.phase") == "Running"
    return host.log(pod, dig(controller_container(pod.item), "name")) if has_started else ""


def _links(resource: Resource, binding: Row) -> Iterator[tuple[str, ...]]:
    """How a Work may name this binding: by an id from v1.8, and before that only by its name."""
    prefix = f"{resource.plural.removesuffix('s')}.karmada.io"
    yield prefix, binding.namespace, binding.name
    if permanent_id := dig(binding.item, "metadata.labels", {}).get(f"{prefix}/permanent-id"):
        yield prefix, permanent_id


def _owners(work: Row) -> Iterator[tuple[str, ...]]:
    marks = dig(work.item, "metadata.labels", {}) | dig(work.item, "metadata.annotations", {})
    for prefix in ("resourcebinding.karmada.io", "clusterresourcebinding.karmada.io"):
        yield prefix, marks.get(f"{prefix}/namespace", ""), marks.get(f"{prefix}/name", "")
        yield prefix, marks.get(f"{prefix}/permanent-id", "")


def _failure(binding: Row) -> object:
    """One lost member can fail a thousand bindings in the same words. One with no words has only its own events."""
    messages = tuple(each.get("appliedMessage") for each in dig(binding.item, "status.aggregatedStatus", []))
    scheduled = condition(binding.item, "Scheduled")
    if scheduled.get("status") == "True" and not any(messages):
        return binding.namespace, binding.name
    return binding.namespace, scheduled.get("message"), messages


def controller_container(pod: Object) -> Object | None:
    """Found by its program, since each installer names and labels the pod differently."""
    for container in dig(pod, "spec.containers", []):
        if _NAME in " ".join([dig(container, "image", ""), *dig(container, "command", [])[:1]]):
            found: Object = container
            return found
    return None


def is_controller_manager(pod: Object) -> bool:
    return controller_container(pod) is not None


def running_version(logs: list[tuple[Row, str]]) -> str | None:
    """Of several, the oldest: what it needs, all of them need."""
    images = (dig(controller_container(pod.item), "image", "") for pod, _ in logs)
    found = (_IN_IMAGE.search(image) or _IN_LOG.search(log) for image, (_, log) in zip(images, logs, strict=True))
    versions = [f"v{match[1].removeprefix('v')}" for match in found if match]
    return min((each for each in versions if numbers(each) != (0, 0, 0)), key=numbers, default=None)
