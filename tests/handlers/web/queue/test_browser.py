"""Chromium against the real server, from signing in to a pattern file."""

import shutil
import socket

import pytest

from tests.standins.github.world import MAINTAINER
from tests.standins.inline_bot import said
from tests.standins.queue_server import WITH_GITHUB
from tests.standins.reports import OWN_PROBLEM, STALE_CRDS, SYMPTOMS
from tests.standins.server_process import WEBHOOK_SECRET, ServerProcess, eventually


@pytest.fixture
def server(github, github_environment, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    own = {"KUBETRIAGE_PUBLIC_URL": f"http://127.0.0.1:{port}", "GITHUB_WEBHOOK_SECRET": WEBHOOK_SECRET}
    settings = github_environment | WITH_GITHUB | own | {"KUBETRIAGE_MODE": "draft"}
    with ServerProcess(tmp_path, settings, "--port", port) as running:
        yield running


@pytest.mark.heavy
async def test_a_maintainer_clears_the_queue_and_teaches_the_bot(github, server, kubetriage, tmp_path):
    from playwright.async_api import async_playwright, expect  # `make browser` installs it

    issue = github.open_issue(*STALE_CRDS)
    for report in (SYMPTOMS, OWN_PROBLEM, ("Ours stops too", OWN_PROBLEM[1].replace("00:00:00", "07:30:00"))):
        github.open_issue(*report)
    for event in github.take_events():
        server.deliver(*event)
    eventually(lambda: server.log.count("draft (draft-mode)") == 4, "four drafts")
    github.browser_login = MAINTAINER

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page()
        complaints, hosts = [], set()
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(error.message))
        await page.goto(server.url)
        await page.get_by_role("link", name="Sign in with GitHub").click()
        await expect(page.locator(".row")).to_have_count(4)
        page.on("request", lambda request: hosts.add(request.url.split("/")[2]))

        await page.get_by_label("Category").select_option("crd")
        await page.wait_for_url("**category=crd**")
        await expect(page.locator(".row")).to_have_count(1)
        await page.keyboard.press("j")
        await page.keyboard.press("Enter")
        await page.wait_for_url("**/thread?**")
        await expect(page.locator("mark").first).to_contain_text("cache to be synced")
        thread_page = page.url
        await page.keyboard.press("e")
        await page.keyboard.type("A word first. ")
        await page.get_by_role("button", name="Approve and post").click()
        await expect(page.get_by_role("status")).to_contain_text("Approved")
        eventually(lambda: said(issue) == ["diagnose"], "the reply")
        assert "A word first." in issue.bot_comments[0].body

        await page.goto(thread_page)
        await page.keyboard.press("Shift+W")
        await expect(page.get_by_role("status")).to_contain_text("Marked wrong")
        eventually(lambda: said(issue) == ["wrong diagnose"], "the withdrawal")

        await page.get_by_role("link", name="Learn").click()
        await expect(page.locator(".error-group").first).to_contain_text("2 threads")
        await page.get_by_role("link", name="Draft a pattern").first.click()
        await expect(page.get_by_role("heading", name="It would match 2 stored threads")).to_be_visible()
        for name, words in {"title": "A widget is jammed", "cause": "It cannot turn.", "fix": "Oil it."}.items():
            await page.locator(f"#{name}").fill(words)
        async with page.expect_download() as download:
            await page.get_by_role("button", name="Download").click()
        await (await download.value).save_as(tmp_path / "pack.yaml")

        await page.set_viewport_size({"width": 360, "height": 740})
        for address in (page.url, thread_page, *(f"{server.url}/{path}" for path in ("", "learn", "insights"))):
            await page.goto(address)
            assert await page.evaluate("document.documentElement.scrollWidth") == 360, address
        assert (complaints, hosts) == ([], {server.url.split("/")[2]})
        await browser.close()

    checked = kubetriage("patterns", "check", tmp_path / "pack.yaml")
    assert checked.exit_code == 0 and "Patterns: 1. Errors: 0." in checked.stdout
