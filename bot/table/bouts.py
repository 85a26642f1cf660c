"""This works out how the people at a finished table fared against its rivals."""

from typing import NamedTuple

from bot.table import stakes
from bot.table.model import Table
from bot.table.outcome import final_result
from engine.ai import Rival


class Bout(NamedTuple):
    seat: int
    """The seat that the person began in."""
    rival: Rival
    won: bool


def bouts(table: Table) -> list[Bout]:
    """Pair each person who began the game and made a move with each rival who played it to the end."""
    if table.mode.cooperative:
        return []
    ranking = final_result(table).ranking
    return [
        Bout(at, seat.rival, ranking.index(at) < ranking.index(place) and _played_it_through(table, at))
        for at in stakes.entrants(table)
        for place, seat in enumerate(table.seats)
        if seat.rival is not None
    ]


def counts_on_ladder(table: Table) -> bool:
    """A set of one's own can be made to suit its maker, so only the shipped sets count."""
    return table.standard


def _played_it_through(table: Table, place: int) -> bool:
    """Without this, one could leave a seat to a `master` AI and collect its wins."""
    missed = sum((turn - 1) % len(table.seats) == place for turn in table.history.foreign_turns)
    return missed <= stakes.MOST_STAND_IN_TURNS and not stakes.has_forfeited(table, place)
