import shutil

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from handlers.web import paste
from knowledge.live import LiveKnowledge


@pytest.fixture(scope="session")
def knowledge():
    return LiveKnowledge(())


@pytest.fixture
def api_token():
    return "open-sesame"


@pytest.fixture
async def client(knowledge, api_token):
    app = web.Application()
    paste.add_routes(app, knowledge=knowledge, api_token=api_token)
    async with TestClient(TestServer(app)) as client:
        yield client


@pytest.fixture
async def page():
    """A tab in Chromium. A script's error, or a breach of the content security policy, fails the test."""
    from playwright.async_api import async_playwright, expect  # `make browser` installs it

    expect.set_options(timeout=30_000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab, complaints = await browser.new_page(), []
        tab.on("pageerror", lambda error: complaints.append(error.message))
        tab.on("console", lambda message: "Content Security" in message.text and complaints.append(message.text))
        yield tab
        await browser.close()
    assert complaints == []
