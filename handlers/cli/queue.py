"""`kubetriage queue`: the server's threads, drafts and jobs, read from its database."""

import getpass
import json
import re
import time
from collections.abc import Callable
from typing import Any

import click
import sqlalchemy as sa

from bot.errors import InputError
from bot.queue import actions, review, twins
from bot.store import drafts, feedback, jobs, lanes, listing, repositories, sign_ins
from bot.store.database import Database
from bot.store.scope import EVERYTHING
from handlers.cli import queue_view
from handlers.cli.options import json_option
from handlers.cli.stored import key_or_id, open_database
from handlers.github.importing import MAX_CLOSED, USUAL_CLOSED, request_import
from handlers.queue_csv import csv_chunks
from handlers.settings import load_settings

_id_argument = click.argument("thread", metavar="ID|OWNER/REPO#N", type=key_or_id)
_draft_option = click.option("--draft", "seen", type=int, help="Refuse if the draft is no longer this one.")


@click.group("queue", invoke_without_command=True)
@click.option("--state", "states", type=click.Choice(listing.STATE_CHOICES), multiple=True, help="Default: open.")
@click.option("--repo", "repository", default="", metavar="OWNER/REPO", help="Only this repository.")
@click.option("--category", default="", help="Only diagnoses of this category.")
@click.option("--pattern", default="", metavar="ID", help="Only this diagnosis.")
@click.option("--version", default="", help='Only this version, such as "karmada v1.10".')
@click.option("--claimed", default="", metavar="NAME", help="Only threads claimed by NAME, by `me` or by `nobody`.")
@click.option("--search", "q", default="", metavar="WORDS", help="Only threads with all these words, in any state.")
@click.option("--limit", type=click.IntRange(1, 100_000), default=50, show_default=True)
@click.option("--csv", "as_csv", is_flag=True, help="Print every match as CSV.")
@json_option
@click.pass_context
def command(
    context: click.Context, /, states: tuple[str, ...], limit: int, as_csv: bool, as_json: bool, **filters: str
) -> None:
    """List the threads that the bot follows, the most pressing first.

    Run it with the server's KUBETRIAGE_DATABASE_URL.
    """
    if context.invoked_subcommand:
        return
    mine = {"claimed": _operator()} if filters["claimed"] == "me" else {}
    wanted = listing.Filter.parse({"state": ",".join(states), **filters, **mine})
    with open_database() as database:
        lanes.wake_snoozed(database)
        if as_csv:
            for chunk in csv_chunks(database, EVERYTHING, wanted):
                click.echo(chunk, nl=False)
            return
        with database.reading() as connection:
            page = listing.page(connection, EVERYTHING, wanted, limit)
            document = {
                "items": [review.item(connection, thread) for thread in page.threads],
                "more": page.next is not None,
                "troubled_jobs": len(jobs.troubled(connection)),
                "settings_problems": {x.name: x.problem for x in repositories.every(connection) if x.problem},
            }
    _print(document, as_json, queue_view.show_listing)


@command.command()
@_id_argument
@json_option
def show(thread: str | int, as_json: bool) -> None:
    """Show a thread's verdict and its draft."""
    with open_database() as database, database.transaction() as connection:
        found = review.find(connection, thread)
        item = review.item(connection, found) | {"duplicates": twins.duplicate_items(connection, found)}
    _print(item, as_json, queue_view.show_item)


@command.command()
@_id_argument
@_draft_option
@click.option("--wait", type=click.IntRange(0), default=20, show_default=True, help="Seconds to wait for the server.")
@json_option
def approve(thread: str | int, seen: int | None, wait: int, as_json: bool) -> None:
    """Have the server post a thread's draft, unless the thread has moved on."""
    with open_database() as database:
        with database.transaction() as connection:
            draft = review.rule(connection, thread, "approved", _operator(), seen)
            ruling = _ruling(connection, draft)
        state = _settled_state(database, draft.id, wait)
    _print(ruling | {"state": state}, as_json, queue_view.show_ruling)
    if state == "outrun":
        raise SystemExit(1)


@command.command()
@_id_argument
@_draft_option
@json_option
def discard(thread: str | int, seen: int | None, as_json: bool) -> None:
    """Drop a thread's draft. The bot drafts again only when it has something else to say."""
    with open_database() as database, database.transaction() as connection:
        ruling = _ruling(connection, review.rule(connection, thread, "discarded", _operator(), seen))
    _print(ruling | {"state": "discarded"}, as_json, queue_view.show_ruling)


