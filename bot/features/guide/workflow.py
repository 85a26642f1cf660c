"""A player looks up a card or a page of the rules."""

from collections.abc import Iterable

from bot.delivery.messages import custom_ids
from bot.features.guide.screens import (
    Found,
    card_screen,
    leading_back,
    which_card_screen,
)
from bot.interactions.caller import Caller
from bot.interactions.context import Context
from bot.table.model import Status
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control
from bot.ui.screens.screen import Screen
from bot.ui.text import cards as card_text
from bot.ui.text import symbols
from bot.ui.text.markup import plain
from bot.ui.text.matching import closest, matching
from bot.ui.text.sets import shipped_cards
from engine import CardSet, standard_set
from engine.cards import Card
from engine.cards.files import STANDARD


async def suggest_cards(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    in_use, _ = await _cards_in_use(caller)
    catalogue = _catalogue(in_use)
    return [
        (
            f"{symbols.KINDS[card.kind]} {caller.words.name(card)} {card_text.numbers(card)}",
            card.id if catalogue[card].cards is in_use else card.names.english,
        )
        for card in matching(catalogue, typed)
    ]


async def show_named_card(ctx: Context, card: str) -> None:
    cards, table_id = await _cards_in_use(ctx)
    catalogue = _catalogue(cards)
    if not (found := [catalogue[each] for each in closest(catalogue, card[:100])]):
        raise Refusal("refuse-no-such-card", name=plain(card[:50]))
    if table_id:  # At a table, a part of a name means a card of that table if it can.
        found = [each for each in found if each.cards is cards] or found
    by_name = list({each.card.names: each for each in found}.values())
    if len(by_name) > 1:
        await ctx.reply.go_to(which_card_screen(ctx.words, by_name, table_id))
    else:
        await ctx.reply.go_to(card_screen(ctx.words, found[0].cards, found[0].card))


async def show_chosen_card(ctx: Context, control: Control) -> None:
    name, _, index = ctx.values[0].rpartition("/")
    if control.table and not name:
        cards = (await ctx.load(control.table)).cards
    else:
        cards = shipped_cards()[name or STANDARD]
    await ctx.reply.go_to(card_screen(ctx.words, cards, cards[int(index)]))


async def show_page(ctx: Context, page: Screen) -> None:
    """A page that is opened from a game leads back to it, and so hands the game on to the next page."""
    message = ctx.interaction.message
    controls = map(Control.parse, custom_ids(message) if message else ())
    came_from = {control.table for control in controls if control}
    for table in await ctx.core.tables.of_user(ctx.person.id):
        if table.id in came_from and table.status is Status.PLAYING:
            return await ctx.reply.go_to(leading_back(ctx.words, page, table.id))
    return await ctx.reply.go_to(page)


async def _cards_in_use(caller: Caller) -> tuple[CardSet, int]:
    """Return the caller's cards with the id of their table, or the standard set with 0."""
    try:
        table = await caller.game_meant()
    except Refusal:
        return standard_set(), 0
    finally:
        caller.table = None  # A failed search needs no view of the game beside it.
    return table.cards, table.id


def _catalogue(in_use: CardSet) -> dict[Card, Found]:
    """List the set in use, then those cards of the shipped sets that it has nothing like."""
    found = {card: Found(str(card.index), in_use, card) for card in in_use}
    for name, cards in shipped_cards().items():
        known = {card.names.english for card in found}
        found |= {
            card: Found(f"{name}/{card.index}", cards, card)
            for card in cards
            if card.names.english not in known
        }
    return found
