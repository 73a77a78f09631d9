import io
import json
import os
import sys

import pytest
from click.testing import CliRunner

from bot.attachments.reader import Reader
from handlers.cli import progress
from handlers.cli.main import main
from knowledge.loader import load_knowledge
from tests.files import CAUSE, FAILURE, quiet_log, tar_of, zip_of


def diagnose(*arguments, **options):
    return CliRunner().invoke(main, ["diagnose", *map(str, arguments)], **options)


@pytest.mark.parametrize(
    ("content", "place"),
    [
        (zip_of({"a.log": FAILURE}), ("standard input/a.log", 1)),
        (tar_of({"a.log": FAILURE}), ("standard input/a.log", 1)),
        (quiet_log(4000) + FAILURE + quiet_log(4000), ("standard input", 4001)),
    ],
    ids=["zip", "tar.gz", "long"],
)
def test_archives_and_long_logs_can_be_piped_in(content, place):
    (finding,) = json.loads(diagnose("-", "--json", input=content).stdout)["findings"]
    assert (finding["id"], finding["evidence"][0]["file"], finding["evidence"][0]["line"]) == (CAUSE, *place)


def test_a_folder_is_read_past_what_is_no_log(tmp_path):
    (tmp_path / "a.pdf").write_bytes(b"%PDF-")
    (tmp_path / "b.zip").write_bytes(zip_of({"c.log": FAILURE}))
    (tmp_path / "empty.log").touch()
    (tmp_path / "loop").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe")
    verdict = json.loads(diagnose(tmp_path, "--json").stdout)
    assert verdict["findings"][0]["id"] == CAUSE
    assert verdict["skipped"] == [{"file": f"{tmp_path}/a.pdf", "reason": "a PDF document, not text", "partly": False}]


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"PK\3\4 no more", "damaged"), (zip_of({}), "empty"), (zip_of({"\x1b[2J": b"%PDF-"}), "PDF")],
)
def test_with_nothing_to_read_the_cause_is_the_error(tmp_path, content, reason):
    (tmp_path / "a.zip").write_bytes(content)
    result = diagnose(tmp_path / "a.zip", color=True)
    assert (result.exit_code, result.stdout) == (2, "") and reason in result.stderr and "\x1b" not in result.stderr


@pytest.mark.parametrize("in_terminal", [True, False])
def test_a_long_read_shows_its_progress_only_in_a_terminal(in_terminal, monkeypatch, capsys):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: in_terminal)
    with progress.reading_progress() as on_progress:
        Reader(load_knowledge(), on_progress=on_progress).add("pod.log", io.BytesIO(b"a line\n"))
    assert capsys.readouterr() == ("", "\r\x1b[KReading: 0 MB\r\x1b[K" * in_terminal)
