"""Chooses what to ask for: what the most suspects need, less what the thread has already given."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from bot.diagnosis.basics import basic_requests
from bot.diagnosis.case import Case
from bot.diagnosis.ranking import Candidate
from bot.diagnosis.wording import Wording
from bot.verdict import CERTAIN, Request
from knowledge import schema
from knowledge.expressions import expression

MAX_REQUESTS = 3
_LATER_ASK = 0.7  # a pattern lists its requests best first
_LATER_PATTERN = 0.75
_WEAK_PATTERN = 0.35
_POD_EVENT = r"\bWarning \w+ .{0,40}\b(?:kubelet|default-scheduler)\b"
_FAILURE = re.compile(r"\b[EFW]\d{4} |error|fail|fatal|panic|unable|cannot", re.IGNORECASE)
# What systemd says about a unit is not the unit's log.
_ABOUT_A_UNIT = re.compile(
    r"(?:Loaded|Active|Drop-In|Docs|Process|Main PID|Tasks|Memory|CPU|CGroup): |[●×○] |.{0,90}\bsystemd\[\d+\]: "
)


def next_requests(case: Case) -> tuple[Request, ...]:
    names = [*_voted(case), *basic_requests(case)]
    return _distinct(_open_requests(names, case), MAX_REQUESTS)


def confirming_request(case: Case, diagnosis: Candidate) -> tuple[Request, ...]:
    return _distinct(_open_requests(diagnosis.pattern.ask, case), 1) if diagnosis.confidence < CERTAIN else ()


def requests_named_in(text: str, case: Case) -> tuple[Request, ...]:
    """What a maintainer's message asks for, in its order."""
    component = case.evidence.components.named_in(text)
    names = [f"{name}:{component}" if name in ("logs", "describe") else name for name in _named_in(text, case)]
    return _distinct(_open_requests(names, case), 2) or _distinct(_open_requests(names, case, even_if_given=True), 1)


def _named_in(text: str, case: Case) -> list[str]:
    """Where several requests fit the same words, the one that suits this thread is meant, and else the fullest."""
    suitable = {name.partition(":")[0] for name in (*basic_requests(case), "logs", "describe", *_voted(case))}
    is_karmada = case.evidence.facts["product"] == "karmada"
    matches = [
        (wanted.id not in suitable, -len(match[0]), match.span(), wanted.id)
        for wanted in case.knowledge.requests.values()
        if wanted.about and (is_karmada or not wanted.id.startswith("karmada-")) and case.matcher.all(wanted.when)
        if (match := expression(wanted.about).search(text))
    ]
    taken: dict[tuple[int, int], str] = {}
    for *_, (start, end), name in sorted(matches):
        if all(end <= other_start or start >= other_end for other_start, other_end in taken):
            taken[start, end] = name
    return [taken[span] for span in sorted(taken)]


def _voted(case: Case) -> list[str]:
    votes: dict[str, float] = defaultdict(float)
    for place, candidate in enumerate(case.candidates):
        weight = _LATER_PATTERN**place * _WEAK_PATTERN ** (candidate.explained + candidate.pattern.fallback)
        for position, name in enumerate(candidate.pattern.ask):
            votes[_resolved(name, case)] += weight * _LATER_ASK**position
    return sorted(votes, key=lambda name: -votes[name])


def _resolved(name: str, case: Case) -> str:
    request, _, component = name.partition(":")
    if request not in ("logs", "describe"):
        return name
    component = component or case.evidence.facts.get("component", "")
    return f"{'describe' if case.install.never_started(component) else request}:{component}"  # no log before it starts


def _open_requests(names: Iterable[str], case: Case, even_if_given: bool = False) -> Iterator[Request]:
    for name in dict.fromkeys(_resolved(name, case) for name in names):
        kind, _, component = name.partition(":")
        wanted = case.knowledge.requests.get(kind)
        if not wanted or (not even_if_given and (case.matcher.any(wanted.have) or _is_given(kind, component, case))):
            continue
        if context := case.matcher.all(wanted.when):
            pod = case.install.pod_of(component)
            subject = {"subject": component or (pod.name if pod else "")} | (
                {"component": component} if ":" in name else {}
            )
            yield _request(name.rstrip(":"), wanted, {**case.evidence.facts, **context.values, **subject}, case)


def _is_given(kind: str, component: str, case: Case) -> bool:
    evidence, pod = case.evidence, case.install.pod_of(component)
    if kind == "describe":
        # People often paste only the end of it, which does not name the pod.
        excerpt = evidence.seen.lines.last(_POD_EVENT) or any(
            "pod" not in each.fields for each in evidence.signals("container")
        )
        return bool((pod and pod.described) or (excerpt and component == evidence.facts.get("component", "")))
    if kind != "logs":
        return False
    sources = {component or (pod.name if pod else "")} - {""}
    printed = [
        line.text
        for line, source in zip(evidence.lines, evidence.seen.sources, strict=True)
        if source in sources and not _ABOUT_A_UNIT.match(line.text)
    ]
    # A quiet log of a container that crashed is the new container's: the reason is in the previous one.
    return any(map(_FAILURE.search, printed)) or (len(printed) > 2 and not case.install.has_crashed(component))


def _request(name: str, wanted: schema.Request, values: dict[str, str], case: Case) -> Request:
    command = wanted.command
    if isinstance(command, tuple):
        command = next((variant.command for variant in command if case.matcher.all(variant.when)), None)
    wording = Wording(case.install, values)
    text, why = wording.prose(wanted.text), wording.prose(wanted.why)
    if case.language == "zh" and wanted.zh:
        # The English stays, for the maintainers who read the thread later.
        text, why = f"{wording.prose(wanted.zh)}（{text}）", wording.prose(wanted.zh_why or "")
    return Request(name, text, why, wording.command(command) if command else None)


def _distinct(requests: Iterable[Request], most: int) -> tuple[Request, ...]:
    chosen: dict[str, Request] = {}
    for request in requests:
        chosen.setdefault(request.command or request.id, request)
        if len(chosen) == most:
            break
    return tuple(chosen.values())
