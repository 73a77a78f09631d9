"""The one place that talks to GitHub, for one credential, from any thread.

It uses PyGithub's requester and not its objects, which fetch behind our back when an attribute is absent.
PyGithub's retries are off because they repeat a POST; jobs retry by reading the thread again.
"""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar
from urllib.parse import urlencode

import msgspec
from cachetools import LRUCache
from github import Auth, Github
from github.Requester import Requester
from requests import RequestException
from requests.utils import parse_header_links

from bot.jobs import lease_check
from bot.jobs.errors import JobError
from bot.telemetry import metrics
from handlers.github.rate_limits import PUBLIC_WRITE_LIMITS, RateLimits
from handlers.settings import PUBLIC_API

T = TypeVar("T")

PAGE_SIZE = 100
CACHE_CHARACTERS = 4_000_000
_MAX_REDIRECTS = 4


class GitHubError(JobError):
    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status  # None if no usable answer came

    @property
    def may_pass(self) -> bool:
        return self.status is None or self.status >= 500


@dataclass(frozen=True)
class Answer:
    request: str
    status: int
    headers: Mapping[str, str]
    body: str

    def parse(self, shape: type[T]) -> T:
        try:
            return msgspec.json.decode(self.body, type=shape)
        except msgspec.DecodeError as error:
            raise GitHubError(f"{self.request}: GitHub's answer cannot be read: {error}") from error

    @property
    def next_page(self) -> str | None:
        links = parse_header_links(self.headers.get("link", ""))
        return next((link["url"] for link in links if link.get("rel") == "next"), None)


class _Problem(msgspec.Struct):
    message: str = ""


class _Bearer(Auth.Auth):
    def __init__(self, token: Callable[[], str]) -> None:
        self._token = token

    @property
    def token_type(self) -> str:
        return "Bearer"

    @property
    def token(self) -> str:
        return self._token()


class Client:
    def __init__(
        self,
        api_url: str,
        token: Callable[[], str] | None,
        on_unauthorized: Callable[[], None] = lambda: None,
        *,
        name: str | None = None,
    ) -> None:
        self._name = name  # of the credential, in the metrics
        self._api_url = api_url
        self._auth = _Bearer(token) if token else None
        self._on_unauthorized = on_unauthorized
        self.limits = RateLimits(PUBLIC_WRITE_LIMITS if api_url == PUBLIC_API else ())
        self._per_thread = threading.local()
        self._cache: LRUCache[str, Answer] = LRUCache(CACHE_CHARACTERS, lambda answer: len(answer.body) + 2000)
        self._cache_lock = threading.Lock()

    def request(
        self, verb: str, url: str, body: object = None, *, etag: str | None = None, media: str = "github"
    ) -> Answer:
        if verb != "GET":
            lease_check.ensure_held()
        self.limits.admit(write=verb != "GET")
        request = f"{verb} {url.removeprefix(self._api_url).partition('?')[0]}"
        headers = {"Accept": f"application/vnd.{media}+json", **({"If-None-Match": etag} if etag else {})}
        try:
            for _ in range(_MAX_REDIRECTS):  # PyGithub follows only 301; a write to a former name gets 307
                answer = Answer(request, *self._requester().requestJson(verb, url, headers=dict(headers), input=body))
                target = answer.headers.get("location", "")
                is_redirect = answer.status in (302, 307, 308) and target.startswith(f"{self._api_url}/")
                if not is_redirect or (answer.status == 302 and "/tarball/" in url):
                    break
                url = target
        except (RequestException, RuntimeError) as error:  # PyGithub raises the second for a redirect off the host
            raise GitHubError(f"{request}: no answer from {self._api_url} ({type(error).__name__})") from None
        failed = answer.status >= 300 and answer.status != 304 and not (answer.status == 302 and "/tarball/" in url)
        message = _message_of(answer) if failed else ""
        if self._name and (left := answer.headers.get("x-ratelimit-remaining", "")).isdecimal():
            metrics.RATE_LIMIT_LEFT.labels(self._name).set(float(left))
        self.limits.observe(answer.status, answer.headers, message)
        if answer.status == 401:
            self._on_unauthorized()
        if failed:
            raise GitHubError(f"{request}: GitHub answered {answer.status} {message}".strip(), answer.status)
        return answer

    def get(self, url: str, shape: type[T]) -> T:
        return self.request("GET", url).parse(shape)

    def get_cached(self, url: str, shape: type[T]) -> T:
        """Always current, but free of the rate limit when nothing has changed."""
        with self._cache_lock:
            known = self._cache.get(url)
        answer = self.request("GET", url, etag=known.headers["etag"] if known else None)
        if known and answer.status == 304:
            return known.parse(shape)
        if "etag" in answer.headers:
            with self._cache_lock, suppress(ValueError):  # larger than the whole cache
                self._cache[url] = answer
        return answer.parse(shape)

    def pages(self, path: str, query: Mapping[str, str] | None = None, *, etag: str | None = None) -> Iterator[Answer]:
        """Yields nothing if the first page still has `etag`."""
        answer = self.request("GET", f"{path}?{urlencode({**(query or {}), 'per_page': PAGE_SIZE})}", etag=etag)
        while answer.status != 304:
            yield answer
            if not (url := answer.next_page):
                return
            answer = self.request("GET", url)

    def every(self, path: str, shape: type[T], query: Mapping[str, str] | None = None) -> Iterator[T]:
        for page in self.pages(path, query):
            yield from page.parse(list[shape])  # type: ignore[valid-type]

    def _requester(self) -> Requester:
        """One for each thread, because a requester keeps the request in progress on itself."""
        if not hasattr(self._per_thread, "requester"):
            self._per_thread.requester = Github(
                auth=self._auth,
                base_url=self._api_url,
                user_agent="kubetriage",
                retry=None,
                seconds_between_requests=None,
                seconds_between_writes=None,
            ).requester
        requester: Requester = self._per_thread.requester
        return requester


def _message_of(answer: Answer) -> str:
    try:
        return " ".join(answer.parse(_Problem).message.split())[:200]
    except GitHubError:
        return ""  # a proxy's error page
