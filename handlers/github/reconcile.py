"""The job for an issue. An event only says that the issue changed; this reads it afresh and reconciles it."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from msgspec.structs import replace

from bot.conversation.commands import obeyed, parse_commands
from bot.conversation.reconcile import Result, reconcile
from bot.jobs.errors import JobError
from bot.sources.description import DocsSetting
from bot.store import replies, repositories, retention, threads, writers
from bot.store.database import Database, now
from bot.thread import takes_a_turn
from bot.triage import Advisor
from handlers.github.access import access_for
from handlers.github.address import IssueAddress
from handlers.github.client import GitHubError
from handlers.github.issue_thread import read_issue
from handlers.github.payloads import Comment, Issue
from handlers.github.people import Maintainers
from handlers.github.platform import GitHubIssue
from handlers.github.relocation import follow_rename, relocate
from handlers.github.repository import Repository
from handlers.github.uploads import Uploads
from handlers.repo_config.loader import RepoConfig, RepoConfigLoader
from handlers.settings import Settings

log = logging.getLogger(__name__)

# Reactions send no event, and polling cannot see deletions, so a stored issue is read again from time to time.
RECENT = timedelta(days=14)
RECHECK_RECENT = timedelta(hours=6)
RECHECK_OLD = timedelta(days=30)

AdvisorFor = Callable[[Repository, Sequence[DocsSetting]], Advisor]


@dataclass(frozen=True)
class Reconciled:
    result: Result | None = None
    skipped: str | None = None  # why there is no result
    rules: RepoConfig | None = None
    recheck_in: timedelta | None = None


class _IssuesOff(Exception):
    """GitHub then answers as for a deleted issue, but keeps them all."""


class Reconciler:
    def __init__(
        self, settings: Settings, database: Database, config_loader: RepoConfigLoader, advisor_for: AdvisorFor
    ) -> None:
        self._advisor_for = advisor_for
        self.access = access_for(settings.github)
        self._settings = settings
        self._database = database
        self._config_loader = config_loader
        self._maintainers = Maintainers()
        self._uploads = Uploads(settings.github.api_url)

    def work(self, subject: str) -> float | None:
        done = self.reconcile(IssueAddress.parse(subject))
        if done.result and (done.result.changed or done.result.plan.decision.action == "post"):
            decision = done.result.plan.decision
            log.info("%s: %s, %s (%s)", subject, done.result.plan.verdict.outcome, decision.action, decision.reason)
        return done.recheck_in.total_seconds() if done.recheck_in else None

    def reconcile(self, address: IssueAddress) -> Reconciled:
        with self._database.transaction() as connection:
            watched = repositories.find(connection, address.repository)
            known = threads.find(connection, address.key)
            if known and known.removed:
                retention.empty(connection, [known.id])
                return Reconciled(skipped="The thread was removed on request.")
        if not watched or not self._settings.github.covers(address.repository):
            return Reconciled(skipped="The bot does not work in this repository.")
        repository = self.access.repository(address.repository)
        if known and known.imported and not known.reading and (wait := repository.seconds_until_spare_quota()):
            # Spread over the next hour, or they would all stand before the next new issue.
            later = timedelta(seconds=wait + known.id * 4 % 3600)
            return Reconciled(skipped="The rate limit is kept for new issues.", recheck_in=later)
        try:
            issue = self._issue_at(address, repository)
        except _IssuesOff:
            return Reconciled(
                skipped="The repository has issues switched off.", recheck_in=RECHECK_RECENT if known else None
            )
        if not issue:
            return Reconciled(skipped="The issue was deleted or moved.")
        if issue.pull_request is not None:
            return Reconciled(skipped="This is a pull request.")
        comments = repository.comments(address.number)
        is_new = issue.created_at >= watched.watched_since
        if not (known or is_new or any("kubetriage" in post.text.lower() for post in (issue, *comments))):
            return Reconciled(skipped="The issue is from before the bot came.")
        rules = self.rules_of(repository)
        if not rules.settings.enabled:
            with self._database.transaction() as connection:
                threads.forget_quotes(connection, address.key)  # no reading will keep them in step with edits
            reason = "The repository's settings switch the bot off."
            return Reconciled(skipped=reason, rules=rules, recheck_in=RECHECK_OLD if known else None)
        read = partial(
            read_issue,
            address,
            issue,
            login=self.access.login,
            settings=rules.settings,
            by_maintainer=lambda post: self._maintainers.wrote(post, repository, rules.settings),
        )
        conversation = read(comments)
        if not (known or is_new or conversation.own or obeyed(conversation.commands)):
            return Reconciled(skipped="The issue is from before the bot came.", rules=rules)
        with self._database.transaction() as connection:
            followed = threads.follow(
                connection, address.key, address.repository, adopted=is_new, audience=address.repository
            )
            names = {post.author.login for post in (issue, *comments)}
            removed = writers.note(connection, followed.id, names, opener=issue.author.login)
        if removed:
            conversation = read([_blanked(each) if each.author.login in removed else each for each in comments])
        thread = self._uploads.read_into(
            conversation.thread, repository, issue.number, self._config_loader.knowledge(rules)
        )
        platform = GitHubIssue(repository, conversation.with_thread(thread), rules, self.access.login)
        policy = rules.settings.policy(self._settings.mode)
        for double in platform.remove_doubles() if policy.mode != "shadow" and not issue.locked else ():
            with self._database.transaction() as connection:
                replies.forget(connection, followed.id, double)
        advisor = self._advisor_for(repository, rules.settings.docs_sources)
        knowledge = partial(self._config_loader.knowledge, rules)
        result = reconcile(platform, self._database, followed, policy, knowledge, advisor)
        if (author := platform.posted_as) and author.lower() != (login := self.access.login).lower():
            raise JobError(f"the token posts as {author}, not {login}: set KUBETRIAGE_GITHUB_LOGIN to {author}")
        is_recent = issue.updated_at > now() - RECENT
        return Reconciled(
            result, rules=rules, recheck_in=result.again_in or (RECHECK_RECENT if is_recent else RECHECK_OLD)
        )

    def rules_of(self, repository: Repository) -> RepoConfig:
        with self._database.transaction() as connection:
            watched = repositories.find(connection, repository.name)
        rules = self._config_loader.read(repository, watched.good_files if watched else None)
        if watched and (rules.files, rules.problem) != (watched.good_files, watched.problem):
            if rules.problem:
                log.warning("%s has broken settings: %s", repository.name, rules.problem)
            with self._database.transaction() as connection:
                repositories.note_settings(connection, repository.name, rules.files, rules.problem)
        return rules

    def _issue_at(self, address: IssueAddress, repository: Repository) -> Issue | None:
        try:
            issue = repository.issue(address.number)
        except GitHubError as error:
            if error.status not in (404, 410):
                raise
            if error.status == 410 and not repository.details().has_issues:
                raise _IssuesOff from error
            with self._database.transaction() as connection:
                (threads.forget if error.status == 410 else threads.forget_quotes)(connection, address.key)
                still_stored = threads.find(connection, address.key)
            if still_stored:
                raise  # 404 also means lost access, or a new issue that GitHub's replicas do not have yet
            return None
        actual = issue.address(address.repository)
        if actual == address:
            return issue
        if follow_rename(self._database, self._settings.github, repository):
            return None  # its job has moved along
        with self._database.transaction() as connection:
            relocate(connection, address, actual if repositories.find(connection, actual.repository) else None)
        return None


def _blanked(comment: Comment) -> Comment:
    """That they spoke, and what they told the bot to do, still count."""
    commands = ["/kubetriage" if verb == "look" else f"/kubetriage {verb}" for verb in parse_commands(comment.text)]
    words = [writers.REMOVED_TEXT] if takes_a_turn(comment.text) else []
    return replace(comment, body="\n\n".join(words + commands))
