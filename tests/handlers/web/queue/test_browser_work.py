"""Chromium against the queue's routes, with the bot's jobs run step by step."""

import pytest

from bot.store import sign_ins
from tests.handlers.slack.conftest import slack, slack_environment  # noqa: F401
from tests.standins.github.world import MAINTAINER, REPO
from tests.standins.inline_bot import said
from tests.standins.queue_server import WITH_GITHUB, queue_site
from tests.standins.reports import OWN_PROBLEM, STALE_CRDS, SYMPTOMS
from tests.standins.slack import bot as slack_bot

pytestmark = pytest.mark.heavy


def expect(locator):
    from playwright.async_api import expect  # `make browser` installs it

    return expect(locator)


@pytest.fixture
def enter(github, open_queue, page):
    async def enter(path="/", **settings):
        site = open_queue(**WITH_GITHUB, **settings).site
        github.browser_login = MAINTAINER
        await page.goto(site + path)
        await page.get_by_role("link", name="Sign in with GitHub").click()
        await page.wait_for_url(site + path)
        return site

    return enter


async def press(page, key):
    """A key that leads to another page."""
    async with page.expect_navigation():
        await page.keyboard.press(key)


async def test_wrong_and_its_undo_on_a_posted_comment(github, start_bot, page, enter):
    bot, issue = start_bot(), github.open_issue(*STALE_CRDS)
    bot.settle()
    posted = issue.bot_comments[0].body
    await enter("/thread?id=1")
    await press(page, "Shift+W")
    bot.settle()
    assert said(issue) == ["wrong diagnose"]
    await expect(page.locator(".message.self")).to_contain_text("Withdrawn")  # the page follows the job by itself
    await expect(page.locator(".marked")).to_contain_text("CRDs")
    await page.wait_for_load_state()
    await press(page, "z")
    bot.settle()
    assert [comment.body for comment in issue.bot_comments] == [posted]
    await expect(page.locator(".byline")).to_contain_text("Diagnosed")
    await expect(page.get_by_role("button", name="Mute the bot", exact=True)).to_be_visible()


async def test_what_is_previewed_is_posted_and_typed_words_outlast_everything(github, bot, page, enter):
    issue = github.open_issue(*STALE_CRDS)
    bot.settle()
    await enter("/thread?id=1")
    box = page.get_by_label("The reply, in Markdown")
    await page.keyboard.press("e")
    await box.fill("")
    await page.keyboard.type("Apply the **CRDs**")
    for key in ("Escape", "e"):
        await page.keyboard.press(key)
    await page.keyboard.type(" now, as a fix.")  # each of these letters is also a shortcut
    typed = "Apply the **CRDs** now, as a fix."
    await page.keyboard.press("Escape")
    for key in ("c", "Shift+R", "u"):
        await expect(box).to_have_value(typed)
        await press(page, key)
    await page.go_back()
    await page.reload()
    await expect(box).to_have_value(typed)
    await page.get_by_text("Edit", exact=True).click()
    await expect(box).to_be_hidden()
    await expect(page.locator("#preview strong")).to_have_text("CRDs")
    await page.get_by_role("button", name="Approve and post").dblclick()
    await expect(page.get_by_role("status")).to_contain_text("Approved")
    bot.settle()
    assert [comment.body.partition("-->")[2].strip() for comment in issue.bot_comments] == [typed]
    await page.get_by_role("status").get_by_role("link").click()
    await expect(page.locator(".message.self")).to_contain_text("Apply the CRDs now")
    await expect(box).to_have_value("")


