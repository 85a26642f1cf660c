"""Games that are already under way when the bot starts, stored by the bot's own code."""

from contextlib import asynccontextmanager
from random import Random

import engine
from bot.storage.database import Database
from bot.storage.preferences import PreferenceStore, ServerPreferences
from bot.storage.tables import TableStore
from bot.tables import lobby, moves
from bot.tables.model import Options, Person
from bot.ui.text import Language
from engine.ai import Level, decide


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
        yield TableStore(database)


async def store_server(path, guild_id, **preferences):
    async with opened(path) as database:
        await PreferenceStore(database, "server", ServerPreferences()).change(guild_id, **preferences)


def dealt(party, seed):
    """The party's people in their order, then its AI seats."""
    host, *guests = (Person(user.id, user.name) for user in party.ways)
    options = Options(language=Language.of_locale(party.host.locale), level=Level(party.options["level"]))
    table = lobby.new_lobby(host, party.channel.guild_id, party.channel.id, options, engine.standard_set())
    for guest in guests:
        table = lobby.join(table, guest)
    for _ in range(party.options["ai"]):
        table = lobby.add_ai(table, host)
    return lobby.deal(table.but(channel_name="table"), seed)


def played_on(table, count):
    """After `count` more moves, or just before the last one if the game is shorter."""
    for _ in range(count):
        if not (after := next_move(table)).is_open:
            break
        table = after
    return table


def next_move(table):
    view = engine.view(table.game, table.game.active)
    return moves.play(table, decide(Level.EASY, view, table.step))


async def store_games(path, parties, *, most_moves=0):
    """One game for each party, each a random way into its course."""
    chance = Random(0)
    async with table_store(path) as store:
        for seed, party in enumerate(parties):
            await store.insert(played_on(dealt(party, seed), chance.randint(0, most_moves)))
