"""The regulars are members who join in by themselves, so that one visitor can try the club's features."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from simcord import BackendError, MemberActor, SetupError

import engine
from bot.club.table_sizes import TABLE_SIZES
from bot.demo import simulator
from bot.demo.simulator import Message
from bot.demo.world import World
from bot.features.queue.feature import Queue
from bot.table import moves
from bot.table.model import Table
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from engine.ai import Level, decide

_OPEN_TO_ALL = (Tap.NIGHT_JOIN, Tap.NIGHT_HERE, Tap.JOIN_LEAGUE, Tap.LEAGUE_HERE)
_VOTES = (Tap.PAUSE_VOTE, Tap.STOP_VOTE, Tap.VOTE)
_QUEUE_CHOICES = {2: "two-players", 3: "three-players", 4: "four-players", 5: "five-players"}


class Regulars:
    def __init__(self, world: World) -> None:
        self.present = True
        """Without them, a visitor meets silence: the turn clock, the offer of an AI, a lapsed invitation."""
        self._world = world
        self._core = world.bot.core
        self._ids = [regular.id for regular in world.regulars]
        self._tapped: set[tuple[int, str]] = set()
        self._one_at_a_time = asyncio.Lock()

    async def act(self) -> None:
        """Do everything that waits for them."""
        async with self._one_at_a_time:
            while self.present and (await self._tap_one() or await self.play_for(self._ids)):
                pass

    async def pass_time(self, skip: float = 0) -> None:
        """They come to the queue one by one, so that a visitor sees what waiting is like."""
        await self._world.tick(skip)
        if self.present:
            await self._keep_company()
        await self.act()

    async def open_table(self, guest: MemberActor | None) -> None:
        """Have a regular open a table in a thread. They start the game once somebody has come."""
        world, self.present = self._world, True
        busy = {host.id: len(await self._core.tables.of_user(host.id)) for host in world.regulars}
        host = min(world.regulars, key=lambda regular: busy[regular.id])
        options = {"thread": True} | ({"with": guest} if guest else {})
        await world.command(host, world.channel, "fadao start", options)

    async def play_for(self, users: Collection[int]) -> bool:
        """Play until their games wait for somebody else. This uses no taps, which would take minutes."""
        world, tables, played = self._world, self._core.tables, False
        while due := {t.id for user in users for t in await tables.of_user(user) if _is_due(t, users)}:
            played = True
            async with world.acting():
                for table_id in due:
                    await simulator.as_the_bot(
                        world.env, tables.change(table_id, partial(_played_on, users=users))
                    )
        return played

    async def _tap_one(self) -> bool:
        world = self._world
        in_server = [
            m for channel in world.server_channels for m in world.messages(world.regulars[0], channel)
        ]
        for message in in_server:
            for item in () if message.is_ephemeral else simulator.controls(message):
                control = Control.parse(item["custom_id"])
                for regular in await self._takers(message, control) if control else ():
                    if (key := (regular.id, item["custom_id"])) not in self._tapped:
                        self._tapped.add(key)
                        with suppress(SetupError, BackendError):  # It has just changed.
                            await world.tap(regular, message, item["custom_id"])
                        return True
        return False

    async def _takers(self, message: Message, control: Control) -> list[MemberActor]:
        wanted: Collection[int | None] = ()
        if control.tap in _OPEN_TO_ALL:
            wanted = self._ids
        elif control.tap is Tap.QUEUE_HERE or (
            control.tap is Tap.LEAGUE_VOTE and control.argument[-1] == "1"
        ):
            wanted = message.mention_user_ids
        elif control.tap in (Tap.ACCEPT_INVITATION, Tap.START, *_VOTES):
            with suppress(Refusal):
                wanted = _concerned(await self._core.tables.get(control.table), control)
        return [regular for regular in self._world.regulars if regular.id in wanted]

    async def _keep_company(self) -> None:
        world, activities = self._world, self._core.activities
        if (queue := await activities.find(Queue, world.guild.id)) is None:
            return
        visitor = next((entry for entry in queue.entries if entry.user not in self._ids), None)
        waiting = [entry for entry in queue.entries if entry.user in self._ids]
        if visitor is None and waiting:
            async with world.acting():
                await simulator.as_the_bot(
                    world.env, activities.change(Queue, queue.id, lambda now: now.dropping(waiting))
                )
        elif (
            visitor and visitor.match is None and len(waiting) < (size := visitor.size or TABLE_SIZES[0]) - 1
        ):
            regular = next(each for each in world.regulars if queue.entry_of(each.id, visitor.pace) is None)
            options = {"queue": _QUEUE_CHOICES[size], "pace": visitor.pace.value}
            await world.command(regular, world.channel, "fadao start", options)


def _concerned(table: Table, control: Control) -> Collection[int | None]:
    """They accept, start once they have company, and agree to whatever the table is asked."""
    if control.tap is Tap.ACCEPT_INVITATION:
        return [invitation.user for invitation in table.invited]
    if control.tap is Tap.START:
        return [table.host] if len(table.players) > 1 else []
    return table.players if control.argument.split(".")[1] == "1" else []


def _is_due(table: Table, users: Collection[int]) -> bool:
    return any(map(table.waits_for, users)) and not (table.is_paused or table.awaits_thread)


def _played_on(table: Table, users: Collection[int]) -> Table:
    while _is_due(table, users):
        view = engine.view(table.game, table.game.active)
        table = moves.play(table, decide(Level.NORMAL, view, table.step))
    return table
