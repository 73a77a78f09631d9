"""Keeps what is wrong in a list of objects, as JSON or YAML. Pods, events and nodes come out as kubectl prints them."""

import json
import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from bot.attachments.excerpt import Numbered
from bot.snapshot.describe import describe_node, describe_pod
from knowledge.yaml_reader import Document, YamlError

_LIST = re.compile(
    r'(?:(?:---|\{| *"?(?:apiVersion|kind|metadata|resourceVersion)"?:.*| *\},)\n){0,9} *(?:"?items"?:|\[\n +\{\n)'
)
_FIRST_ITEM = re.compile(r"( +)\{$|( *)- ")
# Most items are healthy, and YAML is slow to parse.
_MAY_MATTER = re.compile(
    r"""ready"?: false|waiting"?:|Warning|Pending|Failed|nodeInfo|status"?: ["']?(?:False|Unknown)"""
)
# An item may not name its kind, so each is known by a field that only it has.
_SIGNS = {
    "Event": re.compile(r'involvedObject"?:|regarding"?:'),
    "Node": re.compile(r'nodeInfo"?:'),
    "Pod": re.compile(r'(?:qosClass|containerStatuses)"?:|Unschedulable'),
}
_GOOD_CONDITION = re.compile(r"Ready|Available|Progressing|Scheduled|Applied|FullyApplied|Established")
_MAX_ITEM_LINES = 20_000
_MAX_LINES = 3_000
_MAX_LINE_LENGTH = 2_000


def is_object_list(first_lines: list[str]) -> bool:
    return _LIST.match("\n".join(line[:200] for line in first_lines[:12]) + "\n") is not None


class ObjectList:
    """Reads one item at a time, by its indentation. Each line of a description is cited as the item's first."""

    def __init__(self, kind: str = "") -> None:
        self._kind = kind  # of the items, if the list says
        self.is_all_described = False  # it has items, and all are pods, events or nodes
        self._others = 0
        self._opening = ""  # how the line that starts an item begins
        self._item: list[str] = []
        self._start = 0
        self._lines: deque[Numbered] = deque(maxlen=_MAX_LINES)

    def add(self, first_number: int, lines: list[str]) -> None:
        for number, line in enumerate(lines, first_number):
            if not self._opening and (first := _FIRST_ITEM.match(line)):
                self._opening = first[0]
            if self._opening and line.startswith(self._opening):
                self._finish()
                self._item, self._start = [line], number
            elif self._item and line[: len(self._opening)].strip():
                self._item += ["}"] * self._opening.endswith("{")
                self._finish()
            elif 0 < len(self._item) < _MAX_ITEM_LINES:
                self._item.append(line)

    def lines(self) -> list[Numbered]:
        self._finish()
        return list(self._lines)

    def _finish(self) -> None:
        lines, self._item = self._item, []
        if not lines:
            return
        text = "\n".join(lines)
        describe = DESCRIBERS.get(self._kind or next((kind for kind, sign in _SIGNS.items() if sign.search(text)), ""))
        self._others += describe is None
        self.is_all_described = not self._others
        if not _MAY_MATTER.search(text):
            return
        # An item that was edited by hand, or has a line that was cut, is left out.
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError, YamlError):
            is_json = self._opening.endswith("{")
            item = json.loads(text) if is_json else Document("", text, "typed", lenient=True).value[0]
            if describe:
                described = [line.replace("\n", " ")[:_MAX_LINE_LENGTH] for line in describe(item)]
                self._lines += ((self._start, line) for line in described)
            elif any(map(_is_unmet, item["status"]["conditions"])):
                # Without its dash, it is a document of its own.
                whole = lines if is_json else [line[len(self._opening) :] for line in lines]
                self._lines += enumerate((line[:_MAX_LINE_LENGTH] for line in whole), self._start)


def _is_unmet(condition: Any) -> bool:
    return condition["status"] != "True" and _GOOD_CONDITION.fullmatch(condition["type"]) is not None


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
