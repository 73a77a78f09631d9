"""Replies that wait for a maintainer. A thread has at most one open draft, and a settled draft keeps no text."""

import hashlib
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

import sqlalchemy as sa

from bot.conversation.policy import Decision
from bot.store.database import now
from bot.store.tables import drafts

DraftState = Literal["waiting", "approved", "posted", "discarded", "outrun"]
_OPEN = ("waiting", "approved")


@dataclass(frozen=True)
class Draft:
    id: int
    thread_id: int
    news: str
    digest: str
    body: str | None
    state: DraftState
    created_at: datetime
    decided_by: str | None
    decided_at: datetime | None
    edited: bool  # `body` is a maintainer's wording of the text that `digest` stands for


def propose(connection: sa.Connection, thread_id: int, news: str, body: str) -> Draft:
    """The draft for this text. An approval holds only for the words that were approved; a discard, for the news."""
    digest = hashlib.sha256(body.encode()).hexdigest()
    last = latest(connection, thread_id)
    if last and last.state in _OPEN and last.digest == digest:
        return last
    if last and last.state == "discarded" and last.news == news:
        return last
    supersede(connection, thread_id)
    values = {"thread_id": thread_id, "news": news, "digest": digest, "body": body, "state": "waiting"}
    row = connection.execute(drafts.insert().values(**values, created_at=now()).returning(drafts)).one()
    return Draft(**row._asdict())


def ruled(connection: sa.Connection, thread_id: int, held: Decision, news: str, body: str) -> tuple[Decision, str]:
    """Proposes the draft. Returns the decision and the text, as a maintainer's ruling on it leaves them."""
    draft = propose(connection, thread_id, news, body)
    if draft.state == "approved":
        return Decision("post", "approved"), draft.body or body
    return Decision("none", "discarded") if draft.state == "discarded" else held, body


def latest(connection: sa.Connection, thread_id: int) -> Draft | None:
    row = connection.execute(
        drafts.select().where(drafts.c.thread_id == thread_id).order_by(drafts.c.id.desc())
    ).first()
    return Draft(*row) if row else None


def state_of(connection: sa.Connection, draft_id: int) -> DraftState:
    state: DraftState | None = connection.scalar(sa.select(drafts.c.state).where(drafts.c.id == draft_id))
    return state or "outrun"  # it went with its thread


def rule_on(connection: sa.Connection, draft_id: int, state: Literal["approved", "discarded"], by: str) -> bool:
    """False if the draft was no longer waiting."""
    ruling = {"state": state, "decided_by": by, "decided_at": now(), **({"body": None} if state == "discarded" else {})}
    update = drafts.update().where(drafts.c.id == draft_id, drafts.c.state == "waiting")
    return connection.execute(update.values(ruling)).rowcount == 1


def reword(connection: sa.Connection, draft: Draft, body: str) -> Draft:
    """The new words get a new number, so that nobody approves them for having read the old ones."""
    supersede(connection, draft.thread_id)
    values = {"thread_id": draft.thread_id, "news": draft.news, "digest": draft.digest, "body": body, "edited": True}
    row = connection.execute(drafts.insert().values(**values, state="waiting", created_at=now()).returning(drafts))
    return Draft(**row.one()._asdict())


def reworded_news(connection: sa.Connection, thread_id: int) -> frozenset[str]:
    query = sa.select(drafts.c.news).filter_by(thread_id=thread_id, state="posted", edited=True)
    return frozenset(connection.scalars(query))


def settle_approved(connection: sa.Connection, thread_id: int, posted_news: str) -> None:
    update = drafts.update().filter_by(thread_id=thread_id, state="approved", news=posted_news)
    connection.execute(update.values(state="posted", body=None))


def supersede(connection: sa.Connection, thread_id: int) -> None:
    update = drafts.update().where(drafts.c.thread_id == thread_id, drafts.c.state.in_(_OPEN))
    connection.execute(update.values(state="outrun", body=None))
