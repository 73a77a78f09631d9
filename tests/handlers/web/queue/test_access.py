"""Nobody but a thread's maintainers gets anything of it, from any route."""

from datetime import timedelta

import pytest

from bot.errors import InputError
from bot.store import repositories, sign_ins, tables, threads
from bot.store.database import now
from handlers.settings import load_settings
from tests.standins.github import faults
from tests.standins.github.world import MAINTAINER, REPO, STRANGER
from tests.standins.queue_server import API_TOKEN, WITH_GITHUB
from tests.standins.reports import OWN_PROBLEM, STALE_CRDS

OTHER_REPO, OUTSIDER = "other/things", "outside-maintainer"
BOTH = {"KUBETRIAGE_REPOSITORIES": f"{REPO},{OTHER_REPO}"}
TELLTALES = ("widgetd", "jammed", "restarts again", "WorkloadRebalancer", "karmada v1.10", "In a channel", REPO + "#")


@pytest.fixture
def bot(github, start_bot):
    other = github.add_repo(OTHER_REPO, roles={OUTSIDER: "admin"})
    bot = start_bot(KUBETRIAGE_MODE="draft", **BOTH)
    for report, repo in [(OWN_PROBLEM, None), (STALE_CRDS, None), (("Their own", "It crashes."), other)]:
        github.open_issue(*report, repo=repo)
        bot.settle()
    with bot.database.transaction() as connection:
        chat = threads.follow(connection, "slack:C1/1.0", OTHER_REPO, adopted=True)
        threads.record(connection, chat.id, threads.LastResult("In a channel", "", "draft", now(), "", None, "", ""))
    return bot


def everything(bot):
    with bot.database.reading() as connection:
        kept = (table for table in tables.metadata.sorted_tables if table is not tables.sign_ins)
        return [connection.execute(table.select()).all() for table in kept]


def try_every_route(bot, visitor, csrf="", **options):
    """Each route, as if it took every parameter that any takes. Returns all that was answered."""
    with bot.database.reading() as connection:
        cluster = connection.execute(tables.error_lines.select().filter_by(thread_id=1)).one().signature
    queries = [{}, {"state": "all"}, {"q": "crashes"}, {"repository": REPO}, {"cluster": cluster}]
    queries += [{"id": number, "thread": number} for number in (1, 2, 4)]
    form = {"csrf": csrf, "action": "approve", "draft": 1, "name": "probe", "expression": "e", "example": "e"}
    routes = [(route.method.replace("*", "GET"), route.resource.canonical) for route in visitor.app.router.routes()]
    assert len(routes) > 12
    return "\n".join(
        visitor.request(method, path, params=query, data=form if method == "POST" else None, **options).text
        for method, path in routes
        if path != "/sign-out"
        for query in queries
    )


def leaks(text):
    return [word for word in TELLTALES if word in text]


def test_the_probe_finds_everything_for_someone_who_may_see_it(github, bot, open_queue):
    visitor = open_queue(**WITH_GITHUB, **BOTH, KUBETRIAGE_SLACK_VIEWERS=f"@{MAINTAINER.title()}")
    visitor.sign_in_as(github, MAINTAINER)
    assert leaks(try_every_route(bot, visitor, visitor.csrf)) == list(TELLTALES)


@pytest.mark.parametrize("settings", [{}, WITH_GITHUB], ids=["links", "github"])
def test_a_stranger_gets_nothing_even_through_a_proxy_on_loopback(github, bot, open_queue, settings):
    visitor, before = open_queue(**settings, **BOTH), everything(bot)
    if settings:
        assert "maintains no repository" in visitor.sign_in_as(github, STRANGER).text
    claims = {"X-Forwarded-For": "127.0.0.1", "X-Forwarded-User": MAINTAINER, "Cookie": "kubetriage_session=x"}
    assert not leaks(try_every_route(bot, visitor, headers=claims))
    assert not leaks(try_every_route(bot, visitor, headers={"Authorization": "Bearer wrong"}))
    assert everything(bot) == before


def test_a_maintainer_of_another_repository_gets_only_their_own(github, bot, open_queue):
    visitor, before = open_queue(**WITH_GITHUB, **BOTH), everything(bot)
    visitor.sign_in_as(github, OUTSIDER)
    answers = try_every_route(bot, visitor, visitor.csrf)
    assert "Their own" in answers and not leaks(answers)
    assert everything(bot) == before
    hidden, absent = visitor.get("/thread?id=1"), visitor.get("/thread?id=9")
    assert (hidden.status_code, hidden.text) == (404, absent.text.replace("thread 9", "thread 1"))


