"""What a page says after an action. The address only picks a sentence, so a link cannot write one."""

from dataclasses import dataclass

from bot.queue import actions
from bot.store import action_log, drafts
from bot.store.threads import StoredThread
from handlers.web.queue.call import Call

_DONE = {
    "approve": "Approved. The bot reads the thread once more and posts the reply, unless the thread has moved on.",
    "discard": "Discarded. The bot drafts again only when it has something else to say.",
    "edit": "Saved. The draft still waits for approval.",
    "reply": "Sent. The bot posts your reply, and then leaves the thread to you.",
    "resolve": "Resolved here; the issue is not closed. It comes back if someone writes in it.",
    "snooze": "Snoozed. It comes back sooner if someone writes in it.",
    "reopen": "Back in the queue.",
    "claim": "Claimed. Nobody is assigned on GitHub.",
    "release": "Released.",
    "mute": "The bot is muted in this thread.",
    "unmute": "The bot may speak in this thread again.",
    "right": "Marked right.",
    "wrong": "Marked wrong. The bot withdraws this diagnosis and is muted in this thread.",
    "unmark": "The mark is taken back.",
    "undo": "Undone.",
    "import": "The import has begun. Issues appear at about 15 a minute, and the bot comments on none of them.",
}


@dataclass(frozen=True)
class Confirmation:
    verb: str
    text: str
    thread: StoredThread | None = None
    is_elsewhere: bool = False  # it is about another thread than the one shown
    undo: int | None = None  # the action


def confirmation(call: Call, verb: str = "") -> Confirmation | None:
    verb = verb or call.values.get("done", "")
    if verb not in _DONE:
        return None
    if not (name := next((name for name in ("to", "id") if name in call.values), None)):
        return Confirmation(verb, _DONE[verb])
    thread = call.thread(name)
    with call.database.reading() as connection:
        log = action_log.of_thread(connection, thread.id)
        undoable = actions.undoable(log, drafts.latest(connection, thread.id))
    own = (each.id for each in log if (each.verb, each.author) == (verb, call.viewer.login) and each.id in undoable)
    return Confirmation(verb, _DONE[verb], thread, name == "to", next(own, None))
