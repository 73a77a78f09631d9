"""`docs:` in a repository's settings, `docs fetch`, and past threads, against the stand-in GitHub."""

import json

import pytest

from bot.queue import review
from bot.store import fetched_docs
from bot.triage import triage
from knowledge.loader import load_knowledge
from tests.docs_site import BACKUP_QUESTION, BACKUP_URL, SITE, VAGUE_QUESTION
from tests.standins.github.world import MAINTAINER, REPO
from tests.standins.inline_bot import key_of
from tests.threads import thread_of

SETTINGS = ".github/kubetriage.yaml"
JAM = 'It fails:\n```\nE0101 00:00:01.0 1 main.go:1] widget "w1" is jammed between the upper and the lower rail\n```'
HOW = "The rail comes loose when the humidity is high, @ada. Tighten both bolts of the upper rail and start it again."


@pytest.fixture
def website(github):
    github.repos[REPO].files[SETTINGS] = "docs: acme/website\n"
    return github.add_repo("acme/website", files=dict(SITE))


def reply_to(github, bot, report=BACKUP_QUESTION):
    issue = github.open_issue(*report)
    bot.settle()
    bot.later()  # the first question waits for the fetch
    return "".join(comment.body for comment in issue.bot_comments)


def stored(bot):
    with bot.database.reading() as connection:
        return fetched_docs.every(connection)


def downloads(github):
    return sum("/tarball/" in exchange.path for exchange in github.exchanges)


def test_the_job_fetches_the_docs_once_and_again_when_they_change(github, bot, website):
    assert BACKUP_URL in reply_to(github, bot) and downloads(github) == 1
    website.files["docs/saving.md"] = website.files.pop("docs/guides/backups.md")
    bot.later()
    assert "/docs/saving#" in reply_to(github, bot) and downloads(github) == 2


def test_docs_that_a_repository_names_serve_it_whatever_their_product(github, bot, website):
    website.files["kubetriage-docs.yaml"] = "product: karmada"
    assert BACKUP_URL in reply_to(github, bot)


def test_the_last_good_docs_stay_and_doctor_says_why(github, bot, website, kubetriage):
    reply_to(github, bot)
    website.files = {"main.go": "package main"}
    bot.later()
    assert BACKUP_URL in reply_to(github, bot) and not bot.troubled()
    assert "no Markdown file that can be read; the last good" in " ".join(kubetriage("doctor").stdout.split())


def test_docs_go_when_the_settings_no_longer_name_them(github, bot, website):
    reply_to(github, bot)
    github.repos[REPO].files[SETTINGS] = "mode: auto\n"
    assert not reply_to(github, bot) and not stored(bot)


@pytest.mark.parametrize(
    ("setting", "problem"),
    [("acme/nothing", "GitHub has no acme/nothing"), ("acme/website/nowhere", "GitHub has no acme/website/nowhere")],
)
def test_a_missing_source_holds_up_no_thread(github, bot, website, setting, problem):
    github.repos[REPO].files[SETTINGS] = f"docs: [{setting}, acme/website]\n"
    assert BACKUP_URL in reply_to(github, bot)
    assert [problem in row.problem for row in stored(bot) if row.problem] == [True]


def test_a_folder_that_no_site_publishes_is_linked_on_github(github, bot, website):
    github.repos[REPO].files[SETTINGS] = "docs:\n  repository: acme/website\n  folder: docs/guides\n"
    assert "https://github.com/acme/website/blob/HEAD/docs/guides/backups.md#scheduling-snapshots" in reply_to(
        github, bot
    )


def test_another_repositorys_private_docs_are_never_quoted(github, bot, website):
    reply_to(github, bot)
    website.private = True
    bot.later()
    assert not reply_to(github, bot)
    [row] = stored(bot)
    assert "acme/website is private" in row.problem and row.revision is None


def test_a_private_repositorys_own_docs_stay_in_its_issues(github, bot):
    github.repos[REPO].private = True
    github.repos[REPO].files |= SITE | {SETTINGS: f"docs: {REPO}\n"}
    assert BACKUP_URL in reply_to(github, bot)
    thread = thread_of(BACKUP_QUESTION[1], title=BACKUP_QUESTION[0], repo=REPO)
    in_slack = triage(thread, load_knowledge(), summoned=True, advisor=bot.docs.advisor_for_others(REPO))
    assert not in_slack.sources