async def test_the_list_keeps_its_place_and_its_controls_match_its_rows(github, bot, page, enter):
    for report in (STALE_CRDS, SYMPTOMS, OWN_PROBLEM):
        github.open_issue(*report)
        bot.settle()
    site = await enter()
    for key in "jj":
        await page.keyboard.press(key)
    await press(page, "Enter")
    await press(page, "u")
    await page.keyboard.press("j")
    await expect(page.locator(":focus")).to_have_text(OWN_PROBLEM[0])

    category = page.get_by_label("Category")
    for _ in range(2):
        await category.press("ArrowDown")
    assert await category.evaluate("select => select.selectedIndex") == 2 and page.url == f"{site}/"
    async with page.expect_navigation():
        await category.select_option("crd")
    await page.go_back()
    await expect(page.locator(".row")).to_have_count(3)
    await expect(category).to_have_value("")

    await page.set_viewport_size({"width": 360, "height": 740})
    await page.get_by_role("link", name="Ignored").click()
    await expect(page.locator(".tabs [aria-current]")).to_contain_text("Ignored")
    await expect(page.locator(".tabs [aria-current]")).to_be_in_viewport(ratio=1)
    await page.get_by_role("searchbox").fill("jammed")
    await press(page, "Enter")
    await expect(page.locator(".row")).to_have_count(1)


async def test_a_maintainer_of_one_repository_sees_only_that(github, start_bot, page, enter):
    other, both = github.add_repo("other/things", roles={}), {"KUBETRIAGE_REPOSITORIES": f"{REPO},other/things"}
    bot = start_bot(**both)
    github.open_issue(*OWN_PROBLEM)
    github.open_issue(
        "Their secret plans", f"{STALE_CRDS[1]}\nE0101 00:00:00.0 1 a.go:1] the till has run dry", repo=other
    )
    bot.settle()
    site = await enter(**both)
    for name, own in [("Queue", OWN_PROBLEM[0]), ("Learn", "is jammed"), ("Insights", "Requests for support1")]:
        await page.get_by_role("link", name=name, exact=True).click()
        await expect(page.locator("main")).to_contain_text(own)
        html = await page.content()
        assert not [word for word in ("other/things", "secret plans", "run dry", "CRDs") if word in html]
    assert (await page.goto(f"{site}/thread?id=2")).status == 404


async def test_a_slack_thread_is_read_and_answered_in_the_queue(slack, slack_environment, page):  # noqa: F811
    with slack_bot.running_bot(slack, slack_environment()) as bot, queue_site(bot.database, {}) as (site, _):
        root = slack.post("\n".join(STALE_CRDS))
        bot.settle()
        await page.goto(bot.query(sign_ins.link, site, "ada"))
        await expect(page.locator(".row")).to_contain_text("Slack")
        await page.get_by_role("link", name=STALE_CRDS[0]).click()
        await expect(page.locator(".message.reporter")).to_contain_text("keeps crashing")
        await expect(page.locator(".message.self")).to_contain_text("To fix it")
        await page.get_by_label("The reply, in Markdown").fill("Which chart is it?")
        await expect(page.locator("#preview")).to_contain_text("Written by ada")
        await page.get_by_role("button", name="Post reply").click()
        await expect(page.get_by_role("status")).to_contain_text("Sent")
        bot.settle()
        assert slack_bot.said(slack, root) == ["diagnose", "maintainer"]
        await expect(page.locator(".message.maintainer")).to_contain_text("from the queue")


async def test_a_drafted_pattern_is_committed_and_answers_the_next_issue(few_patterns, github, start_bot, page, enter):
    for report in (OWN_PROBLEM, SYMPTOMS):
        github.open_issue(*report)
    start_bot().settle()
    await enter("/pattern?thread=1")
    expression = await page.locator("#expression").input_value()
    words = {
        "title": "A widget is jammed",
        "cause": "It cannot turn.",
        "fix": "Oil it.",
        "expression": f"({expression}",
    }
    for name, text in words.items():
        await page.locator(f"#{name}").fill(text)
    await page.get_by_role("button", name="Download").click()
    await expect(page.get_by_role("alert")).to_contain_text("bad expression")
    await page.locator("#expression").fill(expression)
    async with page.expect_download() as download:
        await page.get_by_role("button", name="Download").click()
    file = await download.value
    path, pack = f".github/kubetriage/{file.suggested_filename}", (await file.path()).read_text()
    await expect(page.get_by_role("status")).to_contain_text(path)
    assert path in pack and "ad expression" not in await page.content()

    github.repo.files[path] = pack
    issue = github.open_issue("Ours stops too", OWN_PROBLEM[1].replace("00:00:00", "07:30:00"))
    start_bot().settle()
    assert said(issue) == ["diagnose"] and "Oil it." in issue.bot_comments[0].body
