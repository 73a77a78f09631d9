"""One backtest, from the list of issues to the report."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from bot.conversation.backtest import look_back
from bot.jobs.errors import JobError
from handlers.backtest.archive import Archive
from handlers.backtest.report import Case, Report
from handlers.github.payloads import Issue
from handlers.github.repository import tolerating
from handlers.model.consultant import consultant_of
from handlers.repo_config.loader import RepoConfigLoader
from handlers.settings import Settings
from handlers.sources.library import Library
from handlers.sources.repository_docs import fetching_advisor


@dataclass(frozen=True)
class Backtest:
    report: Report
    settings_problem: str | None
    interruption: JobError | None


def run_backtest(
    settings: Settings, name: str, limit: int, state: str, cache: Path, track: Callable[[list[Issue]], Iterable[Issue]]
) -> Backtest:
    """What was read before GitHub stopped answering is still reported."""
    config_loader = RepoConfigLoader(settings.packs)
    archive = Archive(settings.github, name, config_loader, cache)
    knowledge = config_loader.knowledge(archive.rules)
    policy = archive.rules.settings.trial_policy()
    library = Library(settings.docs, settings.embeddings, model=consultant_of(settings.model))
    advisor = fetching_advisor(library, archive.repository, archive.rules.settings.docs_sources)
    issues = archive.newest(limit, state)
    cases: list[Case] = []
    interruption = None
    try:
        for issue in track(issues):
            with tolerating(404, 410):  # deleted since it was listed
                looked = look_back(archive.thread(issue), knowledge, policy, advisor)
                cases.append(Case(issue.number, issue.html_url, looked))
    except JobError as error:
        interruption = error
    unread = len(issues) - len(cases) if interruption else 0
    return Backtest(Report(name, cases, unread, archive.rules.settings), archive.rules.problem, interruption)
