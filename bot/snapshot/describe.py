"""Pods, nodes and events as `kubectl describe` prints them, less annotations and most environment values."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from textwrap import indent
from typing import Any

Object = dict[str, Any]
# Any other variable may hold a secret that no redaction could recognise.
_TELLING_VARIABLE = re.compile(r"(?i)(?:https?|no|all)_proxy|KUBERNETES_SERVICE_(?:HOST|PORT)|GO(?:MEMLIMIT|MAXPROCS)")
_BARE_FLAG = re.compile(r"--?\w[\w.-]+")
_STATE_FIELDS = {"reason": "Reason", "message": "Message", "exitCode": "Exit Code", "startedAt": "Started",
                 "finishedAt": "Finished"}  # fmt: skip
_VOLUME_FIELDS = {"claimName": "ClaimName", "secretName": "SecretName", "name": "Name", "path": "Path"}
_NODE_FIELDS = {"kernelVersion": "Kernel Version", "osImage": "OS Image", "architecture": "Architecture",
                "containerRuntimeVersion": "Container Runtime Version",
                "kubeletVersion": "Kubelet Version"}  # fmt: skip
_MAX_EVENTS = 30


def dig(value: Any, path: str, default: Any = None) -> Any:
    """What a dotted path leads to. The API leaves empty fields out, or sends them as null."""
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return default if value is None else value


def condition(item: Object, kind: str) -> Object:
    return next((each for each in dig(item, "status.conditions", []) if each.get("type") == kind), {})


def aligned(rows: Iterable[Sequence[str]], gap: int = 3) -> str:
    table = list(rows)
    widths = [max(map(len, column)) + gap for column in zip(*table, strict=False)]
    return "\n".join("".join(map(str.ljust, row, widths)).rstrip() for row in table)


def describe_pod(pod: Object) -> str:
    owner = next(iter(dig(pod, "metadata.ownerReferences", [])), None)
    node = "/".join(filter(None, [dig(pod, "spec.nodeName"), dig(pod, "status.hostIP")]))
    head = {
        "Name": dig(pod, "metadata.name"),
        "Namespace": dig(pod, "metadata.namespace"),
        "Priority": dig(pod, "spec.priority", 0),
        "Service Account": dig(pod, "spec.serviceAccountName"),
        "Node": node or "<none>",
        "Labels": _pairs(dig(pod, "metadata.labels", {})),
        "Status": "Terminating" if dig(pod, "metadata.deletionTimestamp") else dig(pod, "status.phase"),
        "Finalizers": ", ".join(dig(pod, "metadata.finalizers", [])),
        "Reason": dig(pod, "status.reason"),
        "Message": dig(pod, "status.message"),
        "IP": dig(pod, "status.podIP"),
        "Controlled By": owner and f"{owner['kind']}/{owner['name']}",
    }
    tolerations = (f"{each.get('key', '')}:{each.get('effect', '')}" for each in dig(pod, "spec.tolerations", []))
    tail = {
        "QoS Class": dig(pod, "status.qosClass"),
        "Node-Selectors": _pairs(dig(pod, "spec.nodeSelector", {})),
        "Tolerations": "\n".join(tolerations),
    }
    return _joined(
        _fields(head),
        _section("Init Containers", _containers(pod, "initContainers", "initContainerStatuses")),
        _section("Containers", _containers(pod, "containers", "containerStatuses")),
        _conditions(pod),
        _section("Volumes", map(_volume, dig(pod, "spec.volumes", []))),
        _fields(tail),
    )


def describe_node(node: Object) -> str:
    head = {
        "Name": dig(node, "metadata.name"),
        "Labels": _pairs(dig(node, "metadata.labels", {})),
        "Taints": "\n".join(f"{each['key']}:{each['effect']}" for each in dig(node, "spec.taints", [])) or "<none>",
        "Unschedulable": str(dig(node, "spec.unschedulable", False)).lower(),
    }
    return _joined(
        _fields(head),
        _conditions(node),
        _section("Addresses", [_fields({each["type"]: each["address"] for each in dig(node, "status.addresses", [])})]),
        _section("Allocatable", [_fields(dig(node, "status.allocatable", {}))]),
        _section("System Info", [_labelled(dig(node, "status.nodeInfo", {}), _NODE_FIELDS)]),
        _fields({"PodCIDR": dig(node, "spec.podCIDR")}),
    )


def _containers(pod: Object, specs: str, statuses: str) -> Iterator[str]:
    by_name = {each["name"]: each for each in dig(pod, f"status.{statuses}", [])}
    for spec in dig(pod, f"spec.{specs}", []):
        status = by_name.get(spec["name"], {})
        probes = {kind: spec.get(f"{kind.lower()}Probe") for kind in ("Liveness", "Readiness", "Startup")}
        parts = [
            _fields({"Image": spec.get("image")}),
            _section("Command", _arguments(dig(spec, "command", []))),
            _section("Args", _arguments(dig(spec, "args", []))),
            _state("State", dig(status, "state", {})),
            _state("Last State", dig(status, "lastState", {})),
            _fields({"Ready": status.get("ready"), "Restart Count": status.get("restartCount")}),
            _section("Limits", [_fields(dig(spec, "resources.limits", {}))]),
            _section("Requests", [_fields(dig(spec, "resources.requests", {}))]),
            _fields({kind: _probe(probe) for kind, probe in probes.items() if probe}),
            _section("Environment", map(_variable, dig(spec, "env", []))),
            _section("Mounts", (f"{each['mountPath']} from {each['name']}" for each in dig(spec, "volumeMounts", []))),
        ]
        yield _section(spec["name"], parts)


def _arguments(words: Iterable[str]) -> list[str]:
    """Unlike kubectl, a flag shares its line with its value, so that redaction can tell what the value is."""
    lines: list[str] = []
    for word in words:
        if lines and _BARE_FLAG.fullmatch(lines[-1]) and not word.startswith("--"):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _state(title: str, state: Object) -> str:
    return _joined(
        *(f"{title}:  {name.title()}\n{indent(_labelled(about, _STATE_FIELDS), '  ')}" for name, about in state.items())
    ).rstrip()


def _probe(probe: Object) -> str:
    if get := probe.get("httpGet"):
        action = (
            f"http-get {get.get('scheme', 'http').lower()}://{get.get('host', '')}:{get['port']}{get.get('path', '')}"
        )
    elif "exec" in probe:
        action = f"exec [{' '.join(dig(probe, 'exec.command', []))}]"
    else:
        action = f"tcp-socket :{dig(probe, 'tcpSocket.port')}" if "tcpSocket" in probe else "grpc"
    return (
        f"{action} delay={probe.get('initialDelaySeconds', 0)}s timeout={probe.get('timeoutSeconds')}s "
        f"period={probe.get('periodSeconds')}s #success={probe.get('successThreshold')} "
        f"#failure={probe.get('failureThreshold')}"
    )


def _variable(variable: Object) -> str:
    shown = _TELLING_VARIABLE.fullmatch(variable["name"]) and variable.get("value")
    return f"{variable['name']}:  {shown or '<omitted>'}"


def _volume(volume: Object) -> str:
    kind, source = next(((key, value) for key, value in volume.items() if key != "name"), ("emptyDir", {}))
    return _section(volume["name"], [f"Type:  {kind[0].upper()}{kind[1:]}", _labelled(source, _VOLUME_FIELDS)])


def _conditions(item: Object) -> str:
    """Unlike kubectl, with a pod's reasons too: they outlast its events."""
    columns = ("type", "status", "reason", "message")
    rows = [[dig(each, column, "") for column in columns] for each in dig(item, "status.conditions", [])]
    return _section("Conditions", [aligned([[column.title() for column in columns], *rows], gap=2)] if rows else [])


