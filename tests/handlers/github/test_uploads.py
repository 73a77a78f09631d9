import gzip
import json
from types import SimpleNamespace

import pytest
from aiohttp import web
from hypothesis import given
from hypothesis import strategies as st

from handlers import downloads
from handlers.github import uploads
from handlers.github.file_links import FileHosts, FileLink
from handlers.settings import PUBLIC_API
from tests.files import CAUSE, FAILURE, quiet_log, zip_of
from tests.standins.github.api import application
from tests.standins.github.world import MAINTAINER, World
from tests.standins.loopback import serving

UUID = "00000000-0000-4000-8000-000000000001"
SECRET = "q1w2e3" + "." + "r4t5y6u7i8o9p0as"
TITLE = "The API server fails to start"


@pytest.fixture
def store(monkeypatch):
    """What the stand-in serves beside its API: bytes, a status, or an address to redirect to."""
    monkeypatch.setattr(uploads, "RETRY_PAUSE", 0)
    return SimpleNamespace(answers={}, requests=[])


def file_host(store, app):
    async def serve(request):
        store.requests.append((request.path, request.headers.get("Authorization")))
        answer = store.answers.get(request.path, 404)
        if isinstance(answer, str):
            raise web.HTTPFound(answer)
        return web.Response(status=answer) if isinstance(answer, int) else web.Response(body=answer)

    app.router.add_get("/{folder:user-attachments|storage}/{rest:.+}", serve)
    return serving(app)


@pytest.fixture
def github(store):
    world = World()
    with file_host(store, application(world, "")) as world.api_url:
        yield world


@pytest.fixture
def upload(github, store):
    def link(name, answer):
        store.answers[path := f"/user-attachments/files/{len(store.answers)}/{name}"] = answer
        return f"It fails with an error, see [{name}]({github.api_url}{path})"

    return link


def test_an_upload_is_read_once_without_a_token_and_only_excerpts_are_stored(github, bot, store, upload):
    log = f"{quiet_log(4000)}{FAILURE.strip()} --token {SECRET}\n{quiet_log(4000)}"
    store.answers["/storage/blob"] = zip_of({"etcd.log": log})
    issue = github.open_issue(TITLE, upload("logs.zip", "/storage/blob"))
    bot.settle()
    github.comment(issue, "Any idea?")
    bot.settle()
    assert "`logs.zip/etcd.log`, line 4001" in issue.bot_comments[0].body
    assert [token for _, token in store.requests] == [None, None]
    assert SECRET.encode() not in bot.stored_bytes() and b"count=2000" not in bot.stored_bytes()


def test_a_redirect_off_the_platform_is_not_followed(github, bot, upload):
    other = SimpleNamespace(answers={"/storage/a": FAILURE.encode()}, requests=[])
    with file_host(other, web.Application()) as address:
        body = upload("a.log", f"{address}/storage/a") + f" and {address}/user-attachments/files/1/b.log"
        issue = github.open_issue(TITLE, body)
        bot.settle()
    assert "not one of the platform's hosts" in issue.bot_comments[0].body and not other.requests


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (404, "the repository is private"),
        (503, "status 503"),
        ("/user-attachments/files/0/bad.log", "redirects too often"),
        (b"a" * 2000, "over the limit"),
    ],
    ids=["private", "down", "loop", "large"],
)
def test_a_failed_download_is_named_and_the_rest_is_read(github, bot, upload, monkeypatch, answer, reason):
    monkeypatch.setattr(downloads, "MAX_BYTES", 1000)
    issue = github.open_issue(TITLE, f"{upload('bad.log', answer)}\n{upload('good.log', FAILURE.encode())}")
    bot.settle()
    reply = issue.bot_comments[0].body
    assert CAUSE in reply and "I skipped `bad.log`" in reply and reason in reply


