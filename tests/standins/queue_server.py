"""The queue's routes on loopback, over an inline bot's database, and a browser without a screen."""

import re
import socket
from contextlib import contextmanager
from html import unescape

import requests
from aiohttp import web

from handlers.settings import load_settings
from handlers.web.queue.routes import QueueRoutes
from knowledge.live import LiveKnowledge
from tests.standins.github.oauth import CLIENT_ID, CLIENT_SECRET
from tests.standins.loopback import serving

API_TOKEN = "standin-api-token"
WITH_GITHUB = {"GITHUB_CLIENT_ID": CLIENT_ID, "GITHUB_CLIENT_SECRET": CLIENT_SECRET}


@contextmanager
def queue_site(database, environment):
    """Yields the address and the application."""
    listener = socket.create_server(("127.0.0.1", 0))
    own = {"KUBETRIAGE_PUBLIC_URL": f"http://127.0.0.1:{listener.getsockname()[1]}", "KUBETRIAGE_API_TOKEN": API_TOKEN}
    app = web.Application()
    QueueRoutes(load_settings(own | environment), database, LiveKnowledge(), lambda: None).attach(app)
    with serving(app, listener) as url:
        yield url, app


def typed_in(page):
    return unescape(re.search(r"(?s)<textarea[^>]*>\n(.*?)</textarea>", page)[1])


def words_on(page):
    return " ".join(unescape(re.sub(r"<[^>]+>", "", page.text)).split())


class Visitor(requests.Session):
    def __init__(self, site):
        super().__init__()
        self.site = site

    def request(self, method, url, **options):
        return super().request(method, self.site + url if url.startswith("/") else url, timeout=60, **options)

    def sign_in_as(self, github, login):
        github.browser_login = login
        return self.get("/sign-in?github")

    @property
    def csrf(self):
        return re.search(r'name="csrf" value="(\w+)"', self.get("/learn").text)[1]

    def act(self, thread_id, action, **fields):
        return self.post(f"/thread?id={thread_id}", data={"csrf": self.csrf, "action": action, **fields})

    def form(self, thread_id):
        """What a browser would send from the thread's page as it is now, without a button."""
        page = self.get(f"/thread?id={thread_id}").text
        fields = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page)
        return dict(fields) | {"body": typed_in(page)}

    def press(self, thread_id, action, form=None, **fields):
        """`form` is that of a page which was opened earlier."""
        sent = (form or self.form(thread_id)) | {"action": action, **fields}
        return self.post(f"/thread?id={thread_id}", data=sent)

    def undo(self, page):
        """Presses the Undo of the page's confirmation."""
        address, action = re.search(
            r'(?s)done" method="post" action="([^"]+)".*?name="undo" value="(\d+)"', page.text
        ).groups()
        return self.post(f"/{unescape(address)}", data={"csrf": self.csrf, "undo": action})

    def titles(self, query=""):
        page = self.get(f"/?{query}")
        assert page.status_code == 200, page.text
        return [unescape(title) for title in re.findall(r"data-row>([^<]*)</a>", page.text)]
