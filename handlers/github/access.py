"""Who the bot is on GitHub, and which credential reaches which repository."""

import threading
import time
from functools import cached_property

from cachetools import TLRUCache, TTLCache, cachedmethod
from github import Auth

from handlers.github.client import Client, GitHubError
from handlers.github.payloads import App, Installation, InstallationToken, InstalledRepositories, User
from handlers.github.repository import Repository, tolerating
from handlers.settings import GitHubSettings

ACTIONS_LOGIN = "github-actions[bot]"


class TokenAccess:
    """A personal token, a workflow's token, or for reading public issues none at all."""

    def __init__(self, settings: GitHubSettings) -> None:
        token = settings.token
        self._client = Client(settings.api_url, (lambda: token) if token else None, name="token")
        self._known_login = settings.login or (None if token else ACTIONS_LOGIN)

    @cached_property
    def login(self) -> str:
        if self._known_login:
            return self._known_login
        with tolerating(403, 404):  # a workflow's token belongs to no user
            return self._client.get("/user", User).login
        return ACTIONS_LOGIN

    def repository(self, name: str) -> Repository:
        return Repository(self._client, name)


class AppAccess:
    def __init__(self, api_url: str, app_id: str, private_key: str) -> None:
        signer = Auth.AppAuth(app_id, private_key)
        self._api_url = api_url
        self._as_app = Client(api_url, lambda: signer.token)
        self._lock = threading.Lock()
        self._installation_of: TTLCache[str, int] = TTLCache(10_000, ttl=600)
        self._clients: dict[int, Client] = {}  # each installation has rate limits of its own
        self._tokens: TLRUCache[int, InstallationToken] = TLRUCache(
            10_000, lambda _id, token, _now: token.expires_at.timestamp() - 300, time.time
        )

    @cached_property
    def login(self) -> str:
        return f"{self._as_app.get('/app', App).slug}[bot]"

    def repository(self, name: str) -> Repository:
        return Repository(self._client(self._installation(name)), name)

    def forget(self, name: str) -> None:
        """So that GitHub is asked again which installation has it."""
        with self._lock:
            self._installation_of.pop(name, None)

    def installations(self) -> list[Installation]:
        return list(self._as_app.every("/app/installations", Installation))

    def repositories_of(self, installation: int) -> dict[str, int]:
        """Their ids, by name."""
        pages = self._client(installation).pages("/installation/repositories")
        found = (each for page in pages for each in page.parse(InstalledRepositories).repositories)
        names = {each.full_name.lower(): each.id for each in found}
        with self._lock:
            self._installation_of.update(dict.fromkeys(names, installation))
        return names

    @cachedmethod(lambda self: self._installation_of, key=lambda _, name: name, lock=lambda self: self._lock)
    def _installation(self, repository: str) -> int:
        return self._as_app.get(f"/repos/{repository}/installation", Installation).id

    @cachedmethod(lambda self: self._clients, key=lambda _, number: number, lock=lambda self: self._lock)
    def _client(self, installation: int) -> Client:
        def discard_token() -> None:
            with self._lock:
                self._tokens.pop(installation, None)

        name = f"installation-{installation}"
        return Client(self._api_url, lambda: self._token(installation).token, discard_token, name=name)

    @cachedmethod(lambda self: self._tokens, key=lambda _, number: number, lock=lambda self: self._lock)
    def _token(self, installation: int) -> InstallationToken:
        """Not PyGithub's AppInstallationAuth, which keeps a revoked token and goes around our rate limits."""
        try:
            answer = self._as_app.request("POST", f"/app/installations/{installation}/access_tokens")
        except GitHubError as error:
            raise GitHubError(str(error)) from error  # or its 404 would pass for a missing file or issue
        return answer.parse(InstallationToken)


Access = TokenAccess | AppAccess


def access_for(settings: GitHubSettings) -> Access:
    if settings.app_id and settings.app_private_key:
        return AppAccess(settings.api_url, settings.app_id, settings.app_private_key)
    return TokenAccess(settings)
