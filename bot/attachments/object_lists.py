"""Rewrites what is wrong in a dump's JSON pods, events and nodes the way kubectl prints it, which patterns know."""

import json
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from bot.attachments.excerpt import Numbered
from bot.snapshot.describe import describe_node, describe_pod

_ITEM_START, _ITEM_END = " " * 8 + "{", " " * 8 + "}"
_MAX_ITEM_LINES = 20_000
_MAX_LINES = 1_000
_MAX_LINE_LENGTH = 2_000


class ObjectList:
    """Reads one item at a time, by kubectl's indentation. Each line is cited as the item's first."""

    def __init__(self, kind: str) -> None:
        self._describe = DESCRIBERS[kind]
        self._item: list[str] = []
        self._start = 0
        self._lines: deque[Numbered] = deque(maxlen=_MAX_LINES)

    def add(self, first_number: int, lines: list[str]) -> None:
        for number, line in enumerate(lines, first_number):
            if line == _ITEM_START:
                self._item, self._start = [line], number
            elif self._item and line.startswith(_ITEM_END):
                self._finish("".join([*self._item, "}"]))
                self._item = []
            elif 0 < len(self._item) < _MAX_ITEM_LINES:
                self._item.append(line)

    def lines(self) -> list[Numbered]:
        return list(self._lines)

    def _finish(self, text: str) -> None:
        # An item that was edited by hand, or has a line that was cut, is left out.
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            described = [line.replace("\n", " ")[:_MAX_LINE_LENGTH] for line in self._describe(json.loads(text))]
            self._lines += ((self._start, line) for line in described)


def _pod(pod: Any) -> Iterator[str]:
    name, namespace, status = pod["metadata"]["name"], pod["metadata"]["namespace"], pod["status"]
    containers = status.get("containerStatuses", [])
    ready = sum(bool(each.get("ready")) for each in containers)
    if status["phase"] == "Succeeded" or (status["phase"] == "Running" and ready == len(containers)):
        return
    unready = [each for each in [*status.get("initContainerStatuses", []), *containers] if not each.get("ready")]
    reasons = (state.get("reason") for each in unready for state in each.get("state", {}).values())
    reason = status.get("reason") or next(filter(None, reasons), status["phase"])
    restarts = sum(each.get("restartCount", 0) for each in containers)
    yield f"{namespace} {name} {ready}/{len(pod['spec']['containers'])} {reason} {restarts}"
    troubles = [each for each in status.get("conditions", []) if each.get("reason") == "Unschedulable"]
    yield from (f"Warning FailedScheduling <unknown> default-scheduler {each.get('message', '')}" for each in troubles)
    # Of the spec, only what names the trouble: a dump may hold hundreds of pods.
    specs = [{"name": each["name"], "image": each.get("image")} for each in unready]
    spec = {"nodeName": pod["spec"].get("nodeName"), "containers": specs}
    status = status | {"containerStatuses": unready, "conditions": []}
    yield from describe_pod({"metadata": {"name": name, "namespace": namespace}, "spec": spec, "status": status}).split(
        "\n"
    )


def _event(event: Any) -> Iterator[str]:
    if event["type"] == "Warning":
        reporter = event.get("source", {}).get("component") or event.get("reportingComponent", "")
        yield f"Warning {event['reason']} <unknown> {reporter} {event['message']}"


def _node(node: Any) -> Iterator[str]:
    status = node["status"]
    troubles = [each for each in status["conditions"] if (each["status"] == "True") != (each["type"] == "Ready")]
    yield from describe_node({"status": {"conditions": troubles}}).split("\n") if troubles else ()
    yield f"Kubernetes version: {status['nodeInfo']['kubeletVersion']}"


DESCRIBERS: dict[str, Callable[[Any], Iterator[str]]] = {"Pod": _pod, "Event": _event, "Node": _node}
