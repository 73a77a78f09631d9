"""What is failing: the component, and its pod and namespace where the thread names them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.evidence.components import Components
from bot.evidence.forms import without_template_words
from bot.evidence.lines import Line
from knowledge.observations import Signal
from knowledge.text_index import TextIndex

_SUFFIX = r"[bcdfghjklmnpqrstvwxz2456789]"  # the alphabet of generated names
_NAMED_PODS = (
    r"\bin pod (?P<pod>[a-z0-9.-]+)_(?P<namespace>[a-z0-9-]+)\(",
    r'(?:Successfully assigned |\bpod=")(?P<namespace>[a-z0-9-]+)/(?P<pod>[a-z0-9.-]+)',
    r"condition on pods/(?P<pod>[a-z0-9.-]+)",
    rf"(?:^|[ `])(?P<pod>[a-z][a-z0-9-]*-{_SUFFIX}{{8,10}}-{_SUFFIX}{{5}})\b",
)
_CRASHED = re.compile(r"CrashLoop|Error|OOMKilled")
_NEVER_STARTED = re.compile(r"Pending|ContainerCreating|PodInitializing|Init:\d|.*Image|(?:Init:)?CreateContainer")
_MAX_PODS = 500


@dataclass(frozen=True)
class Pod:
    name: str
    namespace: str = ""
    component: str = ""
    failing: bool = False
    healthy: bool = False  # neither this nor `failing` for a pod that is only named
    crashed: bool = False
    never_started: bool = False
    described: bool = False


def known_pods(index: TextIndex, signals: Mapping[str, Sequence[Signal]], components: Components) -> list[Pod]:
    """Failing ones first. What is said later about a pod replaces what was said earlier."""
    seen: dict[str, dict[str, str]] = {}
    for source in reversed(_NAMED_PODS):
        for _, (_, match) in zip(range(20), index.find(source), strict=False):
            seen.setdefault(match["pod"], {}).update(match.groupdict())
    for command in signals["command"]:
        if name := _pod_of_command(command.fields):
            seen.setdefault(name, {}).setdefault("namespace", command.fields.get("--namespace", ""))
    for signal in sorted([*signals["pod"], *signals["container"]], key=lambda signal: signal.line):
        if "pod" in signal.fields:
            fields = seen.setdefault(signal.fields["pod"], {})
            if "healthy" not in signal.fields:
                healthy = signal.fields["state"] == "Running" and signal.fields.get("restarts", "0") == "0"
                if healthy and fields.get("described"):
                    continue  # a healthy sidecar says nothing of its neighbour
                fields |= {"status": signal.fields["state"], "healthy": str(healthy).lower(), "described": "true"}
            fields |= signal.fields
    pods = [_pod(name, fields, components) for name, fields in list(seen.items())[-_MAX_PODS:]]
    order = components.start_order
    return sorted(pods, key=lambda pod: (not pod.failing, not pod.described, order(pod.component), not pod.crashed))


def failing_component(
    lines: Sequence[Line],
    pods: Sequence[Pod],
    units: Sequence[Signal],
    sources: Sequence[str],
    components: Components,
    known: Mapping[str, object],
) -> str:
    titled = next((components.named_in(line.text) for line in lines if line.number == 0), "")
    failing = [pod.component for pod in pods if pod.failing]
    stopped = (components.named_in(unit.fields["unit"]) for unit in units if unit.fields["healthy"] == "false")
    failing += sorted(filter(None, stopped), key=components.start_order)
    if titled and (titled in failing or not failing):
        return titled
    if failing:
        return failing[0]
    opening = [line.text for line in lines if line.prose][:12]
    mentioned = map(components.named_in, map(without_template_words, opening))  # a rejoined line still has them
    logged = (source for source in reversed(sources) if source in known)
    return (
        next(logged, "")
        or next((pod.component for pod in pods if pod.component and not pod.healthy), "")
        or next(filter(None, mentioned), "")
    )


def _pod_of_command(command: Mapping[str, str]) -> str:
    if command["program"] != "kubectl":
        return ""
    if command["verb"] == "logs":
        name = re.sub(r"^pods?/", "", command["arguments"].split(" ")[0])
    else:
        name = command["name"] if (command["verb"], command.get("resource")) == ("describe", "pod") else ""
    is_real = re.fullmatch(r"[a-z0-9][a-z0-9.-]*-[a-z0-9]+", name) and not re.search(r"xxx|pod-name", name)
    return name if is_real else ""


def _pod(name: str, fields: Mapping[str, str], components: Components) -> Pod:
    status, namespace = fields.get("status", ""), fields.get("namespace") or ""
    return Pod(
        name=name,
        namespace=namespace,
        component=components.of_pod(name, namespace),
        failing=fields.get("healthy") == "false",
        healthy=fields.get("healthy") == "true",
        crashed=fields.get("restarts", "0") != "0" or bool(_CRASHED.match(status)),
        never_started=bool(_NEVER_STARTED.match(status)),
        described="described" in fields,
    )
