"""Who someone who signs in is on GitHub, and which of the bot's repositories they maintain."""

import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import requests

from bot.errors import InputError
from bot.jobs.errors import JobError
from bot.store.repositories import StoredRepository
from handlers.github.access import access_for
from handlers.github.client import Client
from handlers.github.payloads import User
from handlers.github.people import Maintainers
from handlers.repo_config.settings import SETTINGS_PATH, parse_settings
from handlers.settings import PUBLIC_API, GitHubSettings, QueueSettings

log = logging.getLogger(__name__)


class GitHubSignIn:
    def __init__(self, github: GitHubSettings, queue: QueueSettings) -> None:
        self._github = github
        self._client = {"client_id": queue.client_id, "redirect_uri": f"{queue.public_url}/signed-in"}
        self._client_secret = queue.client_secret
        self._install = "https://github.com" if github.api_url == PUBLIC_API else _install_of(github.api_url)
        self._access = access_for(github)
        self._maintainers = Maintainers()

    def authorize_url(self, state: str) -> str:
        return f"{self._install}/login/oauth/authorize?{urlencode({**self._client, 'state': state})}"

    def login_for(self, code: str) -> str:
        """The person's token has no scopes. It is used for this one question, and not kept."""
        try:
            answer = requests.post(
                f"{self._install}/login/oauth/access_token",
                data={**self._client, "client_secret": self._client_secret, "code": code},
                headers={"Accept": "application/json"},
                timeout=15,
                allow_redirects=False,
            ).json()
        except requests.RequestException as error:
            raise JobError(f"no usable answer from {self._install} ({type(error).__name__})") from None
        if not (token := answer.get("access_token")):  # a refusal also has status 200
            raise InputError(f"GitHub refused the sign-in ({answer.get('error', 'no reason given')})")
        return Client(self._github.api_url, lambda: str(token)).get("/user", User).login.lower()

    def maintained_by(self, login: str, watched: Sequence[StoredRepository]) -> frozenset[str]:
        """A repository about which GitHub will not answer is left out. If it answers for none, that is raised."""
        covered = [each for each in watched if self._github.covers(each.name)]
        with ThreadPoolExecutor(8) as pool:
            answers = list(pool.map(lambda each: self._maintains(login, each), covered))
        failures = [answer for answer in answers if isinstance(answer, JobError)]
        if failures and len(failures) == len(answers):
            raise failures[0]
        return frozenset(each.name for each, answer in zip(covered, answers, strict=True) if answer is True)

    def _maintains(self, login: str, watched: StoredRepository) -> bool | JobError:
        try:
            settings = parse_settings((watched.good_files or {}).get(SETTINGS_PATH, ""))
            return bool(self._maintainers.includes(login, self._access.repository(watched.name), settings))
        except (JobError, InputError) as error:
            log.warning("cannot tell who maintains %s: %s", watched.name, error)
            return JobError(str(error))


def _install_of(api_url: str) -> str:
    """Enterprise Server has its API under /api/v3, and Enterprise Cloud on a host of its own."""
    return api_url.removesuffix("/api/v3") if api_url.endswith("/api/v3") else api_url.replace("://api.", "://", 1)
