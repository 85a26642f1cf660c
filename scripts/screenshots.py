"""Play the demo to its final score in headless Chromium at phone width, and photograph it on the way.

uv run --group tools python scripts/screenshots.py [FOLDER] [LANGUAGE ...]
"""

import asyncio
import io
import shutil
import sys
from pathlib import Path
from random import Random
from unittest import mock

from PIL import Image
from playwright.async_api import Locator, Page, async_playwright
from rich.console import Console

import cogs
from bot.demo.server import Demo, running_demo
from bot.tables.model import Status
from bot.ui.text import Language, words_in
from engine.ai import Level

PHONE_WIDTH = 390
PHOTOGRAPHED_ROUND = 6
MOST_TAPS = 600


class Browser:
    """One person at the demo, who touches nothing but the page."""

    def __init__(self, page: Page, language: Language) -> None:
        self.page = page
        self.words = words_in(language)
        self.messages = page.locator("article.channel-message")

    def button(self, message: Locator, message_id: str) -> Locator:
        return message.get_by_role("button", name=self.words(message_id))

    async def tap(self, control: Locator) -> None:
        async with self.page.expect_response(lambda response: "/api/action" in response.url):
            await control.click()
        await self.page.wait_for_function("() => simcordPreview.ready && !simcordPreview.pendingAction")

    async def move(self) -> None:
        """Open the hand, answer the question, exorcise or buy, or else end the turn."""
        newest = self.messages.last
        if await self.button(newest, "button-hand").count():
            return await self.tap(self.button(newest, "button-hand"))
        if await self.button(newest, "button-end-turn").is_disabled():
            return await self._answer(newest)
        moves = newest.locator("button.button-style-4, button.button-style-1")
        return await self.tap(moves.first if await moves.count() else self.button(newest, "button-end-turn"))

    async def photograph(self, message: Locator) -> Image.Image:
        await self.page.mouse.move(0, 0)
        return Image.open(io.BytesIO(await message.screenshot())).convert("RGB")

    async def _answer(self, panel: Locator) -> None:
        menu = panel.locator(".preview-select")
        # The page closes a menu that slips off the screen, so scroll past it first.
        await panel.locator("button.component-button").last.hover()
        await menu.get_by_role("combobox").click()
        options = menu.get_by_role("option")
        if await menu.get_attribute("data-maximum") == "1":
            return await self.tap(options.first)
        for place in range(int(await menu.get_attribute("data-minimum") or 1)):
            await options.nth(place).click()
        return await self.tap(menu.locator(".select-apply"))


async def play(demo: Demo, browser: Browser) -> list[Image.Image]:
    """Photographs of a board, the panel behind its Hand, and the result."""
    lobby = await demo.bot.app.tables.in_channel(demo.channel.id)
    assert lobby is not None
    await browser.tap(browser.button(browser.messages.last, "button-start"))
    photographs: list[Image.Image] = []
    for _ in range(MOST_TAPS):
        table = await demo.bot.app.tables.get(lobby.id)
        if table.status is Status.FINISHED:
            result = browser.messages.filter(has=browser.page.get_by_text(browser.words("button-rematch")))
            return [*photographs, await browser.photograph(result.last)]
        on_board = await browser.button(browser.messages.last, "button-hand").count()
        if (
            on_board
            and not photographs
            and table.game.round >= PHOTOGRAPHED_ROUND
            and not table.game.question
        ):
            photographs.append(await browser.photograph(browser.messages.last))
            await browser.move()
            photographs.append(await browser.photograph(browser.messages.last))
        await browser.move()
    raise RuntimeError("the game did not end")


def side_by_side(photographs: list[Image.Image]) -> Image.Image:
    size = sum(each.width for each in photographs), max(each.height for each in photographs)
    sheet, left = Image.new("RGB", size, photographs[0].getpixel((0, photographs[0].height - 1))), 0
    for photograph in photographs:
        sheet.paste(photograph, (left, 0))
        left += photograph.width
    return sheet


async def main(folder: Path, languages: list[Language]) -> None:
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        for language in languages:
            chance = Random(7)
            with mock.patch.multiple("secrets", randbits=chance.getrandbits, SystemRandom=lambda c=chance: c):
                async with running_demo(cogs.setup, 2, Level.NORMAL, language, None) as demo:
                    page = await chromium.new_page(
                        viewport={"width": PHONE_WIDTH, "height": 2200}, device_scale_factor=1.5
                    )
                    await page.goto(demo.preview.url)
                    photographs = await play(demo, Browser(page, language))
                    await page.close()
            path = folder / f"demo.{language}.webp"
            side_by_side(photographs).save(path, quality=85)
            Console().print(f"Played to the final score: {path}")


if __name__ == "__main__":
    chosen = [Language(name) for name in sys.argv[2:]] or [Language.ENGLISH, Language.SIMPLIFIED]
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images"), chosen))
