"""Measure the bot's screens at 390 px, in the `chromium` on the PATH and simcord's message styles.

uv run python -m benchmarks.heights
"""

import argparse
import asyncio
import sys
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest import mock

from aiohttp import web
from playwright.async_api import Page
from rich.console import Console
from rich.table import Table

import cogs
from benchmarks.heights import browsing, playing
from benchmarks.heights.collecting import Collector
from benchmarks.load.report import percentile
from bot.demo.simulator import Json
from bot.demo.site import serving
from bot.demo.world import running_world
from bot.ui.text import Language
from engine.cards.files import SHIPPED, STANDARD
from tests.support.browser import PHONE, phone

MEDIAN_AT_MOST, NEARLY_ALL_AT_MOST = 700, 850
PARTS = ("games", "challenges", "pages")
_HERE = Path(__file__).parent
_RULER = (_HERE / "ruler.js").read_text(encoding="utf-8")


class Figures(NamedTuple):
    screen: str
    language: Language
    screens: int
    median: int
    nearly_all: int
    tallest: int
    picture_width: int

    @property
    def met(self) -> bool:
        return self.median <= MEDIAN_AT_MOST and self.nearly_all <= NEARLY_ALL_AT_MOST


async def collect(collector: Collector, given: argparse.Namespace) -> None:
    if "games" in given.parts:
        options = {"cards": given.cards, "clock": given.clock} | ({"difficulty": 1} if given.siege else {})
        await playing.play_tutorial(collector)
        for players in given.players * given.games:
            await playing.play_game(collector, players, options)
    if "challenges" in given.parts:
        await playing.play_campaign(collector)
        await playing.play_puzzles(collector)
    if "pages" in given.parts:
        await browsing.browse(collector)


async def measure(page: Page, language: Language, given: argparse.Namespace) -> list[Figures]:
    chance = Random(given.seed)
    with mock.patch.multiple("secrets", randbits=chance.getrandbits, SystemRandom=lambda: chance):
        async with running_world(cogs.setup, language) as world:
            collector = Collector(world)
            await collect(collector, given)
            async with serving(world, [web.static("/ruler", _HERE)], None) as address:
                await page.goto(f"{address}ruler/ruler.html")
                return [
                    await measure_kind(page, kind, language, screens, given.shots)
                    for kind, screens in collector.screens.items()
                ]


async def measure_kind(
    page: Page, kind: str, language: Language, screens: list[Json], shots: Path | None
) -> Figures:
    heights, widths = zip(*[await page.evaluate(_RULER, screen) for screen in screens], strict=True)
    median, nearly_all, tallest = (int(percentile(heights, percent)) for percent in (50, 95, 100))
    for name, height in (("median", median), ("tallest", tallest)) if shots else ():
        await page.set_viewport_size(PHONE | {"height": height + 40})
        await page.evaluate(_RULER, screens[heights.index(height)])
        path = shots / f"{kind.lower().replace(',', '').replace(' ', '-')}.{language}.{name}.png"
        await page.locator("article.channel-message").screenshot(path=path)
    return Figures(kind, language, len(heights), median, nearly_all, tallest, int(percentile(widths, 50)))


async def measure_all(given: argparse.Namespace) -> list[Figures]:
    async with phone(device_scale_factor=2) as page:
        return [row for language in given.languages for row in await measure(page, language, given)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--languages", nargs="+", type=Language, default=list(Language), choices=Language)
    parser.add_argument("--parts", nargs="+", default=PARTS, choices=PARTS)
    parser.add_argument("--players", nargs="+", type=int, default=[2, 3, 4, 5], choices=[2, 3, 4, 5])
    parser.add_argument("--games", type=int, default=1, help="for each language and number of players")
    parser.add_argument("--siege", action="store_true", help="play sieges")
    parser.add_argument("--clock", action="store_true", help="play with the turn clock")
    parser.add_argument("--cards", default=STANDARD, choices=SHIPPED)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--shots", type=Path, metavar="DIR", help="save the median and tallest of each kind")
    rows = asyncio.run(measure_all(parser.parse_args()))
    table = Table("Screen", "Language", "Count", "Median", "95th", "Tallest", "Picture width", "", box=None)
    for row in sorted(rows, key=lambda row: row.screen.lower()):
        table.add_row(*map(str, row), "met" if row.met else "MISSED")
    Console(width=100).print(table)
    if not all(row.met for row in rows):
        sys.exit(f"Missed: a median of {MEDIAN_AT_MOST} px, or a 95th percentile of {NEARLY_ALL_AT_MOST}")


if __name__ == "__main__":
    main()
