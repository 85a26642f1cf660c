"""A command can choose among the shipped card sets, the host's, and those of its own server."""

from collections.abc import Iterable

from bot.core import Core
from bot.interactions.caller import Caller
from bot.table.model import Table
from bot.table.refusal import Refusal
from bot.ui.text import Language, words_in
from bot.ui.text.markup import plain
from bot.ui.text.matching import fold
from bot.ui.text.sets import set_name, shipped_choices
from engine.cards import CardSet, Pool, shipped_sets, standard_set

# The host's sets go by their files' names, which cannot hold a slash.
_OF_SERVER = "server/"


def same_name(one: str, other: str) -> bool:
    return (fold(one) or one) == (fold(other) or other)


def common_set(core: Core, name: str) -> CardSet | Pool | None:
    """Find the shipped set or the host's set that goes by this name."""
    sets = _common_sets(core)
    alike = (
        cards for key, cards in sets.items() if any(same_name(name, each) for each in _names(key, cards))
    )
    return sets.get(name) or next(alike, None)


async def suggest_card_sets(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    """Suggest the server's sets first, since a host may have more than Discord will list."""
    own = await caller.core.server_sets.listed(caller.interaction.guild_id)
    offered = [(caller.words("sets-suggestion", name=each.name), _OF_SERVER + each.name) for each in own]
    offered = [(label, value) for label, value in offered if fold(typed) in fold(label)]
    return offered + [
        (f"{set_name(caller.words, cards.name)} ({key})", key)
        for key, cards in _common_sets(caller.core).items()
        if any(fold(typed) in fold(name) for name in _names(key, cards))
    ]


async def card_set_options(caller: Caller) -> list[tuple[str, str]]:
    """List the sets for a menu, which needs no shipped set's key and allows 100 characters in a value."""
    return [
        (label.removesuffix(f" ({name})") if name in shipped_choices() else label, name)
        for label, name in await suggest_card_sets(caller, "")
        if len(name) <= 100
    ]


async def card_set_named(caller: Caller, name: str) -> CardSet | Pool:
    if (cards := await _find(caller.core, caller.interaction.guild_id, name)) is None:
        raise Refusal("refuse-unknown-card-set", name=plain(name.removeprefix(_OF_SERVER)[:50]))
    return cards


async def default_cards(core: Core, guild_id: int | None) -> CardSet | Pool:
    """Return the server's set for new games, or the standard set if it chose none or that one is gone."""
    name = (await core.servers.get(guild_id)).cards
    return (await _find(core, guild_id, name) if name else None) or standard_set()


async def cards_behind(core: Core, table: Table) -> CardSet | Pool:
    """Return the shipped set or the pool that the table's cards were chosen as, or else the cards themselves.

    One that has been changed since, by a release or by its author, is known by its name.
    """
    if table.draw is None:
        shipped = {cards.name: cards for cards in shipped_sets().values()} if table.standard else {}
        return shipped.get(table.cards.name, table.cards)
    same = (cards for cards in _common_sets(core).values() if cards.digest == table.draw.pool)
    found = next(same, None) or await _find(core, table.guild_id, table.cards.name)
    return found if isinstance(found, Pool) else table.cards


async def drop_default_if_gone(core: Core, guild_id: int) -> None:
    """The default goes by name, so a later upload of that name would otherwise become the default unasked."""
    name = (await core.servers.get(guild_id)).cards
    if name and await _find(core, guild_id, name) is None:
        await core.servers.change(guild_id, cards=None)


async def _find(core: Core, guild_id: int | None, name: str) -> CardSet | Pool | None:
    if not name.startswith(_OF_SERVER) and (cards := common_set(core, name)):
        return cards
    for own in await core.server_sets.listed(guild_id):
        if same_name(name.removeprefix(_OF_SERVER), own.name):
            return await core.server_sets.load(guild_id, own.digest)
    return None


def _names(key: str, cards: CardSet | Pool) -> list[str]:
    return [key, *(set_name(words_in(language), cards.name) for language in Language)]


def _common_sets(core: Core) -> dict[str, CardSet | Pool]:
    return {**shipped_choices(), **core.card_sets}
