"""The errors that no pattern knows, and the form that turns one into a pattern."""

from dataclasses import fields
from typing import get_args

from aiohttp import web

from bot.authoring import learning
from bot.authoring.draft import PatternDraft
from bot.errors import InputError
from bot.redaction import redact
from bot.store import error_groups
from handlers.web.queue.call import Call
from knowledge.schema import Category

NEWEST_THREADS = 1000  # so that the pages stay quick; `kubetriage patterns` reads every thread
_MAX_GROUPS = 20
_MAX_FIELD_LENGTH = 4000


def show_groups(call: Call) -> web.Response:
    with call.database.reading() as connection:
        first = error_groups.first_of_newest(connection, call.viewer.scope, NEWEST_THREADS)
        found = learning.unknown_errors(connection, call.viewer.scope, call.knowledge.current(), _MAX_GROUPS, first)
        confirmed = learning.confirmed_diagnoses(connection, call.viewer.scope, call.knowledge.current(), _MAX_GROUPS)
    return call.page("learn.html", confirmed=confirmed, groups=found, newest=first and NEWEST_THREADS)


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
    limit = f"This is longer than {_MAX_FIELD_LENGTH:,} characters: keep the lines that show the error."
    if too_long := {name: limit for name, value in typed.items() if len(value) > _MAX_FIELD_LENGTH}:
        return _form(call, PatternDraft(**typed), [f"its {name} is too long" for name in too_long], too_long)
    draft = PatternDraft(**typed | {name: redact(typed[name]) for name in ("example", "miss")})
    faults = learning.faults_of(draft, call.knowledge.current())
    if faults or call.values.get("action") != "download":
        return _form(call, draft, faults)
    headers = {"Content-Disposition": f'attachment; filename="{draft.name}.yaml"', "Cache-Control": "no-store"}
    return web.Response(text=_as_file(draft), content_type="application/yaml", headers=headers)


def _as_file(draft: PatternDraft) -> str:
    where = f"Commit this as .github/kubetriage/{draft.name}.yaml, or put it in a folder of KUBETRIAGE_PACKS."
    return f"# {where}\n{draft.pack}"


def _form(
    call: Call, draft: PatternDraft, faults: list[str] | None, beside: dict[str, str] | None = None
) -> web.Response:
    """`beside` are messages for single fields."""
    matches, first, beside = [], 0, dict(beside or {})
    if "expression" not in beside:
        try:
            with call.database.reading() as connection:
                first = error_groups.first_of_newest(connection, call.viewer.scope, NEWEST_THREADS)
                matches = learning.matching_threads(connection, call.viewer.scope, draft.expression, first)
        except InputError as error:
            beside["expression"] = f"{str(error).capitalize()}."
    return call.page(
        "pattern.html",
        draft=draft,
        file=_as_file(draft) if faults == [] else "",
        faults=faults,
        beside=beside,
        matches=matches,
        newest=first and NEWEST_THREADS,
        categories=get_args(Category),
    )
