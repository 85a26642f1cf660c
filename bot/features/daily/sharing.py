"""A try is shared as a row of squares, one for each turn. It shows no card of the deal."""

from datetime import date
from enum import Enum

from bot.features.daily.screens import against_par, how_far, streak_text
from bot.table.model import Table, Verdict
from bot.table.outcome import progress_made, script_of
from bot.ui.screens import parts
from bot.ui.screens.controls import Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import Screen
from bot.ui.text import Words, goals, symbols
from bot.ui.text.markup import lines
from engine.actions import BUY, EXORCISE, HERO
from engine.cards import Kind
from engine.cards.challenge import Challenge
from engine.mechanics.goals import is_won, progress
from engine.records import PlayedTurn, played_turns
from engine.rules.scoring import score, solo_rank


class Square(Enum):
    NEARER = "🟩"
    BUILDING = "🟨"
    IDLE = "⬛"
    SPARED = "🌟"
    NEARER_LATE = "🟧"
    LATE = "🟥"


def share_screen(words: Words, table: Table, day: date, streak: int) -> Screen:
    """The text can be copied anywhere. Its button leads a reader to their own try, not to this one."""
    assert table.outcome is not None
    challenge = table.cards.challenge
    text = _puzzle(words, table, challenge, day, streak) if challenge else _solo_game(words, table, day)
    late = words("verdict-late") if table.outcome.verdict is Verdict.LATE else ""
    return Screen(lines(text, late), rows=[go_to(words, Tap.DAILY)])


def story(table: Table, challenge: Challenge) -> list[Square]:
    """Return a square for each turn that was played, and one for each by which the try beat par."""
    assert table.outcome is not None
    if table.outcome.summary is None:
        return []  # Its moves no longer replay.
    goal, squares = challenge.goal, []
    # Nearly every turn brings some points, so a step is the share of the goal that a turn at par must make.
    stride = max(1, goal.count // max(1, challenge.par))
    turns = played_turns(script_of(table))
    best = progress(turns[0].start, goal)
    for turn in turns:
        made = max(best, *(progress(step.after, goal) for step in turn.steps))
        squares.append(_square(turn, challenge.par, nearer=made - best >= stride or made == goal.count))
        best = made
    return squares + [Square.SPARED] * (challenge.par - table.game.turn) * is_won(table.game)


def _square(turn: PlayedTurn, par: int, *, nearer: bool) -> Square:
    if turn.start.turn > par:
        return Square.NEARER_LATE if nearer else Square.LATE
    if nearer:
        return Square.NEARER
    moved = any(step.action.verb in (BUY, EXORCISE, HERO) for step in turn.steps)
    return Square.BUILDING if moved else Square.IDLE


def _puzzle(words: Words, table: Table, challenge: Challenge, day: date, streak: int) -> str:
    """The turns past par make a second row, so that a worse try is longer as well as redder."""
    squares = story(table, challenge)
    rows = squares[: challenge.par], squares[challenge.par :]
    meanings = {
        Square.NEARER: words("daily-square-nearer"),
        Square.BUILDING: words("daily-square-building"),
        Square.IDLE: words("daily-square-idle"),
        Square.SPARED: words("daily-square-spared"),
        Square.NEARER_LATE: words("daily-square-nearer-late"),
        Square.LATE: words("daily-square-late"),
    }
    how = how_far(words, challenge, progress_made(table, challenge.goal), table.game.turn, mark="")
    text = words(
        "daily-puzzle-share",
        day=str(day),
        goal=f"{goals.GOAL} {goals.goal_text(words, table.cards, challenge.goal)}",
        twist=goals.twist_text(words, table.cards, in_full=False),
        medal=_medal(table, challenge),
        name=parts.safe_names(words, table)[0],
        result=f"{how} · {against_par(words, table)}",
        squares=lines(*("".join(square.value for square in row) for row in rows)),
        streak=streak_text(words, table, streak),
        legend=" · ".join(
            f"{each.value}\N{NO-BREAK SPACE}{meanings[each]}" for each in Square if each in squares
        ),
    )
    return lines(*text.splitlines())


def _medal(table: Table, challenge: Challenge) -> str:
    if not is_won(table.game):
        return "👻"
    over = table.game.turn - challenge.par
    return "🏆" if over < 0 else "🎯" if over == 0 else "✅"


def _solo_game(words: Words, table: Table, day: date) -> str:
    """Deals had no goal at first, and such a deal is told by its kings and points."""
    points = score(table.game, 0)
    kings = points.kings_exorcised
    return words(
        "daily-share",
        day=str(day),
        name=parts.safe_names(words, table)[0],
        rank=words(f"rank-{solo_rank(table.game)}"),
        crowns=symbols.KINDS[Kind.KING] * kings + "⬛" * (len(table.cards.kings) - kings),
        turns=table.game.turn,
        score=points.total,
    )
