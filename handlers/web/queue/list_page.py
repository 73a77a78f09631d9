"""The queue itself, as a page and as JSON."""

from dataclasses import asdict
from typing import Any, get_args

from aiohttp import web

from bot.errors import InputError
from bot.queue import review
from bot.store import listing, summaries
from handlers.github.importing import USUAL_CLOSED, request_import
from handlers.web.queue.call import Call, link, redirect
from handlers.web.queue.confirmations import confirmation
from handlers.web.refusal import RefusalError
from knowledge.schema import Category

PAGE_SIZE = 40
MAX_ITEMS = 200


def show(call: Call) -> web.Response:
    wanted, scope = call.filter(resolved=True), call.viewer.scope
    with call.database.reading() as connection:
        page = listing.page(connection, scope, wanted, PAGE_SIZE, call.values.get("after"))
        files = summaries.of_threads(connection, [thread.id for thread in page.threads])
        counts = listing.counts(connection, scope, wanted)
    return call.page(
        "list.html",
        wanted=wanted,
        filters=asdict(call.filter()),
        page=page,
        summaries=files,
        counts=counts,
        most_counted=listing.MAX_COUNTED,
        after=call.values.get("after", ""),
        repositories=call.repositories(),
        categories=sorted(get_args(Category)),
        done=confirmation(call),
    )


def document(call: Call) -> dict[str, Any]:
    if not 1 <= (limit := call.number("limit", 50)) <= MAX_ITEMS:
        raise InputError(f"`limit` must be from 1 to {MAX_ITEMS}")
    with call.database.reading() as connection:
        page = listing.page(connection, call.viewer.scope, call.filter(), limit, call.values.get("after"))
        return {"items": [review.item(connection, thread) for thread in page.threads], "next": page.next}


def import_issues(call: Call) -> web.Response:
    name = call.values.get("repository", "")
    if call.is_demo or name not in (each.name for each in call.repositories()):
        raise RefusalError(404, "you maintain no such repository here")
    with call.database.transaction() as connection:
        request_import(connection, name, USUAL_CLOSED)
    return redirect(link("./", repository=name, done="import"))
