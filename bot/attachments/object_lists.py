"""Rewrites what is wrong in a dump's JSON pods, events and nodes the way kubectl prints it, which patterns know."""

import json
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from bot.attachments.excerpt import Numbered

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
            described = [" ".join(line.split())[:_MAX_LINE_LENGTH] for line in self._describe(json.loads(text))]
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
    yield f"Name: {name} Namespace: {namespace} Node: {pod['spec'].get('nodeName', '<none>')}"
    if "message" in status:
        yield f"Message: {status['message']}"
    for condition in status.get("conditions", []):
        if condition.get("reason") == "Unschedulable":
            yield f"Warning FailedScheduling <unknown> default-scheduler {condition.get('message', '')}"
    for container in unready:
        yield f"{container['name']}: Image: {container.get('image') or '<none>'}"
        yield from _state("State", container.get("state", {}))
        yield from _state("Last State", container.get("lastState", {}))
        yield f"Restart Count: {container.get('restartCount', 0)}"


def _state(label: str, state: Any) -> Iterator[str]:
    for name, details in state.items():
        yield f"{label}: {name.title()}"
        for key, heading in (("reason", "Reason"), ("message", "Message"), ("exitCode", "Exit Code")):
            if key in details:
                yield f"{heading}: {details[key]}"


def _event(event: Any) -> Iterator[str]:
    if event["type"] == "Warning":
        reporter = event.get("source", {}).get("component") or event.get("reportingComponent", "")
        yield f"Warning {event['reason']} <unknown> {reporter} {event['message']}"


def _node(node: Any) -> Iterator[str]:
    for condition in node["status"]["conditions"]:
        if (condition["status"] == "True") != (condition["type"] == "Ready"):
            yield " ".join(condition.get(key, "") for key in ("type", "status", "reason", "message"))
    yield f"Kubernetes version: {node['status']['nodeInfo']['kubeletVersion']}"


DESCRIBERS: dict[str, Callable[[Any], Iterator[str]]] = {"Pod": _pod, "Event": _event, "Node": _node}
