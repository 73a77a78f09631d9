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

_MAX_CLUSTERS = 30
_MAX_FIELD_LENGTH = 4000


def show_clusters(call: Call) -> web.Response:
    with call.database.reading() as connection:
        found = learning.unknown_errors(connection, call.viewer.scope, call.knowledge.current(), _MAX_CLUSTERS)
    return call.page("learn.html", clusters=found)


def start_pattern(call: Call) -> web.Response:
    thread = call.thread("thread") if "thread" in call.values else None
    scope, cluster = call.viewer.scope, call.values.get("cluster", "")
    with call.database.reading() as connection:
        if thread and not cluster:
            sketch = learning.draft_of_thread(connection, scope, thread)
        else:
            sketch = learning.draft_of_group(connection, scope, cluster, thread.id if thread else None)
    return _form(call, sketch, faults=None)


def work_on_pattern(call: Call) -> web.Response:
    """Only a pattern that passes its check is offered as a file."""
    typed = {field.name: call.values.get(field.name, "").strip() for field in fields(PatternDraft)}
    for name, value in typed.items():
        if len(value) > _MAX_FIELD_LENGTH:
            raise InputError(f"`{name}` is longer than {_MAX_FIELD_LENGTH:,} characters")
    sketch = PatternDraft(**typed | {name: redact(typed[name]) for name in ("example", "miss")})
    faults = learning.faults_of(sketch, call.knowledge.current())
    if faults or call.values.get("action") != "download":
        return _form(call, sketch, faults)
    headers = {"Content-Disposition": f'attachment; filename="{sketch.name}.yaml"', "Cache-Control": "no-store"}
    return web.Response(text=sketch.pack, content_type="application/yaml", headers=headers)


def _form(call: Call, sketch: PatternDraft, faults: list[str] | None) -> web.Response:
    try:
        with call.database.reading() as connection:
            matches = learning.matching_threads(connection, call.viewer.scope, sketch.expression)
    except InputError:
        matches = []  # `faults` says what is wrong with the expression
    return call.page("pattern.html", sketch=sketch, faults=faults, matches=matches, categories=get_args(Category))
