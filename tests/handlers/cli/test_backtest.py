import json
import shutil
from datetime import timedelta

import pytest

from handlers.repo_config.settings import parse_settings
from tests.standins.github import faults
from tests.standins.github.world import MAINTAINER, REPO, now
from tests.standins.reports import FEATURE, JOURNAL, STALE_CRDS, SYMPTOMS

OPENED = now() - timedelta(days=30)
SECRET = "ghp_" + "a1B2" * 9


@pytest.fixture(autouse=True)
def history(github):
    def past(report, *comments):
        issue = github.open_issue(*report, at=OPENED)
        for hours, by, body in comments:
            github.comment(issue, body, by=by, at=OPENED + timedelta(hours=hours))
        issue.state = "closed"

    past(
        STALE_CRDS,
        (1, MAINTAINER, "/assign"),
        (10, MAINTAINER, f"<script>1</script><img src=x> Update the CRDs. {SECRET}"),
    )
    past(SYMPTOMS, (20, MAINTAINER, "The journal, please."), (30, "reporter", JOURNAL))
    past(FEATURE, (1, MAINTAINER, "Good idea."))
    github.open_issue(*SYMPTOMS, is_pull=True)
    github.open_issue(*SYMPTOMS, by="renovate[bot]")


def comment_reads(github):
    return [each.path for each in github.exchanges if each.path.endswith("/comments")]


def test_it_compares_the_bot_with_the_maintainers_and_writes_nothing(github, kubetriage):
    report = json.loads(kubetriage("backtest", REPO, "--json").stdout)
    rows = [(item["number"], item["outcome"], item["hours_sooner"]) for item in report["items"]]
    assert rows == [(3, "silent", None), (2, "ask", None), (1, "diagnose", 10)]
    assert [(each["verdict"]["outcome"], each["posted"]) for each in report["items"][1]["bot"]] == [
        ("ask", True),
        ("diagnose", False),
    ]
    assert (report["median_hours_sooner"], github.writes) == (10, [])


def test_the_report_and_the_cache_hold_no_secret_and_no_live_markup(kubetriage, tmp_path):
    assert "10.0 hours sooner" in kubetriage("backtest", REPO).stdout
    page = (tmp_path / "backtest-widgets.html").read_text()
    assert "&lt;img src=x&gt; Update the CRDs." in page and "10 h sooner" in page
    assert not any(text in page for text in ("<img", "<link", SECRET))
    assert page.count("<script") == 1 and "script-src 'sha256-" in page
    cached = [path.read_text() for path in (tmp_path / "cache").rglob("*.json")]
    assert len(cached) == 3 and SECRET not in "".join(cached)


def test_a_rate_limit_gives_a_partial_report_and_the_next_run_resumes(github, kubetriage, tmp_path):
    github.fault_for = faults.once(faults.secondary_limit(1800), "GET", "/issues/1/comments")
    result = kubetriage("backtest", REPO, "-o", "report.html")
    assert result.exit_code == 1 and "try again in 30 min" in result.stderr
    assert "Incomplete" in (tmp_path / "report.html").read_text()
    github.exchanges.clear()
    assert json.loads(kubetriage("backtest", REPO, "--json").stdout)["issues"] == 3
    assert comment_reads(github) == [f"/repos/{REPO}/issues/1/comments"]


def test_a_changed_issue_and_a_damaged_entry_are_read_again(github, kubetriage, tmp_path):
    kubetriage("backtest", REPO)
    github.comment(github.repo.issues[2], "Thanks")
    next((tmp_path / "cache").rglob("3.json")).write_text('{"upd')
    github.exchanges.clear()
    kubetriage("backtest", REPO)
    assert comment_reads(github) == [f"/repos/{REPO}/issues/{number}/comments" for number in (3, 2)]


@pytest.mark.parametrize(("options", "issues"), [(["--limit", 2], 2), (["--state", "open"], 0)])
def test_the_issues_can_be_chosen_and_need_no_token(kubetriage, options, issues):
    assert json.loads(kubetriage("backtest", REPO, "--json", *options, GITHUB_TOKEN="").stdout)["issues"] == issues


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["widgets"], "not OWNER/REPO"), (["no/such"], "GitHub has no no/such"), ([REPO, "-o", "no/x.html"], "no folder")],
)
def test_bad_input_is_explained(kubetriage, words, cause):
    result = kubetriage("backtest", *words)
    assert result.exit_code == 2 and cause in result.stderr


@pytest.mark.parametrize(
    ("by", "words", "hours"),
    [
        ("reporter", "Thanks, that fixed it!", 10),
        ("reporter", "I tried that, and it still fails with the same error.", None),
        (MAINTAINER, "/kubetriage wrong", None),
    ],
)
def test_a_diagnosis_that_the_thread_contradicts_saved_no_time(github, kubetriage, by, words, hours):
    github.comment(github.repo.issues[1], words, by=by, at=OPENED + timedelta(hours=11))
    report = json.loads(kubetriage("backtest", REPO, "--json").stdout)
    assert (report["items"][-1]["hours_sooner"], report["median_hours_sooner"]) == (hours, hours)


@pytest.mark.heavy
def test_marks_give_the_precision_and_the_settings_and_outlast_a_new_run(github, kubetriage, tmp_path):
    from playwright.sync_api import sync_playwright  # `make browser` installs it

    for _ in range(19):
        github.open_issue(*STALE_CRDS)
    kubetriage("backtest", REPO, "-o", "report.html")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto((tmp_path / "report.html").as_uri())

        def mark(word, replies):
            for reply in replies:
                reply.get_by_label(word, exact=True).dispatch_event("click")
            return parse_settings(page.inner_text("#settings"))

        *stale, journal, first = page.locator("[data-kind=diagnose]").all()
        assert mark("Right", stale).mode == "draft" and "there are 19" in page.inner_text("#advice")
        assert mark("Right", [first]).mode == "auto"
        assert mark("Wrong", [journal]).disabled_patterns == (journal.get_attribute("data-pattern"),)
        assert "20 of 21 right (95%); probably 77% or more" in page.inner_text("#precision")
        assert page.inner_text("#lead-time") == "10 h"
        assert mark("Wrong", [first, *stale[:2]]).mode == "draft" and page.is_hidden("#lead")
        kubetriage("backtest", REPO, "-o", "report.html")
        page.reload()
        assert "17 of 21 right" in page.inner_text("#precision")
        assert mark("Wrong", stale).mode == "shadow"
