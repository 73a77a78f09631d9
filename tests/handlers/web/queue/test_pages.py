import csv
from datetime import timedelta
from html.parser import HTMLParser

import pytest

from tests.standins.github.world import MAINTAINER, REPO, now
from tests.standins.inline_bot import said
from tests.standins.queue_server import API_TOKEN
from tests.standins.reports import JOURNAL, OWN_PROBLEM, STALE_CRDS, SYMPTOMS

SECRET = "abcdef.0123456789abcdef"


@pytest.fixture
def drafted(github, bot):
    issue = github.open_issue(*STALE_CRDS)
    bot.settle()
    return issue


def test_a_thread_shows_its_open_duplicates(github, bot, maintainer, drafted):
    assert "Likely duplicates" not in maintainer.get("/thread?id=1").text
    github.open_issue(*STALE_CRDS)
    bot.settle()
    assert "thread?id=2" in maintainer.get("/thread?id=1").text.partition("Likely duplicates")[2]


def test_an_edited_draft_is_posted_in_the_maintainers_words_and_stays_so(github, bot, start_bot, maintainer, drafted):
    assert "Saved" in maintainer.act(1, "edit", draft=1, body=f"Apply the CRDs.\r\n--token {SECRET}").text
    stale = maintainer.act(1, "approve", draft=1, body="My own careful words")
    assert stale.status_code == 409 and "read it first" in stale.text and "My own careful words" in stale.text
    maintainer.act(1, "approve", draft=2)
    bot.settle()
    start_bot().later()
    [comment] = drafted.bot_comments
    assert comment.body.endswith("Apply the CRDs.\n--token [redacted bootstrap token]")
    page = maintainer.get("/thread?id=1").text
    assert f"{MAINTAINER} edited the draft" in page and f"{MAINTAINER} approved the draft" in page


@pytest.mark.parametrize(("body", "cause"), [(" ", "is empty"), ("Done.\n/close", "slash"), ("x" * 30_001, "longer")])
def test_a_bad_edit_is_refused(bot, maintainer, drafted, body, cause):
    assert cause in maintainer.act(1, "approve", draft=1, body=body).text
    assert bot.draft(drafted).state == "waiting"


def test_an_approval_leads_to_the_next_thread_and_is_void_if_the_thread_moved_on(github, bot, maintainer):
    first = github.open_issue(*SYMPTOMS)
    bot.settle()
    github.open_issue(*STALE_CRDS)
    bot.settle()
    github.comment(first, JOURNAL)
    assert "/thread?id=2&" in maintainer.act(1, "approve", draft=1).url
    bot.settle()
    assert (said(first), bot.draft(first).state) == ([], "waiting")


def test_the_page_saves_reading_the_thread_also_when_the_bot_is_silent(github, bot, maintainer, drafted):
    github.comment(drafted, "I already tried restarting it. Installed with helm install karmada.")
    github.comment(drafted, "Which chart version is that?", by=MAINTAINER)
    bot.settle()
    page = maintainer.get("/thread?id=1").text
    for told in ("<mark>", "v1.10.0", "<dd>helm</dd>", "<li>tried restarting it", "Which chart", "A maintainer spoke"):
        assert told in page
    assert maintainer.titles("state=waiting-for-reporter") == [STALE_CRDS[0]]
    github.comment(drafted, "The newest.")
    bot.settle()
    assert maintainer.titles("state=needs-maintainer") == [STALE_CRDS[0]]


def test_muting_holds_until_it_is_lifted(github, bot, maintainer, drafted):
    maintainer.act(1, "mute")
    bot.settle()
    assert bot.followed(drafted).reading.reason == "muted" and not maintainer.titles("state=draft")
    maintainer.act(1, "unmute")
    bot.settle()
    assert maintainer.titles("state=draft") == [STALE_CRDS[0]]


def test_wrong_withdraws_a_reply_and_a_pattern_that_keeps_being_wrong_falls_back_to_drafts(
    github, start_bot, maintainer
):
    def report():
        issue = github.open_issue(*STALE_CRDS)
        bot.settle()
        return issue

    bot = start_bot()
    for issue in (report() for _ in range(3)):
        assert said(issue) == ["diagnose"]
        pattern = bot.followed(issue).place.pattern
        maintainer.act(bot.followed(issue).id, "wrong", seen=pattern)
        bot.settle()
        assert said(issue) == ["wrong diagnose"] and bot.followed(issue).place.pattern != pattern
    held = report()
    assert (said(held), bot.followed(held).reading.reason) == ([], "distrusted")
    assert f"Held as drafts in {REPO}" in maintainer.get("/insights").text
    for issue in (held, report(), report()):
        maintainer.act(bot.followed(issue).id, "right")
    assert said(report()) == ["diagnose"]


