"""Fetches an uploaded file from a platform's own hosts, within the limits."""

import time
from collections.abc import Callable
from urllib.parse import urljoin, urlsplit

import requests
import urllib3

from bot.attachments.limits import Limits, megabytes
from bot.errors import InputError

MAX_BYTES = Limits().held_bytes
MAX_SECONDS = 60.0
_SILENCE_SECONDS = 15
_MAX_REDIRECTS = 5


class Withheld(InputError):
    """The host will not hand the file out."""


class Elsewhere(InputError):
    """The address, or one that it redirects to, is not the platform's."""

    def __init__(self, host: str | None) -> None:
        super().__init__(f"it is kept on {host}, which is not one of the platform's hosts")
        self.host = host


class Interrupted(InputError):
    """Another try may succeed."""


def download(
    url: str,
    allows: Callable[[str], bool],
    token: str | None = None,
    check: Callable[[requests.Response], None] = lambda _: None,
    trusts: Callable[[str], bool] | None = None,
) -> bytes:
    """`allows` is asked about every address on the way. Raises InputError.

    `token` goes to the addresses that pass `trusts`, or without that only to the first.
    `check` sees each answer first, to raise the platform's own errors.
    """
    deadline = time.monotonic() + MAX_SECONDS
    try:
        for hop in range(_MAX_REDIRECTS + 1):
            if not allows(url):
                raise Elsewhere(urlsplit(url).hostname)
            is_trusted = trusts(url) if trusts else hop == 0
            with _get(url, token if is_trusted else None) as response:
                check(response)
                if not response.is_redirect:
                    return _content(response, deadline)
                url = urljoin(url, response.headers["Location"])
    except (requests.RequestException, urllib3.exceptions.HTTPError, ValueError) as error:
        raise Interrupted(f"the download failed ({type(error).__name__})") from None
    raise InputError("its address redirects too often")


class _Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Even when told not to follow a redirect, requests would read its whole body to prepare the next request."""


def _get(url: str, token: str | None) -> requests.Response:
    def authorise(request: requests.PreparedRequest) -> requests.PreparedRequest:
        """Always passed, since requests would otherwise add what ~/.netrc holds."""
        if token:
            request.headers["Authorization"] = f"Bearer {token}"
        return request

    with _Session() as session:
        return session.get(url, auth=authorise, stream=True, allow_redirects=False, timeout=_SILENCE_SECONDS)


def _content(response: requests.Response, deadline: float) -> bytes:
    if response.status_code == 429 or response.status_code >= 500:
        raise Interrupted(f"the download failed (status {response.status_code})")
    # To someone who is not signed in, both platforms send a page, and call that a success.
    if response.status_code != 200 or response.headers.get("Content-Type", "").startswith("text/html"):
        raise Withheld("it is private, or was deleted")
    content = bytearray()
    # read1 returns whatever has arrived, so that a trickle cannot outlast the deadline.
    while chunk := response.raw.read1(65_536, decode_content=True):
        content += chunk
        if len(content) > MAX_BYTES:
            raise InputError(f"over the limit of {megabytes(MAX_BYTES)}")
        if time.monotonic() > deadline:
            raise InputError(f"the download took more than {MAX_SECONDS:g} seconds")
    return bytes(content)
