"""Runs every reader over a thread."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from bot.evidence.calls import find_calls
from bot.evidence.cidrs import find_overlaps
from bot.evidence.commands import find_commands
from bot.evidence.components import Components
from bot.evidence.crd_bundles import find_lacking_crds
from bot.evidence.describe import find_containers
from bot.evidence.failing_component import Pod, failing_component, known_pods
from bot.evidence.known_messages import known_messages
from bot.evidence.line_kinds import LOG_RECORD
from bot.evidence.lines import Line, Passage
from bot.evidence.manifests import find_manifests
from bot.evidence.passages import evidence_passages
from bot.evidence.platform_facts import platform_facts, product_of
from bot.evidence.policy_checks import find_selector_misses, find_unknown_clusters
from bot.evidence.stages import Stages, stages_of
from bot.evidence.subject import Namespaces, namespaces_of
from bot.evidence.systemd import find_units
from bot.evidence.tables import find_pods, find_rows
from bot.evidence.wrapping import rejoined
from bot.interruption import checkpoint
from bot.thread import Thread
from knowledge.base import Knowledge
from knowledge.observations import Observations, Signal
from knowledge.schema import Product
from knowledge.text_index import TextIndex
from knowledge.vocabulary import KUBERNETES

_BARE_VERSION = re.compile(r"(?i)(?:version is |version: ?|版本是? ?:? ?)?`?v?(\d{1,2}\.\d+\.\d+)(?:\+\w+)?`?\.?")
_ATTEMPT = re.compile(r"(?i)(?:\b(?:tried(?! to\b)|already (?:did|ran|gave))\b|试[了过]|尝试)(?:[^.。!?]|\.\S){0,160}")
_ARCHIVED = re.compile(r"(?:(?<=\.zip|\.tgz|\.tar)|(?<=\.gz))/.*")
_MAX_FILES = 20
_FILE_LINK = r"\[([^\]]+\.(?:log|txt|zip|gz|tgz|tar|ya?ml|json))\]\(https?://"


@dataclass(frozen=True)
class Evidence:
    lines: Sequence[Line]
    seen: Observations
    pods: Sequence[Pod]
    components: Components
    headings: Sequence[str]
    stages: Stages
    namespaces: Namespaces
    product: Product

    @property
    def facts(self) -> Mapping[str, str]:
        return self.seen.facts

    def signals(self, name: str) -> Sequence[Signal]:
        return self.seen.signals.get(name, ())


def extract(thread: Thread, knowledge: Knowledge) -> Evidence:
    read = evidence_passages(thread)
    lines, passages, parts = _laid_out(read)
    index = TextIndex([line.text for line in lines], knowledge.shortlist.prefilter)
    for position in list(known_messages(lines, index, knowledge.shortlist)):
        lines[position] = replace(lines[position], prose=False)
    products = list(knowledge.products.values())
    product = product_of(thread.repo, lines, index, products)
    components = Components(knowledge.components.values(), product.id)

    signals = _parsed(lines, passages, index)
    signals["pod"] = [_placed(row, signals["command"], components) for row in signals["pod"]]
    pods = known_pods(index, signals, components)
    sources = components.sources(lines, index, passages, signals["command"])
    component = failing_component(lines, pods, signals["unit"], sources, components, knowledge.components)
    for position, line in enumerate(lines):
        if not sources[position] and LOG_RECORD.search(line.text, 0, 120):
            sources[position] = component
    for position, joined in parts.items():
        sources[position] = sources[joined.start]
    signals["call"] = list(find_calls(index, sources))

    facts: dict[str, str] = {}
    seen = Observations(index, [line.prose for line in lines], sources, parts, passages, facts, signals)
    facts |= platform_facts(thread.repo, product, products, seen.flattened, signals["command"])
    if (answered := _bare_version(lines)) and (
        product is not KUBERNETES or facts.get("project") in ("kubernetes", "kubeadm")
    ):
        facts.setdefault(f"{product.id}_version", answered)
    signals["crds-lacking"] = list(find_lacking_crds(lines, facts.get("karmada_version", "")))
    namespaces = namespaces_of(lines, signals, product)
    facts |= _subject_facts(component, pods, signals, namespaces) | _posted_facts(thread, read, index)
    headings = [heading for passage in read for heading in passage.headings]
    told = (each.lines for each in read if each.lines and each.lines[0].number and not each.lines[0].file)
    return Evidence(lines, seen, pods, components, headings, stages_of(told), namespaces, product)


def _laid_out(read: Iterable[Passage]) -> tuple[list[Line], list[range], dict[int, range]]:
    """Rejoined lines go before their message's own, so that a match on a real line takes precedence."""
    lines: list[Line] = []
    passages, parts = [], {}
    for passage in read:
        joined = list(rejoined(passage.lines))
        start = len(lines) + len(joined)
        for line, run in joined:
            parts[len(lines)] = range(start + run.start, start + run.stop)
            lines.append(line)
        lines += passage.lines
        if passage.lines:
            passages.append(range(start, len(lines)))
    return lines, passages, parts


