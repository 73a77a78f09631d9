"""One thread: its conversation, what the bot makes of it, and what a maintainer does with it."""

from dataclasses import asdict, dataclass

import sqlalchemy as sa
from aiohttp import web

from bot.authoring.learning import reports_a_failure
from bot.conversation.maintainer_posts import signed
from bot.conversation.plan import digest_of_draft
from bot.conversation.policy import EXPLANATIONS
from bot.errors import InputError
from bot.queue import actions, review, similar, twins
from bot.queue.summary import Summary
from bot.store import (
    action_log,
    drafts,
    feedback,
    jobs,
    listing,
    maintainer_replies,
    model_diagnoses,
    summaries,
    transcripts,
)
from bot.store.maintainer_replies import MaintainerReply
from bot.store.threads import StoredThread
from handlers.slack import blocks
from handlers.slack.address import AUDIENCE as SLACK
from handlers.web import pages
from handlers.web.queue.call import Call, link, redirect
from handlers.web.queue.confirmations import confirmation

_CLEARING = ("approve", "discard", "resolve", "snooze")  # after these, the next thread is shown
_WITH_WORDS = ("approve", "edit", "reply")  # the others leave what is typed alone


@dataclass(frozen=True)
class Editor:
    draft: drafts.Draft | None  # that waits; without one, the maintainer writes their own reply
    stored: str  # what the box starts with
    typed: str | None  # words that came with a request and are stored nowhere
    unposted: list[str]  # earlier words of a maintainer's, for which the box has no room

    @property
    def text(self) -> str:
        return self.stored if self.typed is None else self.typed

    @property
    def digest(self) -> str:
        return review.digest_of_words(self.stored)


def show(call: Call, problem: str | None = None, *, done: str = "") -> web.Response:
    thread = call.thread()
    assert thread.reading
    with call.database.reading() as connection:
        summary = summaries.of_threads(connection, [thread.id]).get(thread.id) or Summary(thread.reading.title)
        draft, log = drafts.latest(connection, thread.id), action_log.of_thread(connection, thread.id)
        worded = maintainer_replies.of_thread(connection, thread.id)
        editor = _editor(call, connection, thread, draft, worded, _typed(call) if problem or done else None)
        stored = {
            "transcript": transcripts.of_thread(connection, thread.id),
            "similar": similar.solved_like(connection, call.viewer.scope, thread, summary),
            "duplicates": twins.likely_duplicates(connection, call.viewer.scope, thread, summary),
            "of_model": model_diagnoses.of_thread(connection, thread.id),
            "judgements": feedback.judgements(connection, thread.id),
            "trouble": jobs.error_of(connection, thread.key),
            "is_busy": jobs.is_due(connection, thread.key),
        }
    return call.page(
        "thread.html",
        409 if problem else 200,
        thread=thread,
        summary=summary,
        unknown=[error for error in summary.errors if not error.matched and reports_a_failure(error.text)],
        draft=draft,
        editor=editor,
        preview=_preview(call, editor.text, is_draft=bool(editor.draft)),
        worded=worded,
        history=log,
        undoable=actions.undoable(log, draft),
        describe=actions.describe,
        title_of=call.title_of,
        explanation=EXPLANATIONS.get(thread.reading.reason, ""),
        filters=_place_in_list(call),
        following=_following(call, thread),
        done=None if problem else confirmation(call, done),
        problem=problem,
        **stored,
    )


def act(call: Call) -> web.Response:
    thread = call.thread()
    verb = "undo" if "undo" in call.values else call.values.get("action", "")
    following = call.number("next", 0) if "next" in call.values else _following(call, thread)
    try:
        with call.database.transaction() as connection:
            verb = _carry_out(call, connection, thread, verb)
    except InputError as error:
        return show(call, str(error))
    if verb not in _WITH_WORDS and _typed(call) is not None:  # only without scripts, which keep them in the browser
        return show(call, done=verb)
    query = _place_in_list(call) | {"done": verb}
    if verb not in _CLEARING:
        return redirect(link("thread", id=thread.id, **query))
    return redirect(link("thread" if following else "./", id=following, **query, to=thread.id))


