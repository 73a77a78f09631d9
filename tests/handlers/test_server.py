"""The real process, from a signed delivery to a comment."""

import socket

import requests

from bot.store import jobs
from tests.standins.github.world import TOKEN
from tests.standins.inline_bot import said
from tests.standins.reports import JOURNAL, SYMPTOMS
from tests.standins.server_process import WEBHOOK_SECRET, ServerProcess, eventually


def test_it_asks_then_diagnoses_and_a_repeated_delivery_gets_nothing(github, github_environment, database, tmp_path):
    def deliver_and_wait(events):
        assert [server.deliver(*event).status_code for event in events] == [202] * len(events)
        eventually(is_idle, "the job")

    def is_idle():
        with database.transaction() as connection:
            return not jobs.due(connection, 1)

    only_webhooks = {"GITHUB_WEBHOOK_SECRET": WEBHOOK_SECRET, "KUBETRIAGE_REPOSITORIES": ""}
    settings = github_environment | only_webhooks | {"KUBETRIAGE_DATABASE_URL": str(database.url)}
    with ServerProcess(tmp_path, settings) as server:
        issue = github.open_issue(*SYMPTOMS)
        deliver_and_wait(opened := github.take_events())
        assert said(issue) == ["ask"]
        github.comment(issue, JOURNAL)
        deliver_and_wait(answered := github.take_events())
        assert said(issue) == ["outdated ask", "diagnose"]
        github.exchanges.clear()
        deliver_and_wait([*answered, *opened, *github.take_events()])
        assert github.exchanges and not github.writes
        assert server.stop() == 0
    assert "diagnose, post" in server.log
    assert not any(text in server.log for text in (TOKEN, WEBHOOK_SECRET, "base64", "Traceback"))


def test_with_no_credentials_it_serves_the_paste_page_and_refuses_deliveries(tmp_path):
    with ServerProcess(tmp_path, {}) as server:
        assert requests.get(f"{server.url}/healthz").json() == {"status": "ok"}
        home = requests.get(server.url)
        assert (home.status_code, home.url) == (200, f"{server.url}/sign-in") and 'href="diagnose"' in home.text
        assert "No threads yet" in requests.get(server.sign_in_link).text
        assert server.deliver("ping", {}).status_code == 401
        assert requests.get(f"{server.url}/diagnose", cookies={"proxy": "a" * 20_000}).status_code == 200
    assert "in auto mode: replies are posted without review" in server.log


def test_a_port_in_use_gets_one_clear_line(kubetriage):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = kubetriage("serve", "--port", taken.getsockname()[1])
    assert result.exit_code == 2 and "already in use" in result.stderr
