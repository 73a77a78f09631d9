"""One thread: its summary, its draft, and what a maintainer does with them."""

from dataclasses import asdict

from aiohttp import web

from bot.conversation.policy import EXPLANATIONS
from bot.errors import InputError
from bot.queue import actions, review, similar, twins
from bot.queue.summary import Summary
from bot.store import action_log, drafts, feedback, jobs, listing, model_diagnoses, summaries
from bot.store.listing import Filter
from bot.store.threads import StoredThread
from handlers.web.queue.call import Call, confirmation, link, redirect

_CLEARING = ("approve", "discard", "resolve", "snooze")  # after these, the next thread is shown


def show(call: Call, problem: str | None = None) -> web.Response:
    thread = call.thread()
    assert thread.reading
    with call.database.reading() as connection:
        summary = summaries.of_threads(connection, [thread.id]).get(thread.id) or Summary(thread.reading.title)
        stored = {
            "draft": drafts.latest(connection, thread.id),
            "similar": similar.solved_like(connection, call.viewer.scope, thread, summary),
            "duplicates": twins.likely_duplicates(connection, call.viewer.scope, thread, summary),
            "history": action_log.of_thread(connection, thread.id),
            "of_model": model_diagnoses.of_thread(connection, thread.id),
            "judgements": feedback.judgements(connection, thread.id),
            "trouble": jobs.error_of(connection, thread.key),
        }
    return call.page(
        "thread.html",
        409 if problem else 200,
        thread=thread,
        summary=summary,
        explanation=EXPLANATIONS.get(thread.reading.reason, ""),
        filters=asdict(Filter.parse(call.values)),
        following=_following(call, thread),
        done=None if problem else confirmation(call.values),
        problem=problem,
        typed=call.values.get("body") if problem else None,
        **stored,
    )


def act(call: Call) -> web.Response:
    thread, verb = call.thread(), call.values.get("action", "")
    following = _following(call, thread)
    try:
        _carry_out(call, thread, verb)
    except InputError as error:
        return show(call, str(error))
    query = asdict(Filter.parse(call.values)) | {"done": verb}
    if verb not in _CLEARING:
        return redirect(link("thread", id=thread.id, **query))
    return redirect(link("thread" if following else "./", id=following, **query, to=thread.id))


def _carry_out(call: Call, thread: StoredThread, verb: str) -> None:
    by, body = call.viewer.login, call.values.get("body")
    with call.database.transaction() as connection:
        if verb == "approve":
            review.rule(connection, thread.id, "approved", by, call.number("draft"), body)
        elif verb == "discard":
            review.rule(connection, thread.id, "discarded", by, call.number("draft"))
        elif verb == "edit":
            review.edit(connection, thread, body or "", by, call.number("draft"))
        else:
            actions.apply(connection, thread, verb, by, days=call.number("days", 7), pattern=call.values.get("seen"))


def _following(call: Call, thread: StoredThread) -> int | None:
    """The next thread in the list from which the viewer came."""
    with call.database.reading() as connection:
        page = listing.page(connection, call.viewer.scope, Filter.parse(call.values), 1, listing.cursor_at(thread))
    return page.threads[0].id if page.threads else None
