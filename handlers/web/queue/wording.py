"""What the queue's pages say after an action. The address only picks a sentence, so a link cannot write one."""

from collections.abc import Mapping
from dataclasses import dataclass

_DONE = {
    "approve": "Approved. The bot reads the thread once more and posts the reply, unless the thread has moved on.",
    "discard": "Discarded. The bot drafts again only when it has something else to say.",
    "edit": "Saved. The draft still waits for approval.",
    "resolve": "Resolved here; the issue is not closed. It comes back if someone writes in it.",
    "snooze": "Snoozed. It comes back sooner if someone writes in it.",
    "reopen": "Back in the queue.",
    "claim": "Claimed. Nobody is assigned on GitHub.",
    "release": "Released.",
    "mute": "The bot is muted in this thread.",
    "unmute": "The bot may speak in this thread again.",
    "right": "Marked right.",
    "wrong": "Marked wrong. The bot withdraws this diagnosis and is muted in this thread.",
    "import": "The import has begun. Issues appear at about 15 a minute, and the bot comments on none of them.",
}


@dataclass(frozen=True)
class Confirmation:
    text: str
    thread_id: str | None  # if it is about another thread than the one shown


def confirmation(query: Mapping[str, str]) -> Confirmation | None:
    text, about = _DONE.get(query.get("done", "")), query.get("to", "")
    return Confirmation(text, about if about.isdigit() else None) if text else None
