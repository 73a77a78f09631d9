"""Plays the example threads, message by message, through the same engine that a real issue gets."""

from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from bot.conversation.policy import Mode
from bot.conversation.reconcile import reconcile
from bot.files.thread_file import load_thread
from bot.jobs.worker import Worker
from bot.queue import actions, review
from bot.store import repositories, threads
from bot.store.database import Database, now
from handlers.demo.repository import BOT, ExampleRepository
from handlers.github.address import IssueAddress
from handlers.github.issue_thread import read_issue
from handlers.github.payloads import Issue, User
from handlers.github.platform import GitHubIssue
from handlers.repo_config.loader import RepoConfig, RepoConfigLoader
from handlers.repo_config.settings import RepositorySettings
from handlers.settings import PUBLIC_API, Settings
from knowledge.yaml_reader import Document

EXAMPLES = Path(__file__).parent / "threads"
_RULES = RepoConfig(RepositorySettings(), {})
_BETWEEN_MESSAGES = timedelta(hours=3)


def demo_settings(settings: Settings, folder: str) -> Settings:
    """A database of its own, and no platform's credentials."""
    return Settings(database_url=f"sqlite:///{folder}/demo.db", api_token=settings.api_token, packs=settings.packs)


def demo_workers(_settings: Settings, database: Database, config_loader: RepoConfigLoader) -> dict[str, Worker]:
    stage = Stage(database, config_loader)
    stage.fill()
    return {"github": stage.work}


class _Script(msgspec.Struct):
    """What an example's file says besides the thread."""

    source: str
    hours_ago: int
    staged: Literal["answered", "draft", "imported", "closed", "history"]  # the last is imported and closed
    categories: list[str] = []  # those that its label accepts


class Stage:
    def __init__(self, database: Database, config_loader: RepoConfigLoader) -> None:
        self._database = database
        self._config_loader = config_loader
        self._issues: dict[str, tuple[ExampleRepository, Mode]] = {}

    def fill(self) -> None:
        scripts = {p: Document(p.name, p.read_text("utf-8")).convert(_Script) for p in EXAMPLES.glob("*.yaml")}
        for path, script in sorted(scripts.items(), key=lambda pair: -pair[1].hours_ago):
            self._play(path, script)

    def work(self, subject: str) -> None:
        """The job for an example, so that approving and marking work as they do on GitHub."""
        address, (repository, mode) = IssueAddress.parse(subject), self._issues[subject]
        conversation = read_issue(
            address,
            repository.example,
            repository.comments(address.number),
            login=BOT,
            settings=_RULES.settings,
            by_maintainer=lambda post: post.author.login == "maintainer",
        )
        with self._database.transaction() as connection:
            followed = threads.follow(
                connection, address.key, address.repository, adopted=False, audience=address.repository
            )
        platform, knowledge = GitHubIssue(repository, conversation, _RULES, BOT), self._config_loader.knowledge
        reconcile(platform, self._database, followed, _RULES.settings.policy(mode), partial(knowledge, _RULES))

    def _play(self, path: Path, script: _Script) -> None:
        thread, address = load_thread(path), IssueAddress.from_url(script.source, PUBLIC_API)
        opening, *later = thread.messages
        at = now() - timedelta(hours=script.hours_ago) - _BETWEEN_MESSAGES * len(later)
        issue = Issue(
            number=address.number,
            title=thread.title,
            body=opening.body,
            user=User("reporter"),
            html_url=script.source,
            created_at=at,
            updated_at=at,
        )
        repository = ExampleRepository(address.repository, issue, _Clock(at))
        self._issues[str(address)] = repository, "draft" if script.staged == "draft" else "auto"
        imported = script.staged in ("imported", "history")
        with self._database.transaction() as connection:
            repositories.watch(connection, address.repository)
            followed = threads.follow(
                connection, address.key, address.repository, adopted=not imported, audience=address.repository
            )
            if imported:
                threads.mark_imported(connection, followed.id)
        self.work(str(address))
        for number, message in enumerate(later, 1):
            repository.clock = _Clock(at + _BETWEEN_MESSAGES * number)
            repository.say(message.role, message.body)
            self.work(str(address))
        if script.staged in ("closed", "history"):
            repository.example = replace(issue, state="closed")
            self.work(str(address))
            self._mark_by_label(address, script)
        repository.clock = now

    def _mark_by_label(self, address: IssueAddress, script: _Script) -> None:
        with self._database.transaction() as connection:
            thread = review.find(connection, address.key)
            if script.staged == "closed" and thread.place.category and script.categories:
                mark = "right" if thread.place.category in script.categories else "wrong"
                actions.apply(connection, thread, mark, "example")


class _Clock:
    """Each comment comes a moment after the one before."""

    def __init__(self, start: datetime) -> None:
        self._at = start

    def __call__(self) -> datetime:
        self._at += timedelta(seconds=2)
        return self._at
