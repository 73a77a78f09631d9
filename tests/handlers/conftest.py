import os
from contextlib import ExitStack, closing

import pytest


@pytest.fixture
def github():
    from tests.standins.github import standin_github  # imports are late so that other handlers' tests do not wait

    with standin_github() as world:
        yield world


@pytest.fixture
def github_environment(github, tmp_path):
    from tests.standins.github.world import REPO, TOKEN

    return {
        "KUBETRIAGE_DATABASE_URL": f"sqlite:///{tmp_path}/bot.db",
        "KUBETRIAGE_REPOSITORIES": REPO,
        "GITHUB_API_URL": github.api_url,
        "GITHUB_TOKEN": TOKEN,
    }


@pytest.fixture
def start_bot(github, github_environment):
    """Each start is a new process on the same database."""
    from tests.standins.inline_bot import InlineBot

    with ExitStack() as stack:

        def start(**settings):
            bot = InlineBot(github, github_environment | settings)
            stack.enter_context(closing(bot.database))
            return bot

        yield start


@pytest.fixture
def bot(start_bot):
    return start_bot()


@pytest.fixture
def kubetriage(github_environment, monkeypatch, tmp_path):
    """Runs a command against the stand-in GitHub, whatever the developer's own environment holds."""
    from click.testing import CliRunner

    from handlers.cli.main import main

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("handlers.github.retry.PAUSES", (0, 0))
    monkeypatch.setattr("logging.basicConfig", lambda **_: None)  # it would replace pytest's handlers
    cleared = {name: None for name in os.environ if name.startswith(("KUBETRIAGE_", "GITHUB_"))}
    base = cleared | github_environment | {"KUBETRIAGE_EMBEDDINGS": "off", "XDG_CACHE_HOME": str(tmp_path / "cache")}
    return lambda *words, **settings: CliRunner().invoke(
        main, list(map(str, words)), env=base | settings, catch_exceptions=False
    )


@pytest.fixture
def model():
    from tests.standins.model import standin_model

    with standin_model() as standin:
        yield standin
