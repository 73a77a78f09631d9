"""One pass over one thread: load it, plan, make the platform agree with the plan, and record the result."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Protocol

import sqlalchemy as sa
from msgspec.structs import replace as replace_fields

from bot.conversation.consultation import consult_and_plan
from bot.conversation.feedback import gather_feedback
from bot.conversation.history import Conversation, History, Reply
from bot.conversation.maintainer_posts import CannotPost, credited, signed
from bot.conversation.notices import Notice
from bot.conversation.plan import Change, Edit, Memory, Plan, Post, Refer, Retire, digest_of_draft
from bot.conversation.policy import EXPLANATIONS, Policy
from bot.queue import twins
from bot.queue.summary import summary_of, with_withdrawn
from bot.queue.transcript import Transcript, transcript_of
from bot.reply.document import verdict_document
from bot.reply.marker import Marker
from bot.store import (
    action_log,
    drafts,
    feedback,
    maintainer_replies,
    model_diagnoses,
    replies,
    summaries,
    threads,
    transcripts,
)
from bot.store.database import Database
from bot.store.maintainer_replies import MaintainerReply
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

    def post_words(self, marker: Marker, text: str) -> Reply:
        """Posts a maintainer's own Markdown, and nothing else. May raise CannotPost."""

    def restore(self, reply: Reply, text: str, plan: Plan) -> Reply | None:
        """Shows a withdrawn reply again. `text` is what the store has of it, if anything."""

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
        wrong = {pattern for pattern, mark in feedback.judgements(connection, thread.id).items() if mark == "wrong"}
        cleared = {each.detail for each in action_log.of_thread(connection, thread.id) if each.verb == "wrong"} - wrong
        earlier = transcripts.of_thread(connection, thread.id)
        worded = maintainer_replies.of_thread(connection, thread.id)
        if not conversation.private:
            audience = thread.place.audience
            distrusted = feedback.distrusted(connection, Scope(frozenset([audience])))
            policy = replace(policy, distrusted=distrusted.get(audience, frozenset()))
    kept = {entry.id: entry.text for entry in earlier}
    hindrance = "locked" if conversation.locked else "shadow-mode" if policy.mode == "shadow" else None
    conversation, written = _post_for_maintainers(platform, database, conversation, worded, hindrance)
    conversation = credited(conversation, {each.key: each.author for each in worded}, kept | written)
    history = History(conversation, wrong, cleared)
    writer = _Writer(platform, database, thread.id, {post.id: post for post in conversation.replies}, written)
    if not hindrance:
        writer.to_restore = [(reply, kept.get(reply.id, "")) for reply in history.restored]
        writer.to_withdraw = _withdrawals(conversation, worded)
    analysis = analyze(conversation.thread, knowledge_without(history.wrong_patterns), history.readable)
    advice, summary = advisor(analysis), None if conversation.private else summary_of(analysis)
    if summary:
        with database.reading() as connection:
            same = twins.resolved_twins(connection, thread, summary)
            alike = twins.resolved_lookalikes(connection, thread, summary) if analysis.is_question else ()
        advice = replace(advice, found=replace(advice.found, twins=same, lookalikes=alike))
    cache = StoredAnswer(database, thread.id, loaded.fingerprint)
    planned = consult_and_plan(conversation, history, analysis, policy, advice, memory, cache, writer.carry_out)
    transcript: Transcript = ()
    if summary and analysis.purpose.kind != "vulnerability":
        transcript = transcript_of(analysis.thread.messages, list(writer.posts.values()), writer.written, earlier)
    if memory.changed or planned.decision.action == "post":
        metrics.count_outcome(platform.name, planned.verdict, planned.decision, loaded.active_at)
    with database.transaction() as connection:
        _record(connection, thread.id, loaded, planned.proposal or planned)
        if summary:
            last = summaries.of_threads(connection, [thread.id]).get(thread.id)
            summaries.record(connection, thread.id, with_withdrawn(summary, last, wrong), transcript)
        feedback.replace(connection, thread.id, platform.name, gather_feedback(conversation, history, analysis))
        if advice.consult and not conversation.private:
            model_diagnoses.record(connection, thread.id, (planned.proposal or planned).verdict)
    return Result(planned, memory.changed, _FOR_A_BUSY_MODEL if advice.consult and cache.is_deferred() else None)


@dataclass
class _Writer:
    """Carries a plan out, and notes what the bot's posts say afterwards."""

    platform: Platform
    database: Database
    thread_id: int
    posts: dict[str, Reply]
    written: dict[str, str]  # by the id of each post
    # What maintainers have undone in the queue.
    to_restore: Sequence[tuple[Reply, str]] = ()
    to_withdraw: Sequence[Retire] = ()

    def carry_out(self, planned: Plan) -> None:
        for reply, text in self.to_restore:
            self.posts[reply.id] = self.platform.restore(reply, text, planned) or reply
        for change in (*planned.changes, *self.to_withdraw):
            if posted := _carry_out(self.platform, change, planned):
                self.posts[posted.id] = posted
                with self.database.transaction() as connection:
                    _remember(connection, self.thread_id, [posted])
            match change:
                case Post() | Refer() if posted:
                    self.written[posted.id] = planned.text
                case Edit():
                    self.written[change.reply.id] = change.text
                case Retire(reply, state):
                    self.posts[reply.id] = replace(reply, marker=replace_fields(reply.marker, state=state))


def _post_for_maintainers(
    platform: Platform,
    database: Database,
    conversation: Conversation,
    worded: Sequence[MaintainerReply],
    hindrance: str | None,
) -> tuple[Conversation, dict[str, str]]:
    """Before the plan, which then finds a maintainer helping. Also returns the texts, by the id of each post."""
    written = {}
    for each in (each for each in worded if each.state == "waiting"):
        text, problem = signed(each.body or "", each.author), hindrance and EXPLANATIONS[hindrance]
        post = next((post for post in conversation.replies if post.marker.key == each.key), None)
        if not (post or problem):
            try:
                post = platform.post_words(Marker("maintainer", each.key), text)
                conversation = replace(conversation, replies=[*conversation.replies, post], escalated_at=None)
            except CannotPost as refusal:
                problem = f"The bot may not post there: {refusal}."
        with database.transaction() as connection:
            maintainer_replies.settle(connection, each, None if post else problem)
            if post:
                written[post.id] = text
                _remember(connection, each.thread_id, [post])
    return conversation, written


def _withdrawals(conversation: Conversation, worded: Sequence[MaintainerReply]) -> list[Retire]:
    keys = {each.key for each in worded if each.state == "withdrawn"}
    standing = (post for post in conversation.replies if post.marker.state == "standing" and not post.deleted)
    return [Retire(post, "wrong") for post in standing if post.marker.key in keys]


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


def _record(connection: sa.Connection, thread_id: int, loaded: Loaded, planned: Plan) -> None:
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
    if decision.action == "draft":
        drafts.propose(connection, thread_id, planned.verdict.key, planned.text, digest_of_draft(planned.text))
    else:
        drafts.supersede(connection, thread_id)
