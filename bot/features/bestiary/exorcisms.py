"""Find the ghosts and kings that a person exorcised themself, in a game that has closed."""

from bot.table.model import Status, Table
from bot.table.outcome import script_of
from bot.ui.text.lore import creature_of
from engine import EventKind, IllegalAction


def trophies(table: Table, seat: int) -> dict[str, int]:
    """Map the id of each creature that the seat won to its card at this table, whoever made the move."""
    if table.play is None:
        return {}
    won = table.game.players[seat].trophies
    return {creature.id: card for card in won if (creature := creature_of(table.cards[card]))}


def played_alone(table: Table, seat: int) -> bool:
    """Say whether it is known, without a replay, that the seat's owner won every one of its trophies."""
    seats = table.game.seat_count
    shared = any((turn - 1) % seats == seat for turn in table.history.foreign_turns)
    return table.status is Status.FINISHED and table.mode.has_result and not shared


def own_exorcisms(table: Table, seat: int) -> dict[str, int]:
    """Return those of the seat's `trophies` that its owner won. This may replay the game.

    A move that was undone is not among the actions. A position that was set up, as in a lesson or a practice
    copy, does not follow from them, and gives nothing.
    """
    won = trophies(table, seat)
    if not won or played_alone(table, seat):
        return won
    own, last = set[int | None](), None
    try:
        for step in script_of(table).steps():
            last = step.after
            if step.before.active == seat and step.before.turn not in table.history.foreign_turns:
                own.update(event.card for event in step.events if event.kind is EventKind.EXORCISED)
    except IllegalAction:
        return {}
    return {creature: card for creature, card in won.items() if card in own} if last == table.game else {}
