import json
import subprocess

import pytest
import yaml

from handlers.repo_config import scaffold
from handlers.repo_config.settings import SETTINGS_PATH, parse_settings


@pytest.fixture
def git(tmp_path, monkeypatch):
    """In a checkout that kubetriage takes for its own."""
    checkout = tmp_path / "checkout"
    checkout.mkdir()
    monkeypatch.setattr(scaffold, "CHECKOUT", checkout)

    def git(*words):
        settings = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        return subprocess.check_output(["git", *settings, *words], cwd=checkout, text=True).strip()

    git("init", "-q", "-b", "main")
    git("commit", "-q", "--allow-empty", "-m", "Start")
    return git


def step(folder):
    return yaml.safe_load((folder / scaffold.WORKFLOW_PATH).read_text())["jobs"]["triage"]["steps"][0]


@pytest.mark.parametrize(
    "origin",
    ["https://me:hunter2@github.example/acme/bot.git", "git@github.example:acme/bot", "ssh://git@h:22/acme/bot.git/"],
)
def test_the_workflow_is_pinned_to_the_checkout_and_starts_in_shadow(kubetriage, git, tmp_path, origin):
    git("remote", "add", "origin", origin)
    result = kubetriage("init")
    assert step(tmp_path) == {"uses": f"acme/bot@{git('rev-parse', 'HEAD')}", "with": {"mode": "shadow"}}
    assert parse_settings((tmp_path / SETTINGS_PATH).read_text()).mode == "shadow"
    assert "no remote branch has it" in result.stderr and "hunter2" not in result.output
    git("update-ref", "refs/remotes/origin/main", "HEAD")
    again = kubetriage("init", "--json")
    assert (json.loads(again.stdout)["written"], again.stderr) == ([], "")


def test_settings_are_never_replaced_and_a_workflow_only_by_force(kubetriage, tmp_path):
    kubetriage("init", "--action", "acme/bot@v1")
    (tmp_path / SETTINGS_PATH).write_text("mode: auto")
    assert "--force replaces it" in kubetriage("init", "--action", "acme/bot@v2").stderr
    assert step(tmp_path)["uses"] == "acme/bot@v1"
    kubetriage("init", "--action", "acme/bot@v2", "--force")
    assert step(tmp_path)["uses"] == "acme/bot@v2" and (tmp_path / SETTINGS_PATH).read_text() == "mode: auto"


def test_for_a_server_there_are_only_settings_in_draft_mode(kubetriage, tmp_path):
    kubetriage("init", "--server")
    assert parse_settings((tmp_path / SETTINGS_PATH).read_text()).mode == "draft"
    assert not (tmp_path / scaffold.WORKFLOW_PATH).exists()


def test_an_origin_on_disk_needs_the_repositorys_name(kubetriage, git, tmp_path):
    git("remote", "add", "origin", "/srv/kubetriage")
    for words in ([], ["--action", "acme/bot@a\nb: c"]):
        result = kubetriage("init", *words)
        assert result.exit_code == 2 and "OWNER/REPO" in result.stderr and not (tmp_path / ".github").exists()
    kubetriage("init", "--action", "acme/bot")
    assert step(tmp_path)["uses"] == f"acme/bot@{git('rev-parse', 'HEAD')}"
