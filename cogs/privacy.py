"""These buttons show the privacy policy, and erase a player once they have confirmed it."""

from bot.features.privacy.feature import PrivacyFeature
from bot.features.privacy.screens import erasure_confirmation, privacy_screen
from bot.interactions.context import Context
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import notice_screen
from cogs.support.base import FadaoCog, on_tap

_ERASE_FLOOD_COST = 15


class PrivacyCog(FadaoCog):
    @on_tap(Tap.PRIVACY)
    async def tap_privacy(self, ctx: Context, _control: Control) -> None:
        await ctx.reply.go_to(privacy_screen(ctx.words))

    @on_tap(Tap.ASK_TO_ERASE)
    async def tap_ask(self, ctx: Context, _control: Control) -> None:
        await ctx.reply.privately(erasure_confirmation(ctx.words))

    @on_tap(Tap.ERASE)
    async def tap_erase(self, ctx: Context, _control: Control) -> None:
        ctx.charge(_ERASE_FLOOD_COST)
        await self.core.feature(PrivacyFeature).erase_everywhere(ctx.person.id)
        await ctx.reply.privately(notice_screen(ctx.words, ctx.words("erase-done")))
