"""The kill run's club repeats a queue, invitations, game nights and leagues with new people.

They keep trying until they have an answer. Where a person would look whether a try had worked after all,
or which round it is, they read the database.
"""

import asyncio
import itertools
import time
from datetime import UTC, datetime

from bot.features.league.model import League, Stage
from bot.features.night.model import Night
from bot.features.queue.model import Queue
from bot.table.model import Pace
from bot.ui.screens.controls import Control, Tap
from tests.e2e.process.ledger import was_refused
from tests.support.loopback.party import Party, Way, moment_of
from tests.support.loopback.seeding import store_server
from tests.support.loopback.stored import stored_activities, stored_tables

_PAUSE_SECONDS = (0.1, 0.4)


class Club:
    def __init__(self, discord, bot, chance, ledger):
        self._discord, self._bot, self._chance, self._ledger = discord, bot, chance, ledger
        self.awake = asyncio.Event()
        """Nobody taps while it is clear."""
        self.seconds_ahead = 0
        self._channel = discord.add_channel()
        self._league_channel = discord.add_channel()
        self._forum = discord.add_forum(self._league_channel)
        self.channels = [self._channel, self._league_channel]
        self._numbers = itertools.count(1)

    async def set_up(self):
        guild_id = self._league_channel.guild_id
        await store_server(self._bot.database, guild_id, forum_id=self._forum.id, pace=Pace.SLOW)

    async def repeat(self, scene):
        await self.awake.wait()
        while True:
            await scene()

    async def queue(self):
        people = self._people(self._chance.choice([2, 2, 3]))
        size = "two-players" if len(people) == 2 else "three-players"

        async def join(user):
            def send():
                if not self._is_queued(user) and not self._tables_of(user):
                    return self._discord.slash(user, self._channel, "start", queue=size, pace="slow")
                return None

            self._ledger.promise("queued", user, await self._ask(send))

        await asyncio.gather(*map(join, people))
        await self._play(await self._when(lambda: self._tables_of(people[0])))

    async def invitation(self):
        host, guest = self._people(2)
        terms = {"thread": True, "with": guest, "pace": "slow"}
        await self._ask(
            lambda: (
                None if self._tables_of(host) else self._discord.slash(host, self._channel, "start", **terms)
            )
        )
        (table,) = await self._when(lambda: [table for table in self._tables_of(host) if table.channel_id])
        thread = self._discord.channels[table.channel_id]
        await self._when(thread.seen_by)
        self._ledger.promise(
            "accepted", guest, await self._press(guest, thread.seen_by, Tap.ACCEPT_INVITATION)
        )
        while self._tables_of(host)[0].play is None:
            await self._press(host, thread.seen_by, Tap.START)
        await self._play([table])

    async def night(self):
        (organiser,), guests = self._people(1, organiser=True), self._people(5)
        start = datetime.fromtimestamp(time.time() + self.seconds_ahead + 18 * 60, UTC)
        plan = {"when": f"{start:%Y-%m-%d %H:%M}", "zone": "UTC", "size": 3}
        draft = await self._ask(lambda: self._discord.slash(organiser, self._channel, "admin night", **plan))
        await self._press(organiser, lambda: [draft.original], Tap.NIGHT_SAVE)

        def is_coming():
            return any(night.coming for night in stored_activities(self._bot.database, Night))

        async def attend(guest):
            for promise, tap in (("signed up", Tap.NIGHT_JOIN), ("checked in", Tap.NIGHT_HERE)):
                await self._when(lambda: self._offers(tap, Tap.NIGHT_HERE) or not is_coming())  # noqa: B023
                self._ledger.promise(promise, guest, await self._press(guest, self._channel.seen_by, tap))

        await asyncio.gather(*map(attend, guests))
        await self._when(
            lambda: not any(each.is_open for each in stored_activities(self._bot.database, Night))
        )
        await self._play({table.id: table for guest in guests for table in self._tables_of(guest)}.values())

    async def league(self):
        (organiser,), players, channel = (
            self._people(1, organiser=True),
            self._people(5),
            self._league_channel,
        )
        listed = await self._ask(lambda: self._discord.slash(organiser, channel, "admin league"))
        league_id = _control(listed.original, Tap.NEW_LEAGUE).table

        def league():
            return next(
                each for each in stored_activities(self._bot.database, League) if each.id == league_id
            )

        async def manage(tap, argument=""):
            await self._tap(organiser, listed.original, Control(tap, league_id, argument=argument))

        async def sign_up(player):
            await self._when(lambda: any(_control(post, Tap.JOIN_LEAGUE) for post in channel.seen_by()))
            self._ledger.promise(
                "entered", player, await self._press(player, channel.seen_by, Tap.JOIN_LEAGUE)
            )

        await manage(Tap.NEW_LEAGUE)
        await manage(Tap.OPEN_SIGN_UP)
        await asyncio.gather(*map(sign_up, players))
        await manage(Tap.START_LEAGUE, "sure")
        for number in itertools.count(1):
            await self._when(lambda: len(league().rounds) >= number or league().stage is Stage.OVER)  # noqa: B023
            if league().stage is Stage.OVER:
                return
            # One game ends by a resignation, and the AI finishes the other at the deadline.
            first = league().table_id(min(league().undecided))
            await self._play(await self._when(lambda: self._tables(f"id = {first}")))  # noqa: B023
            await manage(Tap.CLOSE_ROUND, f"{int(league().rounds[number - 1].closes_at)}.sure")

    async def _play(self, tables):
        await asyncio.gather(*(self._play_briefly(table.id) for table in tables))

    async def _play_briefly(self, table_id):
        """Play by DM, since the thread may be archived. All but one resign once the game counts as rated."""
        (table,) = await self._when(lambda: self._tables(f"id = {table_id} AND channel_id IS NOT NULL"))
        party = party_at(self._discord, table)
        while any(seat.yet_to_move for seat in self._tables(f"id = {table_id}")[0].seats):
            await self._ask(
                lambda: party.board and (press := party.next_press()) and self._discord.tap(*press)
            )
        for user in list(party.ways)[1:]:
            panels = await self._when(lambda: [dm for dm in user.dm.seen_by() if moment_of(dm)])  # noqa: B023
            answer = await self._tap(user, panels[-1], Control(Tap.RESIGN, table_id, argument="sure"))
            self._ledger.promise("resigned", user, answer)

    async def _press(self, user, messages, tap):
        """Press the newest such button, if there still is one."""

        def send():
            for message in reversed(messages()):
                if control := _control(message, tap):
                    return self._discord.tap(user, message, control.custom_id)
            return None

        return await self._ask(send)

    async def _tap(self, user, message, control):
        return await self._ask(lambda: self._discord.tap(user, message, control.custom_id))

    async def _ask(self, send):
        """Return the try that was answered, or None if it was refused or there is no more to ask."""
        gateway = self._discord.gateway
        while True:
            await asyncio.sleep(self._chance.uniform(*_PAUSE_SECONDS))
            await self.awake.wait()
            if (tap := send()) is None:
                return None
            life = gateway.identifies
            await self._when(lambda: _is_answered(tap) or gateway.identifies > life)  # noqa: B023
            if _is_answered(tap):
                return None if was_refused(tap) else tap

    async def _when(self, condition):
        """Wait with no limit, since it may take many lives. Settling finds what is stuck."""
        while not (found := condition()):
            await asyncio.sleep(0.15)
            await self.awake.wait()
        return found

    def _people(self, count, **kind):
        return [self._discord.add_user(f"Member {next(self._numbers)}", **kind) for _ in range(count)]

    def _offers(self, *taps):
        return any(_control(post, tap) for post in self._channel.seen_by() for tap in taps)

    def _is_queued(self, user):
        return any(user.id in queue.named for queue in stored_activities(self._bot.database, Queue))

    def _tables_of(self, user):
        return self._tables(f"id IN (SELECT table_id FROM table_users WHERE user_id = {user.id})")

    def _tables(self, where):
        return stored_tables(self._bot.database, where)


def party_at(discord, table):
    users = [discord.users[user] for user in table.players]
    return Party(discord, [Way.DM] * len(users), channel=discord.channels[table.channel_id], users=users)


def _control(message, tap):
    found = (Control.parse(item["custom_id"]) for item in message.items)
    return next((control for control in found if control.tap is tap), None)


def _is_answered(tap):
    """A plea for more time does not count as an answer."""
    return bool(tap.notices or tap.answer)
