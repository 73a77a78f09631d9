"""One pass over one thread: load it, plan, make the platform agree with the plan, and record the result."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Protocol

import sqlalchemy as sa

from bot.conversation.consultation import consult_and_plan
from bot.conversation.feedback import gather_feedback
from bot.conversation.history import Conversation, History, Reply
from bot.conversation.notices import Notice
from bot.conversation.plan import Change, Edit, Memory, Plan, Post, Refer, Retire, digest_of_draft
from bot.conversation.policy import Policy
from bot.queue import twins
from bot.queue.summary import Summary, summary_of
from bot.reply.document import verdict_document
from bot.store import drafts, feedback, model_diagnoses, replies, summaries, threads
from bot.store.database import Database
from bot.store.model_answers import StoredAnswer
from bot.store.scope import Scope
from bot.telemetry import metrics
from bot.triage import Advisor, analyze, no_advisor
from knowledge.base import Knowledge

_FOR_A_BUSY_MODEL = timedelta(minutes=1)


@dataclass(frozen=True)
class Loaded:
    conversation: Conversation
    title: str  # redacted
    url: str
    active_at: datetime  # of a person's last message
    fingerprint: str  # changes with what people do, and not with what the bot does


class Platform(Protocol):
    """One thread on one platform. A method may raise at any point: the job is then run again from its start."""

    name: str

    def load(self) -> Loaded: ...

    def position(self, message_id: str) -> int: ...

    def post(self, change: Post | Refer, plan: Plan) -> Reply: ...

    def edit(self, change: Edit, plan: Plan) -> Reply | None:
        """Returns None if the reply already reads that way."""

    def retire(self, change: Retire, plan: Plan) -> None: ...

    def notify(self, notice: Notice, plan: Plan) -> Reply | None:
        """Returns the post, if the notice took one. A platform may leave out a notice that it has no means for."""


@dataclass(frozen=True)
class Result:
    plan: Plan
    changed: bool  # since the last pass
    again_in: timedelta | None = None


def reconcile(
    platform: Platform,
    database: Database,
    thread: threads.StoredThread,
    policy: Policy,
    knowledge_without: Callable[[Collection[str]], Knowledge],
    advisor: Advisor = no_advisor,
) -> Result:
    loaded = platform.load()
    with database.transaction() as connection:
        _remember(connection, thread.id, loaded.conversation.replies)  # a post may have gone through before a crash
        conversation = _with_deleted(loaded.conversation, replies.of_thread(connection, thread.id), platform)
    with database.reading() as connection:
        memory = _memory(connection, thread, loaded)
        marks = feedback.judgements(connection, thread.id)
        if not conversation.private:
            audience = thread.place.audience
            distrusted = feedback.distrusted(connection, Scope(frozenset([audience])))
            policy = replace(policy, distrusted=distrusted.get(audience, frozenset()))
    history = History(conversation, {pattern for pattern, mark in marks.items() if mark == "wrong"})
    analysis = analyze(conversation.thread, knowledge_without(history.wrong_patterns), history.readable)
    advice, summary = advisor(analysis), None if conversation.private else summary_of(analysis)
    if summary:
        with database.reading() as connection:
            same = twins.resolved_twins(connection, thread, summary)
            alike = twins.resolved_lookalikes(connection, thread, summary) if analysis.is_question else ()
        advice = replace(advice, found=replace(advice.found, twins=same, lookalikes=alike))

    def carry_out(planned: Plan) -> None:
        for change in planned.changes:
            if posted := _carry_out(platform, change, planned):
                with database.transaction() as connection:
                    _remember(connection, thread.id, [posted])

    cache = StoredAnswer(database, thread.id, loaded.fingerprint)
    planned = consult_and_plan(conversation, history, analysis, policy, advice, memory, cache, carry_out)
    if memory.changed or planned.decision.action == "post":
        metrics.count_outcome(platform.name, planned.verdict, planned.decision, loaded.active_at)
    with database.transaction() as connection:
        _record(connection, thread.id, loaded, planned.proposal or planned, summary)
        feedback.replace(connection, thread.id, platform.name, gather_feedback(conversation, history, analysis))
        if advice.consult and not conversation.private:
            model_diagnoses.record(connection, thread.id, (planned.proposal or planned).verdict)
    return Result(planned, memory.changed, _FOR_A_BUSY_MODEL if advice.consult and cache.is_deferred() else None)


def _carry_out(platform: Platform, change: Change, planned: Plan) -> Reply | None:
    match change:
        case Post() | Refer():
            return platform.post(change, planned)
        case Edit():
            return platform.edit(change, planned)
        case Retire():
            platform.retire(change, planned)
            return None
    return platform.notify(change, planned)


def _remember(connection: sa.Connection, thread_id: int, posts: Iterable[Reply]) -> None:
    for post in posts:
        assert post.posted_at
        replies.remember(connection, thread_id, post.id, post.marker, post.posted_at)
        if post.marker.key and post.marker.state == "standing":
            drafts.settle_approved(connection, thread_id, post.marker.key)


def _with_deleted(conversation: Conversation, stored: Sequence[replies.Stored], platform: Platform) -> Conversation:
    """A transfer gives posts new ids, so one that is still visible under another id is not a deleted one."""
    visible = {(reply.marker.kind, reply.marker.key, reply.posted_at) for reply in conversation.replies}
    deleted = [
        Reply(each.message_id, platform.position(each.message_id), each.marker, each.posted_at, deleted=True)
        for each in stored
        if (each.marker.kind, each.marker.key, each.posted_at) not in visible
    ]
    return replace(conversation, replies=[*conversation.replies, *deleted])


def _memory(connection: sa.Connection, thread: threads.StoredThread, loaded: Loaded) -> Memory:
    draft = drafts.latest(connection, thread.id)
    is_as_read = thread.reading and thread.reading.fingerprint == loaded.fingerprint
    return Memory(
        changed=not is_as_read and any(each.body or each.at for each in loaded.conversation.thread.messages),
        adopted=thread.adopted,
        imported=thread.imported,
        muted=thread.muted,
        reworded=drafts.reworded_keys(connection, thread.id),
        discarded=draft.key if draft and draft.state == "discarded" else None,
        ever_discarded=drafts.discarded_keys(connection, thread.id),
        approved=(draft.digest, draft.body) if draft and draft.state == "approved" and draft.body else None,
    )


def _record(connection: sa.Connection, thread_id: int, loaded: Loaded, planned: Plan, summary: Summary | None) -> None:
    conversation, decision = loaded.conversation, planned.decision
    result = threads.LastResult(
        title=loaded.title,
        url=loaded.url,
        state=planned.state,
        active_at=loaded.active_at,
        fingerprint=loaded.fingerprint,
        verdict=None if conversation.private else verdict_document(planned.verdict),
        action=decision.action,
        reason=decision.reason,
        escalated_at=conversation.escalated_at if planned.state in ("needs-maintainer", "draft") else None,
    )
    threads.record(connection, thread_id, result)
    if summary:
        summaries.record(connection, thread_id, summary)
    if decision.action == "draft":
        drafts.propose(connection, thread_id, planned.verdict.key, planned.text, digest_of_draft(planned.text))
    else:
        drafts.supersede(connection, thread_id)
