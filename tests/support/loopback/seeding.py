"""Store games with the bot's own code, so that they are under way when it starts."""

import itertools
import math
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from random import Random

import engine
from bot.app import FEATURES
from bot.documents.table_store import TableStore
from bot.features.daily.store import DailyStore, Deal
from bot.features.siege.mode import SiegeMode
from bot.storage.database import Database
from bot.storage.preferences import PlayerPreferences, PreferenceStore, ServerPreferences
from bot.table import lobby, moves
from bot.table.model import Options, Person
from bot.ui.text import Language
from engine.ai import Level, decide
from engine.cards.files import STANDARD, shipped_sets
from engine.challenges.daily import solved_deal


@asynccontextmanager
async def opened(path):
    database = await Database.open(path)
    try:
        await database.write("PRAGMA synchronous = OFF")
        yield database
    finally:
        await database.close()


@asynccontextmanager
async def table_store(path):
    async with opened(path) as database:
        yield TableStore(database, FEATURES)


async def store_server(path, guild_id, **preferences):
    async with opened(path) as database:
        await PreferenceStore(database, "server", ServerPreferences()).change(guild_id, **preferences)


async def store_daily_deal(path):
    """Store today's deal. Finding one takes longer than a bot lives between kills."""
    today = datetime.now(UTC).date()
    found = (Deal(seed, solved_deal(today.toordinal(), seed, seed)) for seed in itertools.count())
    async with opened(path) as database:
        await DailyStore(database).keep_deal(today, next(deal for deal in found if deal.cards))


def dealt(party, seed, cards=None):
    """Seat the party's people in their order, then its AI seats."""
    host, *guests = (Person(user.id, user.name) for user in party.ways)
    options = Options(language=Language.of_locale(party.host.locale), level=Level(party.options["level"]))
    cards = cards or shipped_sets()[party.options.get("cards", STANDARD)]
    table = lobby.new_lobby(host, party.channel.guild_id, party.channel.id, options, cards)
    if party.options.get("mode") == "siege":
        table = table.but(mode=SiegeMode())
    for guest in guests:
        table = lobby.join(table, guest)
    for _ in range(party.options["ai"]):
        table = lobby.add_ai(table, host)
    return lobby.deal(table.with_place(channel_name="table"), seed)


def played_on(table, count):
    """Return the table after `count` more moves, or just before the last one if the game is shorter."""
    for _ in range(count):
        if not (after := next_move(table)).is_open:
            break
        table = after
    return table


def next_move(table):
    view = engine.view(table.game, table.game.active)
    return moves.play(table, decide(Level.EASY, view, table.step))


async def store_games(path, parties, *, most_moves=0, cards=None):
    """Store one game for each party, each a random way into its course."""
    chance = Random(0)
    async with table_store(path) as store:
        for seed, party in enumerate(parties):
            await store.insert(played_on(dealt(party, seed, cards), chance.randint(0, most_moves)))
    await _store_dm_channels(path, [party for party in parties if party.discord.dms.window])


async def _store_dm_channels(path, parties):
    """People who are in mid-game had their DM channels opened long ago, so no limit applies to those."""
    async with opened(path) as database:
        players = PreferenceStore(database, "player", PlayerPreferences())
        for party in parties:
            for user in party.ways:
                party.discord.dms.opened_at[user] = -math.inf
                await players.change(user.id, dm_channel_id=user.dm.id)