@command.command()
@click.argument("verb", type=click.Choice(actions.VERBS), metavar="ACTION")
@_id_argument
@click.option("--days", type=int, default=7, show_default=True, help="How long a snooze lasts.")
@click.option("--pattern", metavar="ID", help="The diagnosis to mark, if the thread has had several.")
@json_option
def mark(verb: str, thread: str | int, days: int, pattern: str | None, as_json: bool) -> None:
    """Act on a thread.

    ACTION is claim, release, snooze, resolve, reopen, mute, unmute, right, wrong or unmark.
    """
    with open_database() as database, database.transaction() as connection:
        actions.apply(connection, review.find(connection, thread), verb, _operator(), days=days, pattern=pattern)
        item = review.item(connection, review.find(connection, thread))
    _print(item, as_json, queue_view.show_marked)


@command.command("import")
@click.argument("repository", metavar="OWNER/REPO", type=str.lower)
@click.option(
    "--closed",
    type=click.IntRange(0, MAX_CLOSED),
    default=USUAL_CLOSED,
    show_default=True,
    help="Closed issues to read too, as history for similar threads and learning.",
)
@json_option
def import_issues(repository: str, closed: int, as_json: bool) -> None:
    """Have the server read a repository's open issues, without commenting on them."""
    with open_database() as database, database.transaction() as connection:
        request_import(connection, repository, closed)
    _print({"repository": repository, "closed": closed}, as_json, queue_view.show_import)


@command.command("sign-in")
@click.option("--name", default="operator", show_default=True, help="Whom the queue credits with what is done.")
@json_option
def sign_in(name: str, as_json: bool) -> None:
    """Print a one-time link to the queue's pages. Whoever opens it sees every thread."""
    settings = load_settings().queue
    if settings.client_id:
        raise InputError("people sign in with GitHub here, because GITHUB_CLIENT_ID is set")
    if not re.fullmatch(r"[\w .@-]{1,60}", name):
        raise InputError("--name takes up to 60 letters, digits, spaces, dots and hyphens")
    with open_database() as database, database.transaction() as connection:
        link = sign_ins.link(connection, settings.public_url or "http://127.0.0.1:8080", name)
    _print({"url": link}, as_json, lambda _: click.echo(link))


@command.command("jobs")
@json_option
def list_jobs(as_json: bool) -> None:
    """List the jobs that have failed or are held up."""
    with open_database() as database, database.transaction() as connection:
        troubled = jobs.troubled(connection)
    rows = [
        {"key": job.key, "attempts": job.attempts, "error": job.error, "due_at": job.due_at and job.due_at.isoformat()}
        for job in troubled
    ]
    _print(rows, as_json, queue_view.show_jobs)


@command.command()
@click.argument("keys", metavar="[KEY]...", nargs=-1)
@json_option
def retry(keys: tuple[str, ...], as_json: bool) -> None:
    """Run failed jobs again now: those named, or all."""
    with open_database() as database, database.transaction() as connection:
        troubled = [job.key for job in jobs.troubled(connection)]
        if unknown := sorted(set(keys) - set(troubled)):
            raise InputError(f"no failed job is called {unknown[0]}: see `kubetriage queue jobs`")
        chosen = list(keys) or troubled
        jobs.retry(connection, chosen)
    _print({"retried": chosen}, as_json, queue_view.show_retried)


@command.command("feedback")
@click.option("--model", "of_model", is_flag=True, help="Count the marks on a language model's diagnoses instead.")
@json_option
def list_feedback(of_model: bool, as_json: bool) -> None:
    """Count what people made of each pattern."""
    with open_database() as database, database.transaction() as connection:
        totals = feedback.totals(connection, made_by="model" if of_model else "pattern")
    _print(totals, as_json, queue_view.show_feedback)


def _ruling(connection: sa.Connection, draft: drafts.Draft) -> dict[str, Any]:
    item = review.item(connection, review.find(connection, draft.thread_id))
    return {"id": draft.thread_id, "url": item["url"], "draft": draft.id}


def _settled_state(database: Database, draft_id: int, seconds: int) -> drafts.DraftState:
    deadline = time.monotonic() + seconds
    while True:
        with database.transaction() as connection:
            state = drafts.state_of(connection, draft_id)
        if state != "approved" or time.monotonic() >= deadline:
            return state
        time.sleep(0.2)


def _operator() -> str:
    try:
        return f"terminal:{getpass.getuser()}"
    except (KeyError, OSError):  # a container's user may have no name
        return "terminal"


def _print(document: object, as_json: bool, show_readably: Callable[[Any], None]) -> None:
    if as_json:
        click.echo(json.dumps(document))
    else:
        show_readably(document)