def test_a_form_from_elsewhere_changes_nothing_and_a_script_only_reads(bot, maintainer, open_queue):
    before, script = everything(bot), open_queue()
    script.headers["Authorization"] = f"Bearer {API_TOKEN}"
    for sender, token in [(maintainer, ""), (maintainer, "é" * 64), (script, "")]:
        assert sender.post("/thread?id=1", data={"csrf": token, "action": "mute"}).status_code == 403
    assert maintainer.get("/thread?id=1&action=mute").ok and everything(bot) == before
    assert OWN_PROBLEM[0] in script.titles()


def test_pages_and_the_cookie_are_locked_down(github, open_queue):
    visitor = open_queue(**WITH_GITHUB)
    arrival = visitor.sign_in_as(github, MAINTAINER)
    cookie = arrival.history[-1].headers["Set-Cookie"]
    assert "HttpOnly" in cookie and "SameSite=Lax" in cookie and "Secure" not in cookie
    assert "default-src 'none'" in arrival.headers["Content-Security-Policy"]
    behind_tls = open_queue(**WITH_GITHUB, KUBETRIAGE_PUBLIC_URL="https://triage.example.com")
    assert "Secure" in behind_tls.get("/sign-in?github", allow_redirects=False).headers["Set-Cookie"]


def test_a_link_works_once_and_its_session_ends_when_github_takes_over(bot, open_queue, kubetriage):
    first, second, with_github = open_queue(), open_queue(), open_queue(**WITH_GITHUB)
    link = kubetriage("queue", "sign-in", "--name", "on call", KUBETRIAGE_PUBLIC_URL=first.site).stdout.strip()
    assert "Signed in as on call" in first.get(link).text and "In a channel" in first.titles()
    assert "has been used" in second.get(link).text and not second.titles()
    assert first.cookies["kubetriage_session"].encode() not in bot.stored_bytes()
    with_github.cookies = first.cookies
    assert not with_github.titles()


def test_a_session_ends_on_signing_out_and_with_time(github, maintainer, monkeypatch):
    kept = maintainer.cookies.copy()
    maintainer.post("/sign-out", data={"csrf": maintainer.csrf})
    maintainer.cookies = kept
    assert not maintainer.titles()
    maintainer.sign_in_as(github, MAINTAINER)
    assert maintainer.titles()
    monkeypatch.setattr(sign_ins, "now", lambda: now() + timedelta(hours=13))
    assert not maintainer.titles()


def test_rights_are_asked_of_github_again_and_not_kept_in_the_session(github, maintainer, open_queue):
    del github.repo.roles[MAINTAINER]
    restarted = open_queue(**WITH_GITHUB)
    restarted.cookies = maintainer.cookies
    assert maintainer.titles() and not restarted.titles()


def test_owners_and_listed_maintainers_get_in(github, bot, open_queue):
    github.repo.files["OWNERS"] = "reviewers: [An-Owner]"
    with bot.database.transaction() as connection:
        repositories.note_settings(connection, REPO, {".github/kubetriage.yaml": "maintainers: [listed]"}, None)
    for login in ("an-owner", "listed"):
        visitor = open_queue(**WITH_GITHUB)
        assert OWN_PROBLEM[0] in visitor.sign_in_as(github, login).text


def test_a_sign_in_that_fails_says_why(github, open_queue):
    visitor = open_queue(**WITH_GITHUB)
    assert "did not start in this browser" in visitor.get("/signed-in?code=x&state=y").text
    github.fault_for = faults.once(faults.BAD_GATEWAY, "GET", "/permission")
    assert visitor.sign_in_as(github, MAINTAINER).status_code == 503
    assert "cancelled" in visitor.get(f"/signed-in?error=denied&state={visitor.cookies['kubetriage_state']}").text
    wrong_secret = open_queue(**WITH_GITHUB | {"GITHUB_CLIENT_SECRET": "other"})
    assert "incorrect_client_credentials" in wrong_secret.sign_in_as(github, MAINTAINER).text


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"GITHUB_CLIENT_ID": "x"}, "go together"),
        (WITH_GITHUB, "needs KUBETRIAGE_PUBLIC_URL"),
        (WITH_GITHUB | {"KUBETRIAGE_PUBLIC_URL": "https://a.example"}, "needs GITHUB_TOKEN"),
        ({"KUBETRIAGE_PUBLIC_URL": "a.example"}, "must be an address"),
    ],
)
def test_half_a_sign_in_is_refused_at_start(settings, cause):
    with pytest.raises(InputError, match=cause):
        load_settings(settings)
