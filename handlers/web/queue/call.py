"""One request by a known viewer, as a page's function gets it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlencode

from aiohttp import web

from bot.errors import InputError
from bot.queue import review
from bot.store import repositories
from bot.store.database import Database
from bot.store.listing import Filter
from bot.store.threads import StoredThread
from handlers.web import pages
from handlers.web.queue.gate import Viewer
from handlers.web.refusal import RefusalError
from knowledge.live import LiveKnowledge

ME = "me"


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

    def filter(self, *, resolved: bool = False) -> Filter:
        """Links say `claimed=me`, so that they can be shared. A query needs that `resolved` to the viewer."""
        wanted = Filter.parse(self.values)
        return replace(wanted, claimed=self.viewer.login) if resolved and wanted.claimed == ME else wanted

    def title_of(self, pattern: str) -> str:
        """The id, for a pattern of a repository's own or one that no longer exists."""
        knowledge = self.knowledge.current()
        known = knowledge.patterns.get(knowledge.current_id(pattern))
        return known.title if known else pattern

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
