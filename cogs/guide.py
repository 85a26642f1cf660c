"""These commands and buttons show the guide card, the rules and the cards."""

from bot.features.guide import workflow
from bot.features.guide.screens import (
    Topic,
    combinations_screen,
    guide_screen,
    rules_screen,
    symbols_screen,
)
from bot.interactions.context import Context
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap, subcommand

_PAGES = {Tap.GUIDE: guide_screen, Tap.SYMBOLS: symbols_screen, Tap.COMBINATIONS: combinations_screen}


class GuideCog(FadaoCog):
    @subcommand("rules")
    async def rules(self, ctx: Context, topic: Topic = Topic.OVERVIEW) -> None:
        await ctx.reply.send_ephemeral(rules_screen(ctx.words, topic))

    @subcommand("card", card=workflow.suggest_cards)
    async def card(self, ctx: Context, card: str) -> None:
        await workflow.show_named_card(ctx, card)

    @on_tap(Tap.CARD)
    async def tap_card(self, ctx: Context, control: Control) -> None:
        await workflow.show_chosen_card(ctx, control)

    @on_tap(*_PAGES)
    async def tap_page(self, ctx: Context, control: Control) -> None:
        await workflow.show_page(ctx, _PAGES[control.tap](ctx.words))

    @on_tap(Tap.RULES)
    async def tap_rules(self, ctx: Context, control: Control) -> None:
        topic = Topic(next(iter(ctx.values), control.argument or Topic.OVERVIEW))
        await workflow.show_page(ctx, rules_screen(ctx.words, topic))
