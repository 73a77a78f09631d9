"""Chooses what to ask for: what the most suspects need, less what the thread has already given."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from bot.diagnosis.basics import basic_requests, product_essentials, varied
from bot.diagnosis.case import Case
from bot.diagnosis.ranking import Candidate
from bot.diagnosis.wording import Wording
from bot.verdict import CERTAIN, Request, Step
from knowledge import schema
from knowledge.expressions import expression
from knowledge.matcher import Hit, Matcher

MAX_REQUESTS = 3
_CONSIDERED = 8
_LATER_ASK = 0.7  # a pattern lists its requests best first
_LATER_PATTERN = 0.75
_WEAK_PATTERN = 0.35
_POD_EVENT = r"\bWarning \w+ .{0,40}\b(?:kubelet|default-scheduler)\b"
_FAILURE = re.compile(r"\b[EFW]\d{4} |error|fail|fatal|panic|unable|cannot", re.IGNORECASE)
# What systemd says about a unit is not the unit's log.
_ABOUT_A_UNIT = re.compile(
    r"(?:Loaded|Active|Drop-In|Docs|Process|Main PID|Tasks|Memory|CPU|CGroup): |[●×○] |.{0,90}\bsystemd\[\d+\]: "
)


def next_requests(case: Case, first: Iterable[str] = ()) -> tuple[Request, ...]:
    wanted = [*first, *voted(case)]
    names = [*wanted[:1], *product_essentials(case), *wanted[1:], *basic_requests(case)]
    considered = {each.id: each for each in distinct(open_requests(names, case), _CONSIDERED)}
    return tuple(considered[name] for name in varied(list(considered))[:MAX_REQUESTS])


def confirming_request(case: Case, diagnosis: Candidate, steps: Iterable[Step] = ()) -> tuple[Request, ...]:
    """One request that would settle a likely cause, and that its own steps do not make already."""
    commands = {step.command for step in steps} - {None}
    requests = (each for each in open_requests(diagnosis.pattern.ask, case) if each.command not in commands)
    return distinct(requests, 1) if diagnosis.confidence < CERTAIN else ()


def request_of(name: str, case: Case) -> Request | None:
    """As it is worded for this thread, whether or not it has been answered. None if it does not apply here."""
    return next(open_requests([name], case, even_if_given=True), None)


def is_answered_by(name: str, case: Case, matcher: Matcher, since: int = 0) -> Hit | None:
    """The evidence that gives what a request asks for, as far as `matcher` sees it from message `since` on."""
    kind, _, component = name.partition(":")
    wanted = case.knowledge.requests.get(kind)
    if wanted and (hit := matcher.any(wanted.have)):
        return hit
    lines = _given_lines(kind, component, case, since, matcher.hidden)
    return None if lines is None else Hit(tuple(lines))


def requests_named_in(text: str, case: Case) -> tuple[Request, ...]:
    """What a maintainer's message asks for, in its order."""
    component = case.evidence.components.named_in(text)
    names = [f"{name}:{component}" if name in ("logs", "describe") else name for name in _named_in(text, case)]
    return distinct(open_requests(names, case), 2) or distinct(open_requests(names, case, even_if_given=True), 1)


def _named_in(text: str, case: Case) -> list[str]:
    """Where several requests fit the same words, the one that suits this thread is meant, and else the fullest."""
    suitable = {name.partition(":")[0] for name in (*basic_requests(case), "logs", "describe", *voted(case))}
    is_karmada = case.evidence.facts["product"] == "karmada"
    matches = [
        (wanted.id not in suitable, -len(match[0]), wanted.id not in case.evidence.product.ask, match.span(), wanted.id)
        for wanted in case.knowledge.requests.values()
        if wanted.about and (is_karmada or not wanted.id.startswith("karmada-")) and case.matcher.all(wanted.when)
        if (match := expression(wanted.about).search(text))
    ]
    taken: dict[tuple[int, int], str] = {}
    for *_, (start, end), name in sorted(matches):
        if all(end <= other_start or start >= other_end for other_start, other_end in taken):
            taken[start, end] = name
    return [taken[span] for span in sorted(taken)]


