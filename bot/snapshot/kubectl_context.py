"""Points a verdict's commands at the servers that were read. A bare `kubectl` might reach another cluster."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from bot.snapshot.model import Snapshot
from bot.verdict import KARMADA_KUBECONFIG, Request, Step, Verdict

_KUBECTL = re.compile(
    r"(?<![\w/=.-])kubectl(?: --kubeconfig (?P<file>\S+))?(?: --context (?P<context>\S+))? "
    r"(?!karmada |config )(?![^|;)\n]*--(?:context|kubeconfig)\b)"
)
Advice = TypeVar("Advice", Step, Request)


def kubectl(flags: Sequence[str]) -> str:
    quoted = ("~/" + shlex.quote(flag[2:]) if flag.startswith("~/") else shlex.quote(flag) for flag in flags)
    return " ".join(["kubectl", *quoted])


def aimed(verdict: Verdict, snapshot: Snapshot) -> Verdict:
    def flags_for(match: re.Match[str]) -> Sequence[str]:
        file, context = match["file"] or "", match["context"]
        if context == "karmada-host" or not (file or context):
            return snapshot.host_flags
        is_karmada = file == KARMADA_KUBECONFIG or "karmada" in file.rpartition("/")[2]
        return snapshot.karmada_flags if is_karmada else ()  # otherwise it is a member cluster

    def rewrite(match: re.Match[str]) -> str:
        return f"{kubectl(flags)} " if (flags := flags_for(match)) else match[0]

    def aim(advice: Advice) -> Advice:
        return replace(advice, command=advice.command and _KUBECTL.sub(rewrite, advice.command))

    findings = tuple(
        replace(each, fix=tuple(map(aim, each.fix)), verify=each.verify and aim(each.verify))
        for each in verdict.findings
    )
    return replace(verdict, findings=findings, requests=tuple(map(aim, verdict.requests)))
