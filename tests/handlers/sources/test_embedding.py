"""The embedding model: without it, with a damaged one, and, as heavy tests, with the real one."""

import json
import os
import subprocess
import sys

import pytest
from aiohttp import web

from bot.sources.docs_search import search
from bot.sources.query import Query
from bot.triage import triage
from handlers.sources.embedding import Embedder, find_model, install_model
from handlers.sources.library import Library
from knowledge.loader import load_knowledge
from tests.docs_site import BACKUP_QUESTION, BACKUP_URL, write_site
from tests.standins.loopback import serving
from tests.threads import only, thread_of

FAQ = """
patterns:
  - id: spindle-is-cold
    title: The spindle does not turn in a cold room
    category: host
    match: [{says: spindle does not turn}]
    unless: [{says: heater}]
    cause: The grease hardens below five degrees.
    fix: [{text: Warm the room.}]
    references: [https://widgets.example/faq]
    examples:
      fires: ["The spindle does not turn on winter mornings, when the workshop is freezing cold."]
"""


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    return str((find_model(None) or install_model(tmp_path_factory.mktemp("model"))).folder)


def test_doctor_says_what_is_off_without_the_model(kubetriage):
    assert "searched by their words alone" in " ".join(kubetriage("doctor").stdout.split())


def test_a_folder_without_the_model_is_an_error(kubetriage, site):
    result = kubetriage("docs", "index", "--docs", site, KUBETRIAGE_EMBEDDINGS=str(site))
    assert result.exit_code == 2 and "must hold tokenizer.json" in result.stderr


def test_a_damaged_model_leaves_the_search_by_words(kubetriage, site, tmp_path):
    folder = write_site(tmp_path / "model", {"tokenizer.json": "{", "onnx/model_quantized.onnx": "x"})
    result = kubetriage("docs", "search", *BACKUP_QUESTION, "--docs", site, "--json", KUBETRIAGE_EMBEDDINGS=str(folder))
    assert json.loads(result.stdout.splitlines()[0])["url"] == BACKUP_URL and "is damaged" in result.stderr


def test_a_hub_without_the_model_gives_one_clear_line(tmp_path):
    with serving(web.Application()) as hub:
        command = [
            sys.executable,
            "-c",
            "from handlers.cli.main import main; main()",
            "docs",
            "model",
            "--to",
            tmp_path,
        ]
        environment = os.environ | {"HF_ENDPOINT": hub, "HF_HOME": str(tmp_path / "hub")}
        result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 2 and "Error: cannot get Xenova/all-MiniLM-L6-v2" in result.stderr


@pytest.mark.heavy
def test_the_model_finds_a_page_that_shares_no_word_with_the_question(model, site):
    library = Library([site], model)
    ranking = search(library.indexes()[0], Query("Night mode for the user interface?"), library.embedder())
    assert ranking.candidates[0].source.title == "Colours"


@pytest.mark.heavy
def test_only_what_changed_is_embedded_again(model, site, monkeypatch):
    Library([site], model).indexes()
    write_site(site, {"docs/new.md": "# New\n\nOne more page."})
    library, embedded, embed = Library([site], model), [], Embedder.__call__
    library.embedder()
    monkeypatch.setattr(Embedder, "__call__", lambda self, texts: embedded.extend(texts) or embed(self, texts))
    assert library.indexes() and embedded == ["New. One more page."]


@pytest.mark.heavy
@pytest.mark.parametrize(("more", "suggested"), [("", ["spindle-is-cold"]), (" The heater is on.", [])])
def test_an_faq_entry_in_other_words_is_a_suggestion_and_no_cause(model, more, suggested):
    text = "On freezing winter mornings the spindle fails to spin in our cold workshop." + more
    thread = thread_of(text, title="Spindle stuck in the cold")
    verdict = triage(thread, only(FAQ), summoned=True, advisor=Library((), model).advisor())
    assert [each.id for each in verdict.suggestions] == suggested
    assert verdict.outcome == "ask" and not verdict.findings


@pytest.mark.heavy
def test_the_built_in_faq_has_entries(model):
    thread = thread_of(
        "Once Karmada has propagated a configmap, the members cannot change it. I'd like to edit it in the member.",
        title="Can a ConfigMap be retained in the member cluster?",
    )
    verdict = triage(thread, load_knowledge(), summoned=True, advisor=Library((), model).advisor())
    assert [each.id for each in verdict.suggestions] == ["karmada-member-changes-overwritten"]
