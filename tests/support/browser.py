"""Run headless Chromium at the size of a phone."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

PHONE = {"width": 390, "height": 844}


@asynccontextmanager
async def phone(**options):
    """Open a page in the `chromium` on the PATH."""
    if (chromium := shutil.which("chromium")) is None:
        raise FileNotFoundError("This needs `chromium` on the PATH.")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        try:
            yield await browser.new_page(**{"viewport": PHONE} | options)
        finally:
            await browser.close()
