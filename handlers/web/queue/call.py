"""One request by a known viewer, as a page's function gets it, and what the page says after an action."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from aiohttp import web

from bot.errors import InputError
from bot.queue import review
from bot.store import repositories
from bot.store.database import Database
from bot.store.threads import StoredThread
from handlers.web import pages
from handlers.web.queue.gate import Viewer
from handlers.web.refusal import RefusalError
from knowledge.live import LiveKnowledge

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
class Call:
    viewer: Viewer
    values: Mapping[str, str]  # of the query, and over them of the form
    database: Database
    knowledge: LiveKnowledge
    is_demo: bool

    def number(self, name: str, default: int | None = None) -> int:
        given = self.values.get(name) or str(default)
        if not re.fullmatch(r"[0-9]{1,9}", given):
            raise InputError(f"`{name}` must be a whole number")
        return int(given)

    def thread(self, name: str = "id") -> StoredThread:
        thread_id = self.number(name)
        with self.database.reading() as connection:
            try:
                return review.find(connection, thread_id, self.viewer.scope)
            except InputError as error:
                raise RefusalError(404, str(error)) from error

    def repositories(self) -> list[repositories.StoredRepository]:
        with self.database.reading() as connection:
            return [each for each in repositories.every(connection) if self.viewer.scope.allows(each.name)]

    def page(self, template: str, status: int = 200, **values: Any) -> web.Response:
        html = pages.render(f"queue/{template}", viewer=self.viewer, is_demo=self.is_demo, link=link, **values)
        return pages.response(html, status)


def link(path: str, **query: object) -> str:
    given = urlencode({name: value for name, value in query.items() if value})
    return f"{path}?{given}" if given else path


def redirect(address: str) -> web.Response:
    return web.Response(status=303, headers={"Location": address, "Cache-Control": "no-store"})


@dataclass(frozen=True)
class Confirmation:
    text: str
    thread_id: str | None  # if it is about another thread than the one shown


def confirmation(query: Mapping[str, str]) -> Confirmation | None:
    """The address only picks a sentence, so a link cannot write one."""
    text, about = _DONE.get(query.get("done", "")), query.get("to", "")
    return Confirmation(text, about if about.isdigit() else None) if text else None
