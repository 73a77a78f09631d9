"""The errors that no pattern knows, and the form that turns one into a pattern."""

from dataclasses import fields
from typing import get_args

from aiohttp import web

from bot.authoring import learning
from bot.authoring.draft import PatternDraft
from bot.errors import InputError
from bot.redaction import redact
from handlers.web.queue.call import Call
from knowledge.schema import Category

_MAX_GROUPS = 30
_MAX_FIELD_LENGTH = 4000


def show_groups(call: Call) -> web.Response:
    with call.database.reading() as connection:
        found = learning.unknown_errors(connection, call.viewer.scope, call.knowledge.current(), _MAX_GROUPS)
        confirmed = learning.confirmed_diagnoses(connection, call.viewer.scope, call.knowledge.current(), _MAX_GROUPS)
    return call.page("learn.html", confirmed=confirmed, groups=found)


def start_pattern(call: Call) -> web.Response:
    thread = call.thread("thread") if "thread" in call.values else None
    scope, group = call.viewer.scope, call.values.get("cluster", "")
    with call.database.reading() as connection:
        if thread and not group:
            draft = learning.draft_of_thread(connection, scope, thread)
        else:
            draft = learning.draft_of_group(connection, scope, group, thread.id if thread else None)
    return _form(call, draft, faults=None)


def work_on_pattern(call: Call) -> web.Response:
    """Only a pattern that passes its check is offered as a file."""
    typed = {field.name: call.values.get(field.name, "").strip() for field in fields(PatternDraft)}
    for name, value in typed.items():
        if len(value) > _MAX_FIELD_LENGTH:
            raise InputError(f"`{name}` is longer than {_MAX_FIELD_LENGTH:,} characters")
    draft = PatternDraft(**typed | {name: redact(typed[name]) for name in ("example", "miss")})
    faults = learning.faults_of(draft, call.knowledge.current())
    if faults or call.values.get("action") != "download":
        return _form(call, draft, faults)
    headers = {"Content-Disposition": f'attachment; filename="{draft.name}.yaml"', "Cache-Control": "no-store"}
    return web.Response(text=draft.pack, content_type="application/yaml", headers=headers)


def _form(call: Call, draft: PatternDraft, faults: list[str] | None) -> web.Response:
    try:
        with call.database.reading() as connection:
            matches = learning.matching_threads(connection, call.viewer.scope, draft.expression)
    except InputError:
        matches = []  # `faults` says what is wrong with the expression
    return call.page("pattern.html", draft=draft, faults=faults, matches=matches, categories=get_args(Category))