def test_existing_issues_are_imported_without_a_comment_and_serve_as_history(github, start_bot, maintainer):
    long_ago = now() - timedelta(days=30)
    old, solved = github.open_issue(*SYMPTOMS, at=long_ago), github.open_issue(*STALE_CRDS, at=long_ago)
    github.comment(solved, "Apply the new CRDs.", by=MAINTAINER, at=long_ago)
    solved.state = "closed"
    github.take_events()
    bot = start_bot()
    bot.settle()
    assert "Import existing issues" in maintainer.get("/").text and not maintainer.titles("state=all")
    maintainer.post("/import", data={"csrf": maintainer.csrf, "repository": REPO})
    bot.settle()
    github.comment(old, JOURNAL)
    bot.later()
    assert maintainer.titles("state=needs-maintainer") == [SYMPTOMS[0]] and not github.writes
    new = github.open_issue("Crash after the upgrade", STALE_CRDS[1].replace("01:28", "09:41"))
    bot.settle()
    assert f"(https://redirect.github.com/{REPO}/issues/{solved.number})" in new.bot_comments[0].body
    page = maintainer.get(f"/thread?id={bot.followed(new).id}").text
    assert "Same error" in page and "Apply the new CRDs." in page


def test_thread_text_stays_text_on_every_page_and_in_csv(github, bot, maintainer):
    markup = '<script>x</script><img src=x> [a](javascript:x) ![i](https://example.com/i.png) "onload="x'
    issue = github.open_issue(f"=cmd|{markup}", f"It crashes {markup}\n{OWN_PROBLEM[1]} {markup}\n--token {SECRET}")
    github.comment(issue, markup)
    bot.settle()
    maintainer.act(1, "edit", draft=1, body=f"</textarea>{markup}")
    seen = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: seen.append((tag, dict(attributes)))
    for address in ("/", f"/?q={markup}&version={markup}", "/thread?id=1", "/learn", "/pattern?thread=1"):
        page = maintainer.get(address)
        assert page.ok and "&lt;script&gt;" in page.text and SECRET not in page.text
        parser.feed(page.text)
    assert all(attributes["src"].startswith("static/") for tag, attributes in seen if tag in ("script", "img"))
    assert not any("onload" in each or each.get("href", "").startswith("javascript") for _, each in seen)
    [row] = csv.DictReader(maintainer.get("/queue.csv").content.decode("utf-8-sig").splitlines())
    assert row["title"] == f"'=cmd|{markup}"


def test_the_api_pages_through_the_queue(github, bot, open_queue):
    for report in (SYMPTOMS, STALE_CRDS, OWN_PROBLEM):
        github.open_issue(*report)
        bot.settle()
    script = open_queue()
    assert script.get("/api/queue").status_code == 401
    script.headers["Authorization"] = f"Bearer {API_TOKEN}"
    first = script.get("/api/queue?limit=2").json()
    last = script.get("/api/queue", params={"limit": 2, "after": first["next"]}).json()
    assert [item["title"] for item in first["items"] + last["items"]] == [SYMPTOMS[0], STALE_CRDS[0], OWN_PROBLEM[0]]
    assert last["next"] is None and {"title", "url", "state"} <= last["items"][0].keys()
    for name, value in [("limit", "0"), ("limit", "x"), ("after", "1"), ("state", "new"), ("category", "luck")]:
        refusal = script.get("/api/queue", params={name: value})
        assert refusal.status_code == 400 and f"`{name}`" in refusal.json()["error"]


def test_a_bad_request_names_its_cause(maintainer, drafted):
    answers = {
        "`id` must be": maintainer.get("/thread?id=-1"),
        "`weeks` must be": maintainer.get("/insights?weeks=5"),
        "no stored thread": maintainer.get("/pattern?cluster=abc"),
        "action must be": maintainer.act(1, "close"),
        "from 1 to 365": maintainer.act(1, "snooze", days=0),
        "has changed": maintainer.act(1, "wrong", seen="another-pattern"),
    }
    assert [cause for cause, answer in answers.items() if answer.ok or cause not in answer.text] == []


def test_a_pattern_is_offered_only_once_it_passes(github, bot, maintainer):
    github.open_issue(*OWN_PROBLEM)
    bot.settle()
    form = {"csrf": maintainer.csrf, "action": "download", "name": "No Id", "expression": "(", "example": "x"}
    assert "is no id" in maintainer.post("/pattern", data=form).text
    refused = maintainer.post("/pattern", data=form | {"name": "jam", "category": "config"}).text
    assert "bad expression" in refused and "it has no title" in refused
