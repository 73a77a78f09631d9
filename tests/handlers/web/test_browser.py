import shutil

import pytest

from tests.handlers.web.test_paste import LOG, SECRET, SYMPTOM


@pytest.mark.heavy
@pytest.mark.parametrize("scripts", [True, False], ids=["with scripts", "without scripts"])
async def test_a_reporter_on_a_phone_gets_from_a_symptom_to_the_fix(client, scripts):
    from playwright.async_api import async_playwright, expect  # `make browser` installs it

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(
            viewport={"width": 360, "height": 740},
            java_script_enabled=scripts,
            permissions=["clipboard-read", "clipboard-write"],
        )
        complaints, addresses = [], []
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(error.message))
        page.on("request", lambda request: addresses.append(request.url))

        await page.goto(str(client.make_url("/diagnose")))
        await page.get_by_label("Error, log or command output").fill(f"{SYMPTOM}\n--token {SECRET}")
        await page.get_by_role("button", name="Diagnose").click()
        await expect(page.get_by_role("alert")).to_contain_text("rotate")

        buttons = page.get_by_role("button", name="Copy")
        if scripts:
            await buttons.first.click()
            await expect(page.get_by_role("button", name="Copied")).to_be_visible()
            command = await page.locator(".copyable code").first.text_content()
            assert await page.evaluate("navigator.clipboard.readText()") == command
        else:
            await expect(buttons).to_have_count(0)

        await page.get_by_label("Paste the output here").fill(LOG)
        await page.get_by_role("button", name="Diagnose again").click()
        await expect(page.get_by_role("heading", name="How to fix it")).to_be_visible()
        assert await page.evaluate("document.documentElement.scrollWidth") == 360
        assert SECRET not in await page.content()
        assert complaints == []
        assert {address.split("/")[2] for address in addresses} == {f"{client.host}:{client.port}"}
        await browser.close()


@pytest.mark.heavy
async def test_a_refusal_and_back_keep_the_text_and_the_conversation(client, page):
    from playwright.async_api import expect

    await page.goto(str(client.make_url("/diagnose")))
    await page.get_by_label("Error, log or command output").fill(SYMPTOM)
    await page.get_by_role("button", name="Diagnose").click()
    box = page.get_by_label("Paste the output here")
    await box.fill(LOG)
    files = [{"name": f"{number}.log", "mimeType": "text/plain", "buffer": b"a"} for number in range(55)]
    await page.locator("[type=file]").set_input_files(files)
    await page.get_by_role("button", name="Diagnose again").click()
    await expect(page.get_by_role("alert")).to_contain_text("more than 50")
    await page.locator("[type=file]").set_input_files([])
    await page.get_by_role("button", name="Diagnose again").click()
    await expect(page.get_by_role("heading", name="How to fix it")).to_be_visible()

    await page.go_back()
    await expect(box).to_have_value(LOG)
    await page.reload()
    await expect(box).to_have_value(LOG)
    await expect(page.locator("#round-1")).to_have_value(SYMPTOM)
    await page.go_back()
    await expect(page.get_by_label("Error, log or command output")).to_have_value(SYMPTOM)