def voted(case: Case, since: int = 0) -> list[str]:
    """What the symptoms and suspects that rest on a message from `since` on ask for."""
    votes: dict[str, float] = defaultdict(float)
    for place, candidate in enumerate(each for each in case.candidates if each.turn[1] >= since):
        weight = _LATER_PATTERN**place * _WEAK_PATTERN ** (candidate.explained + candidate.pattern.fallback)
        for position, name in enumerate(candidate.pattern.ask):
            votes[resolved(name, case)] += weight * _LATER_ASK**position
    return sorted(votes, key=lambda name: -votes[name])


def resolved(name: str, case: Case) -> str:
    request, _, component = name.partition(":")
    if request not in ("logs", "describe"):
        return name
    component = component or case.evidence.facts.get("component", "")
    return f"{'describe' if case.install.never_started(component) else request}:{component}"  # no log before it starts


def open_requests(names: Iterable[str], case: Case, even_if_given: bool = False) -> Iterator[Request]:
    current = case.current
    for name in dict.fromkeys(resolved(name, case) for name in names):
        kind, _, component = name.partition(":")
        wanted = case.knowledge.requests.get(kind)
        if not wanted or (not even_if_given and is_answered_by(name, case, current, case.current_from)):
            continue
        if context := case.matcher.all(wanted.when):
            pod = case.install.pod_of(component)
            subject = {"subject": component or (pod.name if pod else "")} | (
                {"component": component} if ":" in name else {}
            )
            yield _request(name.rstrip(":"), wanted, {**case.evidence.facts, **context.values, **subject}, case)


def _given_lines(kind: str, component: str, case: Case, since: int, hidden: Collection[int]) -> list[int] | None:
    """Where a component's log or description stands, if the thread has it."""
    if kind not in ("logs", "describe"):
        return None
    evidence, pod = case.evidence, case.install.pod_of(component)

    def visible(positions: Iterable[int]) -> list[int]:
        return [at for at in positions if evidence.lines[at].message >= since and at not in hidden]

    if kind == "describe":
        # People often paste only the end of it, which does not name the pod.
        names = {pod.name} if pod else set()
        names |= {""} if component == evidence.facts.get("component", "") else set()
        described = [each.line for each in evidence.signals("container") if each.fields.get("pod", "") in names]
        events = [at for at, _ in evidence.seen.lines.find(_POD_EVENT)] if "" in names else []
        return visible([*described, *events]) or None
    sources = {component or (pod.name if pod else "")} - {""}
    own = visible(at for at, source in enumerate(evidence.seen.sources) if source in sources)
    printed = [at for at in own if not _ABOUT_A_UNIT.match(evidence.lines[at].text)]
    failing = [at for at in printed if _FAILURE.search(evidence.lines[at].text)]
    # A quiet log of a container that crashed is the new container's: the reason is in the previous one.
    return failing[-1:] or (printed[-1:] if len(printed) > 2 and not case.install.has_crashed(component) else None)


def _request(name: str, wanted: schema.Request, values: dict[str, str], case: Case) -> Request:
    command = wanted.command
    if isinstance(command, tuple):
        command = next((variant.command for variant in command if case.matcher.all(variant.when)), None)
    wording = Wording(case.install, values)
    text, why = wording.prose(wanted.text), wording.prose(wanted.why)
    if case.language == "zh" and wanted.zh:
        # The English stays, for the maintainers who read the thread later.
        text, why = f"{wording.prose(wanted.zh)}（{text}）", wording.prose(wanted.zh_why or "")
    return Request(name, text, why, wording.command(command or "") or None, wording.location(command, wanted.where))


def distinct(requests: Iterable[Request], most: int) -> tuple[Request, ...]:
    chosen: dict[str, Request] = {}
    for request in requests:
        chosen.setdefault(request.command or request.id, request)
        if len(chosen) == most:
            break
    return tuple(chosen.values())
