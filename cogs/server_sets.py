"""A server's own card sets: uploading, listing and removing them."""

from dataclasses import replace

import discord

from bot.delivery.errors import REQUEST_FAILURES
from bot.features.card_sets import screens
from bot.features.card_sets.offered import common_set, drop_default_if_gone, same_name
from bot.interactions.context import Visit
from bot.services.workshop import checked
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
    async def cards(self, visit: Visit, file: discord.Attachment | None = None) -> None:
        await (self._list(visit) if file is None else self._upload(visit, file))

    @on_tap(Tap.SHOW_SET)
    async def tap_show(self, visit: Visit, _control: Control) -> None:
        cards = await self.app.server_sets.load(visit.managed_server(), visit.values[0])
        visit.charge(_WORKSHOP_FLOOD_COST)
        async with self.app.set_workshop.worker() as worker:
            sheet = await worker.run(card_sheet, cards, visit.words.language)
        await _show(visit, screens.set_screen(visit.words, cards, sheet))

    @on_tap(Tap.ASK_TO_REMOVE_SET)
    async def tap_ask(self, visit: Visit, control: Control) -> None:
        cards = await self.app.server_sets.load(visit.managed_server(), control.argument)
        await visit.reply.privately(screens.removal_confirmation(visit.words, cards))

    @on_tap(Tap.REMOVE_SET)
    async def tap_remove(self, visit: Visit, control: Control) -> None:
        cards = await self.app.server_sets.load(visit.managed_server(), control.argument)
        await self.app.server_sets.remove(visit.managed_server(), cards.digest)
        await drop_default_if_gone(self.app, visit.managed_server())
        await self._list(visit, visit.words("sets-removed", name=plain(cards.name)))

    async def _list(self, visit: Visit, notice: str = "") -> None:
        sets = await self.app.server_sets.listed(visit.managed_server())
        await visit.go_to(screens.sets_screen(visit.words, sets).with_notice(notice))

    async def _upload(self, visit: Visit, file: discord.Attachment) -> None:
        data = await _download(visit, file)
        async with self.app.set_workshop.worker() as worker:
            others = await self.app.server_sets.pinned(visit.managed_server())
            try:
                cards = await worker.run(checked, data, others)
            except CardSetError as error:
                screen = screens.problems_screen(visit.words, str(error))
            else:
                sheet = await worker.run(card_sheet, cards, visit.words.language)
                notice = await self._keep(visit, cards)
                screen = screens.set_screen(visit.words, cards, sheet).with_notice(notice)
        await _show(visit, screen)

    async def _keep(self, visit: Visit, cards: CardSet) -> str:
        if common_set(self.app, cards.name) is not None:
            raise Refusal("refuse-set-name-taken", name=plain(cards.name))
        # An earlier release, or a crash, may have left the name of a removed set as the default.
        await drop_default_if_gone(self.app, visit.managed_server())
        listed = await self.app.server_sets.listed(visit.managed_server())
        namesake = next((each for each in listed if same_name(each.name, cards.name)), None)
        await self.app.server_sets.add(visit.managed_server(), cards, namesake)
        return visit.words("sets-added" if namesake is None else "sets-replaced")


async def _download(visit: Visit, file: discord.Attachment) -> bytes:
    if file.size > limits.FILE_BYTES:
        raise Refusal("refuse-set-too-large", most=limits.FILE_BYTES // 1024)
    visit.charge(_WORKSHOP_FLOOD_COST)
    await visit.reply.acknowledge()
    try:
        return await file.read()
    except REQUEST_FAILURES:
        raise Refusal("refuse-set-not-fetched") from None


async def _show(visit: Visit, screen: Screen) -> None:
    # Discord limits some servers' uploads, and the set is kept all the same.
    if await visit.reply.whisper(screen) is None and screen.file is not None:
        await visit.reply.whisper(replace(screen, file=None))
