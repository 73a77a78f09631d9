"""One pass over one issue: triage it, decide, make GitHub agree with the decision, and record that."""

from dataclasses import dataclass, replace

from bot.conversation.commands import is_muted
from bot.conversation.policy import Decision, Mode, Policy, Said, decide, maintainer_is_helping
from bot.conversation.state import thread_state
from bot.jobs.errors import JobError
from bot.queue import similar
from bot.queue.overrides import overrides_of
from bot.queue.summary import Summary, summary_of
from bot.redaction import redact
from bot.reply.document import verdict_document
from bot.reply.markdown import render_markdown, secrets_warned_of
from bot.store import drafts, feedback, replies, summaries, threads
from bot.store.database import Database
from bot.telemetry import metrics
from bot.triage import triage
from bot.verdict import Verdict
from handlers.github import notes
from handlers.github.conversation import Conversation
from handlers.github.history import History, as_reply
from handlers.github.labels import Labeller
from handlers.github.marker import Marker
from handlers.github.people import is_bot
from handlers.github.publisher import Publisher
from handlers.github.reactions import gather_feedback
from handlers.github.repository import Repository
from handlers.repo_config.loader import RepoConfig, RepoConfigLoader


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    decision: Decision
    policy: Policy
    changed: bool  # since the last visit