def _labelled(source: Object, labels: Mapping[str, str]) -> str:
    return _fields({label: dig(source, key) for key, label in labels.items()})


def _fields(values: Mapping[str, object]) -> str:
    present = {f"{name}:": str(value).strip() for name, value in values.items() if value not in (None, "")}
    width = max(map(len, present), default=0) + 2
    return "\n".join(name.ljust(width) + text.replace("\n", "\n" + " " * width) for name, text in present.items())


def _section(title: str, parts: Iterable[str]) -> str:
    body = _joined(*parts)
    return body and f"{title}:\n{indent(body, '  ')}"


def _pairs(mapping: Mapping[str, str]) -> str:
    return "\n".join(f"{key}={value}" for key, value in mapping.items()) or "<none>"


def _joined(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def moment(timestamp: str | None) -> datetime:
    return datetime.fromisoformat(timestamp) if timestamp else datetime.fromtimestamp(0, UTC)


def last_seen(event: Object) -> datetime:
    """Old and new recorders fill in different fields."""
    paths = ("series.lastObservedTime", "lastTimestamp", "eventTime", "metadata.creationTimestamp")
    return moment(next(filter(None, (dig(event, path) for path in paths)), None))


def events_section(events: Sequence[Object], now: datetime) -> str:
    if not events:
        return "Events:  <none>"
    rows = [["Type", "Reason", "Age", "From", "Message"], ["----", "------", "----", "----", "-------"]]
    for event in sorted(events, key=lambda each: (last_seen(each), dig(each, "metadata.name")))[-_MAX_EVENTS:]:
        age = _age(last_seen(event), now)
        if (count := dig(event, "series.count") or dig(event, "count", 1)) > 1:
            age += f" (x{count} over {_age(moment(event.get('firstTimestamp') or event.get('eventTime')), now)})"
        source = dig(event, "source.component") or dig(event, "reportingComponent", "")
        rows.append([dig(event, "type", ""), dig(event, "reason", ""), age, source, dig(event, "message", "").strip()])
    return "Events:\n" + indent(aligned(rows, gap=2), "  ")


def _age(then: datetime, now: datetime) -> str:
    seconds = max(0, int((now - then).total_seconds()))
    unit, size = next(each for each in (("d", 86400), ("h", 3600), ("m", 60), ("s", 0)) if seconds >= 2 * each[1])
    return f"{seconds // (size or 1)}{unit}"
