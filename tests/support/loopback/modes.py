"""The kill run and the crowd mix in these ways of playing, and count how much was played of each."""

from collections import Counter

from bot.table.outcome import script_of
from engine import EventKind
from engine.cards import shipped_as
from engine.cards.files import FESTIVAL

ON_FESTIVAL_CARDS = {"cards": FESTIVAL}
AS_A_SIEGE = {"mode": "siege"}
KINDS = ("channel", FESTIVAL, "siege", "direct", "daily", "campaign")


def moves_by_kind(tables):
    moves = Counter(dict.fromkeys(KINDS, 0))
    for table in (table for table in tables if table.play):
        kind = {"printed": "direct" if table.place.is_dm else "channel"}.get(table.mode.name, table.mode.name)
        festival = kind == "channel" and shipped_as(table.cards) == FESTIVAL
        moves[FESTIVAL if festival else kind] += len(table.play.actions)
    return moves


def cards_passed_by_people(tables):
    return sum(
        len(step.action.picks)
        for table in tables
        if table.play and table.mode.cooperative
        for step in script_of(table).steps()
        if table.seats[step.before.active].starter
        and any(event.kind is EventKind.PASSED for event in step.events)
    )
