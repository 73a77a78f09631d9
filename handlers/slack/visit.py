"""One pass over one thread: triage it, decide, make Slack agree with the decision, and record that."""

import logging
from collections.abc import Iterable

from bot.conversation.commands import is_muted
from bot.conversation.policy import Decision, Said, decide
from bot.conversation.state import State, thread_state
from bot.queue.overrides import overrides_of
from bot.queue.summary import summary_of
from bot.reply.document import verdict_document
from bot.store import drafts, feedback, summaries, threads
from bot.telemetry import metrics
from bot.triage import triage
from bot.verdict import Verdict
from handlers.github.notes import explanation
from handlers.slack.address import moment
from handlers.slack.api import SlackRefusal
from handlers.slack.blocks import from_markdown
from handlers.slack.conversation import Conversation
from handlers.slack.marker import Marker
from handlers.slack.marks import gather_marks
from handlers.slack.notes import Note, Notes
from handlers.slack.outbox import OutboxItem, enqueue
from handlers.slack.publisher import Publisher
from handlers.slack.replies import public_text, thread_reply
from handlers.slack.services import Services
from handlers.slack.wording import WORDING
from knowledge.base import Knowledge

log = logging.getLogger(__name__)

_MAX_TITLE_LENGTH = 150
_CANNOT_POST = ("not_in_channel", "channel_not_found", "is_archived", "restricted_action", "cannot_reply_to_message")


