"""These functions work out the outcome of a finished game."""

from datetime import UTC, date, datetime

import engine
from bot.table import stakes
from bot.table.model import Table
from engine import IllegalAction, Result
from engine.cards.challenge import Aim, Goal
from engine.mechanics.goals import progress
from engine.records import Script, Summary, played_turns, summarise
from engine.rules.scoring import result_by_forfeit


def day_at(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()


def day_ended(table: Table) -> date:
    assert table.outcome is not None
    return day_at(table.outcome.at)


def script_of(table: Table) -> Script:
    assert table.play is not None
    game, bonus, actions = table.game, table.options.seat_bonus, table.play.actions
    return Script(table.cards, len(table.seats), game.seed, bonus, actions, game.variants, _forfeits(table))


def result_of(table: Table) -> Result:
    """Return the result of a finished table, whose game may have ended by forfeit."""
    return engine.result(table.game) or result_by_forfeit(table.game, _forfeits(table))


def final_result(table: Table) -> Result:
    """Rank the seats as the players are told: whoever forfeited is last, even if the game was played out."""
    result, last = result_of(table), stakes.placed_last(table)
    return result._replace(ranking=(*(at for at in result.ranking if at not in last), *reversed(last)))


def won_by_forfeit(table: Table) -> bool:
    """Say whether every rival of the winner has forfeited, or one who had as many points."""
    result, last = final_result(table), stakes.placed_last(table)
    if not last:
        return False
    no_rival_left = len(last) >= len(table.seats) - 1
    return no_rival_left or any(result.scores[at].total >= result.scores[result.winner].total for at in last)


def _forfeits(table: Table) -> tuple[int, ...]:
    return () if table.game.ending is not None else stakes.placed_last(table)


def progress_made(table: Table, goal: Goal) -> int:
    """Measure a finished challenge. A sweep is gone when its turn ends, so the best one counts."""
    earlier = [step.after for step in script_of(table).steps()] if goal.aim is Aim.SWEEP else []
    return max(progress(game, goal) for game in (*earlier, table.game))


def summary_of(table: Table) -> Summary | None:
    try:
        turns = played_turns(script_of(table))
    except IllegalAction:
        return None
    return summarise(turns) if turns and turns[-1].end == table.game else None
