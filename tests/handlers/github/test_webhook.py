import json
from contextlib import suppress
from urllib.parse import urlencode

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import InputError
from bot.store import jobs
from handlers.github import webhook
from handlers.github.events import parse_issue_event
from handlers.settings import GitHubSettings
from tests.standins.server_process import WEBHOOK_SECRET, signed_headers

SETTINGS = GitHubSettings(token="token", webhook_secret=WEBHOOK_SECRET)


def event(repository="Acme/Widgets", **issue):
    payload = {"action": "opened", "issue": {"number": 7, **issue}, "repository": {"full_name": repository}}
    return json.dumps(payload).encode()


async def deliver(database, body, headers, settings=SETTINGS):
    app = web.Application()
    webhook.add_routes(app, settings, database, lambda: None)
    async with TestClient(TestServer(app)) as client:
        return (await client.post("/github/webhook", data=body, headers=headers)).status


def owed(database):
    with database.transaction() as connection:
        return [key for key in jobs.due(connection, 9) if key.startswith("github:")]


def test_githubs_own_example_of_a_signature():
    digest = "757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"
    assert webhook.is_signed("It's a Secret to Everybody", b"Hello, World!", f"sha256={digest}")


@pytest.mark.parametrize(
    "body",
    [event(), urlencode({"payload": event()}).encode(), event(body="é" * 300_000)],
    ids=["json", "form", "over 1 MiB"],
)
@pytest.mark.filterwarnings("ignore:Sending a large body")
async def test_an_acknowledged_event_is_stored(database, body):
    assert await deliver(database, body, signed_headers("issues", body)) == 202
    assert owed(database) == ["github:acme/widgets#7"]


@pytest.mark.parametrize(
    ("headers", "settings", "status"),
    [
        ({}, SETTINGS, 401),
        ({"X-Hub-Signature-256": "sha256=é"}, SETTINGS, 401),
        (signed_headers("issues", event(), "another secret"), SETTINGS, 401),
        (signed_headers("issues", event(), ""), GitHubSettings(token="token"), 401),
        (signed_headers("issues", event()), GitHubSettings(webhook_secret=WEBHOOK_SECRET), 503),
    ],
)
async def test_an_event_that_cannot_be_trusted_or_served_is_refused(database, headers, settings, status):
    assert (await deliver(database, event(), headers, settings), owed(database)) == (status, [])


@pytest.mark.parametrize(
    ("name", "body", "status"),
    [
        ("ping", b"{}", 200),
        ("issue_comment", event(pull_request={}), 200),
        ("issues", b"\xff not JSON", 400),
        ("issues", event("acme/../../user"), 400),
        ("issues", b" " * (webhook.MAX_PAYLOAD_BYTES + 1), 413),
    ],
    ids=["ping", "pull request", "not JSON", "bad name", "too large"],
)
@pytest.mark.filterwarnings("ignore:Sending a large body")
async def test_other_signed_deliveries_leave_no_job(database, name, body, status):
    assert (await deliver(database, body, signed_headers(name, body)), owed(database)) == (status, [])


async def test_what_was_not_stored_is_not_acknowledged(database):
    with database.transaction() as connection:
        connection.exec_driver_sql("DROP TABLE jobs")
    assert await deliver(database, event(), signed_headers("issues", event())) == 503


@given(st.integers(0, len(event())), st.integers(0, 3), st.binary(max_size=3))
def test_a_damaged_event_is_refused_or_still_names_an_issue(position, length, damage):
    with suppress(InputError):
        address = parse_issue_event(event()[:position] + damage + event()[position + length :]).address
        assert address.number > 0 and address.repository.count("/") == 1
