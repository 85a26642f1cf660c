"""The tutorial, the guide card, the rules and the cards."""

from collections.abc import Iterable

from bot.modes import TUTORIAL, mode_of
from bot.tables.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.reference import Topic, card_screen, guide_screen, rules_screen, symbols_screen
from bot.ui.text import cards as card_text
from bot.ui.text import symbols
from bot.ui.text.markup import plain
from bot.ui.text.matching import matching
from cogs.support.base import FadaoCog, on_tap, subcommand
from cogs.support.caller import Caller
from cogs.support.visit import Visit
from engine import CardSet, standard_set


async def _cards_in_use(caller: Caller) -> CardSet:
    try:
        return (await caller.find_table()).cards
    except Refusal:
        return standard_set()
    finally:
        caller.table = None  # A failed search needs no view of the game beside it.


async def _suggest_cards(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    return [
        (f"{symbols.KINDS[card.kind]} {caller.words.name(card)} {card_text.numbers(card)}", card.id)
        for card in matching(await _cards_in_use(caller), typed)
    ]


class LearningCog(FadaoCog):
    @subcommand("rules")
    async def rules(self, visit: Visit, topic: Topic = Topic.OVERVIEW) -> None:
        await visit.reply.whisper(rules_screen(visit.words, topic))

    @subcommand("card", card=_suggest_cards)
    async def card(self, visit: Visit, card: str) -> None:
        cards = await _cards_in_use(visit)
        if not (found := matching(cards, card[:100])):
            raise Refusal("refuse-no-such-card", name=plain(card[:50]))
        namesakes = [found[0], *(each for each in cards if each.names == found[0].names and each != found[0])]
        await visit.go_to(card_screen(visit.words, cards, namesakes))

    @subcommand("tutorial", Tap.TUTORIAL)
    async def tutorial(self, visit: Visit) -> None:
        """Resumes an unfinished tutorial, if there is one."""
        own = await self.app.tables.of_user(visit.person.id)
        table = next((table for table in own if mode_of(table) is TUTORIAL), None)
        await visit.show_panel(
            table or await visit.open(TUTORIAL.begin(visit.person, visit.interaction.guild_id))
        )

    @on_tap(Tap.GUIDE)
    async def tap_guide(self, visit: Visit, _control: Control) -> None:
        await visit.go_to(guide_screen(visit.words))

    @on_tap(Tap.SYMBOLS)
    async def tap_symbols(self, visit: Visit, _control: Control) -> None:
        await visit.go_to(symbols_screen(visit.words))

    @on_tap(Tap.RULES)
    async def tap_rules(self, visit: Visit, _control: Control) -> None:
        topic = Topic(next(iter(visit.values), Topic.OVERVIEW))
        await visit.go_to(rules_screen(visit.words, topic))
