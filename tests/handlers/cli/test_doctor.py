import json

import pytest

from handlers.repo_config.settings import SETTINGS_PATH
from tests.standins.github import documents, world
from tests.standins.slack import standin_slack, workspace


@pytest.fixture
def doctor(kubetriage):
    """The exit status, and each complaint with its remedy."""

    def run(**settings):
        result = kubetriage("doctor", "--json", **settings)
        checks = list(map(json.loads, result.stdout.splitlines()))
        bad = [each for each in checks if each["status"] in ("warning", "failed")]
        return result.exit_code, [f"{each['subject']}: {each['found']} {each['remedy']}" for each in bad]

    return run


def test_a_sound_setup_passes_and_nothing_is_created_or_posted(doctor, kubetriage, github, tmp_path):
    assert doctor() == (0, [])
    assert f"ok      GitHub: signed in to {github.api_url} as {world.TOKEN_LOGIN}" in kubetriage("doctor").stdout
    assert not github.writes and not list(tmp_path.glob("*.db"))


@pytest.mark.parametrize(
    ("settings", "status", "complaint"),
    [
        ({"KUBETRIAGE_MODE": "loud"}, 1, "must be auto, draft or shadow"),
        ({"KUBETRIAGE_TRUSTED_PROXIES": "proxy"}, 1, "KUBETRIAGE_TRUSTED_PROXIES: 'proxy'"),
        ({"KUBETRIAGE_RETENTION_DAY": "9"}, 0, "did you mean KUBETRIAGE_RETENTION_DAYS"),
        ({"KUBETRIAGE_MAX_BACKLOG": "0"}, 1, "KUBETRIAGE_MAX_BACKLOG must be a whole number from 1"),
        ({"KUBETRIAGE_SLACK_INSPECT": "absent.yaml"}, 1, "KUBETRIAGE_SLACK_INSPECT: "),
        ({"GITHUB_TOKEN": "expired"}, 1, "401 Bad credentials Replace GITHUB_TOKEN"),
        ({"GITHUB_TOKEN": None}, 1, "no credentials Set GITHUB_TOKEN"),
        ({"KUBETRIAGE_REPOSITORIES": None}, 1, "no issue will arrive"),
        ({"KUBETRIAGE_REPOSITORIES": "acme/typo"}, 1, "404 Not Found Check the name"),
        ({"KUBETRIAGE_DATABASE_URL": "sqlite:///no/folder.db"}, 1, "is not a folder that can be written"),
    ],
)
def test_each_mistake_is_named_with_its_remedy(doctor, settings, status, complaint):
    found, [said] = doctor(**settings)
    assert found == status and complaint in said


def test_broken_repository_settings_are_named(doctor, github):
    github.repo.files[SETTINGS_PATH] = "mood: draft"
    status, [said] = doctor()
    assert status == 1 and "mood" in said


def test_an_app_that_may_not_comment_is_told_what_it_lacks(doctor, monkeypatch):
    app = {"GITHUB_TOKEN": None, "GITHUB_APP_ID": world.APP_ID, "GITHUB_APP_PRIVATE_KEY": world.app_private_key()}
    assert doctor(**app) == (0, [])
    whole = documents.installation
    monkeypatch.setattr(documents, "installation", lambda *a: whole(*a) | {"permissions": {"contents": "read"}})
    status, [said] = doctor(**app)
    assert status == 1 and "it lacks issues: write" in said


def test_jobs_that_gave_up_and_a_newer_schema_are_found(doctor, either_database_url):
    from bot.store.database import Database

    database = Database(either_database_url)
    with database.transaction() as connection:
        connection.exec_driver_sql("INSERT INTO jobs (key, generation, attempts, error) VALUES ('a:b', 1, 13, '502')")
    status, [servers, jobs] = doctor(KUBETRIAGE_DATABASE_URL=either_database_url)
    assert status == 1 and "none is running" in servers and "1 have given up" in jobs
    with database.transaction() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    database.close()
    assert "Run the newer release" in doctor(KUBETRIAGE_DATABASE_URL=either_database_url)[1][0]


def test_slacks_tokens_scopes_and_channels_are_checked(doctor, tmp_path, monkeypatch):
    (tmp_path / "channels.yaml").write_text(f"{workspace.SUPPORT}: {{repository: a/b}}")
    with standin_slack() as slack:
        settings = {"SLACK_API_URL": f"{slack.url}/api", "KUBETRIAGE_SLACK_CHANNELS": "channels.yaml"}
        settings |= {"SLACK_BOT_TOKEN": workspace.BOT_TOKEN, "SLACK_APP_TOKEN": workspace.APP_TOKEN}
        assert doctor(**settings) == (0, [])
        assert "invalid_auth" in doctor(**settings | {"SLACK_BOT_TOKEN": "revoked"})[1][0]
        (tmp_path / "channels.yaml").write_text(f"{workspace.ELSEWHERE}: {{repository: a/b}}")
        monkeypatch.setattr("handlers.doctor.SCOPES", ("commands", "ungranted"))
        status, [scopes, socket, channel] = doctor(**settings | {"SLACK_APP_TOKEN": "revoked"})
    assert status == 1 and "lacks ungranted" in scopes and "SLACK_APP_TOKEN" in socket and "/invite" in channel


@pytest.mark.parametrize(
    ("scopes", "private", "status"), [("", False, 1), ("public_repo", True, 1), ("gist, public_repo", False, 0)]
)
def test_a_classic_token_is_judged_by_its_scopes(doctor, github, scopes, private, status):
    github.scopes[world.TOKEN], github.repo.private = scopes, private
    found, said = doctor()
    assert found == status and ("may not comment" in str(said)) == bool(status) and not github.writes
    assert doctor(KUBETRIAGE_MODE="shadow") == (0, [])


def test_a_fine_grained_token_that_only_reads_is_found_and_no_comment_is_made(doctor, github):
    token, issue = "github_pat_made_up", github.open_issue("A title", "A body")
    github.user_tokens[token] = world.TOKEN_LOGIN
    assert doctor(GITHUB_TOKEN=token) == (0, []) and not issue.comments
    github.readers.add(token)
    status, [said] = doctor(GITHUB_TOKEN=token)
    assert status == 1 and "may not comment" in said


def test_a_slack_that_keeps_threads_from_bots_is_found(doctor, tmp_path):
    (tmp_path / "channels.yaml").write_text(f"{workspace.SUPPORT}: {{repository: a/b}}")
    with standin_slack() as slack:
        slack.post("Hello")
        slack.faults["conversations.replies"] = ["not_allowed_token_type"]
        tokens = {"SLACK_BOT_TOKEN": workspace.BOT_TOKEN, "SLACK_APP_TOKEN": workspace.APP_TOKEN}
        _, [said] = doctor(SLACK_API_URL=f"{slack.url}/api", KUBETRIAGE_SLACK_CHANNELS="channels.yaml", **tokens)
    assert "its threads cannot be read" in said
