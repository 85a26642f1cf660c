"""The siege: one side against the kings, in a channel or in a DM. The table's options hold its difficulty."""

from bot.table.mode import GameMode
from bot.table.model import Mode, Table, Verdict


class Siege(GameMode):
    name = Mode.SIEGE
    shared = True
    gives_tips = False
    for_points = False

    def verdict(self, table: Table, now: float) -> Verdict:
        return Verdict.TOGETHER


class DirectSiege(Siege):
    name = Mode.DIRECT_SIEGE
    shared = False
    lives_in_dm = True
