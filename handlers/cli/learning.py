"""The parts of `kubetriage patterns` that read the server's database."""

from dataclasses import asdict, replace
from typing import Any

import click

from bot.authoring import learning
from bot.queue import review
from bot.store.scope import EVERYTHING
from handlers.cli.stored import key_or_id, open_database
from knowledge.base import Knowledge

_MAX_SHOWN = 20
Documents = list[dict[str, Any]]


def unknown_in_store(knowledge: Knowledge, limit: int) -> Documents:
    with open_database() as database, database.reading() as connection:
        return [asdict(group) for group in learning.unknown_errors(connection, EVERYTHING, knowledge, limit)]


def draft_from_store(name: str, group: str | None, thread: str | None) -> tuple[str, Documents]:
    """The pack, and the threads that it would match."""
    with open_database() as database, database.reading() as connection:
        if thread:
            draft = learning.draft_of_thread(connection, EVERYTHING, review.find(connection, key_or_id(thread)))
        else:
            draft = learning.draft_of_group(connection, EVERYTHING, group or "")
        matches = learning.matching_threads(connection, EVERYTHING, draft.expression)
    return replace(draft, name=name).pack, [asdict(match) for match in matches]


def show_groups(found: Documents) -> None:
    for group in found:
        counts = f"threads: {group['threads']}, without a diagnosis: {group['undiagnosed']}"
        click.echo(f"{click.style(group['signature'], bold=True)}  {counts}\n  {group['latest'][0]['line']}")
    click.echo("To draft one: kubetriage patterns new NAME --group ID" if found else "No stored error is unknown.")


def show_matches(matches: Documents) -> None:
    """On standard error, because standard output may be the pack."""
    click.echo(f"Stored threads that it would match: {len(matches)}", err=True)
    for match in matches[:_MAX_SHOWN]:
        click.echo(f"  {match['url']}  {match['pattern'] or 'no diagnosis'}", err=True)