def test_a_slow_download_is_given_up(github, store, monkeypatch):
    monkeypatch.setattr(downloads, "MAX_SECONDS", 0)
    store.answers["/storage/a"] = b"a"
    with pytest.raises(downloads.InputError, match="more than 0 seconds"):
        downloads.download(f"{github.api_url}/storage/a", FileHosts(github.api_url).allows)


def test_a_token_does_not_follow_a_redirect(github, store):
    store.answers |= {"/storage/a": "/storage/b", "/storage/b": b"log"}
    assert downloads.download(f"{github.api_url}/storage/a", FileHosts(github.api_url).allows, "t") == b"log"
    assert store.requests == [("/storage/a", "Bearer t"), ("/storage/b", None)]


def test_only_the_reporters_newest_files_are_fetched(github, store, upload, kubetriage, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_FILES", 1)
    issue = github.open_issue(TITLE, upload("old.log", b"old"))
    github.comment(issue, theirs := upload("mine.log", b"fine"), by=MAINTAINER)
    github.comment(issue, f"> {theirs}\n\n{upload('new.log.gz', gzip.compress(FAILURE.encode()))}")
    verdict = json.loads(kubetriage("replay", issue.url, "--json").stdout)
    assert (verdict["findings"][0]["id"], verdict["skipped"][0]["file"]) == (CAUSE, "old.log")
    assert [path.rpartition("/")[2] for path, _ in store.requests] == ["new.log.gz"]


@pytest.mark.parametrize("has_extra", [True, False])
def test_a_private_image_is_fetched_by_its_signed_address(github, bot, store, monkeypatch, has_extra):
    monkeypatch.setattr(uploads, "can_read_images", lambda: has_extra)
    monkeypatch.setattr("bot.attachments.reader.read_image", lambda *_: FAILURE)
    rendered = f'<img src="{github.api_url}/storage/1-{UUID}.png?jwt=a&amp;b=c">'
    monkeypatch.setattr("handlers.github.repository.Repository.rendered_body", lambda *_: rendered)
    store.answers[f"/storage/1-{UUID}.png"] = b"\x89PNG"
    issue = github.open_issue(TITLE, f"It fails: ![image]({github.api_url}/user-attachments/assets/{UUID})")
    bot.settle()
    reply = issue.bot_comments[0].body
    assert ("Read from the image `screenshot 1`" in reply, "as text" in reply) == (has_extra, not has_extra)
    assert len(store.requests) == 2 * has_extra


@pytest.mark.parametrize("form", ["![a]({})", '<img width="9" src="{}" />', "see {}.", "日志：{}，谢谢"])
@pytest.mark.parametrize(
    ("url", "name"),
    [
        (f"https://github.com/user-attachments/assets/{UUID}", None),
        (f"https://github.com/acme/widgets/assets/12/{UUID}", None),
        ("https://user-images.githubusercontent.com/1/2-a.png", None),
        ("https://github.com/user-attachments/files/7/my%20logs.zip", "my logs.zip"),
        ("https://github.com/acme/widgets/files/7/a.log", "a.log"),
    ],
)
def test_every_form_of_link_is_found(form, url, name):
    assert FileHosts(PUBLIC_API).links_in(form.format(url)) == [FileLink(url, name)]


@given(st.lists(st.sampled_from([".example", "@example.com", ":8443", "/", "\\", "#", "/a/b/files/1/c"])).map("".join))
def test_a_link_is_never_to_another_host(rest):
    hosts = FileHosts(PUBLIC_API)
    assert hosts.allows(f"https://github.com{rest}") == rest.startswith("/")
    assert all(link.url.startswith("https://github.com/") for link in hosts.links_in(f"https://github.com{rest}"))


def test_with_data_residency_uploads_are_on_the_site_and_not_on_the_apis_host():
    url = "https://acme.ghe.com/user-attachments/files/1/a.log"
    assert FileHosts("https://api.acme.ghe.com").links_in(url) == [FileLink(url, "a.log")]
