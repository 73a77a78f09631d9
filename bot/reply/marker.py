"""What a posted reply says, hidden in the reply itself. It lets a thread hold its own state, without a database."""

from dataclasses import dataclass
from typing import Literal, get_args

import msgspec

from bot.verdict import MODEL_PREFIX, Author, Reason, Verdict

ReplyKind = Literal["ask", "diagnose", "security", "unchanged", "answer", "reminder", "handover"]
Kind = ReplyKind | Literal["help", "explain", "secret", "maintainer"]
ReplyState = Literal["standing", "outdated", "wrong"]

_KINDS: dict[Reason, ReplyKind] = {
    "vulnerability": "security",
    "question-answered": "answer",
    "still-needed": "reminder",
    "handed-over": "handover",
}


class Marker(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: Kind
    key: str = msgspec.field(default="", name="news")  # equal for replies that say the same
    pattern: str | None = None
    category: str | None = None
    state: ReplyState = "standing"
    digest: str = ""  # of the reply as the platform shows it
    requests: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()  # the kinds that the reply warns of

    @classmethod
    def of(cls, verdict: Verdict) -> "Marker":
        requests = tuple(request.id for request in verdict.requests)
        if verdict.outcome == "diagnose":
            best = verdict.findings[0]
            return cls("diagnose", verdict.key, best.id, best.category, requests=requests, secrets=verdict.secrets)
        return cls(_KINDS.get(verdict.reason, "ask"), verdict.key, requests=requests, secrets=verdict.secrets)

    @property
    def by(self) -> Author:
        return "model" if self.key.startswith(MODEL_PREFIX) else "pattern"

    @property
    def is_reply(self) -> bool:
        """False for a notice, which answers a command or warns of a secret, and for a maintainer's own words."""
        return self.kind in get_args(ReplyKind)


@dataclass(frozen=True)
class Said:
    """A reply in its place in the thread."""

    marker: Marker
    after: int = 0  # the index of the last message that does not come later
    id: str | None = None
