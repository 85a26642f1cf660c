"""The card sets on offer where a command is typed: the shipped ones, the host's, and that server's."""

from collections.abc import Iterable

from bot.application.app import App
from bot.tables.refusal import Refusal
from bot.ui.text.markup import plain
from bot.ui.text.matching import fold
from cogs.support.caller import Caller
from engine.cards import CardSet, shipped_sets

# The host's sets go by their files' names, which cannot hold a slash.
_OF_SERVER = "server/"


def same_name(one: str, other: str) -> bool:
    return (fold(one) or one) == (fold(other) or other)


def common_set(app: App, name: str) -> CardSet | None:
    """The shipped or host's set that goes by this name."""
    sets = _common_sets(app)
    alike = (cards for key, cards in sets.items() if same_name(name, key) or same_name(name, cards.name))
    return sets.get(name) or next(alike, None)


async def suggest_card_sets(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    """The server's come first, since a host may have more than Discord lists."""
    own = await caller.app.server_sets.listed(caller.interaction.guild_id)
    offered = [(caller.words("sets-suggestion", name=each.name), _OF_SERVER + each.name) for each in own]
    offered += [(f"{cards.name} ({key})", key) for key, cards in _common_sets(caller.app).items()]
    return [(label, value) for label, value in offered if fold(typed) in fold(label)]


async def card_set_named(caller: Caller, name: str) -> CardSet:
    if not name.startswith(_OF_SERVER) and (cards := common_set(caller.app, name)):
        return cards
    name, guild_id = name.removeprefix(_OF_SERVER), caller.interaction.guild_id
    for own in await caller.app.server_sets.listed(guild_id):
        if same_name(name, own.name):
            return await caller.app.server_sets.load(guild_id, own.digest)
    raise Refusal("refuse-unknown-card-set", name=plain(name[:50]))


def _common_sets(app: App) -> dict[str, CardSet]:
    return {**shipped_sets(), **app.card_sets}
