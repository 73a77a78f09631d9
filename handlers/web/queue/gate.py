"""Who is asking, and what they may see. The peer's address never counts: behind a proxy everyone is on loopback."""

import hashlib
import hmac
import threading
from dataclasses import dataclass, field

from cachetools import TTLCache, cachedmethod

from bot.store import repositories, sign_ins
from bot.store.database import Database
from bot.store.scope import EVERYTHING, Scope
from handlers.github.sign_in import GitHubSignIn
from handlers.settings import Settings
from handlers.slack.address import AUDIENCE as SLACK_AUDIENCE


@dataclass(frozen=True)
class Viewer:
    login: str
    scope: Scope
    session: str = field(default="", repr=False)  # the cookie's secret; a script has none, and may only read

    @property
    def csrf_token(self) -> str:
        return hmac.new(self.session.encode(), b"csrf", hashlib.sha256).hexdigest() if self.session else ""

    def sent(self, csrf_token: str) -> bool:
        return bool(self.session) and hmac.compare_digest(csrf_token.encode(), self.csrf_token.encode())


SCRIPT = Viewer("script", EVERYTHING)


class Gate:
    def __init__(self, settings: Settings, database: Database, *, is_demo: bool) -> None:
        # Cookies ignore the port, and a demo beside the real server must not sign anyone out of it.
        self.cookie = "kubetriage_demo" if is_demo else "kubetriage_session"
        self.github = GitHubSignIn(settings.github, settings.queue) if settings.queue.client_id else None
        # Only one kind is honoured, so that switching to GitHub ends the sessions that see everything.
        self.session_kind: sign_ins.Kind = "github" if self.github else "operator"
        self._database = database
        self._slack_viewers = settings.queue.slack_viewers
        self._lock = threading.Lock()
        self._scopes: TTLCache[object, Scope] = TTLCache(1000, ttl=60)

    def viewer(self, secret: str) -> Viewer | None:
        with self._database.reading() as connection:
            login = sign_ins.login_of(connection, self.session_kind, secret)
        return Viewer(login, self.scope_of(login), secret) if login else None

    @cachedmethod(lambda self: self._scopes, lock=lambda self: self._lock)
    def scope_of(self, login: str) -> Scope:
        if not self.github:
            return EVERYTHING
        with self._database.reading() as connection:
            watched = repositories.every(connection)
        slack = {SLACK_AUDIENCE} if login in self._slack_viewers else set()
        return Scope(self.github.maintained_by(login, watched) | slack)
