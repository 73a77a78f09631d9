"""Docs on disk: limits, bad files, the cache and the last good index."""

import io
import json
import os
import random
import subprocess
import sys
from contextlib import suppress

import pytest
import requests
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import InputError
from handlers.sources import files, index_cache
from handlers.sources.files import read_archive, read_folder
from handlers.sources.library import Library
from tests.docs_site import BACKUP_QUESTION, BACKUP_URL, SITE, ZH, write_site
from tests.files import tar_of
from tests.standins.reports import STALE_CRDS
from tests.standins.server_process import ServerProcess, eventually


@pytest.fixture
def ask(kubetriage, tmp_path):
    (tmp_path / "question.txt").write_text("\n".join(BACKUP_QUESTION))
    return lambda *words, **settings: kubetriage("diagnose", "question.txt", "--json", *words, **settings)


def first_url(result):
    assert result.exit_code == 0, result.output
    return next((source["url"] for source in json.loads(result.stdout)["sources"]), None)


def test_docs_come_from_the_flag_or_the_variable_and_are_indexed_once(ask, site, tmp_path, monkeypatch):
    other = write_site(tmp_path / "other", {"a.md": "# Trains\n\nThey run on rails."})
    assert first_url(ask()) is None
    assert first_url(ask("--docs", other, "--docs", site)) == BACKUP_URL
    monkeypatch.delattr(index_cache, "build")
    assert first_url(ask(KUBETRIAGE_DOCS=f"{site}{os.pathsep}{other}")) == BACKUP_URL


def test_the_content_folder_of_a_site_may_be_named(ask, site):
    [source, *_] = json.loads(ask("--docs", site / "docs").stdout)["sources"]
    assert (source["url"], source["path"]) == (BACKUP_URL, "guides/backups.md")


def test_a_missing_folder_is_an_error(ask):
    result = ask("--docs", "nowhere")
    assert result.exit_code == 2 and "'nowhere' does not exist" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_pages_are_read_however_they_were_saved(site, encoding):
    clean = Library([site], "off").indexes()[0].corpus
    write_site(site, {path: text.replace("\n", "\r\n").encode(encoding) for path, text in SITE.items()})
    assert Library([site], "off").indexes()[0].corpus == clean


def test_bad_files_are_named_and_the_rest_is_used(kubetriage, ask, site, tmp_path):
    write_site(site, {"docs/huge.md": "a" * 1_000_001, "docs/logo.md": b"\x89PNG\r\n", "node_modules/x/a.md": "# A\nb"})
    (tmp_path / "secret.md").write_text("# Outside\n\nNot part of the docs.")
    (site / "docs/outside.md").symlink_to(tmp_path / "secret.md")
    os.mkfifo(site / "docs/pipe.md")
    report = json.loads(kubetriage("docs", "index", "--docs", site, "--json").stdout)
    assert report["pages"] == 6 and first_url(ask("--docs", site)) == BACKUP_URL
    assert report["left_out"] == ["docs/huge.md: larger than 1 MB", "docs/logo.md: a PNG image, not text"]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda site, patch: [path.unlink() for path in site.rglob("*.md*")], "no Markdown file"),
        (
            lambda site, patch: write_site(site, {"kubetriage-docs.yaml": "ulr: x"}),
            "kubetriage-docs.yaml:1: unknown key",
        ),
        (lambda site, patch: patch.setattr(files, "MAX_FILES", 3), "more than 3 Markdown files"),
        (lambda site, patch: patch.setattr(files, "MAX_BYTES", 100), "MB of Markdown"),
    ],
)
def test_the_last_good_index_stays(kubetriage, ask, site, monkeypatch, damage, message):
    ask("--docs", site)
    damage(site, monkeypatch)
    result = ask("--docs", site)
    assert first_url(result) == BACKUP_URL and message in result.stderr and "last good index" in result.stderr
    assert kubetriage("docs", "index", "--docs", site).exit_code == 2
    assert message in " ".join(kubetriage("doctor", KUBETRIAGE_DOCS=str(site)).stdout.split())


