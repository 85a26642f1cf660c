"""After a random evening in the club, everyone erases their data, and no byte of them is left."""

import random

import pytest

from bot.table.model import MINUTE, Status
from bot.ui.screens.controls import Control, Tap
from bot.ui.text import Language
from tests.cogs.test_night import announce, until
from tests.e2e.scenarios.test_monkey import random_command, random_tap
from tests.support import payloads, simulator
from tests.support.club import tables
from tests.support.erasing import erase, traces
from tests.support.finishing import finish, idle
from tests.support.leagues import Club
from tests.support.sql import execute

NAMES = ["Aurelio", "Brunhild", "Caspian", "Dagny", "饕餮客"]
ROUNDS, TAPS = 3, 25


class Evening:
    def __init__(self, world, chance):
        self.world, self.chance = world, chance
        self.players = [world.person(name) for name in NAMES]
        self.organiser = world.person("Organisatrix", manage_guild=True, manage_messages=True)
        self.everyone = [*self.players, self.organiser]

    async def queue_game_and_rematch(self):
        """The rematch is asked for by a player, or by someone who only watched."""
        world = self.world
        for person in self.chance.sample(self.players, 2):
            await person.slash("start", queue="two-players", pace="slow")
        (thread,) = world.channel.threads
        assert any(name in thread.name for name in NAMES)
        await finish(world, await world.table(thread))
        assert execute(world.database, "SELECT 1 FROM bestiary")
        await self.chance.choice(self.players).tap(world.board(thread), Tap.REMATCH)
        assert (await world.table(thread)).status is Status.LOBBY
        await self.chance.choice(self.players).slash("start", queue="four-players", pace="slow")

    async def night(self):
        world, guests = self.world, self.chance.sample(self.players, 4)
        start = await announce(self.organiser, zone="London", weekly=True)
        for person in guests:
            await person.tap(world.board(), Tap.NIGHT_JOIN)
        await until(world, start - 5 * MINUTE)
        for person in guests[:3]:
            await person.tap(world.board(), Tap.NIGHT_HERE)
        await until(world, start + 5)
        assert world.channel.threads

    async def league(self):
        club = Club(self.world, self.chance.sample(self.everyone, 5))
        club.organiser = self.organiser
        await club.begin()
        won, other = self.chance.sample(await club.tables(), 2)
        await club.win(won)
        # The league's history and the table's result then name an organiser who never sat down.
        self.everyone.append(referee := self.world.person("Arbitrix", manage_guild=True))
        removal = Control(Tap.REMOVE_ENTRANT, club.id, 0, f"{other.seats[0].user}.sure")
        await referee.tap_old(club.post, removal.custom_id)
        await club.tick()
        assert not (await self.world.core.tables.get(other.id)).is_open

    async def fiddle(self, channels):
        """Anyone taps whatever they see in a channel, a thread or their DM, or sends any command."""
        world, chance = self.world, self.chance
        for _ in range(TAPS):
            person = chance.choice([*self.everyone, self.organiser])
            place = chance.choice([each for channel in channels for each in (channel, *channel.threads)])
            seen = [*simulator.messages(world.env, place.id, person.id)[-2:], *person.dms[-1:]]
            usable = [
                (item, message)
                for message in seen
                for control, item in payloads.controls(message)
                if control.tap is not Tap.ERASE
            ]
            if usable and chance.random() < 0.8:
                random_tap(world, person, *chance.choice(usable), chance)
            else:
                simulator.emit_command(world.env, person.id, place, *random_command(world.bot, chance))
            await world.env.settle()
        await world.wait(chance.choice([5, 200, 2000]))
        for table in await tables(world):
            if table.status is Status.PLAYING and table.clock.rest is None and chance.random() < 0.3:
                await finish(world, table, idle)


@pytest.mark.parametrize("seed", range(3))
async def test_nothing_is_left_of_anyone(world, seed):
    evening = Evening(world, chance := random.Random(seed))
    channels = []
    # Nobody in a live game gets a seat at a night, and the queue pairs only near ratings at once.
    for episode in (evening.night, evening.queue_game_and_rematch, evening.league):
        world.channel = world.guild.create_text_channel(episode.__name__)
        channels.append(world.channel)
        await episode()
    for _ in range(ROUNDS):
        await evening.fiddle(channels)

    for person in chance.sample(evening.everyone, len(evening.everyone)):
        await world.core.players.change(person.id, chosen_language=Language.ENGLISH)
        assert traces(world, person)
        await erase(person)
        assert traces(world, person) == []
        await world.wait(5)  # Nor does anything that was under way write them back.
        await world.core.background.drain(30)
        assert traces(world, person) == []
