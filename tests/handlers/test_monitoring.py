import pytest
import requests
from aiohttp import web
from prometheus_client.parser import text_string_to_metric_families

from bot.jobs.lease import Lease
from handlers import monitoring
from tests.standins.github.world import REPO
from tests.standins.loopback import serving
from tests.standins.reports import STALE_CRDS


@pytest.fixture
def lease(bot):
    lease = Lease(bot.database)
    lease.acquire()
    return lease


@pytest.fixture
def url(bot, lease, monkeypatch):
    monkeypatch.setattr(monitoring, "COUNT_SECONDS", 0)
    app = web.Application()
    monitoring.add_routes(app, bot.database, lease)
    with serving(app) as url:
        yield url


def scrape(url):
    text = requests.get(f"{url}/metrics").text
    assert REPO not in text and "made-up" not in text
    families = text_string_to_metric_families(text)
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}


def test_the_metrics_follow_a_thread_from_the_backlog_to_its_reply(github, bot, url):
    before = scrape(url)
    assert before["kubetriage_jobs", "due"] == 2 and before["kubetriage_oldest_due_job_seconds",] > 0
    github.open_issue(*STALE_CRDS)
    bot.settle()
    requests.get(f"{url}/made-up")
    after = scrape(url)
    counted = [
        ("kubetriage_outcomes_total", "post", "diagnose", "github"),
        ("kubetriage_reply_delay_seconds_count", "github"),
        ("kubetriage_threads", "diagnosed"),
        ("kubetriage_http_requests_total", "unknown", "404"),
    ]
    assert [after[name] - before.get(name, 0) for name in counted] == [1] * len(counted)
    assert (after["kubetriage_jobs", "due"], after["kubetriage_replicas",]) == (0, 1)
    assert 0 < after["kubetriage_github_rate_limit_remaining", "token"] < github.quota


def test_without_its_database_a_server_is_alive_but_not_ready(url, lease):
    assert requests.get(f"{url}/readyz").status_code == 200
    lease.problem = "connection refused"
    assert [requests.get(f"{url}/{path}").status_code for path in ("healthz", "readyz")] == [200, 503]
    assert scrape(url)["kubetriage_ready",] == 0


def test_the_state_of_socket_mode_shows_without_taking_the_server_out_of_service(url, lease):
    assert ("kubetriage_slack_socket_connected",) not in scrape(url)
    for lease.socket_mode, status, figure in (("Slack answered 503", "degraded", 0), ("connected", "ok", 1)):
        answer = requests.get(f"{url}/readyz")
        assert (answer.status_code, answer.json()) == (200, {"status": status, "socket_mode": lease.socket_mode})
        assert scrape(url)["kubetriage_slack_socket_connected",] == figure
