"""The ways of playing that the kill run and the crowd mix in, and how much was played of each."""

from collections import Counter

from bot.table.model import Mode
from bot.table.outcome import script_of
from engine import EventKind
from engine.cards import shipped_as
from engine.cards.files import FESTIVAL

ON_FESTIVAL_CARDS = {"cards": FESTIVAL}
AS_A_SIEGE = {"mode": "siege"}
KINDS = (Mode.CHANNEL, FESTIVAL, Mode.SIEGE, Mode.DIRECT, Mode.DAILY, Mode.CAMPAIGN)


def moves_by_kind(tables):
    moves = Counter(dict.fromkeys(KINDS, 0))
    for table in (table for table in tables if table.play):
        festival = table.mode is Mode.CHANNEL and shipped_as(table.cards) == FESTIVAL
        moves[FESTIVAL if festival else table.mode] += len(table.play.actions)
    return moves


def cards_passed_by_people(tables):
    return sum(
        len(step.action.picks)
        for table in tables
        if table.play and table.options.together
        for step in script_of(table).steps()
        if table.seats[step.before.active].starter
        and any(event.kind is EventKind.PASSED for event in step.events)
    )
