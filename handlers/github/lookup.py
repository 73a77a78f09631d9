"""Reads an issue that someone names in a chat, if that place may see it."""

from collections.abc import Callable, Collection

from bot.errors import InputError
from bot.thread import Thread
from handlers.github.address import IssueAddress
from handlers.github.client import GitHubError
from handlers.github.live import Reader
from handlers.github.repository import Repository
from handlers.settings import GitHubSettings
from knowledge.base import Knowledge


class IssueLookup:
    def __init__(self, settings: GitHubSettings) -> None:
        self._api_url = settings.api_url
        self._reader = Reader(settings)

    def thread(self, url: str, private: Collection[str], knowledge: Callable[[str], Knowledge]) -> Thread:
        """Raises InputError, with the same words for a private issue as for a missing one."""
        address = IssueAddress.from_url(url, self._api_url)
        hidden = InputError(f"I cannot show {address} here: it does not exist, or its repository is private")
        try:
            if not (repository := self._visible(address.repository, private)):
                raise hidden
            issue = repository.issue(address.number)
            moved_to = issue.address(address.repository).repository
            if moved_to != address.repository and not (repository := self._visible(moved_to, private)):
                raise hidden
            if issue.pull_request is not None:
                raise InputError(f"{address} is a pull request, not an issue")
            return self._reader.whole_thread(repository, issue, knowledge(repository.name))
        except GitHubError as error:
            if error.may_pass or error.status == 401:
                raise InputError("I cannot read from GitHub just now; try again later, or paste the text") from error
            raise hidden from error

    def is_visible(self, repository: str, private: Collection[str]) -> bool:
        return self._visible(repository, private) is not None

    def _visible(self, name: str, private: Collection[str]) -> Repository | None:
        repository = self._reader.access.repository(name)
        return repository if name in private or not repository.is_private() else None
