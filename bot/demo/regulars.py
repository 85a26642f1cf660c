"""Members who join in by themselves, so that one visitor can try what takes a club."""

from collections.abc import Collection
from functools import partial

import engine
from bot.demo import simulator
from bot.demo.world import World
from bot.tables import moves
from bot.tables.model import Status, Table
from engine.ai import Level, decide


class Regulars:
    def __init__(self, world: World) -> None:
        self._world = world

    async def act(self) -> None:
        """Do everything that waits for them."""
        await self.play_for([regular.id for regular in self._world.regulars])

    async def play_for(self, users: Collection[int]) -> None:
        """Until their games wait for somebody else. With no taps, or a league's round would take minutes."""
        world, tables = self._world, self._world.bot.app.tables
        while due := {t.id for user in users for t in await tables.of_user(user) if _is_due(t, users)}:
            async with world.acting():
                for table_id in due:
                    await simulator.as_the_bot(
                        world.env, tables.change(table_id, partial(_played_on, users=users))
                    )


def _is_due(table: Table, users: Collection[int]) -> bool:
    return table.status is Status.PLAYING and table.active_seat.player in users


def _played_on(table: Table, users: Collection[int]) -> Table:
    while _is_due(table, users):
        view = engine.view(table.game, table.game.active)
        table = moves.play(table, decide(Level.NORMAL, view, table.step))
    return table
