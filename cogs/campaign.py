"""The campaign."""

import asyncio
from weakref import WeakValueDictionary

from bot.client import Fadao
from bot.features.campaign.feature import CampaignFeature
from bot.features.campaign.screens import campaign_screen, chapter_screen
from bot.interactions.context import Context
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
    async def tap_campaign(self, ctx: Context, _control: Control) -> None:
        progress = await self.core.feature(CampaignFeature).store.progress(ctx.person.id)
        await ctx.reply.go_to(campaign_screen(ctx.words, progress, await self._running(ctx)))

    @on_tap(Tap.CHAPTER)
    async def tap_chapter(self, ctx: Context, control: Control) -> None:
        await self._tell(ctx, await self._unlocked(ctx, next(iter(ctx.values), control.argument)))

    @on_tap(Tap.CHAPTER_BEGIN)
    async def tap_begin(self, ctx: Context, control: Control) -> None:
        """A person has one try open. Only a button that names it gives it up."""
        chapter = await self._unlocked(ctx, control.argument)
        async with self._beginning.setdefault(ctx.person.id, asyncio.Lock()):
            running = await self._running(ctx)
            if running is not None and running.id == control.table:
                await ctx.change(running.id, give_up)
                running = None
            table = running or await ctx.open(CAMPAIGN.new_try(ctx.person, ctx.interaction.guild_id, chapter))
        await (ctx.reply.show_panel(table) if table.chapter == chapter.id else self._tell(ctx, chapter))

    async def _tell(self, ctx: Context, chapter: Chapter) -> None:
        progress = await self.core.feature(CampaignFeature).store.progress(ctx.person.id)
        await ctx.reply.go_to(chapter_screen(ctx.words, chapter, progress, await self._running(ctx)))

    async def _unlocked(self, ctx: Context, chapter_id: str) -> Chapter:
        if (chapter := chapters().get(chapter_id)) is None:
            raise Refusal("refuse-unknown-button")
        if not (await self.core.feature(CampaignFeature).store.progress(ctx.person.id)).is_open(chapter):
            raise Refusal("refuse-chapter-locked")
        return chapter

    async def _running(self, ctx: Context) -> Table | None:
        own = await self.core.tables.of_user(ctx.person.id)
        return next((table for table in own if mode_of(table) is CAMPAIGN), None)
