"""Over a real WebSocket."""

import pytest
import requests

from tests.standins.reports import JOURNAL, STALE_CRDS, SYMPTOMS
from tests.standins.server_process import ServerProcess, eventually
from tests.standins.slack.bot import said
from tests.standins.slack.deliveries import cut_socket, deliver_by_http, deliver_by_socket, send_frame
from tests.standins.slack.workspace import APP_TOKEN, BOT_TOKEN, SIGNING_SECRET

SOCKET_ONLY = {"SLACK_APP_TOKEN": APP_TOKEN, "SLACK_SIGNING_SECRET": ""}


@pytest.fixture(autouse=True)
def quick_pings(monkeypatch):
    monkeypatch.setattr("handlers.slack.socket_mode.PING_SECONDS", 0.3)


def flush(slack):
    return [deliver_by_socket(slack, delivery) for delivery in slack.take_deliveries()]


@pytest.mark.heavy
def test_the_real_server_carries_a_conversation_across_a_kill(slack, slack_environment, tmp_path):
    with ServerProcess(tmp_path, slack_environment() | {"SLACK_APP_TOKEN": APP_TOKEN}) as server:
        eventually(lambda: slack.sockets, "a connection")
        root = slack.post("\n".join(SYMPTOMS))
        first = list(slack.outbox)
        flush(slack)
        eventually(lambda: said(slack, root) == ["ask"], "the question")
        slack.faults["chat.postMessage"] = [500] * 99  # so that the diagnosis is still owed at the kill
        slack.post(JOURNAL, under=root)
        flush(slack)
        server.kill()
        slack.faults.clear()
        server.start()
        assert deliver_by_http(server.url, first[0]).status_code == 200
        eventually(lambda: said(slack, root) == ["outdated ask", "diagnose"], "the diagnosis")
        assert server.stop() == 0
    assert not any(text in server.log for text in (BOT_TOKEN, APP_TOKEN, SIGNING_SECRET, "base64", "Traceback"))


def test_commands_and_dialogs_work_over_the_socket(slack, start_bot):
    bot = start_bot(SOCKET_ONLY)
    eventually(lambda: slack.sockets, "a connection")
    slack.command("")
    flush(slack)
    slack.submit(slack.views[0])
    slack.submit(slack.views[0], STALE_CRDS[1])
    refused, taken = flush(slack)
    bot.work()
    assert refused["response_action"] == "errors" and not taken and "CRD" in slack.told()[0]


@pytest.mark.parametrize("trouble", ["refresh", "cut", "cut, then a failed handshake", "cut, then an outage"])
def test_a_lost_connection_comes_back(slack, start_bot, trouble):
    bot = start_bot(SOCKET_ONLY)
    eventually(lambda: slack.sockets, "a connection")
    slack.faults["handshake"] = [503] if "handshake" in trouble else []
    slack.faults["apps.connections.open"] = [500] * 3 if "outage" in trouble else []
    if trouble == "refresh":
        send_frame(slack, {"type": "disconnect", "reason": "refresh_requested"})
    else:
        cut_socket(slack)
    eventually(lambda: slack.sockets[1:], "a new connection")
    root = slack.post("\n".join(STALE_CRDS))
    flush(slack)
    bot.work()
    assert said(slack, root) == ["diagnose"]


def test_a_bad_app_token_is_named(start_bot, caplog):
    start_bot(SOCKET_ONLY | {"SLACK_APP_TOKEN": "revoked"})
    assert eventually(lambda: "(invalid_auth): check SLACK_APP_TOKEN" in caplog.text, "the log line")


@pytest.mark.parametrize(
    "answer",
    [
        {"status": 503, "text": "upstream connect error"},
        {"status": 503, "text": "<html>", "content_type": "text/html"},
        {"status": 200, "text": '{"ok": true}', "content_type": "application/json"},
        {"status": 200, "text": "[", "content_type": "application/json"},
    ],
)
def test_no_answer_ends_socket_mode_or_is_blamed_on_the_token(slack, start_bot, caplog, answer):
    slack.faults["apps.connections.open"] = [answer]
    start_bot(SOCKET_ONLY)
    eventually(lambda: slack.sockets, "a connection", 20)
    assert "Socket Mode is down" in caplog.text and "SLACK_APP_TOKEN" not in caplog.text


def test_no_proxy_holds_for_the_socket_and_the_api(slack, start_bot, monkeypatch):
    for name, value in {"https_proxy": "http://127.0.0.1:1", "no_proxy": "127.0.0.1"}.items():
        monkeypatch.setenv(name, value)
        monkeypatch.setenv(name.upper(), value)
    bot = start_bot(SOCKET_ONLY)
    eventually(lambda: slack.sockets, "a connection", 20)
    root = slack.post("\n".join(STALE_CRDS))
    flush(slack)
    bot.work()
    assert said(slack, root) == ["diagnose"]


@pytest.mark.heavy
def test_a_running_servers_socket_shows_in_readyz_and_doctor(slack, slack_environment, kubetriage, tmp_path):
    def state():
        return requests.get(f"{server.url}/readyz").json()["socket_mode"]

    def doctor():
        return kubetriage("doctor", GITHUB_TOKEN=None, KUBETRIAGE_REPOSITORIES=None, **settings).stdout

    settings = slack_environment() | SOCKET_ONLY
    slack.faults["apps.connections.open"] = [{"status": 503, "text": "upstream connect error"}] * 99
    with ServerProcess(tmp_path, settings) as server:
        eventually(lambda: state() == "Slack answered 503", "the failure")
        eventually(lambda: "is not connected: Slack answered 503" in doctor(), "the heartbeat")
        slack.faults.clear()
        eventually(lambda: state() == "connected", "a connection")
