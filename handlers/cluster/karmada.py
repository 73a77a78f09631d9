"""Surveys the Karmada API server: CRDs, aggregated APIs, member clusters, bindings and Works."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.snapshot.describe import Object, condition, dig, moment
from bot.snapshot.model import Subject
from handlers.cluster.objects import folder_of, object_subject, unavailable_apis
from handlers.cluster.pod_health import STARTING, troubled_containers
from handlers.cluster.reader import Reader, grouped, log_arguments
from handlers.cluster.resources import BINDINGS, CRDS, MEMBERS, WORKS, Listing, Row
from knowledge.releases import karmada_releases
from knowledge.versions import numbers

FOLDER = "_karmada/"
_VERSION_FILE = f"{FOLDER}version.txt"
_OLDEST_CHECKED = "v1.0.0"
_MAX_CONTROLLERS = 3
_MEMBER_LINES = 20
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
        members = reader.survey(MEMBERS, lambda member: self._is_failing(member, "Ready"))
        roster = list(filter(None, [reader.overview(members)]))
        unready = [row for row in members.rows if row.item]
        subjects += reader.study("member clusters", unready, partial(self._member, members))
        covered = set()
        for resource in BINDINGS:
            bindings = reader.survey(resource, lambda binding: bool(self._binding_trouble(binding)))
            stuck = [row for row in bindings.rows if row.item]
            covered |= {dig(row.item, "metadata.labels", {}).get(_id_label(resource.plural)) for row in stuck}
            subjects += reader.study(
                resource.plural, grouped(stuck, _failure), partial(self._binding, bindings, roster)
            )
        if reader.scope.namespaces:  # Works live in the members' namespaces, and their bindings speak for them
            return subjects
        return subjects + self._works(covered - {None})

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
        events = self._warnings(row, "default")
        status = condition(row.item, "Ready").get("reason", "no status")
        subject = object_subject(self._reader, members, row, status, self._background, events)
        mention = re.compile(rf"(?<![\w.-]){re.escape(row.name)}(?![\w-]|\.\w)")
        for pod, log in self._logs:
            lines = [line for line in log.splitlines() if mention.search(line)][-_MEMBER_LINES:]
            if lines and self._host:
                name = f"{FOLDER}{folder_of(members, row)}/logs-{pod.name}.txt"
                arguments = f"{log_arguments(pod, dig(controller_container(pod.item), 'name'))} | grep -w {row.name}"
                subject = replace(subject, files=(*subject.files, self._host.file(name, arguments, "\n".join(lines))))
        return subject

    def _binding(self, bindings: Listing, roster: list[str], group: list[Row]) -> Subject:
        """Its conditions hold the latest error, so its events could only add older ones."""
        row, status = group[0], self._binding_trouble(group[0].item)
        # The controller's pod is left out, or its namespace would be taken for the workload's.
        background = [_VERSION_FILE, *roster * (status == "Not scheduled")]
        return object_subject(self._reader, bindings, row, status, background, alike=len(group) - 1)

    def _works(self, covered: set[str | None]) -> list[Subject]:
        """Those that no failing binding accounts for, such as a namespace's."""
        works = self._reader.survey(WORKS)
        labels = [_id_label(resource.plural) for resource in BINDINGS]
        failed = [
            row
            for row in works.rows
            if row.cells.get("APPLIED") == "False"
            and covered.isdisjoint(map(dig(row.item, "metadata.labels", {}).get, labels))
        ]

        def look(row: Row) -> Subject:
            return object_subject(self._reader, works, row, "Not applied", [_VERSION_FILE], self._warnings(row))

        return self._reader.study("works", failed, look)

    def _warnings(self, row: Row, namespace: str = "") -> list[Object]:
        events = self._reader.events(row.namespace or namespace, uid=dig(row.item, "metadata.uid"))
        return [event for event in events if event.get("type") == "Warning"]

    def _binding_trouble(self, binding: Object) -> str:
        # A dependency's binding follows the bindings that require it, and is never scheduled itself.
        is_scheduled_itself = not dig(binding, "spec.requiredBy") and not dig(binding, "spec.suspension.scheduling")
        if is_scheduled_itself and self._is_failing(binding, "Scheduled"):
            return "Not scheduled"
        unapplied = condition(binding, "FullyApplied").get("status") == "False" and dig(binding, "spec.clusters")
        return "Not applied" if unapplied else ""

    def _is_failing(self, item: Object, kind: str) -> bool:
        if found := condition(item, kind):
            return found.get("status") != "True"
        return self._reader.now - moment(dig(item, "metadata.creationTimestamp")) > STARTING


def _controller_log(host: Reader, pod: Row) -> str:
    has_started = dig(pod.item, "status.phase") == "Running"
    return host.log(pod, dig(controller_container(pod.item), "name")) if has_started else ""


def _id_label(plural: str) -> str:
    return f"{plural.removesuffix('s')}.karmada.io/permanent-id"


def _failure(binding: Row) -> object:
    """One lost member can fail a thousand bindings in the same words."""
    messages = [each.get("appliedMessage") for each in dig(binding.item, "status.aggregatedStatus", [])]
    return binding.namespace, condition(binding.item, "Scheduled").get("message"), tuple(messages)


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