def preview(call: Call) -> web.Response:
    call.thread()
    text = _preview(call, call.values.get("body", "")[: 2 * review.MAX_DRAFT_LENGTH], is_draft="draft" in call.values)
    return pages.response(pages.as_reply(text))


def _preview(call: Call, body: str, *, is_draft: bool) -> str:
    text = review.as_posted(body)
    return text if is_draft or not text.strip() else signed(text, call.viewer.login)


def _carry_out(call: Call, connection: sa.Connection, thread: StoredThread, verb: str) -> str:
    """Returns what was done."""
    by, body = call.viewer.login, call.values.get("body")
    verb, _, pattern = verb.partition(" ")  # a mark's button names its diagnosis
    if call.values.get("since_action"):
        actions.check_for_colleagues(connection, thread, verb, by, call.number("since_action"))
    if verb == "approve" and body and _has_lost_its_draft(connection, thread, call.number("draft"), body):
        verb = "reply"
    if verb in _WITH_WORDS and body and thread.place.audience == SLACK and (verb == "reply" or _typed(call)):
        _check_fit_for_slack(_preview(call, body, is_draft=verb != "reply"))
    if verb == "approve":
        review.rule(connection, thread.id, "approved", by, call.number("draft"), body)
    elif verb == "discard":
        review.rule(connection, thread.id, "discarded", by, call.number("draft"))
    elif verb == "edit":
        review.edit(connection, thread, body or "", by, call.number("draft"))
    elif verb == "reply":
        review.reply(connection, thread, body or "", by, call.values.get("read"))
    elif verb == "undo":
        actions.undo(connection, thread, call.number("undo"), by)
    else:
        pattern = pattern or call.values.get("seen", "")
        actions.apply(connection, thread, verb, by, days=call.number("days", 7), pattern=pattern)
    return verb


def _has_lost_its_draft(connection: sa.Connection, thread: StoredThread, seen: int, body: str) -> bool:
    """Whether these are a maintainer's own words in a draft that the bot has dropped, as it does when it is muted."""
    draft = drafts.latest(connection, thread.id)
    is_dropped = draft is not None and (draft.id, draft.state) == (seen, "outrun")
    return draft is not None and is_dropped and digest_of_draft(review.as_posted(body)) != draft.digest


def _check_fit_for_slack(text: str) -> None:
    if not blocks.fits(text):
        raise InputError(f"Slack would cut this reply short: keep it under {blocks.MAX_IN_BLOCK:,} characters")


def _typed(call: Call) -> str | None:
    body = call.values.get("body")
    return body if body and review.digest_of_words(body) != call.values.get("started_as") else None


def _editor(
    call: Call,
    connection: sa.Connection,
    thread: StoredThread,
    draft: drafts.Draft | None,
    worded: list[MaintainerReply],
    typed: str | None,
) -> Editor:
    theirs = (each for each in reversed(worded) if each.author == call.viewer.login and each.state != "waiting")
    unposted = [each.body for each in (*theirs, drafts.unposted_wording(connection, thread.id)) if each and each.body]
    if draft and draft.state == "waiting":
        return Editor(draft, draft.body or "", typed, unposted)
    return Editor(None, unposted[0] if unposted else "", typed, unposted[1:])


def _place_in_list(call: Call) -> dict[str, str]:
    return asdict(call.filter()) | {"after": call.values.get("after", "")}


def _following(call: Call, thread: StoredThread) -> int | None:
    """The next thread in the list from which the viewer came."""
    with call.database.reading() as connection:
        page = listing.page(connection, call.viewer.scope, call.filter(resolved=True), 1, listing.cursor_at(thread))
    return page.threads[0].id if page.threads else None
