"""Opens a page in the system's Chromium, and fails on any script error or outside request."""

import os
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

from tests.tools.process import PATIENCE

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
expect.set_options(timeout=PATIENCE * 1000)

needs_browser = pytest.mark.skipif(
    CHROMIUM is None and not os.environ.get("CI"), reason="Chromium is not installed"
)


@asynccontextmanager
async def open_page(url, **options):
    assert CHROMIUM, "Chromium is not on the PATH"
    async with async_playwright() as playwright:
        flags = [*OFFLINE, "--disable-gpu"]  # an emulated GPU only costs time
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        page = await browser.new_page(**{"viewport": {"width": 1440, "height": 900}} | options)
        page.set_default_timeout(PATIENCE * 1000)
        errors, requests = [], []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.on("request", lambda request: requests.append(request.url))
        await page.goto(url)
        yield page
        assert errors == []
        assert [each for each in requests if not each.startswith(url)] == []
        await browser.close()
