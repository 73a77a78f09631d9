"""What the bot makes of a thread. Every text in it is already redacted."""

import hashlib
from dataclasses import dataclass, field
from typing import Literal

from knowledge.schema import Location, Risk

Outcome = Literal["diagnose", "ask", "silent"]
Language = Literal["en", "zh"]
Author = Literal["pattern", "model"]
Reason = Literal[
    "cause-found",
    "needs-evidence",
    "question-answered",
    "nothing-to-ask",
    "not-support",
    "solved",
    "awaiting-reporter",
    "vulnerability",
    "next-step",  # the diagnosis stands, and these of its steps are left
    "command-mended",
    "still-needed",
    "handed-over",
    "nothing-new",
]

# What people make of a diagnosis. The last two are maintainers'.
Mark = Literal["fixed", "helpful", "unhelpful", "right", "wrong"]

MODEL_PREFIX = "model-"  # of the key of a model's reply, and of the ids of the causes and requests that it words
CERTAIN = 0.9  # from here up, a reply does not say "likely"
KARMADA_KUBECONFIG = "<karmada-kubeconfig>"  # stands in a command when the thread does not show the path


@dataclass(frozen=True)
class Step:
    """`text` is inline Markdown, with every reporter's value inside a code span."""

    text: str
    command: str | None = None
    warning: str | None = None
    where: Location | None = None
    risk: Risk | None = None
    confirm: str | None = None  # how to see that the step worked, in the thread's language
    translation: str | None = None  # in the thread's language, where that is not English
    warning_translation: str | None = None


@dataclass(frozen=True)
class Quote:
    """A line of evidence, as raw text, and where it stood."""

    text: str
    message: int  # index into the thread's messages
    line: int  # from 1; 0 is the title
    file: str | None = None
    origin: Literal["pasted", "attached", "image"] = "pasted"


@dataclass(frozen=True)
class Finding:
    id: str
    title: str
    category: str
    confidence: float
    cause: str
    kind: Literal["cause", "symptom"] = "cause"
    fix: tuple[Step, ...] = ()
    verify: Step | None = None
    evidence: tuple[Quote, ...] = ()
    references: tuple[str, ...] = ()
    translation: str | None = None  # cause and fix in the thread's language, where that is not English
    title_translation: str | None = None
    by: Author = "pattern"


@dataclass(frozen=True)
class Request:
    id: str
    text: str
    why: str
    command: str | None = None
    where: Location | None = None


@dataclass(frozen=True)
class Source:
    """Something of the project's own that a reply links. Its title and quote are raw text."""

    kind: Literal["docs", "release", "thread"]
    title: str  # of a release, its version
    url: str  # empty if nobody knows where it is published
    path: str = ""  # of its file, within the docs folder
    quote: str = ""


@dataclass(frozen=True)
class Suggestion:
    """A pattern that sounds like the report, though nothing shows it to be the cause."""

    id: str
    title: str
    text: str
    url: str = ""


@dataclass(frozen=True)
class Skipped:
    file: str
    reason: str
    partly: bool = False  # some of it was read


@dataclass(frozen=True)
class Verdict:
    thread: str
    outcome: Outcome
    reason: Reason
    explanation: str = ""  # for maintainers: why the bot speaks or keeps silent
    findings: tuple[Finding, ...] = ()  # best first; under `ask`, what is seen and suspected
    requests: tuple[Request, ...] = ()
    answers: tuple[
        str, ...
    ] = ()  # inline Markdown answers to the reporter's questions, and what their last message shows
    secrets: tuple[str, ...] = ()  # kinds of secret that were posted, such as "bootstrap token"
    facts: dict[str, str] = field(default_factory=dict)  # product, versions, install method, ...
    language: Language = "en"
    notes: tuple[str, ...] = ()  # inline Markdown about the files: read from an image, skipped, lacking CRDs
    skipped: tuple[Skipped, ...] = ()
    sources: tuple[Source, ...] = ()  # what the reply links, best first
    suggestions: tuple[Suggestion, ...] = ()
    summary: tuple[str, ...] = ()  # of a hand-over: inline Markdown for the maintainer, one item a line
    by: Author = "pattern"

    @property
    def key(self) -> str:
        """Equal for two verdicts that tell the reporter the same thing, whatever their wording."""
        if self.reason == "handed-over":
            gist = ["handed-over"]
        elif self.reason == "next-step":
            gist = [self.findings[0].id, str(len(self.findings[0].fix)), *self.answers]
        elif self.outcome == "diagnose":
            gist = [self.findings[0].id]
        else:
            gist = [*sorted(request.id for request in self.requests), *self.answers]
            gist += [each.path or each.url for each in self.sources[:1] if self.reason == "question-answered"]
            gist += sorted(each.file for each in self.skipped if not each.partly)  # the reporter thinks it was read
        return (
            MODEL_PREFIX * (self.by == "model")
            + hashlib.sha256("\n".join([self.outcome, *gist]).encode()).hexdigest()[:16]
        )

    news = key  # its name in release 1
