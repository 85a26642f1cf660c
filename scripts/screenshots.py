"""Play the demo to its final score in headless Chromium at phone size, and photograph it on the way.

uv run python scripts/screenshots.py [FOLDER] [LANGUAGE ...]
"""

import asyncio
import io
import sys
from pathlib import Path
from random import Random
from unittest import mock

from PIL import Image
from rich.console import Console

import cogs
from bot.demo.server import Demo, running_demo
from bot.table.model import Status
from bot.ui.screens.controls import Tap
from bot.ui.text import Language
from engine.ai import Level
from tests.support.browser import phone
from tests.support.visitor import Visitor, controls

FIRST_PHOTOGRAPHED_ROUND = 4
MOST_TAPS = 600
GAP, BACKGROUND = 24, "#111214"


async def photograph(visitor: Visitor) -> Image.Image:
    await visitor.page.mouse.move(0, 0)
    await visitor.page.evaluate("document.fonts.ready")
    return Image.open(io.BytesIO(await visitor.page.screenshot())).convert("RGB")


async def shows_moves_whole(visitor: Visitor) -> bool:
    """Tell whether the panel offers several moves, and all its words beneath the picture are in sight."""
    panel = visitor.messages.last
    if await panel.locator(controls(Tap.PAY)).count() < 3:
        return False
    words = await panel.locator(".embed-card:not(:has(.embed-image))").first.bounding_box()
    return words["y"] >= (await visitor.page.locator("#timeline").bounding_box())["y"]


async def play(demo: Demo, visitor: Visitor) -> list[Image.Image]:
    """Take photographs of the board, the same turn's panel in the DM, and the result."""
    tables = demo.world.bot.core.tables
    table_id = await tables.store.open_in_channel(demo.world.channel.id)
    await visitor.open(demo.url)
    await visitor.tap(Tap.START)
    await visitor.click(visitor.dm_tab)
    photographs: list[Image.Image] = []
    for _ in range(MOST_TAPS):
        table = await tables.get(table_id)
        if table.status is Status.FINISHED:
            await visitor.click(visitor.channel_tab)
            return [*photographs, await photograph(visitor)]
        in_full_swing = table.game.round >= FIRST_PHOTOGRAPHED_ROUND and not table.game.question
        if in_full_swing and not photographs and await shows_moves_whole(visitor):
            for tab in (visitor.channel_tab, visitor.dm_tab):
                await visitor.click(tab)
                photographs.append(await photograph(visitor))
        await visitor.move(visitor.messages.last)
    raise RuntimeError("the game did not end")


def side_by_side(photographs: list[Image.Image]) -> Image.Image:
    width, height = photographs[0].size
    sheet = Image.new("RGB", ((width + GAP) * len(photographs) + GAP, height + 2 * GAP), BACKGROUND)
    for place, each in enumerate(photographs):
        sheet.paste(each, (GAP + place * (width + GAP), GAP))
    return sheet


async def main(folder: Path, languages: list[Language]) -> None:
    for language in languages:
        chance = Random(7)
        with mock.patch.multiple("secrets", randbits=chance.getrandbits, SystemRandom=lambda c=chance: c):
            async with (
                running_demo(cogs.setup, 2, Level.NORMAL, language, None) as demo,
                phone(device_scale_factor=2) as page,
            ):
                photographs = await play(demo, Visitor(page))
        path = folder / f"demo.{language}.webp"
        side_by_side(photographs).save(path, quality=82)
        Console().print(f"Played to the final score: {path}")


if __name__ == "__main__":
    chosen = [Language(name) for name in sys.argv[2:]] or [Language.ENGLISH, Language.SIMPLIFIED]
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images"), chosen))
