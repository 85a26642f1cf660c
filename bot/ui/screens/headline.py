"""A result begins with these words, which say who won, why, and in what order the others came."""

from bot.table import rulings, stakes
from bot.table.model import RulingKind, Table
from bot.table.outcome import final_result, won_by_forfeit
from bot.ui.screens import parts
from bot.ui.screens.rulings import forfeit_line, maker_of
from bot.ui.text import Words, symbols
from bot.ui.text.markup import lines
from engine.rules.scoring import solo_rank
from engine.state import Ending

_MEDALS = ("🥇", "🥈", "🥉", "`4`", "`5`")
_FORFEITED = "🏳️"


def headline(words: Words, table: Table) -> str:
    result, names = final_result(table), parts.safe_names(words, table)
    if len(table.seats) == 1:
        rank, kings = words(f"rank-{solo_rank(table.game)}"), result.scores[0].kings_exorcised
        return words("result-solo", name=names[0], rank=rank, kings=kings, turns=result.turns)
    if result.winner in stakes.placed_last(table):
        return words("result-nobody")
    return words(
        "result-forfeit-winner" if won_by_forfeit(table) else "result-winner", name=names[result.winner]
    )


def reasons(words: Words, table: Table) -> str:
    """Say what decided the game, and then what ended it."""
    forfeits = [forfeit_line(words, table, at) for at in stakes.placed_last(table)]
    if won_by_forfeit(table):
        ended, deadline = _what_ended_it(words, table), rulings.ended_at_deadline(table)
        return lines(ended, *forfeits) if deadline else lines(*forfeits, ended)
    return lines(_margin(words, table), _what_ended_it(words, table), *forfeits)


def standings(words: Words, table: Table) -> list[str]:
    """Give a line for each seat, in the final order. Nobody gets a medal alone or in a team."""
    names, result, last = parts.safe_names(words, table), final_result(table), stakes.placed_last(table)
    if table.mode.cooperative:
        return [f"**{names[seat]}** {result.scores[seat].total}" for seat in result.ranking]
    marks = [_FORFEITED if seat in last else _MEDALS[at] for at, seat in enumerate(result.ranking)]
    if len(table.seats) == 1:
        marks = [""]
    return [
        f"{mark} **{names[seat]}** {symbols.POINTS}{result.scores[seat].total}".strip()
        for mark, seat in zip(marks, result.ranking, strict=True)
    ]


def _margin(words: Words, table: Table) -> str:
    if len(table.seats) == 1:
        return ""
    result = final_result(table)
    first, second = (result.scores[seat].total for seat in result.ranking[:2])
    if first == second:
        return words("result-tie-break", name=parts.safe_names(words, table)[result.winner])
    return words("result-margin", points=first, lead=first - second)


def _what_ended_it(words: Words, table: Table) -> str:
    ending = final_result(table).ending
    if (closing := table.ruling(RulingKind.ROUND_CLOSED)) is not None:
        return words(
            "result-round-closed", by=maker_of(words, closing), by_ai=int(ending is not Ending.FORFEIT)
        )
    if rulings.ended_at_deadline(table):
        return words("result-deadline", by_ai=int(ending is not Ending.FORFEIT))
    return "" if ending is Ending.FORFEIT and stakes.placed_last(table) else words(f"ending-{ending}")