def test_an_unsure_answer_is_posted_once_a_maintainer_approves_it(github, bot, website):
    assert not reply_to(github, bot, VAGUE_QUESTION)
    [issue] = github.repos[REPO].issues.values()
    with bot.database.transaction() as connection:
        review.rule(connection, key_of(issue), "approved", MAINTAINER)
    bot.settle()
    bot.later()
    [comment] = issue.bot_comments
    assert "/guides/backups" in comment.body and bot.followed(issue).place.state != "draft"


def test_replay_and_backtest_use_the_repositorys_docs(github, website, kubetriage, tmp_path):
    issue = github.open_issue(*BACKUP_QUESTION)
    assert json.loads(kubetriage("replay", issue.url, "--json").stdout)["sources"][0]["url"] == BACKUP_URL
    kubetriage("backtest", REPO, "-o", "report.html")
    assert BACKUP_URL in (tmp_path / "report.html").read_text()


def test_one_command_fetches_the_preset_for_the_command_line(github, kubetriage, tmp_path):
    website = github.add_repo("karmada-io/website", files=SITE | {"docs/reference/karmadactl/a.md": "# A\n\nText."})
    github.add_repo("karmada-io/karmada", files={"docs/CHANGELOG/CHANGELOG-1.2.md": "- Fixed a leak.", "b.md": "# B"})
    home = {"XDG_DATA_HOME": str(tmp_path / "data")}
    assert "7 pages and 4 fixes" in kubetriage("docs", "fetch", "karmada", **home).stdout
    website.files = {}
    assert "GitHub has no karmada-io/website" in kubetriage("docs", "fetch", "karmada", **home).stderr
    (tmp_path / "question.txt").write_text("\n".join(BACKUP_QUESTION))
    assert "https://karmada.io/docs/next/guides/backups#" in kubetriage("diagnose", "question.txt", **home).stdout


def test_a_private_repository_is_not_fetched_for_everyone(github, website, kubetriage, tmp_path):
    website.private = True
    result = kubetriage("docs", "fetch", "acme/website", XDG_DATA_HOME=str(tmp_path / "data"))
    assert result.exit_code == 2 and "is private" in result.stderr and not downloads(github)


def resolved(github, bot, report, *comments):
    issue = github.open_issue(*report)
    for by, text in comments:
        github.comment(issue, text, by=by)
    github.change(issue, "closed", state="closed")
    bot.settle()
    return issue


def test_a_reply_passes_on_how_a_twin_was_resolved(github, bot):
    twin = resolved(github, bot, ("Widget jams on the rail at start", JAM), (MAINTAINER, HOW), ("reporter", "Thanks!"))
    reply = reply_to(github, bot, ("My widget jams on its rail", JAM.replace("w1", "w2")))
    assert f"https://redirect.github.com/{REPO}/issues/{twin.number})" in reply
    assert "> The rail comes loose when the humidity is high, `@ada.` Tighten" in reply
    assert "humidity" not in reply_to(github, bot, ("The console crashes after an upgrade", JAM))


def test_a_question_that_was_answered_before_gets_that_answer_as_a_draft(github, bot):
    resolved(github, bot, ("How do I tighten the upper rail?", "Is there a way?"), (MAINTAINER, HOW))
    issue = github.open_issue("How can the upper rail be tightened?", "Is that possible?")
    bot.settle()
    assert not issue.bot_comments and "Tighten both bolts" in bot.draft(issue).body


def test_the_queue_shows_open_duplicates(github, bot, kubetriage):
    first = github.open_issue("Widget jams on the rail at start", JAM)
    second = github.open_issue("My widget jams on its rail", JAM)
    github.open_issue("The console crashes after an upgrade", "It crashes and does not start again.")
    bot.settle()
    shown = json.loads(kubetriage("queue", "show", bot.followed(second).id, "--json").stdout)
    assert [each["url"] for each in shown["duplicates"]] == [first.url]
