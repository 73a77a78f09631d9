"""Replies that wait for a maintainer. A thread has at most one open draft.

A settled draft keeps no text, except that a maintainer's last wording stays until something is posted.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

import sqlalchemy as sa

from bot.store.database import now
from bot.store.tables import drafts

DraftState = Literal["waiting", "approved", "posted", "discarded", "outrun"]  # the last is superseded
_OPEN = ("waiting", "approved")
_IF_EDITED = sa.case((drafts.c.edited, drafts.c.body))


@dataclass(frozen=True)
class Draft:
    id: int
    thread_id: int
    key: str  # of what it says
    digest: str
    body: str | None
    state: DraftState
    created_at: datetime
    decided_by: str | None
    decided_at: datetime | None
    edited: bool  # `body` is a maintainer's wording of the text that `digest` stands for


def propose(connection: sa.Connection, thread_id: int, key: str, body: str, digest: str) -> Draft:
    """Replaces the open draft, unless that is already for this text."""
    last = latest(connection, thread_id)
    if last and (last.digest == digest if last.state in _OPEN else (last.state, last.key) == ("discarded", key)):
        return last
    if (worded := unposted_wording(connection, thread_id)) and worded.digest == digest and worded.body:
        return reword(connection, worded, worded.body)
    return _add(connection, thread_id, news=key, digest=digest, body=body)


def _add(connection: sa.Connection, thread_id: int, **values: object) -> Draft:
    supersede(connection, thread_id)
    insert = drafts.insert().values(**values, thread_id=thread_id, state="waiting", created_at=now())
    fields = connection.execute(insert.returning(drafts)).one()._asdict()
    return Draft(key=fields.pop("news"), **fields)


def latest(connection: sa.Connection, thread_id: int) -> Draft | None:
    row = connection.execute(
        drafts.select().where(drafts.c.thread_id == thread_id).order_by(drafts.c.id.desc())
    ).first()
    return Draft(*row) if row else None


def find(connection: sa.Connection, thread_id: int, draft_id: int) -> Draft | None:
    row = connection.execute(drafts.select().filter_by(thread_id=thread_id, id=draft_id)).first()
    return Draft(*row) if row else None


def unposted_wording(connection: sa.Connection, thread_id: int) -> Draft | None:
    """An edited draft that was discarded, or that the thread has moved past."""
    query = drafts.select().filter_by(thread_id=thread_id, edited=True).where(drafts.c.body.is_not(None))
    row = connection.execute(query.where(drafts.c.state.not_in(_OPEN))).first()
    return Draft(*row) if row else None


def drop_wordings(connection: sa.Connection, thread_id: int) -> None:
    connection.execute(
        drafts.update().filter_by(thread_id=thread_id).where(drafts.c.state.not_in(_OPEN)).values(body=None)
    )


def reopen(connection: sa.Connection, draft_id: int) -> bool:
    """Takes a ruling back. A discarded draft has no text, so the next reading proposes it again."""
    ruled = drafts.update().where(drafts.c.id == draft_id, drafts.c.state.in_(["approved", "discarded"]))
    state = sa.case((drafts.c.state == "approved", "waiting"), else_="outrun")
    return connection.execute(ruled.values(state=state, decided_by=None, decided_at=None)).rowcount == 1


def state_of(connection: sa.Connection, draft_id: int) -> DraftState:
    state: DraftState | None = connection.scalar(sa.select(drafts.c.state).where(drafts.c.id == draft_id))
    return state or "outrun"  # it went with its thread


def rule_on(connection: sa.Connection, draft_id: int, state: Literal["approved", "discarded"], by: str) -> bool:
    """False if the draft was no longer waiting."""
    ruling = {
        "state": state,
        "decided_by": by,
        "decided_at": now(),
        **({"body": _IF_EDITED} if state == "discarded" else {}),
    }
    update = drafts.update().where(drafts.c.id == draft_id, drafts.c.state == "waiting")
    return connection.execute(update.values(ruling)).rowcount == 1


def reword(connection: sa.Connection, draft: Draft, body: str) -> Draft:
    """The new words get a new number, so that nobody approves them for having read the old ones."""
    reworded = _add(connection, draft.thread_id, news=draft.key, digest=draft.digest, body=body, edited=True)
    drop_wordings(connection, draft.thread_id)
    return reworded


def reworded_keys(connection: sa.Connection, thread_id: int) -> frozenset[str]:
    query = sa.select(drafts.c.news).filter_by(thread_id=thread_id, state="posted", edited=True)
    return frozenset(connection.scalars(query))


def discarded_keys(connection: sa.Connection, thread_id: int) -> frozenset[str]:
    return frozenset(connection.scalars(sa.select(drafts.c.news).filter_by(thread_id=thread_id, state="discarded")))


def settle_approved(connection: sa.Connection, thread_id: int, posted_key: str) -> None:
    update = drafts.update().filter_by(thread_id=thread_id, state="approved", news=posted_key)
    if connection.execute(update.values(state="posted", body=None)).rowcount:
        drop_wordings(connection, thread_id)


def supersede(connection: sa.Connection, thread_id: int) -> None:
    update = drafts.update().where(drafts.c.thread_id == thread_id, drafts.c.state.in_(_OPEN))
    connection.execute(update.values(state="outrun", body=_IF_EDITED))
