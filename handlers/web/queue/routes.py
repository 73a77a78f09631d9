"""Every route that shows or changes a stored thread, each behind the same checks."""

import asyncio
import codecs
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import TypeVar

from aiohttp import web

from bot.errors import InputError
from bot.jobs.errors import JobError
from bot.store import lanes
from bot.store.database import Database
from handlers.queue_csv import csv_chunks
from handlers.settings import Settings
from handlers.web import api, pages, submissions
from handlers.web.queue import insights_page, learning_pages, list_page, thread_page
from handlers.web.queue.call import Call
from handlers.web.queue.gate import SCRIPT, Gate
from handlers.web.queue.sign_in import SignIn
from handlers.web.refusal import RefusalError
from knowledge.live import LiveKnowledge

_Result = TypeVar("_Result")
_View = Callable[[Call], web.StreamResponse]

_VIEWS: tuple[tuple[str, str, _View], ...] = (
    ("GET", "/", list_page.show),
    ("POST", "/import", list_page.import_issues),
    ("GET", "/thread", thread_page.show),
    ("POST", "/thread", thread_page.act),
    ("POST", "/preview", thread_page.preview),
    ("GET", "/learn", learning_pages.show_groups),
    ("GET", "/pattern", learning_pages.start_pattern),
    ("POST", "/pattern", learning_pages.work_on_pattern),
    ("GET", "/insights", insights_page.show),
)
_CSV_HEADERS = {
    "Content-Type": "text/csv; charset=utf-8",
    "Content-Disposition": 'attachment; filename="queue.csv"',
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
}


class QueueRoutes:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        knowledge: LiveKnowledge,
        wake: Callable[[], None],
        *,
        is_demo: bool = False,
    ) -> None:
        self._api_token = settings.api_token
        self._database = database
        self._wake = wake
        self._gate = Gate(settings, database, is_demo=is_demo)
        self._script_call = Call(SCRIPT, {}, database, knowledge, is_demo)
        self.sign_in = SignIn(self._gate, database, settings.queue.public_url)
        self._threads = ThreadPoolExecutor(4, thread_name_prefix="queue")  # not those that acknowledge deliveries

    def attach(self, app: web.Application) -> None:
        pages.add_static_files(app)
        for method, path, view in _VIEWS:
            app.router.add_route(method, path, partial(self._for_viewers, view))
        app.router.add_get("/queue.csv", partial(self._for_viewers, None), allow_head=False)
        app.router.add_post("/sign-out", partial(self._for_viewers, self.sign_in.end))
        app.router.add_get("/sign-in", partial(self._for_anyone, self.sign_in.begin), allow_head=False)
        app.router.add_get("/signed-in", partial(self._for_anyone, self.sign_in.return_from_github), allow_head=False)
        api.add_route(app, "GET", "/api/queue", self._for_scripts, self._api_token)
        app.on_cleanup.append(self._close)

    async def _for_anyone(self, view: Callable[[web.Request], web.Response], request: web.Request) -> web.Response:
        return await self._run(view, request)

    async def _for_scripts(self, request: web.Request) -> web.Response:
        await self._run(lanes.wake_snoozed, self._database)
        return api.response(await self._run(list_page.document, replace(self._script_call, values=request.query)))

    async def _for_viewers(self, view: _View | None, request: web.Request) -> web.StreamResponse:
        """Without a `view`, the answer is the queue as CSV."""
        form: Mapping[str, str] = {}
        try:
            form = await submissions.read_fields(request) if request.method == "POST" else {}
            if not (call := await self._admitted(request, form)):
                if form.get("body"):
                    return _problem("you are signed out: sign in again in another tab, and go back", 403, form)
                return self.sign_in.ask(request)
            await self._run(lanes.wake_snoozed, self._database)
            response = await (self._run(view, call) if view else self._stream_csv(request, call))
        except RefusalError as refusal:
            return _problem(str(refusal), refusal.status, form)
        except InputError as error:
            return _problem(str(error), 400, form)
        except JobError:
            return _problem("GitHub cannot say just now what you maintain; try again in a minute", 503, form)
        if request.method == "POST" and view is not thread_page.preview:
            self._wake()
        return response

    async def _admitted(self, request: web.Request, form: Mapping[str, str]) -> Call | None:
        viewer = await self._run(self._gate.viewer, request.cookies.get(self._gate.cookie, ""))
        if not viewer and request.headers.get("Authorization", "").lower().startswith("bearer"):
            api.check_token(request, self._api_token)
            viewer = SCRIPT
        if not viewer:
            return None
        if request.method == "POST" and not viewer.sent(form.get("csrf", "")):
            raise RefusalError(403, "this form is not from your session: go back, reload the page and try again")
        return replace(self._script_call, viewer=viewer, values={**request.query, **form})

    async def _stream_csv(self, request: web.Request, call: Call) -> web.StreamResponse:
        chunks = csv_chunks(self._database, call.viewer.scope, call.filter(resolved=True))
        response = web.StreamResponse(headers=_CSV_HEADERS)
        await response.prepare(request)
        if call.viewer.session:  # Excel needs the mark to read UTF-8, but a script would trip over it
            await response.write(codecs.BOM_UTF8)
        while chunk := await self._run(next, chunks, ""):
            await response.write(chunk.encode())
        return response

    async def _run(self, work: Callable[..., _Result], *arguments: object) -> _Result:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)

    async def _close(self, _app: web.Application) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


def _problem(message: str, status: int, form: Mapping[str, str]) -> web.Response:
    return pages.response(pages.render("queue/problem.html", problem=message, typed=form.get("body")), status)
