"""Triage of pasted text: a page for people, and a route for scripts. Neither stores nor logs the text."""

import asyncio
from contextlib import suppress
from typing import Any

from aiohttp import web

from bot.attachments.ocr import can_read_images
from bot.conversation.commands import Command
from bot.conversation.history import Conversation
from bot.conversation.policy import PRIVATE_POLICY
from bot.conversation.replay import POSITION_GAP, plan_for, replies_after
from bot.errors import InputError
from bot.redaction import redact
from bot.reply.document import verdict_document
from bot.thread import Thread
from bot.triage import Advisor, no_advisor, triage
from bot.verdict import Verdict
from handlers.web import api, pages, submissions, uploads
from handlers.web.pool import Pool
from handlers.web.refusal import RefusalError
from knowledge.base import Knowledge
from knowledge.live import LiveKnowledge

_SECONDS_TO_HAND_BACK = 2


def add_routes(
    app: web.Application,
    *,
    knowledge: LiveKnowledge,
    api_token: str | None,
    advisor: Advisor = no_advisor,
    waiting: int = 0,
) -> None:
    """`waiting` is how many pastes may wait for a model at once."""
    pool = Pool(waiting)

    def verdict_on(text: str) -> Verdict:
        return triage(Thread.of_paste(text), knowledge.current(), summoned=True, advisor=advisor)

    async def show_form(_request: web.Request) -> web.Response:
        return pages.response(paste_page())

    async def answer_form(request: web.Request) -> web.Response:
        form, is_read = submissions.Form(), False
        try:
            with pool.place(submissions.places_for(request)):
                is_read = True
                await submissions.read_form(request, form)
                html, status = await pool.run(
                    request, lambda: _answer_page(form, knowledge.current(), advisor), with_files=bool(form.files)
                )
        except RefusalError as refusal:
            return _handed_back(form, refusal) if is_read else await refuse(request, refusal)
        return pages.response(html, status)

    async def answer_script(request: web.Request) -> web.Response:
        with pool.place():
            body = await submissions.read_body(request)
            return api.response(
                await pool.run(request, lambda: verdict_document(verdict_on(submissions.json_text(body))))
            )

    pages.add_static_files(app)
    app.router.add_get("/diagnose", show_form)
    app.router.add_post("/diagnose", answer_form)
    api.add_route(app, "POST", "/api/diagnose", answer_script, api_token)
    app.on_cleanup.append(pool.close)


async def refuse(request: web.Request, refusal: RefusalError) -> web.Response:
    """For a form that has not been read. Its text is only handed back, and its files are not even received."""
    form = submissions.Form()
    with suppress(RefusalError, TimeoutError):
        async with asyncio.timeout(_SECONDS_TO_HAND_BACK):
            await submissions.read_form(request, form, with_files=False)
    return _handed_back(form, refusal)


def _handed_back(form: submissions.Form, refusal: RefusalError) -> web.Response:
    """As it was typed: redacting it is the work that a refusal is meant to save."""
    *rounds, last = form.typed() or [""]
    html = paste_page(problem=str(refusal), rounds=rounds, text=last, carried=form.carried.decode(errors="replace"))
    return pages.response(html, refusal.status)


def _answer_page(form: submissions.Form, knowledge: Knowledge, advisor: Advisor) -> tuple[str, int]:
    """The rounds go back into the form, redacted, so that a conversation needs no state on the server."""
    try:
        earlier = uploads.carried_in(form)
        messages = uploads.messages_of(form, earlier, knowledge)
    except InputError as error:
        *rounds, last = map(redact, form.typed() or [""])
        carried = form.carried.decode(errors="replace")
        return paste_page(problem=str(error), rounds=rounds, text=last, carried=carried), 400
    positions = range(0, POSITION_GAP * len(messages), POSITION_GAP)
    replies = [reply for reply in earlier.replies if reply.position < positions[-1]]
    summons = Command("look", positions[-1], "", by_reporter=True)
    conversation = Conversation(Thread("", messages, name="paste"), positions, replies, [summons], private=True)
    planned = plan_for(conversation, knowledge, PRIVATE_POLICY, advisor)
    carried = uploads.to_carry(messages, replies_after(planned, replies, positions[-1]))
    rounds = [redact(message.body) for message in messages]
    return paste_page(verdict=planned.verdict, markdown=planned.text, rounds=rounds, carried=carried), 200


def paste_page(**values: Any) -> str:
    blank: dict[str, object] = {
        "verdict": None,
        "problem": None,
        "rounds": [],
        "text": "",
        "carried": "",
        "reads_images": can_read_images(),
    }
    limits = {"limit": submissions.MAX_BYTES, "upload_limit": submissions.MAX_UPLOAD_BYTES}
    return pages.render("paste.html", **blank | limits | values)
