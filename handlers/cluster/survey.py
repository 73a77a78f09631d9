"""Takes a redacted snapshot of a target."""

import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from bot.errors import InputError
from bot.jobs.errors import JobError
from bot.redaction import redact
from bot.snapshot.describe import dig
from bot.snapshot.kubectl_context import kubectl
from bot.snapshot.model import Gap, Snapshot, Subject
from handlers.cluster.api import ApiServer, Unread
from handlers.cluster.host import survey_host
from handlers.cluster.karmada import FOLDER, Karmada, is_controller_manager
from handlers.cluster.kubeconfig import load_access
from handlers.cluster.reader import Collected, Reader
from handlers.cluster.resources import MEMBERS, PODS, Listing
from handlers.cluster.target import Server, Target


class ClusterError(JobError):
    """Nothing at all could be read."""


def take_snapshot(target: Target) -> Snapshot:
    """Raises InputError for a bad kubeconfig, and ClusterError."""
    deadline = time.monotonic() + target.seconds
    with ExitStack() as stack:

        def connect(server: Server) -> ApiServer:
            access = load_access(server.kubeconfig, server.context, may_prompt=target.own_files)
            return stack.enter_context(closing(ApiServer(access, deadline)))

        host, karmada = connect(target.host), connect(target.karmada) if target.karmada else None
        if karmada and karmada.address == host.address:
            raise InputError(
                f"the host cluster and the Karmada API server are both {host.address}; name each's context"
            )
        return _survey(target, host, karmada).redacted()


def _survey(target: Target, host: ApiServer, karmada: ApiServer | None) -> Snapshot:
    collected = Collected()
    subjects: list[Subject] = []
    host_reader, pods = None, Listing(PODS)
    host_flags = _flags(target.host, host, target)
    karmada_flags = _flags(target.karmada, karmada, target) if target.karmada and karmada else ()
    if version := _greet(host, "the cluster", collected):
        if not karmada and _serves_karmada(host):
            karmada, karmada_flags, host_flags = host, host_flags, ()
            advice = "This is the Karmada API server. Name it with --karmada-kubeconfig or --karmada-context instead."
            collected.gaps.append(Gap("the host cluster", "skipped", advice))
        else:
            host_reader = Reader(host, target, collected)
            subjects, pods = survey_host(host_reader, version)
    if karmada and _greet(karmada, "the Karmada API server", collected):
        karmada_flags = karmada_flags or ("--context", karmada.access.context)
        reader = Reader(karmada, target, collected, kubectl(karmada_flags), FOLDER)
        subjects += Karmada(reader, host_reader, pods, target.karmada_version).subjects()
    elif not karmada and any(is_controller_manager(row.item) for row in pods.rows):
        advice = "Karmada runs here. Give --karmada-kubeconfig or --karmada-context to read it too."
        collected.gaps.append(Gap("the Karmada API server", "skipped", advice))
    gaps = sorted(set(collected.gaps), key=lambda gap: (gap.reason, gap.what, gap.detail))
    if not collected.checked:
        raise ClusterError(redact(_why_nothing(gaps)))
    return Snapshot(
        taken_at=host.now.isoformat(timespec="seconds"),
        subjects=tuple(subjects),
        gaps=tuple(gaps),
        checked=dict(collected.checked),
        host_flags=host_flags,
        karmada_flags=karmada_flags,
        files=dict(sorted(collected.files.items())),
    )


def _greet(server: ApiServer, name: str, collected: Collected) -> str | None:
    try:
        return server.greet()
    except Unread as error:
        if error.status == 403:  # a hardened server may keep its version to itself
            return "unknown"
        collected.gaps.append(
            Gap(f"{name} at {server.address} (context {server.access.context})", "failed", str(error))
        )
        return None


def _serves_karmada(server: ApiServer) -> bool:
    with suppress(Unread):
        return any(group.get("name") == MEMBERS.group for group in dig(server.document("/apis"), "groups", []))
    return False


def _flags(named: Server, server: ApiServer, target: Target) -> tuple[str, ...]:
    flags: tuple[str, ...] = ()
    if named.kubeconfig and target.own_files:
        path, home = named.kubeconfig.expanduser().absolute(), Path.home()
        flags = ("--kubeconfig", f"~/{path.relative_to(home)}" if path.is_relative_to(home) else str(path))
    return (*flags, "--context", server.access.context) if named.context else flags


def _why_nothing(gaps: list[Gap]) -> str:
    if failed := {gap.detail: gap.what for gap in reversed(gaps) if gap.reason == "failed"}:
        return "; ".join(f"cannot read {what}: {detail}" for detail, what in failed.items())
    refused = ", ".join(gap.what for gap in gaps if gap.reason == "refused")
    return f"these credentials may read nothing; deploy/rbac has the roles. Refused: {refused}"
