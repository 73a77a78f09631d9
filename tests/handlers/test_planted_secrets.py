"""Secrets go in by every door of the real server. None may be in its files, logs, metrics, pages or replies."""

import json

import pytest
import requests

from bot.queue import actions, review
from bot.store import backup, jobs, tables
from handlers.repo_config.settings import SETTINGS_PATH
from tests import postgres
from tests.bot.redaction.test_redact import KEY, KEY_LINES, RANDOM, SECRETS
from tests.standins.github import world
from tests.standins.model import diagnosis, standin_model
from tests.standins.reports import OWN_PROBLEM, STALE_CRDS, SYMPTOMS
from tests.standins.server_process import WEBHOOK_SECRET, ServerProcess, eventually
from tests.standins.slack import standin_slack, workspace
from tests.standins.slack.deliveries import deliver_by_http
from tests.stored import stored_rows, stored_text

pytestmark = pytest.mark.heavy

API_TOKEN = "standin-api-token"
MODEL_KEY = "standin-model-key"
DOCS = f"docs: {world.REPO}/docs\n"
CREDENTIALS = [
    API_TOKEN,
    MODEL_KEY,
    WEBHOOK_SECRET,
    world.TOKEN,
    workspace.BOT_TOKEN,
    workspace.SIGNING_SECRET,
    postgres.PASSWORD,
]
PLANTED = "\n\n".join([*(around.replace("§", secret) for around, secret, _ in SECRETS), KEY])
NEEDLES = {*(secret[:30] for _, secret, _ in SECRETS if len(secret) >= 8), *KEY_LINES[:-1], *CREDENTIALS}
# On the very line that a diagnosis quotes, and on one that no pattern knows, which is stored as it is.
DIAGNOSABLE = STALE_CRDS[1].replace('"command failed"', f'"command failed" token="{RANDOM}"') + f"\n{PLANTED}"
UNKNOWN = f"{OWN_PROBLEM[1]} password={RANDOM}\n\n{PLANTED}"


@pytest.fixture
def database_url(either_database_url):
    return either_database_url


def plant_on_github(github, settle):
    github.repo.files |= {SETTINGS_PATH: DOCS, "docs/widgets.md": "# Widgets\n\nA widget turns."}
    diagnosed = github.open_issue(f"{STALE_CRDS[0]} with --token={RANDOM}", DIAGNOSABLE)
    settle()  # one at a time, or a busy model would leave a thread for later
    github.open_issue(OWN_PROBLEM[0], UNKNOWN)
    settle()
    asked = github.open_issue(*SYMPTOMS)
    settle()
    github.comment(asked, f"```\n{PLANTED}\n```")
    github.comment(diagnosed, f"/kubetriage explain\n\nMine has token: {RANDOM}", by=world.MAINTAINER)
    settle()
    github.repo.files[SETTINGS_PATH] = f"{DOCS}mode: draft"
    github.open_issue(STALE_CRDS[0], DIAGNOSABLE)


def plant_in_slack(slack, settle):
    root = slack.post(f"{workspace.MENTION} {DIAGNOSABLE}")
    slack.post(PLANTED, channel=workspace.DIRECT, files=[slack.upload(f"token={RANDOM}.log", DIAGNOSABLE.encode())])
    slack.command(DIAGNOSABLE)
    settle()
    slack.edit(slack.post("One more thing", under=root), f"password: {RANDOM}")
    slack.press(slack.replies(root)[0], "Ask a maintainer")


def pages_of(server, database):
    browser = requests.Session()
    browser.get(server.sign_in_link)
    paths = ["", "queue.csv", "learn", "insights", "metrics"]
    paths += [f"thread?id={row.id}" for row in stored_rows(database)["threads"] if row.state]
    answers = [browser.get(f"{server.url}/{path}", allow_redirects=False) for path in paths]
    bearer = {"Authorization": f"Bearer {API_TOKEN}"}
    answers += [
        requests.post(f"{server.url}/diagnose", {"text": DIAGNOSABLE}),
        requests.post(f"{server.url}/diagnose", files={"files": ("pod.log", UNKNOWN)}),
        requests.post(f"{server.url}/api/diagnose", json={"text": DIAGNOSABLE}, headers=bearer),
        requests.get(f"{server.url}/api/queue", headers=bearer),
    ]
    assert [answer.status_code for answer in answers] == [200] * len(answers)
    return "".join(answer.text for answer in answers)


def test_no_planted_secret_and_no_credential_comes_out(
    github, github_environment, database, database_url, tmp_path, request
):
    def settle():
        def is_idle():
            answers = [server.deliver(*event) for event in github.take_events()]
            answers += [deliver_by_http(server.url, delivery) for delivery in slack.take_deliveries()]
            with database.reading() as connection:
                return not (answers or jobs.due(connection, 1))

        eventually(is_idle, "the jobs")

    with standin_slack() as slack, standin_model() as model:
        model.answer = diagnosis(cause="It jams.", evidence=["widget left"])
        settings = github_environment | {"KUBETRIAGE_DATABASE_URL": database_url, "KUBETRIAGE_API_TOKEN": API_TOKEN}
        settings |= {"GITHUB_WEBHOOK_SECRET": WEBHOOK_SECRET, "SLACK_API_URL": f"{slack.url}/api"}
        settings |= {"SLACK_BOT_TOKEN": workspace.BOT_TOKEN, "SLACK_SIGNING_SECRET": workspace.SIGNING_SECRET}
        settings |= model.settings | {"KUBETRIAGE_MODEL_KEY": MODEL_KEY, "KUBETRIAGE_MODEL_MAY_READ": "slack,paste"}
        with ServerProcess(tmp_path, settings) as server:  # it ends by a kill, which leaves SQLite's log as it is
            plant_on_github(github, settle)
            plant_in_slack(slack, settle)
            settle()
            with database.transaction() as connection:
                drafted = review.find(connection, f"github:{world.REPO}#4")
                review.edit(connection, drafted, f"Try --token={RANDOM}", "operator", None)
                actions.apply(connection, drafted, "right", "operator")
                review.reply(
                    connection, review.find(connection, f"github:{world.REPO}#3"), f"token: {RANDOM}", "operator"
                )
            settle()
            pages = pages_of(server, database)

    assert [name for name, rows in stored_rows(database, tables.metadata.sorted_tables).items() if not rows] == []
    backup.back_up(database, tmp_path / "backup")
    files = [tmp_path / "backup"]
    if not database.file:
        cluster = request.getfixturevalue("postgres")
        cluster.execute("CHECKPOINT")
        files += cluster.files_of(database.url.database)
    by_slack = [each for channel in slack.messages.values() for each in channel.values() if each.get("bot_id")]
    places = {
        "rows": stored_text(database),
        "files": "".join(file.read_bytes().decode("latin-1") for file in files),
        "pages": pages,
        "GitHub": json.dumps([each.body for each in github.writes]),
        "Slack": json.dumps([by_slack, slack.ephemerals]),
    }
    assert all("WorkloadRebalancer" in text for text in places.values())  # or the search would prove nothing
    assert "WorkloadRebalancer" not in server.log and "widget left" not in server.log
    places |= {"log": server.log, "model": json.dumps(model.requests)}
    assert "widget left" in places["model"]
    assert [(name, needle) for name, text in places.items() for needle in NEEDLES if needle in text] == []
