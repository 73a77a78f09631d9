"""The one place that talks to Slack, from any thread.

The SDK's retries are off: they can repeat a post, and they sleep. A job retries instead, after reading the thread.
"""

import math
import time
from collections.abc import Iterator, Mapping
from functools import cached_property, partial
from http.client import HTTPException
from typing import Any, TypeVar
from urllib.parse import urlsplit

import requests
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError, SlackClientError

from bot.errors import InputError
from bot.jobs import lease_check
from bot.jobs.errors import JobError, Postponed
from handlers.downloads import Elsewhere, Interrupted, Withheld, download
from handlers.settings import SlackSettings
from handlers.slack.address import ThreadAddress
from handlers.slack.payloads import File, Identity, Message, parse

T = TypeVar("T")

TIMEOUT_SECONDS = 20
# Enterprise Grid redirects to the second, which wants the token again.
_FILE_HOSTS = ("files.slack.com", "files-origin.slack.com", "files.slack-gov.com")
_OPEN_FILE_HOSTS = ("slack-files.com",)  # its addresses are signed, so it gets no token
_RESPONSE_HOSTS = ("hooks.slack.com", "hooks.slack-gov.com")
_PASSING_ERRORS = ("internal_error", "fatal_error", "service_unavailable", "request_timeout")
_TOKEN_ERRORS = ("invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive")


class SlackRefusal(JobError):
    """Slack has understood, and will say the same next time."""

    def __init__(self, what: str, code: str) -> None:
        super().__init__(f"{what}: Slack answered {code}")
        self.code = code


class SlackApi:
    def __init__(self, settings: SlackSettings) -> None:
        self._settings = settings
        self._client = WebClient(settings.bot_token, f"{settings.api_url}/", TIMEOUT_SECONDS, retry_handlers=[])
        self._client.proxy = proxy_for(settings.api_url)
        self._paused_until: dict[str, float] = {}
        self.scopes: list[str] | None = None  # of the token, as Slack last reported them

    @cached_property
    def identity(self) -> Identity:
        return _answer(self.call("auth.test"), Identity)

    def call(self, method: str, **arguments: Any) -> dict[str, Any]:
        """Raises Postponed for a rate limit, SlackRefusal, or JobError for what may pass."""
        limit = f"{method} in {arguments['channel']}" if method == "chat.postMessage" else method
        if (wait := self._paused_until.get(limit, 0) - time.monotonic()) > 0:
            raise Postponed(f"Slack limits {limit}", wait)
        given = {name: value for name, value in arguments.items() if value is not None}
        try:
            if method.startswith(("chat.", "views.")):
                lease_check.ensure_held()
                answer = self._client.api_call(method, json=given)
            else:  # methods that read take no JSON
                answer = self._client.api_call(method, params=given)
        except SlackApiError as error:
            raise self._failure(method, limit, error) from None
        except (SlackClientError, OSError, HTTPException) as error:
            raise JobError(f"{method}: no answer from {self._settings.api_url} ({type(error).__name__})") from None
        if stated := _header(answer.headers, "x-oauth-scopes"):
            self.scopes = stated.replace(",", " ").split()
        return answer.data if isinstance(answer.data, dict) else {}

    def history(self, address: ThreadAddress) -> Iterator[list[Message]]:
        cursor = None
        while True:
            page = self.call("conversations.replies", channel=address.channel, ts=address.ts, limit=200, cursor=cursor)
            yield [_answer(message, Message) for message in page.get("messages", ())]
            if not (cursor := (page.get("response_metadata") or {}).get("next_cursor")):
                return

    def file(self, file_id: str) -> File:
        return _answer(self.call("files.info", file=file_id).get("file"), File)

    def download(self, url: str) -> bytes:
        """Raises InputError for a file that is not to be had."""
        allows = partial(self._is_slacks, hosts=_FILE_HOSTS + _OPEN_FILE_HOSTS)
        if not allows(url):
            raise InputError("kept outside Slack")
        check, trusts = partial(_raise_if_passing, "a download"), partial(self._is_slacks, hosts=_FILE_HOSTS)
        try:
            return download(url, allows, self._settings.bot_token, check, trusts)
        except (Withheld, Elsewhere) as error:  # without the scope, Slack sends its sign-in page
            if isinstance(error, Elsewhere) and not f".{error.host}".endswith((".slack.com", ".slack-gov.com")):
                raise
            raise InputError("Slack withholds it; it was deleted, or the app lacks the scope files:read") from None
        except Interrupted as error:
            raise JobError(f"a file from Slack: {error}") from None

    def respond(self, response_url: str, message: Mapping[str, Any]) -> None:
        """Works where the bot is no member, for half an hour."""
        if not self._is_slacks(response_url, _RESPONSE_HOSTS):
            raise SlackRefusal("a response", "with an address that is not its own")
        lease_check.ensure_held()
        try:
            got = requests.post(response_url, json=message, allow_redirects=False, timeout=TIMEOUT_SECONDS)
        except requests.RequestException as error:
            raise JobError(f"a response to Slack failed ({type(error).__name__})") from None
        _raise_if_passing("a response", got)
        if got.status_code != 200:
            raise SlackRefusal("a response", f"{got.status_code} {got.text[:50]}")

    def _failure(self, method: str, limit: str, error: SlackApiError) -> JobError:
        response = error.response
        status = getattr(response, "status_code", 500)  # for a proxy's error page, the SDK gives a bare dict
        if status == 429:
            wait = retry_after(response.headers)
            self._paused_until[limit] = time.monotonic() + wait
            return Postponed(f"Slack limits {limit}", wait)
        code = str(response.get("error") or status)[:80]
        if code in _TOKEN_ERRORS:
            return JobError(f"{method}: Slack answered {code}; check SLACK_BOT_TOKEN")
        if status != 200 or code in _PASSING_ERRORS or not code.isidentifier():
            return JobError(f"{method}: Slack answered {code}")
        return SlackRefusal(method, code)

    def _is_slacks(self, url: str, hosts: tuple[str, ...]) -> bool:
        api = urlsplit(self._settings.api_url)
        return url.startswith((f"{api.scheme}://{api.netloc}/", *(f"https://{host}/" for host in hosts)))


def proxy_for(url: str) -> str | None:
    """As requests chooses it. The SDK alone would ignore NO_PROXY, and take HTTP_PROXY for HTTPS."""
    proxy: str | None = requests.utils.select_proxy(url, requests.utils.get_environ_proxies(url))
    return proxy


def _answer(document: object, shape: type[T]) -> T:
    try:
        return parse(document, shape)
    except InputError as error:
        raise JobError(f"Slack's answer cannot be read: {error}") from error


def _raise_if_passing(what: str, response: requests.Response) -> None:
    if response.status_code == 429:
        raise Postponed(f"Slack limits {what}", retry_after(response.headers))
    if response.status_code >= 500:
        raise JobError(f"{what}: Slack answered {response.status_code}")


def _header(headers: Mapping[str, str], wanted: str) -> str:
    return next((value for name, value in headers.items() if name.lower() == wanted), "")


def retry_after(headers: Mapping[str, str]) -> float:
    stated = _header(headers, "retry-after")
    try:
        return float(stated) if math.isfinite(float(stated)) else 60
    except ValueError:
        return 60
