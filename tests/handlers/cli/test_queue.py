import json
import re
from datetime import timedelta

import pytest

from tests.standins.github import faults
from tests.standins.github.world import REPO, now
from tests.standins.inline_bot import key_of, said
from tests.standins.reports import FEATURE, JOURNAL, OWN_PROBLEM, STALE_CRDS, SYMPTOMS


@pytest.fixture
def bot(start_bot):
    return start_bot(KUBETRIAGE_MODE="draft")


@pytest.fixture
def drafted(github, bot):
    issue = github.open_issue(*SYMPTOMS)
    bot.settle()
    return issue


@pytest.fixture
def server_works_during_the_wait(bot, monkeypatch):
    monkeypatch.setattr("handlers.cli.queue.time.sleep", lambda _: bot.settle())


def test_an_approved_draft_is_posted_word_for_word_and_once(kubetriage, bot, drafted, server_works_during_the_wait):
    [item] = json.loads(kubetriage("queue", "--json").stdout)["items"]
    assert (item["state"], item["url"], said(drafted)) == ("draft", drafted.url, [])
    assert f"approve {item['id']} --draft {item['draft']['id']}" in kubetriage("queue", "show", item["id"]).stdout
    assert kubetriage("queue", "approve", "Acme/Widgets#1").stdout == f"{drafted.url}\nPosted.\n"
    assert kubetriage("queue", "approve", item["id"]).exit_code == 2
    bot.later()
    assert said(drafted) == ["ask"] and drafted.bot_comments[0].body.endswith(item["draft"]["body"].strip())
    assert bot.followed(drafted).reading.state == "waiting-for-reporter"


def test_a_draft_that_the_thread_has_outrun_is_not_posted(
    github, kubetriage, bot, drafted, server_works_during_the_wait
):
    github.comment(drafted, JOURNAL)
    result = kubetriage("queue", "approve", 1, "--json")
    assert (result.exit_code, json.loads(result.stdout)["state"]) == (1, "outrun")
    assert (said(drafted), bot.draft(drafted).state) == ([], "waiting")


def test_an_approval_waits_for_the_server_and_survives_a_lost_answer(github, kubetriage, bot, drafted):
    assert "not posted yet" in kubetriage("queue", "approve", 1, "--wait", 0).stdout
    github.fault_for = faults.once(faults.LOST_ANSWER, "POST", "/comments")
    bot.settle_through_faults()
    assert (said(drafted), bot.draft(drafted).state) == (["ask"], "posted")


def test_a_discarded_draft_does_not_come_back(kubetriage, bot, drafted):
    assert kubetriage("queue", "discard", 1).exit_code == 0
    bot.later()
    assert (said(drafted), bot.draft(drafted).state) == ([], "discarded")
    assert "needs-maintainer" in kubetriage("queue").stdout


def test_the_list_can_be_filtered_and_says_when_it_is_cut(github, kubetriage, bot, drafted):
    def titles(*options):
        listing = json.loads(kubetriage("queue", "--json", *options).stdout)
        return [item["title"] for item in listing["items"]], listing["more"]

    github.open_issue(*STALE_CRDS)
    github.open_issue(*FEATURE)
    bot.settle()
    assert titles() == ([SYMPTOMS[0], STALE_CRDS[0]], False)
    assert titles("--limit", 1) == ([SYMPTOMS[0]], True)
    assert titles("--state", "ignored", "--repo", "Acme/Widgets") == ([FEATURE[0]], False)
    assert titles("--repo", "other/things") == ([], False)
    assert titles("--search", "rebalancer crashing") == titles("--category", "crd") == ([STALE_CRDS[0]], False)
    assert len(kubetriage("queue", "--csv", "--state", "all").stdout.splitlines()) == 4


def test_a_thread_can_be_claimed_and_snoozed(kubetriage, drafted):
    assert "claimed by terminal" in kubetriage("queue", "mark", "claim", 1).stdout
    assert json.loads(kubetriage("queue", "mark", "snooze", 1, "--days", 2, "--json").stdout)["state"] == "snoozed"
    assert kubetriage("queue").stdout == "The queue is empty.\n"
    assert "no diagnosis to mark" in kubetriage("queue", "mark", "right", 1).stderr


