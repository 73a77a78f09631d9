from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import InputError
from handlers.settings import NAMES, Settings, load_settings
from tests.standins.github.world import app_private_key


def test_nothing_needs_to_be_set():
    assert load_settings({"GITHUB_TOKEN": " "}) == Settings()
    assert not Settings().github.has_credentials


def test_the_environment_overrides_the_file_and_secrets_can_be_files(tmp_path):
    (tmp_path / "token").write_text("from-a-file\n")
    (tmp_path / "env").write_text("# Ours\nKUBETRIAGE_MODE=draft\nKUBETRIAGE_REPOSITORIES='Acme/One, acme/two'\n")
    files = {"KUBETRIAGE_SETTINGS_FILE": str(tmp_path / "env"), "GITHUB_TOKEN_FILE": str(tmp_path / "token")}
    settings = load_settings({**files, "KUBETRIAGE_MODE": "shadow"})
    assert (settings.mode, settings.github.token) == ("shadow", "from-a-file")
    assert settings.github.repositories == ("acme/one", "acme/two")
    assert "from-a-file" not in repr(settings)


def test_a_key_may_be_on_one_line():
    settings = load_settings({"GITHUB_APP_ID": "1", "GITHUB_APP_PRIVATE_KEY": app_private_key().replace("\n", r"\n")})
    assert settings.github.app_private_key == app_private_key()


@pytest.mark.parametrize(
    ("environment", "cause"),
    [
        ({"KUBETRIAGE_MODE": "loud"}, "auto, draft or shadow"),
        ({"KUBETRIAGE_MODE": " "}, "auto, draft or shadow"),
        ({"GITHUB_API_URL": "https://u:hunter2@h"}, "must be an address"),
        ({"KUBETRIAGE_TRUSTED_PROXIES": "10.0.0.1/8, nonsense"}, "KUBETRIAGE_TRUSTED_PROXIES: 'nonsense'"),
        ({"KUBETRIAGE_DATABASE_URL": "mysql://u:hunter2@h/d"}, "sqlite:///PATH"),
        ({"KUBETRIAGE_DATABASE_URL": "sqlite:///:memory:"}, "sqlite:///PATH"),
        ({"KUBETRIAGE_PACKS": "no-such-folder"}, "not a folder"),
        ({"KUBETRIAGE_REPOSITORIES": "acme/.."}, "not OWNER/REPO"),
        ({"KUBETRIAGE_POLL_SECONDS": "0"}, "whole number"),
        ({"KUBETRIAGE_SETTINGS_FILE": "no-such-file"}, "cannot read"),
        ({"GITHUB_API_URL": "github.example.com"}, "must be an address"),
        ({"GITHUB_TOKEN": "hunter2 x"}, "holds a space"),
        ({"GITHUB_TOKEN": "hunter2", "GITHUB_TOKEN_FILE": "x"}, "not both"),
        ({"GITHUB_APP_ID": "1"}, "go together"),
        ({"GITHUB_APP_ID": "1", "GITHUB_APP_PRIVATE_KEY": "hunter2.pem"}, "not an RSA key"),
    ],
)
def test_a_bad_setting_is_named_without_its_secret(environment, cause):
    with pytest.raises(InputError, match=cause) as raised:
        load_settings(environment)
    assert "hunter2" not in str(raised.value)


def test_a_misspelling_is_an_error_in_the_file_and_a_warning_in_the_environment(tmp_path, caplog):
    (tmp_path / "env").write_text("KUBETRIAGE_MODE=auto\n\nGITHUB_TOKN=x\n")
    with pytest.raises(InputError, match=r"env:3: unknown setting; did you mean GITHUB_TOKEN\?"):
        load_settings({"KUBETRIAGE_SETTINGS_FILE": str(tmp_path / "env"), "KUBETRIAGE_MOD": "shadow"})
    assert "did you mean KUBETRIAGE_MODE" in caplog.text


@given(
    st.sampled_from([name for name in NAMES if not name.endswith(("_FILE", "_PACKS"))]),
    st.builds(str.__add__, st.sampled_from(["", "https://", "sqlite:///", "a/"]), st.text()),
)
def test_any_value_is_taken_or_refused_plainly(name, value):
    with suppress(InputError):
        assert isinstance(load_settings({name: value}), Settings)
