"""The game as printed, in a channel."""

from bot.modes.base import GameMode
from bot.tables.model import Mode, Table, Verdict
from bot.tables.outcome import rating_verdict


class ChannelGame(GameMode):
    name = Mode.CHANNEL
    shared = True

    def allows_hints(self, table: Table) -> bool:
        people = {seat.starter or seat.user for seat in table.seats} - {None}
        return table.options.hints or len(people) <= 1

    def verdict(self, table: Table, now: float) -> Verdict:
        return rating_verdict(table, people=sum(seat.starter is not None for seat in table.seats))
