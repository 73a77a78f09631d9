import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from benchmarks.accuracy import expectation, grade, grade_folder
from bot import triage as triage_module
from bot.files.thread_file import load_thread
from bot.reply.document import verdict_document
from bot.reply.markdown import render_markdown
from bot.triage import triage
from knowledge.loader import load_knowledge
from tests.threads import CASES, KARMADA, KNOWN_FAILURES, verdict_of

MISSING = "Error: open /etc/shop.conf: no such file or directory"
RENAMED = {"8dfd9bcd7-8k5g4": "6b7f9c5d44-x2x9z", "5cb5b97b96-lrq89": "7c9d8f6b5-zq4wv", "karmada-system": "fleet"}


def renamed(text):
    return re.sub("|".join(RENAMED), lambda match: RENAMED[match[0]], text)


def unfenced(text):
    return re.sub(r"(?m)^```\w*\n", "", text)


MESSES = {
    "as posted": str,
    "unfenced": unfenced,
    "fenced": lambda text: f"```\n{unfenced(text)}\n```",
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "smart quotes": lambda text: re.sub(r'"([^"\n]*)"', r"“\1”", text).replace("'", "’"),
    "renamed": renamed,
}


@pytest.mark.parametrize("mess", MESSES)
@pytest.mark.parametrize("path", sorted((CASES / "core").glob("*.yaml")), ids=lambda path: path.stem)
def test_core_threads(path, mess):
    thread, expect = load_thread(path), expectation(path)
    messages = tuple(replace(message, body=MESSES[mess](message.body)) for message in thread.messages)
    if mess == "renamed":
        expect = json.loads(renamed(json.dumps(expect)))
    assert grade(expect, triage(replace(thread, messages=messages), load_knowledge())).mark == "right"


@pytest.mark.parametrize("folder", ["field", "tuning", "measured", "traffic", "questions", "real-karmada"])
def test_each_labelled_thread_is_right_unless_it_is_a_known_failure(folder):
    """A known failure that has been mended must leave the list, so that it cannot fail again unseen."""
    grades = {f"{folder}/{name}": each for name, each in grade_folder(CASES / folder).items()}
    assert {name for name, each in grades.items() if each.mark != "right"} == KNOWN_FAILURES & grades.keys()


def test_a_secret_is_not_repeated_and_its_poster_is_told():
    verdict = verdict_of(f"{MISSING} --token q1w2e3.0a1b2c3d4e5f6g7h", summoned=True)
    assert "0a1b2c3d4e5f6g7h" not in json.dumps(verdict_document(verdict))
    assert "rotate" in render_markdown(verdict)


hostile = st.lists(
    st.sampled_from(["/close", "@team", "#1", "```", "`", "<img src=x>", "$(id)", " ", "\n", "]("]), max_size=8
)


@given(hostile.map("".join), hostile.map("".join))
def test_echoed_text_stays_text(inside, after):
    inside = "".join(inside.split())
    reply = render_markdown(verdict_of(f"Error: open /a{inside}: no such file or directory {after}", summoned=True))
    tokens = MarkdownIt().parse(reply)
    live = [child.content for token in tokens for child in token.children or () if child.type != "code_inline"]
    live += [token.content for token in tokens if token.type == "html_block"]
    commands = [token.content for token in tokens if token.info == "sh"]
    assert not re.search(r"@team|#1|<img|/close", "".join(live))
    assert not re.search(r"(?m)^/", reply)
    assert "$(id)" not in "".join(commands)


def test_a_reply_links_to_issues_without_a_backlink_and_says_that_it_is_a_bot():
    reply = render_markdown(verdict_of(MISSING, summoned=True))
    assert "https://redirect.github.com/kubernetes/kubernetes/issues/" in reply
    assert "Likely cause" in reply and "a bot" in reply


def test_a_chinese_thread_is_answered_in_chinese():
    reply = render_markdown(verdict_of("karmada-scheduler 一直重启，请问怎么解决", repo=KARMADA))
    assert "请以文本形式贴出 `karmada-scheduler` 的日志" in reply and "机器人" in reply
    assert verdict_of("起動に失敗しました。再起動しても直りません。", summoned=True).language == "en"


def test_of_a_long_thread_the_end_is_read(monkeypatch):
    monkeypatch.setattr(triage_module, "MAX_CHARACTERS", 1000)
    padding = "all is well\n" * 100
    assert verdict_of(padding + MISSING, summoned=True).outcome == "diagnose"
    assert verdict_of(f"{MISSING}\n{padding}", summoned=True).outcome == "ask"
    assert verdict_of(MISSING, padding, summoned=True).outcome == "diagnose"


real_lines = [
    line
    for path in sorted((CASES / "field").glob("*.yaml"))
    for message in load_thread(path).messages
    for line in message.body.splitlines()
]


@given(
    st.lists(st.tuples(st.sampled_from(real_lines), st.integers(1, 300)), max_size=15), st.sampled_from(["", KARMADA])
)
def test_any_jumble_of_real_lines_gets_a_well_formed_answer(pieces, repo):
    verdict = verdict_of("\n".join(line[:length] for line, length in pieces), repo=repo, summoned=True)
    assert verdict.outcome != "silent" and len(verdict.requests) <= 3
    assert verdict.outcome == "ask" or verdict.findings[0].fix


def test_nothing_is_asked_of_an_api_server_that_is_down():
    refused = "The connection to the server 127.0.0.1:6443 was refused - did you specify the right host or port?"
    verdict = verdict_of(refused, repo="kelseyhightower/kubernetes-the-hard-way", summoned=True)
    assert [request.id for request in verdict.requests][:2] == ["logs:kube-apiserver", "logs:etcd"]
    assert not any("kubectl get" in (request.command or "") for request in verdict.requests)


def test_a_log_that_starts_with_a_sentence_is_not_asked_for_again():
    paste = "$ kubectl logs karmada-scheduler-0 -n karmada-system\nFlag --x has been deprecated\nError: something new"
    verdict = verdict_of(paste, title="karmada-scheduler crashes", repo=KARMADA)
    assert verdict.requests and "logs:karmada-scheduler" not in [request.id for request in verdict.requests]


def test_a_name_that_a_translator_spaced_out_is_still_a_name():
    verdict = verdict_of("Error: dial tcp: lookup db. shop. svc. cluster. local: no such host", summoned=True)
    assert "db.shop.svc.cluster.local" in verdict.findings[0].cause
