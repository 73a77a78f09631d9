"""`kubetriage inspect` and `kubetriage collect`, and the report on a snapshot, whether live or from a bundle."""

import os
import re
from collections.abc import Callable
from dataclasses import asdict
from datetime import UTC, datetime
from functools import wraps
from pathlib import Path
from typing import Any, BinaryIO

import click

from bot.errors import InputError
from bot.snapshot.bundle import INDEX, pack, unpack
from bot.snapshot.examination import examine
from bot.snapshot.model import Snapshot
from bot.snapshot.report import report_document, report_markdown
from handlers.cli.options import json_option, library_of, packs_option
from handlers.cli.output import print_json, print_markdown
from handlers.cluster.target import NAMESPACE, Server, Target
from knowledge.base import Knowledge
from knowledge.loader import load_knowledge

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_OPTIONS = (
    click.option("--kubeconfig", type=_FILE, help="Of the cluster. Default: $KUBECONFIG, or ~/.kube/config."),
    click.option("--context", metavar="NAME", help="Default: the current context."),
    click.option("-n", "--namespace", "namespaces", metavar="NAME", multiple=True, help="Repeatable. Default: all."),
    click.option("--karmada-kubeconfig", type=_FILE, help="Of the Karmada API server, to read that too."),
    click.option("--karmada-context", metavar="NAME", help="Of the Karmada API server, in either kubeconfig."),
    click.option("--karmada-version", metavar="VERSION", help="For the CRD check, if the image's tag does not say."),
    click.option(
        "--limit",
        type=click.IntRange(1, 100),
        default=Target.limit,
        show_default=True,
        help="How many unhealthy things of each kind to look at.",
    ),
    click.option(
        "--timeout",
        type=click.IntRange(1),
        default=int(Target.seconds),
        show_default=True,
        help="Seconds after which it stops reading and reports what it has.",
    ),
)


def target_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command receives them as one `target`."""

    @wraps(command)
    def with_target(
        kubeconfig: Path | None,
        context: str | None,
        namespaces: tuple[str, ...],
        karmada_kubeconfig: Path | None,
        karmada_context: str | None,
        karmada_version: str | None,
        limit: int,
        timeout: int,
        **others: Any,
    ) -> None:
        for name in namespaces:
            if not NAMESPACE.fullmatch(name):
                raise click.BadParameter(f"{name!r} is not a namespace's name", param_hint="--namespace")
        if karmada_version and not re.fullmatch(r"v?\d{1,4}\.\d{1,4}(?:\.\d{1,4}(?:-[\w.-]+)?)?", karmada_version):
            raise click.BadParameter("write it as v1.14.0", param_hint="--karmada-version")
        has_karmada = karmada_kubeconfig or karmada_context
        target = Target(
            host=Server(kubeconfig, context),
            karmada=Server(karmada_kubeconfig or kubeconfig, karmada_context) if has_karmada else None,
            karmada_version=karmada_version,
            namespaces=tuple(dict.fromkeys(namespaces)),
            limit=limit,
            seconds=timeout,
        )
        command(target=target, **others)

    decorated: Callable[..., None] = with_target
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


@click.command("inspect")
@target_options
@packs_option
@json_option
def inspect(target: Target, packs: tuple[Path, ...], as_json: bool) -> None:
    """Triage a live cluster. It only reads, and never reads a Secret."""
    from handlers.cluster.survey import take_snapshot  # `--help` loads every command, and need not load the client

    knowledge = load_knowledge(packs)
    print_snapshot(take_snapshot(target), knowledge, "cluster", as_json)


@click.command("collect")
@target_options
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Default: kubetriage-DATE-TIME.tar.gz."
)
@json_option
def collect(target: Target, output: Path | None, as_json: bool) -> None:
    """Write what `inspect` reads as one redacted archive, to attach to an issue."""
    from handlers.cluster.survey import take_snapshot  # `--help` loads every command, and need not load the client

    path = output or Path(f"kubetriage-{datetime.now(UTC):%Y%m%d-%H%M%S}.tar.gz")
    if os.path.lexists(path):
        raise InputError(f"{path} exists already")
    if not path.parent.is_dir():
        raise InputError(f"{path.parent} is not a folder")
    snapshot = take_snapshot(target)
    size = _write(path, pack(snapshot))
    kinds = snapshot.secrets
    if as_json:
        files = [{"name": name, "lines": text.count("\n")} for name, text in snapshot.files.items()]
        subjects, gaps = [each.label for each in snapshot.subjects], [asdict(gap) for gap in snapshot.gaps]
        print_json(
            {"path": str(path), "bytes": size, "files": files, "subjects": subjects, "redacted": kinds, "gaps": gaps}
        )
        return
    _list_contents(snapshot)
    click.echo(f"\nWrote {path} ({size / 1024:,.0f} KiB). Redacted: {', '.join(kinds) or 'nothing found'}.")
    click.echo("It holds names, addresses and log lines. Look through it before you attach it.")


def _write(path: Path, content: bytes) -> int:
    try:
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            return file.write(content)
    except OSError as error:
        raise click.ClickException(f"cannot write {path}: {error.strerror}") from error


def _list_contents(snapshot: Snapshot) -> None:
    lines = [f"{'LINES':>6}  FILE", f"{'':>6}  {INDEX}"]
    lines += (f"{len(text.splitlines()):>6}  {name}" for name, text in snapshot.files.items())
    lines += (f"Not read, {gap.reason}: {gap.what}. {gap.detail}".rstrip() for gap in snapshot.gaps)
    for line in lines:
        click.echo("".join(filter(str.isprintable, line)))


def print_snapshot(snapshot: Snapshot, knowledge: Knowledge, name: str, as_json: bool) -> None:
    results = examine(snapshot, knowledge, library_of(()).advisor(needs=["clusters"]))
    if as_json:
        print_json(report_document(snapshot, results, name))
    else:
        print_markdown(report_markdown(snapshot, results))


def print_if_bundle(stream: BinaryIO, knowledge: Knowledge, name: str, as_json: bool) -> bool:
    """False if it is not an intact archive from `collect`."""
    if snapshot := unpack(stream):
        print_snapshot(snapshot, knowledge, name, as_json)
    return snapshot is not None
