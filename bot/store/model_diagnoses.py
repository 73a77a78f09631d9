"""A model's diagnoses, kept so that one which proves right can become a pattern."""

from dataclasses import asdict, dataclass

import sqlalchemy as sa

from bot.store.database import upsert
from bot.store.scope import Scope
from bot.store.tables import drafts, feedback, model_diagnoses, replies, threads
from bot.verdict import Verdict


@dataclass(frozen=True)
class Diagnosis:
    id: str
    title: str
    category: str
    cause: str
    fix: str
    command: str
    lines: tuple[str, ...]  # of evidence


@dataclass(frozen=True)
class Confirmed:
    thread_id: int
    thread_title: str
    url: str
    diagnosis: Diagnosis


def record(connection: sa.Connection, thread_id: int, verdict: Verdict) -> None:
    """Of the earlier ones, only those that were posted or marked stay."""
    table = model_diagnoses
    posted = sa.select(replies.c.news).where(replies.c.thread_id == thread_id)
    marked = sa.select(feedback.c.pattern).where(feedback.c.thread_id == thread_id)
    unused = table.c.thread_id == thread_id, table.c.reply_key.not_in(posted), table.c.finding.not_in(marked)
    connection.execute(table.delete().where(*unused))
    if verdict.by == "model" and verdict.outcome == "diagnose":
        found = verdict.findings[0]
        fix, command = " ".join(step.text for step in found.fix), next((s.command for s in found.fix if s.command), "")
        lines = tuple(quote.text.strip("… ") for quote in found.evidence)
        content = asdict(Diagnosis(found.id, found.title, found.category, found.cause, fix, command, lines))
        values = {"thread_id": thread_id, "finding": found.id, "reply_key": verdict.key, "content": content}
        connection.execute(upsert(connection, table).values(values).on_conflict_do_nothing())


def of_thread(connection: sa.Connection, thread_id: int) -> list[Diagnosis]:
    query = sa.select(model_diagnoses.c.content).filter_by(thread_id=thread_id).order_by(model_diagnoses.c.finding)
    return [Diagnosis(**content) for content in connection.scalars(query)]


def confirmed(connection: sa.Connection, scope: Scope, limit: int, thread_id: int | None = None) -> list[Confirmed]:
    """Approved, marked right or reported to have fixed it, and not marked wrong. The latest come first."""
    table = model_diagnoses

    def is_marked(*marks: str) -> sa.Exists:
        same = feedback.c.thread_id == table.c.thread_id, feedback.c.pattern == table.c.finding
        return sa.exists().where(*same, feedback.c.mark.in_(marks))

    is_approved = sa.exists().where(
        drafts.c.thread_id == table.c.thread_id, drafts.c.news == table.c.reply_key, drafts.c.state == "posted"
    )
    query = sa.select(threads.c.id, threads.c.title, threads.c.url, table.c.content).select_from(table.join(threads))
    query = query.where(scope.condition, is_approved | is_marked("right", "fixed"), ~is_marked("wrong"))
    query = query.where(threads.c.id == thread_id) if thread_id else query
    rows = connection.execute(query.order_by(threads.c.active_at.desc(), threads.c.id).limit(limit))
    return [Confirmed(id_, title or "", url or "", Diagnosis(**content)) for id_, title, url, content in rows]
