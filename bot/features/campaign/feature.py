"""The campaign is a series of chapters for one player."""

from bot.core import Core, Feature
from bot.features.campaign.mode import Campaign
from bot.features.campaign.progress import OpenTry, Progress
from bot.features.campaign.screens import campaign_screen, chapter_screen, chapter_title
from bot.features.campaign.store import CampaignStore, keep_stars
from bot.interactions.context import Context
from bot.storage.database import Transaction
from bot.table.endings import give_up
from bot.table.model import Table
from bot.table.refusal import Refusal
from engine.challenges.campaign import Chapter, chapters

__all__ = ["Campaign", "CampaignFeature", "Progress", "chapter_title"]


class CampaignFeature(Feature):
    modes = (Campaign,)

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.store = CampaignStore(core.database)

    async def progress(self, user: int) -> Progress:
        return await self.store.progress(user)

    async def show(self, ctx: Context) -> None:
        progress = await self.progress(ctx.person.id)
        await ctx.reply.go_to(campaign_screen(ctx.words, progress, await self._open_try(ctx)))

    async def show_chapter(self, ctx: Context, chapter_id: str) -> None:
        chapter, progress = await self._unlocked(ctx, chapter_id), await self.progress(ctx.person.id)
        await ctx.reply.go_to(chapter_screen(ctx.words, chapter, progress, await self._open_try(ctx)))

    async def begin(self, ctx: Context, chapter_id: str, *, giving_up: int) -> None:
        """A person has one try open at a time, and it is given up only if `giving_up` names it."""
        chapter = await self._unlocked(ctx, chapter_id)
        async with ctx.beginning_lock():
            running = await self._open_try(ctx)
            if running is not None and running.table.id == giving_up:
                await ctx.change(giving_up, give_up)
                running = None
            if running is None:
                table = Campaign(chapter_id=chapter_id).new_table(ctx.person, ctx.interaction.guild_id)
                running = OpenTry(await ctx.open(table), chapter)
        if running.chapter.id != chapter_id:
            return await self.show_chapter(ctx, chapter_id)
        return await ctx.reply.show_panel(running.table)

    async def _unlocked(self, ctx: Context, chapter_id: str) -> Chapter:
        if (chapter := chapters().get(chapter_id)) is None:
            raise Refusal("refuse-unknown-button")
        if not (await self.progress(ctx.person.id)).is_open(chapter):
            raise Refusal("refuse-chapter-locked")
        return chapter

    async def _open_try(self, ctx: Context) -> OpenTry | None:
        own = await self.core.tables.of_user(ctx.person.id)
        return next((OpenTry(t, t.mode.chapter) for t in own if isinstance(t.mode, Campaign)), None)

    async def erase(self, user: int) -> None:
        await self.store.erase(user)

    @staticmethod
    async def record_finish(transaction: Transaction, table: Table) -> None:
        if isinstance(table.mode, Campaign):
            await keep_stars(transaction, table, table.mode.chapter_id)
