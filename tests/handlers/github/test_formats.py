"""The small formats that the handler reads: addresses, markers, OWNERS, repository settings."""

from contextlib import suppress

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import InputError
from handlers.github.address import IssueAddress
from handlers.github.marker import Marker, digest_of, fitted, folded, split_marker, with_marker
from handlers.github.people import parse_owners
from handlers.repo_config.settings import RepositorySettings, parse_settings
from handlers.settings import PUBLIC_API, REPOSITORY_NAME

_KEYS = [*RepositorySettings.__struct_fields__, "categories", "approvers", "filters", "aliases"]
YAML = st.text() | st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(_KEYS), inner, max_size=3),
    max_leaves=8,
).map(yaml.safe_dump)


@given(st.from_regex(REPOSITORY_NAME, fullmatch=True), st.integers(1, 10**9), st.sampled_from(["", "/", "#comment-1"]))
def test_an_address_survives_its_url_and_its_key(name, number, tail):
    address = IssueAddress.from_url(f"https://github.com/{name}/issues/{number}{tail}", PUBLIC_API)
    assert address == IssueAddress(name.lower(), number) == IssueAddress.parse(str(address))


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("https://github.com/a/b", "not an issue's address"),
        ("https://github.com/a/../issues/1", "not an issue's address"),
        ("https://github.com/a/b/pull/1", "pull request"),
        ("https://git.example.com/a/b/issues/1", "set GITHUB_API_URL to https://git.example.com/api/v3"),
    ],
)
def test_a_bad_url_is_explained(url, cause):
    with pytest.raises(InputError, match=cause):
        IssueAddress.from_url(url, PUBLIC_API)


@given(st.text() | st.sampled_from(["-->", "a--->b\n/close"]), st.text().map(str.strip))
def test_a_marker_survives_any_content_and_stays_one_html_comment(pattern, text):
    body = with_marker(Marker("diagnose", "news", pattern), text)
    assert split_marker(body) == (Marker("diagnose", "news", pattern, digest=digest_of(text)), text)
    assert body.partition("\n")[0].count("--") == 2


@given(st.text())
def test_a_damaged_marker_is_no_marker(fields):
    body = f"<!-- kubetriage {{{fields}}} -->\nText"
    assert split_marker(body) == (None, body)


def test_the_longest_reply_fits_a_comment_even_when_folded():
    text = fitted("A line of a log\n" * 9000)
    assert len(with_marker(Marker("diagnose", "n" * 16, "p" * 100, "config"), folded(text, "wrong", "en"))) <= 65_536


def test_folding_twice_folds_once():
    assert folded(folded("Text", "outdated", "zh"), "wrong", "en", again=True) == folded("Text", "wrong", "en")


def test_owners_are_resolved_through_aliases_and_filters():
    owners = "approvers: [Leads, 007]\nemeritus_approvers: [retired]\nfilters: {'.*': {reviewers: ['@Reviewer']}}"
    assert parse_owners(owners, "aliases: {leads: [Lead]}") == {"lead", "007", "reviewer"}


@given(YAML, YAML)
def test_any_owners_file_gives_handles(owners, aliases):
    assert all(name == name.lower() for name in parse_owners(owners, aliases))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("max_replys: 2", r"unknown key `max_replys`; did you mean `max_replies`\?"),
        ("labels: {needs_info: x}", "unknown key `needs_info` at `labels`"),
        ("labels: {categories: {ectd: x}}", "ectd"),
        ("mode: loud", "'loud' at `mode`"),
        ("min_confidence: 70", "<= 1.0 at `min_confidence`"),
        ("mode: shadow\nmode: auto", r"yaml:2: .*`mode` is set twice"),
        ("mode: auto\n labels: [", r"yaml:2: not valid YAML"),
        ("```yaml\nmode: auto\n```", "remove the Markdown fence"),
        ("mode: !!python/name:os.getcwd", "not valid YAML"),
    ],
)
def test_a_bad_settings_file_is_explained(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_settings(text)


@given(YAML)
def test_any_settings_file_is_refused_or_no_louder_than_the_operator_allows(text):
    with suppress(InputError):
        assert parse_settings(text).policy("shadow").mode == "shadow"