class Visit:
    def __init__(self, services: Services, followed: threads.StoredThread, conversation: Conversation) -> None:
        self._services = services
        self._stored_thread = followed
        self._conversation = conversation
        with services.database.reading() as connection:
            self._overrides = overrides_of(connection, followed)
        policy = services.channels.policy(conversation.address.channel)
        self._policy = policy if conversation.is_direct else self._overrides.policy(policy)
        self._publisher = Publisher(services.api, services.database, followed.id, conversation)
        is_as_read = followed.reading and followed.reading.fingerprint == conversation.fingerprint
        self._changed = bool(conversation.people) and not is_as_read  # expiry of the messages is no news
        self._workspace_url = services.api.identity.url

    def make(self) -> None:
        wrong = {reply.pattern for reply in self._conversation.withdrawn if reply.pattern}
        repository = self._conversation.channel.repository
        knowledge = self._services.library.knowledge(repository, without=wrong | self._overrides.wrong_patterns)
        verdict = self._triage(knowledge)
        notes = Notes(self._conversation, verdict.language)
        if self._policy.mode != "shadow":  # first, so that nothing that goes wrong below holds a warning up
            self._send(notes.on_secrets(self._workspace_url))
        decision, text = self._through_drafts(self._decide(verdict), verdict)
        try:
            if self._policy.mode != "shadow":
                self._deliver(decision, verdict, text)
        except SlackRefusal as refusal:
            if not refusal.code.startswith(_CANNOT_POST):
                raise
            log.info("%s: %s", self._stored_thread.key, refusal)
            self._answer_privately(verdict)
            return
        self._send(notes.on_commands(decision, explanation(verdict, decision, self._policy)))
        self._send(notes.on_presses())
        self._send(notes.on_missing_history())
        self._record(verdict, decision, knowledge)
        if self._changed or decision.action == "post":
            metrics.count_outcome("slack", verdict, decision, moment(self._conversation.last_activity))
            log.info("%s: %s, %s (%s)", self._stored_thread.key, verdict.outcome, decision.action, decision.reason)

    def _triage(self, knowledge: Knowledge) -> Verdict:
        conversation = self._conversation
        # Every direct message summons the bot, but thanks need no answer.
        if conversation.is_direct and conversation.replies:
            unasked = triage(conversation.thread, knowledge)
            if unasked.reason == "solved":
                return unasked
        return triage(conversation.thread, knowledge, summoned=bool(conversation.summonses))

    def _decide(self, verdict: Verdict) -> Decision:
        conversation = self._conversation
        decision = decide(
            verdict,
            conversation.thread,
            conversation.said,
            self._policy,
            summoned_by=conversation.summoned_by,
            muted=self._stored_thread.muted or is_muted(conversation.commands),
            invited=bool(conversation.replies) or (self._stored_thread.adopted and conversation.channel.unasked),
            changed=self._changed,
        )
        return self._overrides.heeded(decision)

    def _through_drafts(self, decision: Decision, verdict: Verdict) -> tuple[Decision, str]:
        text = public_text(verdict)
        if decision.action != "draft":
            return decision, text
        with self._services.database.transaction() as connection:
            return drafts.ruled(connection, self._stored_thread.id, decision, verdict.news, text)

    def _deliver(self, decision: Decision, verdict: Verdict, text: str) -> None:
        publisher, conversation = self._publisher, self._conversation
        publisher.retire({reply.message_id for reply in conversation.withdrawn}, "wrong", verdict.language)
        pattern = verdict.findings[0].id if verdict.outcome == "diagnose" else None
        marker = Marker(Said.of(verdict).kind, verdict.news, pattern=pattern)
        blocks = thread_reply(text, verdict, direct=conversation.is_direct)
        current = publisher.standing[-1:]
        if decision.action == "post":
            current = [publisher.post(marker, blocks)]
        elif decision.earlier and (earlier := decision.earlier.id):
            publisher.revise(earlier, marker, blocks)
            current = [earlier] if earlier in publisher.standing else current
            if decision.action == "refer":
                wording = WORDING[verdict.language]
                note = wording.unchanged.format(conversation.address.link(self._workspace_url, earlier))
                publisher.post(Marker("unchanged"), from_markdown(note, wording.shortened))
        publisher.retire(set(publisher.standing) - set(current), "outdated", verdict.language)

    def _answer_privately(self, verdict: Verdict) -> None:
        """The shortcut works where the bot is no member. The thread is then none of its business to keep."""
        conversation = self._conversation
        text = f"{WORDING[verdict.language].cannot_post}\n\n{public_text(verdict)}"
        with self._services.database.transaction() as connection:
            for action in (action for action in conversation.actions if action.response_url):
                note = OutboxItem("note", action.author, conversation.address.channel, text, (), action.response_url)
                enqueue(connection, f"shortcut {action.ts}", note)
            if not conversation.replies:
                threads.forget(connection, self._stored_thread.key)

    def _send(self, notes: Iterable[Note]) -> None:
        for occasion, item in notes:
            with self._services.database.transaction() as connection:
                enqueue(connection, occasion, item, self._stored_thread.id)

    def _record(self, verdict: Verdict, decision: Decision, knowledge: Knowledge) -> None:
        conversation = self._conversation
        state = self._state(verdict, decision)
        calls = conversation.open_presses("escalate") if state in ("needs-maintainer", "draft") else []
        lines = (line.strip("` ") for line in conversation.thread.messages[0].body.splitlines())
        title = conversation.thread.title or next(filter(None, lines), "(no text)")
        reading = threads.LastResult(
            title="Direct message" if conversation.is_direct else title[:_MAX_TITLE_LENGTH],
            url=conversation.address.link(self._workspace_url),
            state=state,
            active_at=moment(conversation.people[-1].ts if conversation.people else conversation.address.ts),
            fingerprint=conversation.fingerprint,
            verdict=None if conversation.is_direct else verdict_document(verdict),
            action=decision.action,
            reason=decision.reason,
            escalated_at=moment(calls[0].ts) if calls else None,
        )
        summary = None if conversation.is_direct else summary_of(conversation.thread, verdict, knowledge)
        with self._services.database.transaction() as connection:
            threads.record(connection, self._stored_thread.id, reading)
            if summary:
                summaries.record(connection, self._stored_thread.id, summary)
            feedback.replace(connection, self._stored_thread.id, "slack", gather_marks(conversation))
            if decision.action != "draft":
                drafts.supersede(connection, self._stored_thread.id)

    def _state(self, verdict: Verdict, decision: Decision) -> State:
        conversation = self._conversation
        if conversation.is_direct:
            return "ignored"  # no maintainer can open it
        standing = conversation.own[self._publisher.standing[-1]].kind if self._publisher.standing else None
        state = thread_state(conversation.thread, verdict, decision, standing)
        doubts = (press for press in conversation.open_presses("wrong") if press.target in self._publisher.standing)
        wants_a_person = conversation.open_presses("escalate") or any(p.author == conversation.reporter for p in doubts)
        return "needs-maintainer" if wants_a_person and state not in ("resolved", "draft") else state
