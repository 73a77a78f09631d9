"""Fetches docs from GitHub repositories: one request to see whether they changed, and one archive if so."""

import io
import time
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

import msgspec
import requests
import urllib3
from msgspec.structs import replace

from bot.errors import InputError
from bot.sources.description import DESCRIPTION_FILE, DocsSetting, Origin, Preset, description_of, origins_of
from handlers.github.client import GitHubError
from handlers.github.repository import Repository
from handlers.sources.files import DocsFiles, read_archive

MAX_ARCHIVE_BYTES = 500_000_000
MAX_SECONDS = 600
_SILENCE_SECONDS = 30


class PrivateDocs(InputError):
    """They belong to another audience."""


@dataclass(frozen=True)
class _Version:
    origin: Origin
    repository: Repository
    commit: str
    private: bool
    web_url: str


class RemoteDocs:
    """One entry of `docs:`, as it is now. Raises InputError for a lasting fault, and JobError for one that may pass."""

    def __init__(self, setting: DocsSetting, repository_named: Callable[[str], Repository], audience: str = "") -> None:
        """Private docs serve only the repository that holds them, which `audience` names."""
        self._versions = [_version(origin, repository_named(origin.repository)) for origin in origins_of(setting)]
        for version in self._versions:
            if version.private and (name := version.origin.repository.lower()) != audience:
                raise PrivateDocs(f"{name} is private, so its docs are only quoted in its own issues")
        self.private = any(version.private for version in self._versions)
        self.revision = " ".join(version.commit for version in self._versions)

    def files(self) -> DocsFiles:
        parts = [_files_of(version) for version in self._versions]
        texts = {
            f"{version.origin.into}/{path}".lstrip("/"): text
            for version, part in zip(self._versions, parts, strict=True)
            for path, text in part.texts.items()
        }
        first = self._versions[0]
        if not isinstance(description := description_of(texts), Preset):
            source_url = f"{first.web_url}/blob/{first.origin.ref or 'HEAD'}/{first.origin.folder}"
            description = replace(description, url=first.origin.url or description.url, source_url=source_url)
            texts[DESCRIPTION_FILE] = msgspec.json.encode(description).decode()
        return DocsFiles(texts, tuple(problem for part in parts for problem in part.problems))


def _version(origin: Origin, repository: Repository) -> _Version:
    try:
        about = repository.visibility()
        commit = repository.last_commit(origin.ref, origin.folder.strip("/"))
    except GitHubError as error:
        if error.status not in (404, 409):  # the second is an empty repository
            raise
        commit = None
    if not commit:
        raise InputError(f"GitHub has no {origin.name}, or the bot cannot read it")
    return _Version(origin, repository, commit, about.private, about.html_url)


def _files_of(version: _Version) -> DocsFiles:
    name = version.origin.name
    url = version.repository.archive_url(version.commit)
    if urlsplit(url).scheme not in ("https", "http"):
        raise GitHubError(f"{name}: GitHub named no address for the archive")
    try:
        # The address carries its own short-lived token. Without `auth`, requests would add what ~/.netrc holds.
        with requests.get(url, auth=lambda request: request, stream=True, timeout=_SILENCE_SECONDS) as response:
            if response.status_code != 200:
                raise GitHubError(f"{name}: the download failed (status {response.status_code})")
            return read_archive(io.BufferedReader(_Bounded(response, name)), name, version.origin.folder)
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        raise GitHubError(f"{name}: the download failed ({type(error).__name__})") from None


class _Bounded(io.RawIOBase):
    def __init__(self, response: requests.Response, name: str) -> None:
        self._response, self._name = response, name
        self._left, self._deadline = MAX_ARCHIVE_BYTES, time.monotonic() + MAX_SECONDS

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        chunk = self._response.raw.read1(len(buffer))
        self._left -= len(chunk)
        if self._left < 0:
            raise InputError(f"{self._name}: its archive is over the limit of {MAX_ARCHIVE_BYTES // 10**6} MB")
        if time.monotonic() > self._deadline:
            raise GitHubError(f"{self._name}: the download took more than {MAX_SECONDS} seconds")
        buffer[: len(chunk)] = chunk
        return len(chunk)
