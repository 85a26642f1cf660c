"""What is settled once, by the move that finishes a game."""

from datetime import UTC, date, datetime

from bot.tables.model import Table, Verdict
from engine import IllegalAction
from engine.records import Script, Summary, played_turns, summarise


def day_at(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()


def script_of(table: Table) -> Script:
    assert table.play is not None
    return Script(
        table.cards, len(table.seats), table.game.seed, table.options.seat_bonus, table.play.actions
    )


def rating_verdict(table: Table, people: int) -> Verdict:
    """Whether a game that so many people begin on these terms is rated."""
    if people < 2:
        return Verdict.FEW_PEOPLE
    if table.options.hints:
        return Verdict.HINTS
    if table.options.chosen_order:
        return Verdict.CHOSEN_ORDER  # The first seat is favoured.
    return Verdict.RATED if table.standard else Verdict.OTHER_CARDS


def summary_of(table: Table) -> Summary | None:
    try:
        turns = played_turns(script_of(table))
    except IllegalAction:
        return None
    return summarise(turns) if turns and turns[-1].end == table.game else None
