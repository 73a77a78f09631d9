"""Reads issues from GitHub for `replay` and `backtest`. Needs no write access, and for public issues no token."""

from bot.errors import InputError
from bot.thread import Thread
from handlers.github.access import access_for
from handlers.github.address import IssueAddress
from handlers.github.client import GitHubError
from handlers.github.issue_thread import read_issue
from handlers.github.payloads import Issue
from handlers.github.people import Maintainers
from handlers.github.repository import Repository
from handlers.github.retry import with_retries
from handlers.github.uploads import Uploads
from handlers.repo_config.loader import RepoConfig, RepoConfigLoader
from handlers.repo_config.settings import SETTINGS_PATH, RepositorySettings, parse_settings
from handlers.settings import GitHubSettings, load_settings
from knowledge.base import Knowledge


class Reader:
    def __init__(self, settings: GitHubSettings) -> None:
        self.access = access_for(settings)
        self._maintainers = Maintainers()
        self._uploads = Uploads(settings.api_url)

    def whole_thread(self, repository: Repository, issue: Issue, knowledge: Knowledge) -> Thread:
        """With the roles that the repository's settings give, and with uploads, excerpted by `knowledge`."""
        thread = self.thread(repository, issue, _settings_of(repository))
        return self._uploads.read_into(thread, repository, issue.number, knowledge)

    def thread(self, repository: Repository, issue: Issue, settings: RepositorySettings) -> Thread:
        return read_issue(
            issue.address(repository.name),
            issue,
            repository.comments(issue.number) if issue.comments else [],
            login=self.access.login,
            settings=settings,
            by_maintainer=lambda post: self._maintainers.wrote(post, repository, settings),
        ).thread


def fetch_issue(url: str, config_loader: RepoConfigLoader) -> tuple[Thread, RepoConfig, Repository]:
    """The thread with its uploads, and its repository with that one's rules.

    Raises InputError if there is no such issue, and JobError if GitHub cannot be read.
    """
    settings = load_settings().github
    address = IssueAddress.from_url(url, settings.api_url)
    reader = Reader(settings)

    def fetch() -> tuple[Thread, RepoConfig, Repository]:
        issue = reader.access.repository(address.repository).issue(address.number)
        if issue.pull_request is not None:
            raise InputError(f"{url} is a pull request, not an issue")
        repository = reader.access.repository(issue.address(address.repository).repository)
        rules = config_loader.read(repository)
        return reader.whole_thread(repository, issue, config_loader.knowledge(rules)), rules, repository

    try:
        return with_retries(fetch)
    except GitHubError as error:
        raise explained(error, str(address)) from error


def explained(error: GitHubError, what: str) -> Exception:
    """The error to show to someone who asked for `what` by name."""
    causes = {
        401: "GitHub does not accept the credentials: check GITHUB_TOKEN",
        404: f"GitHub has no {what}, or it is private and GITHUB_TOKEN cannot read it",
        410: f"{what} was deleted, or its repository has issues switched off",
    }
    return InputError(causes[error.status]) if error.status in causes else error


def _settings_of(repository: Repository) -> RepositorySettings:
    try:
        return parse_settings(repository.read_file(SETTINGS_PATH) or "")
    except InputError:
        return RepositorySettings()  # they only add to the lists of maintainers and bots here
