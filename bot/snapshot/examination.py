"""Triages each subject on its own evidence, so that one failure can neither hide nor colour another."""

import re
from dataclasses import dataclass, replace

from bot.snapshot.kubectl_context import aimed
from bot.snapshot.model import Snapshot, Subject
from bot.thread import Attachment, Message, Thread
from bot.triage import Advisor, no_advisor, triage
from bot.verdict import Request, Verdict
from knowledge.base import Knowledge

_READING = re.compile(r"kubectl ((?:logs|describe \w+) \S+ -n \S+|get (?:pods -A|nodes) -o wide)(?: --\S+)*")


@dataclass(frozen=True)
class Result:
    subject: Subject
    verdict: Verdict


def examine(snapshot: Snapshot, knowledge: Knowledge, advisor: Advisor = no_advisor) -> list[Result]:
    """Diagnoses come first. Otherwise the subjects keep their order."""
    results = [Result(subject, _verdict(subject, snapshot, knowledge, advisor)) for subject in snapshot.subjects]
    return sorted(results, key=lambda result: result.verdict.outcome != "diagnose")


def _verdict(subject: Subject, snapshot: Snapshot, knowledge: Knowledge, advisor: Advisor) -> Verdict:
    files = tuple(Attachment(name, text=snapshot.files[name]) for name in subject.files)
    thread = Thread("", (Message("reporter", "", attachments=files),), name=subject.label)
    verdict = triage(thread, knowledge, summoned=True, advisor=advisor)
    requests = tuple(request for request in verdict.requests if _leads_further(request, snapshot))
    # Nothing was posted, so there is no secret to rotate.
    return aimed(replace(verdict, secrets=(), requests=requests), snapshot)


def _leads_further(request: Request, snapshot: Snapshot) -> bool:
    """A cluster has no story to tell, and what the snapshot holds need not be fetched again."""
    if not request.command:
        return False
    reading = _READING.fullmatch(request.command)
    return not (reading and any(text.startswith(f"$ kubectl {reading[1]}") for text in snapshot.files.values()))
