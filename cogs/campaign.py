"""These buttons open the campaign and begin its chapters."""

from bot.features.campaign.feature import CampaignFeature
from bot.interactions.context import Context
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap


class CampaignCog(FadaoCog):
    @on_tap(Tap.CAMPAIGN)
    async def tap_campaign(self, ctx: Context, _control: Control) -> None:
        await self.core.feature(CampaignFeature).show(ctx)

    @on_tap(Tap.CHAPTER)
    async def tap_chapter(self, ctx: Context, control: Control) -> None:
        await self.core.feature(CampaignFeature).show_chapter(ctx, next(iter(ctx.values), control.argument))

    @on_tap(Tap.CHAPTER_BEGIN)
    async def tap_begin(self, ctx: Context, control: Control) -> None:
        await self.core.feature(CampaignFeature).begin(ctx, control.argument, giving_up=control.table)
