import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from bot.authoring.draft import PatternDraft, generalised
from bot.diagnosis.error_lines import ErrorLine
from bot.evidence.words import words_of
from bot.queue.summary import summary_of
from bot.store.search import terms_of
from bot.triage import analyze
from knowledge.expressions import Expression
from knowledge.loader import load_knowledge
from tests.standins.reports import JOURNAL, STALE_CRDS, SYMPTOMS, VULNERABILITY
from tests.threads import thread_of


def summary(title, *messages):
    thread = thread_of(*messages, title=title)
    return summary_of(analyze(thread, load_knowledge()))


def test_it_has_the_diagnosis_and_its_surroundings_though_the_bot_is_silent():
    found = summary(*SYMPTOMS, JOURNAL, ("maintainer", "Let me look."))
    assert found.cause and found.last_word.role == "maintainer"
    assert "base64" in found.exhibits[0].focus and "Main process exited" in found.exhibits[0].after[0]


def test_it_says_what_is_missing():
    found = summary(*SYMPTOMS)
    assert not found.cause and any("journalctl" in request.command for request in found.missing)


def test_it_keeps_neither_a_secret_nor_the_details_of_a_vulnerability():
    assert "0123456789abcdef" not in repr(summary(STALE_CRDS[0], "Error: join failed with abcdef.0123456789abcdef"))
    assert summary(*VULNERABILITY).text.strip() == VULNERABILITY[0]


def test_of_a_thread_too_long_to_triage_the_ends_are_read(monkeypatch):
    monkeypatch.setattr("bot.triage.MAX_CHARACTERS", 1000)
    found = summary(STALE_CRDS[0], "Error: the early one failed here\n" + "filler\n" * 300 + STALE_CRDS[1])
    assert found.cause and len(found.errors) == 1


@pytest.mark.parametrize(
    "line",
    [
        'E0101 10:00:0{0}.1 {0} a.go:{0}] failed to sync "{1}" from 10.0.0.{0}:443',
        "Error: failed to reach cluster({1}) in namespace {1}",
        "Warning FailedTurn {0}m (x{0} over 9m) kubelet cannot turn pod {1} today",
    ],
)
def test_lines_that_differ_in_names_and_numbers_are_one_message_with_one_expression(line):
    first, second = line.format(1, "web-east"), line.format(7, "db-west")
    assert ErrorLine(first, False).signature == ErrorLine(second, False).signature
    assert ErrorLine(first, False).signature != ErrorLine(f"{first} because of rain", False).signature
    assert Expression(generalised(first)).search(second)


@given(st.text(max_size=30))
def test_any_text_gives_terms_that_are_no_query_syntax(text):
    assert all(term.isascii() and term.isalnum() for term in terms_of(words_of(text)))


@given(st.text("ab'\"\\:#{}[]-\n\u2028\x00 错", min_size=1, max_size=12))
def test_what_is_typed_into_a_draft_cannot_change_the_shape_of_its_pack(text):
    [pattern] = yaml.safe_load(PatternDraft("name", *[text] * 9).pack)["patterns"]
    assert len(pattern) == 9 and pattern["fix"][0].keys() == {"text", "command"}
    assert all(isinstance(value, str) for value in (pattern["title"], pattern["category"], *pattern["match"]))
