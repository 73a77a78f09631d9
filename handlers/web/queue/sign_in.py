"""Begins and ends sessions: with GitHub where that is set up, and otherwise with a one-time link."""

import hmac
import re
import secrets
from urllib.parse import quote, unquote

from aiohttp import web

from bot.errors import InputError
from bot.jobs.errors import JobError
from bot.store import sign_ins
from bot.store.database import Database
from handlers.web import pages
from handlers.web.queue.call import Call, redirect
from handlers.web.queue.gate import Gate

_STATE_COOKIE = "kubetriage_state"
_STATE_SECONDS = 600
_RETURN_COOKIE = "kubetriage_return"
_RETURN_SECONDS = 3600
_PAGE = re.compile(r"(?:\./|thread|learn|pattern|insights)(?:\?[!-~]{1,1200})?")  # never another site


class SignIn:
    def __init__(self, gate: Gate, database: Database, public_url: str | None) -> None:
        self._gate = gate
        self._database = database
        self._public_url = public_url

    def print_first_link(self, host: str, port: int) -> None:
        """Not through the log, which would redact it."""
        if self._gate.github:
            return
        name = "localhost" if host in ("", "0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        with self._database.transaction() as connection:
            link = sign_ins.link(connection, self._public_url or f"http://{name}:{port}", "operator")
        print(f"Open the queue with this one-time link: {link}", flush=True)

    def ask(self, request: web.Request) -> web.Response:
        """Sends someone to sign in, and remembers the page that they wanted."""
        wanted = request.raw_path[1:] if request.path != "/" else f".{request.raw_path}"
        if request.method == "GET" and wanted != "./" and _PAGE.fullmatch(wanted):
            return self._with_cookie(
                redirect("sign-in?back"), request, _RETURN_COOKIE, quote(wanted, ""), _RETURN_SECONDS
            )
        return redirect("sign-in")

    def begin(self, request: web.Request) -> web.Response:
        if self._gate.github and "github" in request.query:
            state = secrets.token_urlsafe()
            response = redirect(self._gate.github.authorize_url(state))
            return self._with_cookie(response, request, _STATE_COOKIE, state, _STATE_SECONDS)
        if self._gate.github or "key" not in request.query:
            return self._page(is_newcomer="back" not in request.query)
        with self._database.transaction() as connection:
            login = sign_ins.use_up(connection, "link", request.query["key"])
        if login:
            return self._session(request, login)
        if self._gate.viewer(request.cookies.get(self._gate.cookie, "")):
            return redirect("./")
        return self._page("this link has been used, or has expired", 403)

    def return_from_github(self, request: web.Request) -> web.Response:
        expected, state = request.cookies.get(_STATE_COOKIE), request.query.get("state", "")
        if not (self._gate.github and expected and hmac.compare_digest(ascii(expected), ascii(state))):
            return self._page("the sign-in did not start in this browser, or took too long", 403)
        if not (code := request.query.get("code")):
            return self._page("the sign-in was cancelled on GitHub", 403)
        try:
            login = self._gate.github.login_for(code)
            scope = self._gate.scope_of(login)
        except InputError as error:
            return self._page(str(error), 403)
        except JobError:
            return self._page("GitHub cannot be asked just now; try again in a minute", 503)
        if not scope.audiences:
            return self._page(f"{login} maintains no repository in which this bot works", 403)
        response = self._session(request, login)
        response.del_cookie(_STATE_COOKIE)
        return response

    def end(self, call: Call) -> web.Response:
        with self._database.transaction() as connection:
            sign_ins.use_up(connection, self._gate.session_kind, call.viewer.session)
        response = redirect("sign-in")
        response.del_cookie(self._gate.cookie)
        return response

    def _session(self, request: web.Request, login: str) -> web.Response:
        kind = self._gate.session_kind
        with self._database.transaction() as connection:
            secret = sign_ins.issue(connection, kind, login)
        wanted = unquote(request.cookies.get(_RETURN_COOKIE, ""))
        response = redirect(wanted if _PAGE.fullmatch(wanted) else "./")
        if wanted:
            response.del_cookie(_RETURN_COOKIE)
        return self._with_cookie(
            response, request, self._gate.cookie, secret, int(sign_ins.LIFETIMES[kind].total_seconds())
        )

    def _with_cookie(
        self, response: web.Response, request: web.Request, name: str, value: str, seconds: int
    ) -> web.Response:
        secure = (self._public_url or request.headers.get("X-Forwarded-Proto", "")).startswith("https")
        response.set_cookie(name, value, max_age=seconds, httponly=True, samesite="Lax", secure=secure)
        return response

    def _page(self, problem: str | None = None, status: int = 200, *, is_newcomer: bool = False) -> web.Response:
        html = pages.render(
            "queue/sign_in.html", with_github=bool(self._gate.github), problem=problem, is_newcomer=is_newcomer
        )
        return pages.response(html, status)
