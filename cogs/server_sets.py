"""A server's own card sets: uploading, listing and removing them."""

from dataclasses import replace

import discord

from bot.delivery.errors import REQUEST_FAILURES
from bot.features.card_sets import screens
from bot.features.card_sets.feature import CardSetsFeature, checked
from bot.features.card_sets.offered import common_set, drop_default_if_gone, same_name
from bot.interactions.context import Context
from bot.table.refusal import Refusal
from bot.ui.picture import card_sheet
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.screen import Screen
from bot.ui.text.markup import plain
from cogs.support.base import FadaoCog, on_tap, subcommand
from engine.cards import CardSet, CardSetError, limits

_WORKSHOP_FLOOD_COST = 8


class ServerSetsCog(FadaoCog):
    @subcommand("admin cards", Tap.SETS)
    async def cards(self, ctx: Context, file: discord.Attachment | None = None) -> None:
        await (self._list(ctx) if file is None else self._upload(ctx, file))

    @on_tap(Tap.SHOW_SET)
    async def tap_show(self, ctx: Context, _control: Control) -> None:
        cards = await self.core.feature(CardSetsFeature).store.load(ctx.managed_server(), ctx.values[0])
        ctx.charge(_WORKSHOP_FLOOD_COST)
        async with self.core.feature(CardSetsFeature).pool.worker() as worker:
            sheet = await worker.run(card_sheet, cards, ctx.words.language)
        await _show(ctx, screens.set_screen(ctx.words, cards, sheet))

    @on_tap(Tap.ASK_TO_REMOVE_SET)
    async def tap_ask(self, ctx: Context, control: Control) -> None:
        cards = await self.core.feature(CardSetsFeature).store.load(ctx.managed_server(), control.argument)
        await ctx.reply.privately(screens.removal_confirmation(ctx.words, cards))

    @on_tap(Tap.REMOVE_SET)
    async def tap_remove(self, ctx: Context, control: Control) -> None:
        cards = await self.core.feature(CardSetsFeature).store.load(ctx.managed_server(), control.argument)
        await self.core.feature(CardSetsFeature).store.remove(ctx.managed_server(), cards.digest)
        await drop_default_if_gone(self.core, ctx.managed_server())
        await self._list(ctx, ctx.words("sets-removed", name=plain(cards.name)))

    async def _list(self, ctx: Context, notice: str = "") -> None:
        sets = await self.core.feature(CardSetsFeature).store.listed(ctx.managed_server())
        await ctx.reply.go_to(screens.sets_screen(ctx.words, sets).with_notice(notice))

    async def _upload(self, ctx: Context, file: discord.Attachment) -> None:
        data = await _download(ctx, file)
        async with self.core.feature(CardSetsFeature).pool.worker() as worker:
            others = await self.core.feature(CardSetsFeature).store.pinned(ctx.managed_server())
            try:
                cards = await worker.run(checked, data, others)
            except CardSetError as error:
                screen = screens.problems_screen(ctx.words, str(error))
            else:
                sheet = await worker.run(card_sheet, cards, ctx.words.language)
                notice = await self._keep(ctx, cards)
                screen = screens.set_screen(ctx.words, cards, sheet).with_notice(notice)
        await _show(ctx, screen)

    async def _keep(self, ctx: Context, cards: CardSet) -> str:
        if common_set(self.core, cards.name) is not None:
            raise Refusal("refuse-set-name-taken", name=plain(cards.name))
        # An earlier release, or a crash, may have left the name of a removed set as the default.
        await drop_default_if_gone(self.core, ctx.managed_server())
        listed = await self.core.feature(CardSetsFeature).store.listed(ctx.managed_server())
        namesake = next((each for each in listed if same_name(each.name, cards.name)), None)
        await self.core.feature(CardSetsFeature).store.add(ctx.managed_server(), cards, namesake)
        return ctx.words("sets-added" if namesake is None else "sets-replaced")


async def _download(ctx: Context, file: discord.Attachment) -> bytes:
    if file.size > limits.FILE_BYTES:
        raise Refusal("refuse-set-too-large", most=limits.FILE_BYTES // 1024)
    ctx.charge(_WORKSHOP_FLOOD_COST)
    await ctx.reply.acknowledge()
    try:
        return await file.read()
    except REQUEST_FAILURES:
        raise Refusal("refuse-set-not-fetched") from None


async def _show(ctx: Context, screen: Screen) -> None:
    # Discord limits some servers' uploads, and the set is kept all the same.
    if await ctx.reply.whisper(screen) is None and screen.file is not None:
        await ctx.reply.whisper(replace(screen, file=None))
