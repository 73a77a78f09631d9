"""What a repository's own settings and patterns do."""

import pytest

from handlers.repo_config.settings import SETTINGS_PATH
from tests.standins.github import faults
from tests.standins.github.world import MAINTAINER
from tests.standins.inline_bot import said
from tests.standins.reports import JOURNAL, OWN_PACK, OWN_PROBLEM, STALE_CRDS, SYMPTOMS

LABELS = "labels: {needs_information: triage/needs-information, categories: {config: area/config}}"
PACK_PATH = ".github/kubetriage/widgets.yaml"


@pytest.fixture
def open_under(github, bot):
    def open_issue(settings, report=SYMPTOMS):
        github.repo.files[SETTINGS_PATH] = settings
        issue = github.open_issue(*report)
        bot.settle()
        return issue

    return open_issue


@pytest.mark.parametrize("settings", ["enabled: false", "mode: shadow", "mode: draft", "max_replies: 0"])
def test_a_repository_can_keep_the_bot_from_writing(github, open_under, settings):
    github.repo.labels = ["triage/needs-information"]
    assert said(open_under(f"{settings}\n{LABELS}")) == []
    assert not github.writes


def test_switching_the_bot_off_drops_its_drafts_and_quotes(github, bot, open_under):
    issue = open_under("mode: draft", STALE_CRDS)
    github.repo.files[SETTINGS_PATH] = "enabled: false"
    bot.later()
    assert bot.draft(issue).state == "outrun" and b"01:28:11" not in bot.stored_bytes()


def test_leaving_shadow_mode_does_not_wake_old_threads(github, bot, open_under):
    issue = open_under("mode: shadow")
    assert bot.followed(issue).reading.action == "record"
    github.repo.files[SETTINGS_PATH] = "mode: auto"
    bot.later()
    assert said(issue) == []
    github.comment(issue, JOURNAL)
    bot.settle()
    assert said(issue) == ["diagnose"]


def test_an_ignored_label_keeps_the_bot_out(github, bot, open_under):
    issue = open_under("ignore_labels: [Kind/Flake]")
    github.label(issue, "kind/flake")
    github.comment(issue, JOURNAL)
    bot.settle()
    assert said(issue) == ["ask"]


def test_a_diagnosis_below_the_floor_waits_as_a_draft(github, bot, open_under):
    github.repo.files[PACK_PATH] = OWN_PACK
    issue = open_under("min_confidence: 1", OWN_PROBLEM)
    assert (said(issue), bot.draft(issue).state) == ([], "waiting")


def test_a_repositorys_patterns_serve_it_alone(github, start_bot):
    other = github.add_repo("acme/gadgets")
    github.repo.files[PACK_PATH] = OWN_PACK
    bot = start_bot(KUBETRIAGE_REPOSITORIES="")
    here, there = github.open_issue(*OWN_PROBLEM), github.open_issue(*OWN_PROBLEM, repo=other)
    bot.settle()
    assert said(here) == ["diagnose"] and "diagnose" not in said(there)


def test_an_operators_pack_serves_a_repository_until_it_disables_the_pattern(github, start_bot, tmp_path):
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs/widgets.yaml").write_text(OWN_PACK)
    bot = start_bot(KUBETRIAGE_PACKS=str(tmp_path / "packs"))
    before = github.open_issue(*OWN_PROBLEM)
    bot.settle()
    github.repo.files[SETTINGS_PATH] = "disabled_patterns: [widget-jammed]"
    after = github.open_issue(*OWN_PROBLEM)
    bot.settle()
    assert said(before) == ["diagnose"] and "diagnose" not in said(after)


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        (SETTINGS_PATH, "mod: auto", "unknown key `mod`"),
        (SETTINGS_PATH, "disabled_patterns: [no-such]", "no such pattern"),
        (PACK_PATH, "patterns: [{id: x}]", f"{PACK_PATH}:1"),
    ],
)
def test_a_broken_file_keeps_the_last_good_settings_and_is_reported(
    github, start_bot, open_under, kubetriage, path, text, cause
):
    open_under("max_replies: 0")
    github.repo.files[path] = text
    issue = github.open_issue(*STALE_CRDS)
    github.comment(issue, "/kubetriage explain", by=MAINTAINER)
    restarted = start_bot()
    restarted.settle()
    assert (said(issue), restarted.followed(issue).reading.reason) == (["explain"], "reply-cap")
    assert cause in issue.bot_comments[0].body and cause in kubetriage("queue").stdout


def test_with_no_good_settings_yet_a_broken_file_keeps_the_bot_quiet(open_under):
    assert said(open_under("mode: shadoww")) == []


def test_the_request_label_comes_off_when_the_reporter_answers(github, bot, open_under):
    github.repo.labels = ["triage/needs-information", "area/config"]
    issue = open_under(LABELS)
    github.comment(issue, "/cc", by="stranger")
    bot.settle()
    assert issue.labels == ["triage/needs-information"]
    github.comment(issue, "I will get it tomorrow.")
    bot.settle()
    assert issue.labels == []
    github.comment(issue, JOURNAL)
    bot.settle()
    assert issue.labels == ["area/config"]


def test_a_label_that_does_not_exist_is_not_created(github, open_under):
    assert said(open_under(LABELS)) == ["ask"]
    assert github.repo.labels == []


def test_a_token_that_may_not_label_still_comments(github, open_under):
    github.repo.labels = ["triage/needs-information"]
    github.fault_for = faults.always(faults.Fault(403, "Must have admin rights"), "/issues/1/labels")
    assert said(open_under(LABELS)) == ["ask"]


def test_what_a_person_did_to_a_label_stands(github, bot, open_under):
    github.repo.labels = ["area/config"]
    issue = open_under(LABELS, (SYMPTOMS[0], SYMPTOMS[1] + JOURNAL))
    github.change(issue, "unlabeled", labels=[])
    bot.later()
    assert issue.labels == []
    github.label(issue, "area/config")
    github.comment(issue, "/kubetriage wrong", by=MAINTAINER)
    bot.settle()
    assert (said(issue), issue.labels) == (["wrong diagnose"], ["area/config"])


@pytest.mark.parametrize("is_configured", [True, False])
def test_a_hand_over_labels_and_mentions_only_what_the_repository_names(github, bot, is_configured):
    github.repo.labels.append("needs-triage")
    if is_configured:
        github.repo.files[SETTINGS_PATH] = "hand_over_to: [acme/triage]\nlabels: {needs_maintainer: needs-triage}"
    issue = github.open_issue(*STALE_CRDS)
    for _ in range(4):
        bot.settle()
        github.comment(issue, "That did not help.")
    bot.later()
    mentions = [comment.body for comment in issue.bot_comments if "@acme/triage" in comment.body]
    assert said(issue).count("handover") == 1
    assert (issue.labels, len(mentions)) == ((["needs-triage"], 1) if is_configured else ([], 0))