def test_an_import_is_spread_out_so_that_new_issues_do_not_wait(github, kubetriage, bot, monkeypatch):
    monkeypatch.setattr("handlers.github.importing._AT_ONCE", 0)
    monkeypatch.setattr("handlers.github.importing._SECONDS_APART", 3600)
    old = [github.open_issue(*SYMPTOMS, at=now() - timedelta(9)) for _ in range(2)]
    github.take_events()
    assert "does not work in no/such" in kubetriage("queue", "import", "no/such").stderr
    assert kubetriage("queue", "import", REPO, "--closed", 0).exit_code == 0
    bot.settle()
    assert sum(bool(bot.followed(issue).reading) for issue in old) == 1
    bot.later()
    assert [bot.followed(issue).reading.reason for issue in old] == ["imported"] * 2 and not github.writes


def test_a_pattern_is_drafted_from_an_error_group_or_a_thread(few_patterns, github, kubetriage, bot, drafted, tmp_path):
    issues = [github.open_issue(*OWN_PROBLEM) for _ in range(2)]
    bot.settle()
    cluster = json.loads(kubetriage("patterns", "unknown", "--json").stdout)[0]
    assert cluster["threads"] == 2 and cluster["signature"] in kubetriage("patterns", "unknown").stdout
    made = kubetriage("patterns", "new", "jam", "--cluster", cluster["signature"], "-o", tmp_path / "jam.yaml")
    assert all(issue.url in made.stderr for issue in issues)
    draft = (tmp_path / "jam.yaml").read_text()
    (tmp_path / "jam.yaml").write_text(re.sub(r'"(?:Say what|Explain why)[^"]+"', '"Oil the widget."', draft))
    assert kubetriage("patterns", "check", tmp_path / "jam.yaml").exit_code == 0
    from_thread = json.loads(kubetriage("patterns", "new", "jam", "--thread", f"{REPO}#2", "--json").stdout)
    assert len(from_thread["matches"]) == 2 and issues[0].url in from_thread["pack"]


def test_a_title_cannot_drive_the_terminal(github, kubetriage, bot):
    github.open_issue("[/b] \x1b]0;x\x07 crash", STALE_CRDS[1])
    bot.settle()
    for output in (kubetriage("queue").stdout, kubetriage("queue", "show", 1).stdout):
        assert "[/b]" in output and "\x1b" not in output


def test_a_job_that_gave_up_is_visible_and_can_be_retried(github, kubetriage, start_bot, monkeypatch):
    monkeypatch.setattr("bot.store.jobs.MAX_ATTEMPTS", 1)
    github.fault_for = faults.once(faults.BAD_GATEWAY, "POST", "/comments")
    bot, issue = start_bot(), github.open_issue(*SYMPTOMS)
    github.take_events()
    bot.settle()
    assert "Jobs failed or held up: 1" in kubetriage("queue").stdout
    assert f"{key_of(issue)} has given up" in kubetriage("queue", "jobs").stdout
    assert "502" in json.loads(kubetriage("queue", "jobs", "--json").stdout)[0]["error"]
    assert kubetriage("queue", "retry", "github:no/such#1").exit_code == 2
    assert key_of(issue) in kubetriage("queue", "retry").stdout
    bot.settle()
    assert (said(issue), kubetriage("queue", "jobs").stdout) == (["ask"], "No job has failed.\n")


def test_feedback_is_counted_by_pattern(github, kubetriage, start_bot):
    bot, issue = start_bot(), github.open_issue(*STALE_CRDS)
    bot.settle()
    github.comment(issue, "That fixed it")
    bot.settle()
    [(pattern, counts)] = json.loads(kubetriage("queue", "feedback", "--json").stdout).items()
    assert counts["fixed"] == 1 and pattern in kubetriage("queue", "feedback").stdout


def test_it_does_not_make_a_database_in_the_wrong_place(kubetriage, tmp_path):
    result = kubetriage("queue")
    assert (result.exit_code, list(tmp_path.glob("*.db"))) == (2, [])
    assert "there is no database" in result.stderr
