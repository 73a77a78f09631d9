import os
from contextlib import closing

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

# Whatever docs and model this machine has must not change a verdict. tests/handlers/sources brings its own.
for name in ("KUBETRIAGE_DOCS", "KUBETRIAGE_MODEL_URL", "KUBETRIAGE_MODEL"):
    os.environ.pop(name, None)
os.environ |= {"KUBETRIAGE_EMBEDDINGS": "off", "XDG_DATA_HOME": os.devnull}


@pytest.fixture(scope="session")
def postgres():
    from tests.postgres import running_postgres

    with running_postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.heavy)])
def either_database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/test.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/test.db"


@pytest.fixture
def database(database_url):
    from tests.databases import open_database  # here, so that tests of the engine do not wait for SQLAlchemy

    with closing(open_database(database_url)) as opened:
        yield opened


@pytest.fixture
def few_patterns(monkeypatch):
    """Checking a new pattern runs every built-in example, and a test of that check needs only some."""
    from knowledge import loader

    whole = loader.load_knowledge()
    few = whole.without(set(whole.patterns) - set(sorted(whole.patterns)[::20]))
    monkeypatch.setattr(loader, "_built_in", lambda: few)
