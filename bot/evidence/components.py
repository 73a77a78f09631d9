"""Which component a word names, a pod belongs to, or a log line comes from."""

import re
from collections.abc import Iterable, Mapping, Sequence

from bot.evidence.line_kinds import LOG_RECORD
from bot.evidence.lines import Line
from knowledge.expressions import expression
from knowledge.observations import Signal
from knowledge.schema import Component
from knowledge.text_index import TextIndex
from knowledge.vocabulary import PLAIN_RUNS

_LAST = 100
_JOURNAL_UNIT = re.compile(r"([a-z][\w.-]{1,60})\[\d+\]: |\d\d:\d\d:\d\d \S+ ([a-z][\w-]{1,60}): ")


class Components:
    def __init__(self, components: Iterable[Component], product: str) -> None:
        """In a thread about a product, a word such as "the scheduler" means that product's."""
        wanted = (component for component in components if component.runs in (product, *PLAIN_RUNS))
        self._components = sorted(wanted, key=lambda component: (component.runs in PLAIN_RUNS, component.id))
        self._start_order = {each.id: each.start_order for each in self._components if each.start_order}

    def start_order(self, name: str) -> int:
        """A component that others depend on is the one to look at first."""
        return self._start_order.get(name, _LAST)

    def named_in(self, text: str) -> str:
        """The first that is named; of two names that start together, the longer."""
        matches = ((expression(component.names).search(text), component.id) for component in self._components)
        found = [(match.start(), -len(match[0]), order, name) for order, (match, name) in enumerate(matches) if match]
        return min(found)[-1] if found else ""

    def of_pod(self, pod: str, namespace: str = "") -> str:
        candidates = (each for each in self._components if namespace != "kube-system" or each.runs in PLAIN_RUNS)
        return next((each.id for each in candidates if each.pods and expression(each.pods).search(pod)), "")

    def sources(
        self, lines: Sequence[Line], index: TextIndex, passages: Sequence[range], commands: Sequence[Signal]
    ) -> list[str]:
        """For each line of output: the journal's unit, the command or sentence above it, or what its block prints."""
        telling = {
            position: component.id
            for component in reversed(self._components)
            if component.prints
            for position, _ in index.find(component.prints)
        }
        ran = {command.line: command.fields for command in commands}
        sources = [""] * len(lines)
        for passage in passages:
            for introduction, block in _blocks(lines, passage, ran):
                commanded = self._of_command(ran[introduction]) if introduction in ran else ""
                commanded = commanded or self._of_file(lines[block[0]].source)
                source = commanded or next((telling[position] for position in block if position in telling), "")
                if not source and introduction is not None and introduction not in ran:
                    has_log = any(LOG_RECORD.search(lines[position].text, 0, 120) for position in block)
                    source = self.named_in(lines[introduction].text[-200:]) if has_log else ""
                units: dict[str, str] = {}
                for position in block:
                    unit = _JOURNAL_UNIT.search(lines[position].text, 0, 140)
                    name = unit and (unit[1] or unit[2])
                    if name and name not in units:
                        units[name] = self.named_in(name)
                    sources[position] = (name and units[name]) or source
        return sources

    def _of_file(self, source: str) -> str:
        namespace, slash, name = source.rpartition("/")
        if slash:
            return self.of_pod(name, namespace) or name
        return name if any(component.id == name for component in self._components) else ""

    def _of_command(self, command: Mapping[str, str]) -> str:
        if command.get("verb") == "logs":
            target = command["arguments"].split(" ")[0].split("/")[-1]
            known = self.of_pod(target, command.get("--namespace", "")) or self.named_in(command["text"][8:])
            return known or target
        if command["program"] in ("journalctl", "systemctl"):
            return self.named_in(command["text"])
        return command["program"]


def _blocks(
    lines: Sequence[Line], passage: range, ran: Mapping[int, Mapping[str, str]]
) -> Iterable[tuple[int | None, list[int]]]:
    introduction: int | None = None
    block: list[int] = []
    log_commands = {at for at in passage if at in ran and _prints_a_log(ran[at])}
    for position in passage:
        # A log's first line may read like a sentence, and does not take the place of the command that printed it.
        awaits_output = not block and introduction not in log_commands
        if position in ran or (lines[position].prose and (awaits_output or lines[position].text.endswith(":"))):
            if block:
                yield introduction, block
            introduction, block = position, []
        elif not lines[position].prose:
            block.append(position)
    if block:
        yield introduction, block


def _prints_a_log(command: Mapping[str, str]) -> bool:
    return command.get("verb") == "logs" or command["program"] == "journalctl"