def test_a_damaged_or_unwritable_cache_only_costs_time(ask, site, tmp_path):
    ask("--docs", site)
    for path in (tmp_path / "cache").rglob("*.npy"):
        path.write_bytes(b"")
    assert first_url(ask("--docs", site)) == BACKUP_URL
    assert first_url(ask("--docs", site, XDG_CACHE_HOME=os.devnull)) == BACKUP_URL


def test_a_changed_folder_replaces_its_index(ask, site, tmp_path):
    ask("--docs", site)
    (site / "docs/guides/backups.md").rename(site / "docs/saving.md")
    (site / ZH / "guides/backups.md").unlink()
    assert "/docs/saving#" in first_url(ask("--docs", site))
    assert len(list((tmp_path / "cache").rglob("contents.msgpack"))) == 1


def test_search_shows_probabilities(kubetriage, site):
    assert "would post these" in kubetriage("docs", "search", *BACKUP_QUESTION, "--docs", site).stdout
    assert "would not post" in kubetriage("docs", "search", "stickers", "--docs", site).stdout
    assert "there are no docs" in kubetriage("docs", "search", "stickers").stderr


def test_a_known_error_loads_none_of_the_search(site):
    code = (
        "import sys, atexit; atexit.register(lambda: print(*sys.modules)); from handlers.cli.main import main; main()"
    )
    command = [sys.executable, "-c", code, "diagnose", "-", "--docs", site]
    output = subprocess.run(command, input=STALE_CRDS[1], capture_output=True, text=True, check=True).stdout
    assert "crds.tar.gz" in output and not {"numpy", "bm25s", "onnxruntime"} & set(output.split())


def test_the_server_answers_a_paste_from_its_docs(site, tmp_path):
    with ServerProcess(tmp_path / "server", {"KUBETRIAGE_API_TOKEN": "t"}, "--docs", str(site)) as server:
        text = "\n".join(BACKUP_QUESTION)
        assert f'<a href="{BACKUP_URL}">' in requests.post(f"{server.url}/diagnose", {"text": text}).text
        assert (
            requests.post(
                f"{server.url}/api/diagnose", json={"text": text}, headers={"Authorization": "Bearer t"}
            ).json()["sources"][0]["url"]
            == BACKUP_URL
        )


def test_a_live_index_follows_its_folder(site):
    [kept] = Library([site], "off", live=True).kept()
    before = len(kept.current().corpus.pages)
    write_site(site, {"docs/new.md": "# New\n\nText."})
    kept.expire()
    eventually(lambda: len(kept.current().corpus.pages) == before + 1, "the new page")


def test_an_archive_gives_only_its_own_markdown():
    members = {"top/d/a.md": b"# A", "top/d/../../b.md": b"# B", "top/d//etc/c.md": b"# C", "top/e/d.md": b"# D"}
    assert read_archive(io.BytesIO(tar_of(members)), "x", "d").texts == {"a.md": "# A"}


def test_a_folder_that_is_far_too_large_is_refused(site, monkeypatch):
    monkeypatch.setattr(files, "MAX_ENTRIES", 5)
    with pytest.raises(InputError, match="name the docs folder itself"):
        read_folder(site)


@given(st.integers(0, 2000), st.binary(max_size=5))
def test_a_damaged_archive_is_refused_or_read(cut, noise):
    whole = tar_of({f"top/{path}": text for path, text in SITE.items()})
    with suppress(InputError):
        assert read_archive(io.BytesIO(whole[:cut] + noise + whole[cut + 5 :]), "x").texts


def test_an_archive_that_is_cut_short_is_never_taken_for_the_whole():
    whole = tar_of({f"top/{number}.md": random.Random(number).randbytes(300).hex().encode() for number in range(4)})
    for cut in range(len(whole) - 100):
        with pytest.raises(InputError, match="damaged or cut short"):
            read_archive(io.BytesIO(whole[:cut]), "x")
