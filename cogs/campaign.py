"""The campaign."""

import asyncio
from weakref import WeakValueDictionary

from bot.client import Fadao
from bot.features.campaign.screens import campaign_screen, chapter_screen
from bot.interactions.context import Visit
from bot.modes import CAMPAIGN, mode_of
from bot.table.endings import give_up
from bot.table.model import Table
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap
from engine.challenges.campaign import Chapter, chapters


class CampaignCog(FadaoCog):
    def __init__(self, bot: Fadao) -> None:
        super().__init__(bot)
        self._beginning: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @on_tap(Tap.CAMPAIGN)
    async def tap_campaign(self, visit: Visit, _control: Control) -> None:
        progress = await self.app.campaign.progress(visit.person.id)
        await visit.go_to(campaign_screen(visit.words, progress, await self._running(visit)))

    @on_tap(Tap.CHAPTER)
    async def tap_chapter(self, visit: Visit, control: Control) -> None:
        await self._tell(visit, await self._unlocked(visit, next(iter(visit.values), control.argument)))

    @on_tap(Tap.CHAPTER_BEGIN)
    async def tap_begin(self, visit: Visit, control: Control) -> None:
        """A person has one try open. Only a button that names it gives it up."""
        chapter = await self._unlocked(visit, control.argument)
        async with self._beginning.setdefault(visit.person.id, asyncio.Lock()):
            running = await self._running(visit)
            if running is not None and running.id == control.table:
                await visit.change(running.id, give_up)
                running = None
            table = running or await visit.open(
                CAMPAIGN.new_try(visit.person, visit.interaction.guild_id, chapter)
            )
        await (visit.show_panel(table) if table.chapter == chapter.id else self._tell(visit, chapter))

    async def _tell(self, visit: Visit, chapter: Chapter) -> None:
        progress = await self.app.campaign.progress(visit.person.id)
        await visit.go_to(chapter_screen(visit.words, chapter, progress, await self._running(visit)))

    async def _unlocked(self, visit: Visit, chapter_id: str) -> Chapter:
        if (chapter := chapters().get(chapter_id)) is None:
            raise Refusal("refuse-unknown-button")
        if not (await self.app.campaign.progress(visit.person.id)).is_open(chapter):
            raise Refusal("refuse-chapter-locked")
        return chapter

    async def _running(self, visit: Visit) -> Table | None:
        own = await self.app.tables.of_user(visit.person.id)
        return next((table for table in own if mode_of(table) is CAMPAIGN), None)