class Visit:
    def __init__(
        self,
        database: Database,
        repository: Repository,
        conversation: Conversation,
        followed: threads.StoredThread,
        rules: RepoConfig,
        login: str,
    ) -> None:
        self._database = database
        self._repository = repository
        self._conversation = conversation
        self._stored_thread = followed
        self._rules = rules
        self._login = login
        labeller = Labeller(repository, conversation.issue, rules.settings.labels, login)
        self._publisher = Publisher(repository, conversation, labeller)
        self._fingerprint = conversation.fingerprint(rules.settings.labels.names)
        self._changed = not followed.reading or followed.reading.fingerprint != self._fingerprint
        ignored = {name.lower() for name in rules.settings.ignore_labels}
        self._is_ignored = any(name.lower() in ignored for name in conversation.issue.label_names)
        with database.reading() as connection:
            self._overrides = overrides_of(connection, followed)

    def make(self, config_loader: RepoConfigLoader, mode: Mode) -> Result:
        policy = self._overrides.policy(self._rules.settings.policy(mode))
        may_write = policy.mode != "shadow" and not self._conversation.issue.locked
        history = self._recall(doubles=self._publisher.remove_doubles() if may_write else [])
        knowledge = config_loader.knowledge(
            self._rules, without=history.wrong_patterns | self._overrides.wrong_patterns
        )
        verdict = triage(self._conversation.thread, knowledge, summoned=history.summoned_by is not None)
        summary = summary_of(self._conversation.thread, verdict, knowledge)
        decision = self._decide(verdict, history, policy)
        late_secrets = self._late_secrets(verdict, decision, history) if policy.mode == "auto" else []
        unnoted = tuple(kind for kind in verdict.secrets if kind not in (*late_secrets, *history.noted_secrets))
        decision, text = self._through_drafts(decision, replace(verdict, secrets=unnoted), summary)
        result = Result(verdict, decision, policy, self._changed)
        if may_write:
            self._publisher.withdraw(history.wrong_ids)
            if late_secrets:
                self._post(Marker("secret", ",".join(late_secrets)), notes.secret_note(late_secrets, verdict.language))
            self._deliver(decision, verdict, text)
            self._publisher.unlabel_answered_request()
            if self._changed:
                self._answer_commands(history, result)
        self._record(result, history, summary)
        return result

    def _recall(self, doubles: list[int]) -> History:
        with self._database.transaction() as connection:
            for comment_id in doubles:
                replies.forget(connection, self._stored_thread.id, str(comment_id))
            replies.remember(connection, self._stored_thread.id, map(as_reply, self._publisher.own.values()))
            for own in self._publisher.own.values():  # a draft whose POST went through just before a crash
                if own.marker.news and own.marker.state == "standing":
                    drafts.settle_approved(connection, self._stored_thread.id, own.marker.news)
            remembered = replies.of_thread(connection, self._stored_thread.id)
        own_comments = self._publisher.own.values()
        return History(self._conversation.commands, own_comments, remembered, self._overrides.wrong_patterns)

    def _decide(self, verdict: Verdict, history: History, policy: Policy) -> Decision:
        issue, settings = self._conversation.issue, self._rules.settings
        if issue.locked:
            return Decision("none", "locked")
        welcome = history.has_spoken or (self._stored_thread.adopted and not is_bot(issue.author, settings))
        decision = decide(
            verdict,
            self._conversation.thread,
            history.said,
            policy,
            summoned_by=history.summoned_by,
            muted=self._stored_thread.muted or is_muted(self._conversation.commands),
            invited=welcome and not self._is_ignored,
            changed=self._changed,
        )
        if decision.reason == "uninvited" and self._stored_thread.imported and not self._is_ignored:
            return Decision("none", "imported")
        return self._overrides.heeded(decision)

    def _late_secrets(self, verdict: Verdict, decision: Decision, history: History) -> list[str]:
        """Those that came after the bot's reply and that no new reply will name. An edit would notify nobody."""
        standing = self._publisher.standing
        if not standing or standing.edited_by_hand or not self._changed or self._is_ignored:
            return []
        no_new_reply = decision.reason in ("same-news", "no-new-turn", "reply-cap", "silent")
        if not no_new_reply or maintainer_is_helping(self._conversation.thread):
            return []
        warned = history.noted_secrets.union(*(secrets_warned_of(own.text) for own in self._publisher.own.values()))
        return [kind for kind in verdict.secrets if kind not in warned]

    def _through_drafts(self, decision: Decision, verdict: Verdict, summary: Summary) -> tuple[Decision, str]:
        """The decision and the text, once a maintainer's ruling on the draft is taken into account."""
        with self._database.reading() as connection:
            text = render_markdown(verdict, similar=similar.strong_links(connection, self._stored_thread, summary))
        if decision.action != "draft":
            return decision, text
        with self._database.transaction() as connection:
            return drafts.ruled(connection, self._stored_thread.id, decision, verdict.news, text)

    def _deliver(self, decision: Decision, verdict: Verdict, text: str) -> None:
        marker = Marker(Said.of(verdict).kind, verdict.news)
        if verdict.outcome == "diagnose":
            marker = Marker("diagnose", verdict.news, verdict.findings[0].id, verdict.findings[0].category)
        if decision.action == "post":
            self._post(marker, text)
        elif decision.earlier and decision.earlier.id:
            self._publisher.revise(int(decision.earlier.id), marker, text)
            if decision.action == "refer":
                self._post(Marker("unchanged"), notes.unchanged_note(f"#issuecomment-{decision.earlier.id}"))
        self._publisher.retire_all_but(self._publisher.standing)

    def _answer_commands(self, history: History, result: Result) -> None:
        self._publisher.acknowledge_switches()
        if history.unanswered("help", ["help"]):
            self._post(Marker("help"), notes.help_note(self._rules))
        if history.unanswered("explain", ["explain"]):
            self._post(
                Marker("explain"), notes.explain_note(result.verdict, result.decision, result.policy, self._rules)
            )

    def _post(self, marker: Marker, text: str) -> None:
        own = self._publisher.post(marker, text)
        with self._database.transaction() as connection:
            replies.remember(connection, self._stored_thread.id, [as_reply(own)])
            drafts.settle_approved(connection, self._stored_thread.id, marker.news)
        author = own.comment.author.login
        if author.lower() != self._login.lower():
            raise JobError(f"the token posts as {author}, not {self._login}: set KUBETRIAGE_GITHUB_LOGIN to {author}")

    def _record(self, result: Result, history: History, summary: Summary) -> None:
        issue, decision = self._conversation.issue, result.decision
        standing = self._publisher.standing.marker.kind if self._publisher.standing else None
        marks = gather_feedback(self._repository, self._conversation, self._publisher.own.values(), history)
        people = self._conversation.written_by("reporter", "maintainer", "other")
        reading = threads.LastResult(
            title=redact(issue.title),
            url=issue.html_url,
            state=thread_state(self._conversation.thread, result.verdict, decision, standing),
            active_at=people[-1].created_at if people else issue.created_at,
            fingerprint=self._fingerprint,
            verdict=verdict_document(result.verdict),
            action=decision.action,
            reason=decision.reason,
        )
        if self._changed or decision.action == "post":
            metrics.count_outcome("github", result.verdict, decision, reading.active_at)
        with self._database.transaction() as connection:
            threads.record(connection, self._stored_thread.id, reading)
            summaries.record(connection, self._stored_thread.id, summary)
            feedback.replace(connection, self._stored_thread.id, "github", marks)
            if decision.action != "draft":
                drafts.supersede(connection, self._stored_thread.id)
