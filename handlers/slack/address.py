"""Where a thread is, and Slack's timestamps, which also identify messages."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal

AUDIENCE = "slack"  # of every thread: one about a repository is not for that repository's readers
THREAD_JOB = "slack"
ISSUE_URL = re.compile(r"https?://[^/\s]+/[^/\s]+/[^/\s]+/(?:issues|pull)/\S*")


@dataclass(frozen=True)
class ThreadAddress:
    channel: str
    ts: str  # of its first message

    @property
    def key(self) -> str:
        return f"{THREAD_JOB}:{self.channel}/{self.ts}"

    @classmethod
    def parse(cls, text: str) -> "ThreadAddress":
        channel, _, ts = text.removeprefix(f"{THREAD_JOB}:").partition("/")
        return cls(channel, ts)

    def link(self, workspace_url: str, ts: str | None = None) -> str:
        """To the thread, or to one of its messages."""
        link = f"{workspace_url.rstrip('/')}/archives/{self.channel}/p{(ts or self.ts).replace('.', '')}"
        return link if ts in (None, self.ts) else f"{link}?thread_ts={self.ts}"


def is_direct(channel: str) -> bool:
    return channel.startswith("D")


def moment(ts: str) -> datetime:
    return datetime.fromtimestamp(float(ts), UTC)


def shifted(ts: str, seconds: int) -> str:
    return f"{Decimal(ts) + seconds:017.6f}"
