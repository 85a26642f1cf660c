"""The game as printed, in a channel."""

from bot.table import stakes
from bot.table.mode import GameMode
from bot.table.model import Mode, Table, Verdict


class ChannelGame(GameMode):
    name = Mode.CHANNEL
    shared = True

    def allows_hints(self, table: Table) -> bool:
        people = {seat.starter or seat.user for seat in table.seats} - {None}
        return table.options.hints or len(people) + sum(seat.starter_erased for seat in table.seats) <= 1

    def verdict(self, table: Table, now: float) -> Verdict:
        return stakes.verdict(table)
