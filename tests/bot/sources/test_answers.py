"""From a thread and a docs folder to what the bot says, without the embedding model."""

import pytest
from markdown_it import MarkdownIt

from bot.conversation.replay import replay_turns
from bot.reply.document import verdict_document
from bot.sources.docs_search import table_of_contents
from bot.triage import triage
from handlers.sources.library import Library
from knowledge.loader import load_knowledge
from tests.docs_site import (
    BACKUP_QUESTION,
    BACKUP_URL,
    SITE,
    STRAY_QUESTION,
    VAGUE_QUESTION,
    ZH,
    stall_report,
    write_site,
)
from tests.standins.reports import STALE_CRDS
from tests.threads import thread_of


@pytest.fixture
def library_of(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return lambda files=SITE: Library([write_site(tmp_path / "site", files)], "off")


def answer(library, report, *later, summoned=False, repo="acme/widgets"):
    thread = thread_of(report[1], *later, title=report[0], repo=repo)
    return verdict_document(triage(thread, load_knowledge(), summoned=summoned, advisor=library.advisor()))


def turns(library, report, *later):
    thread = thread_of(report[1], *later, title=report[0], repo="acme/widgets")
    return [turn.plan for turn in replay_turns(thread, load_knowledge(), advisor=library.advisor())]


def test_a_question_gets_its_section_with_a_quotation_and_no_request(library_of):
    said = answer(library_of(), BACKUP_QUESTION)
    assert (said["outcome"], said["reason"], said["requests"]) == ("ask", "question-answered", ())
    best = said["sources"][0]
    assert (best["kind"], best["url"], best["path"]) == ("docs", BACKUP_URL, "docs/guides/backups.md")
    assert f"[Backups: Scheduling snapshots]({BACKUP_URL})" in said["reply"]
    assert "\n> Set snapshotSchedule to a cron expression" in said["reply"]


def test_a_list_is_quoted_with_its_lead(library_of):
    page = "# Scheduling snapshots\n\nThere are two ways:\n\n- Nightly snapshots of the ledger\n- On a schedule\n"
    said = answer(library_of(SITE | {"docs/guides/backups.md": page}), BACKUP_QUESTION)
    assert said["sources"][0]["quote"] == "There are two ways: Nightly snapshots of the ledger; On a schedule"


def test_a_chinese_question_gets_the_translation(library_of):
    said = answer(library_of(), ("请问怎么定时创建账本快照？", "想每天夜里定时创建快照，是否支持？"))
    assert said["sources"][0]["path"] == f"{ZH}/guides/backups.md"
    assert "https://widgets.example/zh/docs/guides/backups#%E5%AE%9A" in said["reply"] and "文档" in said["reply"]
    titles = [page.title for page in table_of_contents(library_of().indexes()[0], "zh")]
    assert titles == ["Gears", "Access", "备份", "Colours", "Installing"]


def test_a_question_that_no_page_answers_gets_nothing(library_of):
    [plan] = turns(library_of(), STRAY_QUESTION)
    assert (plan.verdict.outcome, plan.decision.action, plan.verdict.sources) == ("silent", "none", ())


def test_an_unsure_answer_is_a_draft_and_goes_to_whoever_summons(library_of):
    library = library_of()
    unasked = answer(library, VAGUE_QUESTION)
    assert (unasked["outcome"], unasked["sources"]) == ("silent", ())
    drafted, summoned = turns(library, VAGUE_QUESTION, "/kubetriage")
    assert (drafted.decision.action, drafted.decision.reason, drafted.state) == ("draft", "unsure-answer", "draft")
    assert summoned.decision.action == "post" and summoned.text == drafted.text and "/backups" in drafted.text


def test_an_answer_that_did_not_help_goes_to_a_maintainer(library_of):
    first, second = turns(library_of(), BACKUP_QUESTION, "I read that page, but it did not help.")
    assert first.decision.action == "post" and second.state == "needs-maintainer"
    assert not second.verdict.requests and not second.verdict.sources


def test_a_later_question_is_looked_up_too(library_of):
    later = "Thanks, that works. Another question: how do I replace a worn gear without stalling the spindle?"
    first, second = turns(library_of(), BACKUP_QUESTION, later)
    assert second.decision.action == "post" and second.verdict.sources[0].path == "docs/guides/02-gears.mdx"
    assert first.verdict.key != second.verdict.key


def test_a_wish_stays_unanswered(library_of):
    wish = (
        "Schedule nightly snapshots",
        "**What would you like to be added**:\nSnapshots of the ledger on a schedule.",
    )
    assert [plan.decision.action for plan in turns(library_of(), wish)] == ["none"]


def test_an_unknown_failure_gets_the_guide_and_the_fix_beside_its_requests(library_of):
    said = answer(library_of(), stall_report("v1.30.1"))
    assert said["requests"] and [(each["kind"], each["title"]) for each in said["sources"]][:2] == [
        ("release", "v1.30.5"),
        ("docs", "Gears: Replacing a worn gear"),
    ]
    assert "This may be fixed in [v1.30.5](https://redirect.github.com/acme/widgets/pull/72)" in said["reply"]
    assert "@ada" not in said["reply"]


@pytest.mark.parametrize(("version", "fixed"), [("v1.31.0", ["v1.31.2"]), ("v1.30.5", []), ("v1.32.0", []), ("", [])])
def test_only_a_later_release_than_the_reporters_is_named(library_of, version, fixed):
    sources = answer(library_of(), stall_report(version))["sources"]
    assert [each["title"] for each in sources if each["kind"] == "release"] == fixed


def test_a_known_cause_opens_no_index(library_of, tmp_path):
    assert answer(library_of(), STALE_CRDS)["outcome"] == "diagnose"
    assert not (tmp_path / "cache/kubetriage/indexes").exists()


def test_docs_of_one_product_stay_out_of_threads_about_another(library_of):
    library = library_of(SITE | {"kubetriage-docs.yaml": "product: karmada"})
    assert not answer(library, BACKUP_QUESTION, repo="etcd-io/etcd")["sources"]
    assert answer(library, BACKUP_QUESTION, repo="karmada-io/karmada")["sources"]


def test_questions_written_for_a_section_lead_to_it(library_of):
    written = (
        "questions:\n  guides/access#adding-operators: [How do I onboard a new colleague to the team?]\n  gone: [x]"
    )
    said = answer(library_of(SITE | {"kubetriage-docs.yaml": written}), ("How do I onboard a new colleague?", "Thanks"))
    assert said["sources"][0]["url"].endswith("/access#adding-operators") and "colleague" not in said["reply"]


def test_text_from_docs_stays_text(library_of):
    page = (
        "---\ntitle: 'Nightly snapshots ](https://evil.example) @team'\n---\n"
        "/close Schedule nightly snapshots of the ledger, @ada \\<img src=x> \\[a](https://evil.example) #12 "
        "with kubeadm join --token abcdef.0123456789abcdef\n"
    )
    reply = answer(library_of(SITE | {"docs/guides/backups.md": "", "docs/a) b.md": page}), BACKUP_QUESTION)["reply"]
    parts = [part for token in MarkdownIt().parse(reply.rpartition("<sub>")[0]) for part in token.children or ()]
    links = [part.attrs["href"] for part in parts if part.type == "link_open"]
    assert links[0] == "https://widgets.example/docs/a%29%20b" and not any("evil" in link for link in links)
    assert not any(part.type in ("html_inline", "image") for part in parts)
    assert not any(mark in part.content for part in parts if part.type == "text" for mark in ("@", "#12", "/close"))
    assert "Schedule nightly" in reply and "0123456789abcdef" not in reply
