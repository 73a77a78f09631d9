import json
import re

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from bot.authoring.draft import draft_pattern
from handlers.cli.main import main
from handlers.cli.terminal import show_markdown
from knowledge.loader import load_knowledge
from tests.threads import CASES, only, verdict_of

MISSING = "Error: open /etc/shop.conf: no such file or directory\n"
SHOP_LOG = (
    'I0101 10:00:00.000000 1 main.go:9] up\nE0101 10:00:01.000000 1 till.go:7] till "t7" jammed on coin 52 again\n'
)


def run(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), **options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_diagnose_reads_a_file_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "a.log").write_bytes(f"启动的时候报错了，日志如下\r\n{MISSING}".encode(encoding))
    verdict = json.loads(run("diagnose", tmp_path / "a.log", "--json").stdout)
    assert (verdict["thread"], verdict["findings"][0]["id"], verdict["language"]) == ("a", "file-not-there", "zh")


def test_diagnose_cites_file_and_line_in_a_folder(tmp_path):
    (tmp_path / "a.log").write_text("all is well\n")
    (tmp_path / "b.log").write_text("starting\n" + MISSING)
    assert "b.log`, line 2" in run("diagnose", tmp_path).stdout


def test_diagnose_is_never_silent():
    assert json.loads(run("diagnose", "-", "--json", input="Thanks, it works now").stdout)["outcome"] == "ask"


@pytest.mark.parametrize("content", [b"", b" \n", b"\x7fELF\x00\x01\x02\x00\x00\xff" * 50, None])
def test_unreadable_input_gets_one_line_and_status_2(tmp_path, content):
    if content is not None:
        (tmp_path / "a.log").write_bytes(content)
    result = run("diagnose", tmp_path / "a.log")
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert "a.log" in result.stderr


def test_replay_answers_the_other_threads_of_a_folder(tmp_path):
    (tmp_path / "bad.yaml").write_text("messages: 3\n")
    (tmp_path / "good.yaml").write_bytes((CASES / "core" / "crds-1-cache-sync.yaml").read_bytes())
    result = run("replay", tmp_path, "--json")
    assert (result.exit_code, json.loads(result.stdout)["thread"]) == (2, "good")
    assert "bad.yaml:1" in result.stderr


def test_replay_shows_which_turns_would_be_posted():
    result = run("replay", CASES / "core" / "crds-3-thanks.yaml", "--turns", "--json")
    turns = [(turn["outcome"], turn["posted"]) for turn in map(json.loads, result.stdout.splitlines())]
    assert turns == [("diagnose", True), ("diagnose", False), ("silent", False), ("silent", False)]


def test_a_long_command_stays_on_one_line_in_a_terminal(capsys):
    command = "kubectl get pods " + "--flag " * 40 + "end"
    show_markdown(f"1. Run **this**.\n\n    ```sh\n    {command}\n    ```\n\n2. Done.\n")
    shown = capsys.readouterr().out
    assert f"    {command}\n" in shown and "Run this." in shown and "2 Done." in shown


def test_patterns_list_and_show():
    listed = json.loads(run("patterns", "list", "--json").stdout)
    assert {"id", "title", "category", "kind", "references", "expressions"} == listed[0].keys()
    assert len(listed) == len(load_knowledge().patterns)
    assert "ls -l <file>" in run("patterns", "show", "file-not-there").stdout
    assert "did you mean file-not-there" in run("patterns", "show", "file-not-here").stderr


def test_from_a_log_to_a_working_pattern(tmp_path, few_patterns):
    log, pack = tmp_path / "shop.log", tmp_path / "till.yaml"
    log.write_text(SHOP_LOG)
    assert run("patterns", "new", "till-jammed", "--from", log, "-o", pack).exit_code == 0
    assert run("patterns", "new", "till-jammed", "-o", pack).exit_code == 2
    unfinished = run("patterns", "check", pack)
    assert unfinished.exit_code == 1 and "no references" in unfinished.stdout
    text = pack.read_text().replace("references: []", "references: [https://shop.example/faq]")
    text = re.sub(r'(title|cause|text): "(?:Say|Explain) .*', r"\1: The till is jammed.", text)
    pack.write_text(text.replace("misses: []", "misses: [till opened]"))
    assert run("patterns", "check", pack).exit_code == 0
    answer = run("diagnose", "-", input='till "other" jammed on coin 1 again', env={"KUBETRIAGE_PACKS": str(tmp_path)})
    assert "till-jammed" in answer.stdout


def test_check_reports_a_pattern_that_is_too_wide(tmp_path, few_patterns):
    pack = re.sub(r"- '.*'", "- 'e'", draft_pattern("greedy", None), count=1)
    (tmp_path / "greedy.yaml").write_text(pack.replace("likely", "certain"))
    report = run("patterns", "check", tmp_path).stdout
    assert "is diagnosed as greedy" in report and "fires on the healthy output" in report


@given(st.text("abc 12/'\"\\([*.:错", min_size=1, max_size=30))
def test_a_drafted_pattern_fires_on_its_sample(words):
    sample = f"Error: till jammed {words}"
    knowledge = only(draft_pattern("till-jammed", sample))
    assert verdict_of(sample, knowledge=knowledge, summoned=True).findings[0].id == "till-jammed"
