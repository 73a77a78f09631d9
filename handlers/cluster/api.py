"""GET requests to one API server, bounded in time and size.

The client's typed models are bypassed: they refuse objects that are slightly off, and logs that are not UTF-8.
"""

import json
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from urllib.parse import quote, urlencode

import urllib3

from bot.snapshot.describe import Object, dig
from handlers.cluster.credentials import Credential, SignInFailed
from handlers.cluster.kubeconfig import Access
from handlers.cluster.resources import PODS, Resource

PARALLEL_REQUESTS = 8
CONNECT_SECONDS = 4.0
READ_SECONDS = 10.0
LOG_LINES = 500
LOG_BYTES = 256 * 1024
_PAGE = 500
_MAX_BYTES = 64 * 2**20
_TABLE = "application/json;as=Table;v=v1;g=meta.k8s.io"


class Unread(Exception):
    """The message names the cause. `status` is 0 when there was no answer."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


class ApiServer:
    def __init__(self, access: Access, deadline: float) -> None:
        """`deadline` is on the monotonic clock."""
        self.access = access
        self.address: str = access.configuration.host
        self.now = datetime.now(UTC)
        self._deadline = deadline
        self._lock = threading.Lock()
        self._credential = Credential()
        self._pool: urllib3.PoolManager | None = None

    def close(self) -> None:
        if self._pool:
            self._pool.clear()

    def greet(self) -> str:
        """The server's version. It also takes the server's time, so that ages do not depend on our clock."""
        with self._request("/version", {}, "application/json", CONNECT_SECONDS) as response:
            with suppress(ValueError):
                self.now = parsedate_to_datetime(response.headers.get("Date", "")).replace(tzinfo=UTC)
            version = _parsed(self._body(response)).get("gitVersion")
        if not isinstance(version, str):
            raise Unread("the answer is not from a Kubernetes API server")
        return version

    def document(self, path: str, query: Mapping[str, str] | None = None, accept: str = "application/json") -> Object:
        with self._request(path, query or {}, accept, READ_SECONDS) as response:
            return _parsed(self._body(response))

    def table_pages(self, resource: Resource, namespace: str, selector: str) -> Iterator[Object]:
        """The server lays out the table as it does for kubectl, and sends each row's object with it."""
        query = {"includeObject": "Object" if resource.whole else "Metadata", "limit": str(_PAGE)}
        query |= {"fieldSelector": selector} if selector else {}
        while True:
            page = self.document(resource.path(namespace), query, _TABLE)
            yield page
            if not (token := dig(page, "metadata.continue")):
                return
            query["continue"] = token

    def log(self, namespace: str, pod: str, container: str, previous: bool) -> str:
        """The end of the log. The server's own byte limit would drop the newest lines, so the cut is made here."""
        query = {"container": container, "tailLines": str(LOG_LINES), "previous": str(previous).lower()}
        path = f"{PODS.path(namespace)}/{quote(pod, safe='')}/log"
        with self._request(path, query, "*/*", READ_SECONDS) as response:
            content = self._body(response)
        if len(content) > LOG_BYTES:
            content = content[-LOG_BYTES:].partition(b"\n")[2]
        if content.startswith(b"unable to retrieve container logs for"):  # sent with status 200
            raise Unread("the container has been removed from its node")
        return content.decode(errors="replace")

    @contextmanager
    def _request(
        self, path: str, query: Mapping[str, str], accept: str, timeout: float
    ) -> Iterator[urllib3.BaseHTTPResponse]:
        try:
            response = self._send(path, query, accept, timeout)
            if response.status == 429:  # a busy server asks for a second's pause
                response.close()
                time.sleep(1)
                response = self._send(path, query, accept, timeout)
            with response:
                if response.status != 200:
                    raise Unread(_complaint(response.status, self._body(response)), response.status)
                yield response
        except SignInFailed as error:
            raise Unread(str(error)) from None
        except urllib3.exceptions.SSLError as error:
            raise Unread(f"TLS failed: {error}") from error
        except (urllib3.exceptions.HTTPError, OSError) as error:
            raise Unread(_cause(error)) from error

    def _send(self, path: str, query: Mapping[str, str], accept: str, timeout: float) -> urllib3.BaseHTTPResponse:
        pool = self._signed_in()
        headers = urllib3.HTTPHeaderDict(self.access.user.headers(self._credential))
        headers.extend({"Accept": accept, "User-Agent": "kubetriage"})
        left = self._seconds_left()
        return pool.request(
            "GET",
            f"{self.address}{path}?{urlencode(query)}".removesuffix("?"),
            headers=headers,
            timeout=urllib3.Timeout(connect=min(CONNECT_SECONDS, left), read=min(timeout, left)),
            retries=False,
            redirect=False,
            preload_content=False,
        )

    def _signed_in(self) -> urllib3.PoolManager:
        """A plugin runs at the first request, and again only once its credential has expired."""
        with self._lock:
            if self._pool is None or self._credential.has_expired:
                self._credential = self.access.user.sign_in(self._seconds_left())
                self._pool = self.access.connections(self._credential, PARALLEL_REQUESTS)
            return self._pool

    def _body(self, response: urllib3.BaseHTTPResponse) -> bytes:
        content = bytearray()
        while chunk := response.read1(2**16):
            content += chunk
            self._seconds_left()
            if len(content) > _MAX_BYTES:
                raise Unread(f"the answer is larger than {_MAX_BYTES >> 20} MiB")
        return bytes(content)

    def _seconds_left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise Unread("the time limit was reached")
        return left


def _parsed(content: bytes) -> Object:
    with suppress(ValueError, RecursionError):
        if isinstance(document := json.loads(content), dict):
            return document
    raise Unread("the answer is not from a Kubernetes API server")


def _complaint(status: int, content: bytes) -> str:
    if status == 401:
        return "the server rejects the credentials (401)"
    try:
        return f"{str(_parsed(content)['message'])[:400]} ({status})"
    except (Unread, KeyError):
        return f"HTTP status {status}"


def _cause(error: BaseException) -> str:
    root = error
    while deeper := root.__cause__ or root.__context__:
        root = deeper
    if isinstance(root, TimeoutError):
        return "no answer in time"
    through = " (through the proxy)" if isinstance(error, urllib3.exceptions.ProxyError) else ""
    return f"{getattr(root, 'strerror', None) or root}{through}"
