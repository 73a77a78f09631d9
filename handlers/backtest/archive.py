"""A repository's past issues as redacted threads, kept on disk so that an interrupted backtest resumes."""

from contextlib import suppress
from datetime import datetime
from itertools import islice
from pathlib import Path
from urllib.parse import quote, urlsplit

import msgspec

from bot.errors import InputError
from bot.redaction import mask_thread
from bot.thread import Thread
from handlers.github.client import GitHubError
from handlers.github.live import Reader, explained
from handlers.github.payloads import Issue
from handlers.github.people import is_bot
from handlers.github.retry import with_retries
from handlers.repo_config.loader import RepoConfigLoader
from handlers.settings import GitHubSettings


class _Entry(msgspec.Struct):
    updated_at: datetime
    thread: Thread


class Archive:
    def __init__(self, settings: GitHubSettings, name: str, config_loader: RepoConfigLoader, cache: Path) -> None:
        self._reader = Reader(settings)
        self._name = name
        try:
            self.repository = with_retries(lambda: self._reader.access.repository(name))
            self.rules = with_retries(lambda: config_loader.read(self.repository))
        except GitHubError as error:
            raise explained(error, name) from error
        self._folder = cache / quote(f"{urlsplit(settings.api_url).netloc}/{name}", safe="")

    def newest(self, limit: int, state: str) -> list[Issue]:
        def fetch() -> list[Issue]:
            issues = self.repository.issues({"state": state, "sort": "created", "direction": "desc"})
            return list(islice((each for each in issues if not is_bot(each.author, self.rules.settings)), limit))

        try:
            return with_retries(fetch)
        except GitHubError as error:
            raise explained(error, self._name) from error

    def thread(self, issue: Issue) -> Thread:
        path = self._folder / f"{issue.number}.json"
        with suppress(OSError, msgspec.DecodeError):  # absent, or cut short by an interruption
            entry = msgspec.json.decode(path.read_bytes(), type=_Entry)
            if entry.updated_at == issue.updated_at:
                return entry.thread
        thread = mask_thread(with_retries(lambda: self._reader.thread(self.repository, issue, self.rules.settings)))
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # the repository may be private
            path.write_bytes(msgspec.json.encode(_Entry(issue.updated_at, thread)))
        except OSError as error:
            raise InputError(f"cannot write the cache in {self._folder}: {error.strerror}") from error
        return thread