def _parsed(lines: Sequence[Line], passages: Sequence[range], index: TextIndex) -> dict[str, list[Signal]]:
    signals: dict[str, list[Signal]] = defaultdict(list)
    manifests = find_manifests(lines, passages)
    for passage in passages:
        checkpoint()
        for reader in (find_commands, find_pods, find_rows, find_containers, find_units):
            for signal in reader(lines, passage):
                signals[signal.name].append(signal)
    signals["object"] = [manifest.signal() for manifest in manifests]
    signals["selector-miss"] = list(find_selector_misses(manifests))
    signals["unknown-cluster"] = list(find_unknown_clusters(manifests, signals["row"]))
    signals["cidr-overlap"] = list(find_overlaps(index))
    return signals


def _placed(row: Signal, commands: Sequence[Signal], components: Components) -> Signal:
    """A table without a namespace column is of the namespace in the command above it."""
    above = next((command.fields for command in reversed(commands) if command.line < row.line), {})
    namespace = row.fields.get("namespace") or (above.get("--namespace", "") if above.get("verb") == "get" else "")
    component = components.of_pod(row.fields["pod"], namespace)
    return replace(row, fields={**row.fields, "namespace": namespace, "component": component})


def _bare_version(lines: Sequence[Line]) -> str | None:
    """A version by itself, as a follow-up or under a template's plain "Version" heading, is the product's."""
    short = (line for line in reversed(lines) if (line.message or line.section == "version") and len(line.text) < 40)
    answers = (_BARE_VERSION.fullmatch(line.text) for line in short)
    return next((f"v{answer[1]}" for answer in answers if answer), None)


def _subject_facts(
    component: str, pods: Sequence[Pod], signals: Mapping[str, Sequence[Signal]], namespaces: Namespaces
) -> dict[str, str]:
    pod = next((pod for pod in pods if pod.component == component), Pod(""))
    commands = [command.fields for command in reversed(signals["command"])]
    joined = (each["arguments"] for each in commands if each["program"] == "karmadactl" and "join" in each["verb"])
    unready = (
        row.fields["name"] for row in signals["row"] if "mode" in row.fields and row.fields.get("ready") != "True"
    )
    facts = {
        "component": component,
        "pod": pod.name,
        "namespace": namespaces.stated
        if pod.namespace and not (pod.failing or pod.healthy) and namespaces.stated
        else pod.namespace or namespaces.workload,
        "member": next(unready, "") or next((name for name in joined if re.fullmatch(r"[a-z0-9-]+", name)), ""),
    }
    return {name: value for name, value in facts.items() if value}


def _posted_facts(thread: Thread, read: Sequence[Passage], index: TextIndex) -> dict[str, str]:
    own = (file for message in thread.messages if message.role == "reporter" for file in message.attachments)
    attached = [_ARCHIVED.sub("", file.name) for file in own][-_MAX_FILES:]
    counts = {
        "screenshots": sum(passage.images for passage in read),
        "output": sum(not line.prose for passage in read for line in passage.lines),
    }
    files = ", ".join(dict.fromkeys([*attached, *(match[1] for _, match in index.find(_FILE_LINK))]))
    attempts = (_ATTEMPT.search(line.text) for passage in read for line in passage.lines if line.prose)
    tried = " / ".join(attempt[0].strip() for attempt in islice(filter(None, attempts), 3))
    return {name: str(value) for name, value in {**counts, "files": files, "tried": tried}.items() if value}
