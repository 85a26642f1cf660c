"""These screens show the daily deal's result, standings and shared result. The last two show no card."""

from collections.abc import Sequence
from datetime import date

from bot.features.daily.habit import end_of
from bot.features.daily.store import DailyEntry, Standings
from bot.table.model import Table, Verdict
from bot.table.outcome import progress_made
from bot.ui.screens import parts
from bot.ui.screens.challenge import challenge_result_screen
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.paging import listed_name, rank_mark
from bot.ui.screens.screen import GOLD, Button, Embed, Screen, Style
from bot.ui.text import Words, goals, symbols
from bot.ui.text.markup import lines, subtext
from engine.cards import Kind
from engine.cards.challenge import Aim, Challenge
from engine.mechanics.goals import is_won
from engine.rules.scoring import score, solo_rank

_ROWS_SHOWN = 15


def daily_notice(words: Words, table: Table, day: date) -> str:
    """Return the notice that stands on the panel until the first move, and explains what may be new."""
    midnight, challenge = f"<t:{end_of(day)}:t>", table.cards.challenge
    if challenge is None:
        return words("daily-notice", midnight=midnight)
    return lines(
        subtext(words("primer-banish")) if challenge.goal.aim is Aim.BANISH else "",
        subtext(words("primer-schools")) if table.cards.tags else "",
        subtext(words("daily-puzzle-notice", midnight=midnight)),
    )


def puzzle_result_screen(
    words: Words, table: Table, day: date, streak: int, what_next: Sequence[Button]
) -> Screen:
    ranked = table.outcome is not None and table.outcome.verdict is Verdict.RANKED
    told = lines(
        " · ".join(filter(None, (_against_par(words, table), _streak(words, table, streak)))),
        words("daily-ranked" if ranked else "verdict-late"),
        words("daily-next", when=f"<t:{end_of(day)}:R>") if ranked else "",
    )
    return challenge_result_screen(words, table, told, what_next)


def earlier_try_screen(words: Words, table: Table, day: date) -> Screen:
    row = [
        Button(words("button-daily-resume"), Control(Tap.HAND, table.id), Style.PRIMARY),
        Button(words("button-daily-anew"), Control(Tap.DAILY_ANEW, table.id), Style.DANGER),
    ]
    return Screen(words("daily-earlier-try", day=str(day)), rows=[row])


def standings_button(words: Words, day: date) -> Button:
    return Button(words("button-daily-table"), Control(Tap.DAILY_TABLE, argument=day.isoformat()))


def standings_screen(words: Words, standings: Standings, user: int) -> Screen:
    def line(rank: int, entry: DailyEntry) -> str:
        name = listed_name(words, entry.name, own=entry.user == user)
        if challenge is None:
            figures = {"kings": entry.progress, "turns": entry.turns, "score": entry.score}
            return words("daily-line", rank=rank_mark(rank), name=name, **figures)
        how = _how_far(words, challenge, entry.progress, entry.turns)
        return f"{rank_mark(rank)} {name} · {how} · {symbols.POINTS}{entry.score}"

    challenge, counts = (
        standings.challenge,
        {"finished": len(standings.ranked), "others": standings.unfinished},
    )
    shown, below = standings.ranked[:_ROWS_SHOWN], standings.ranked[_ROWS_SHOWN:]
    embed = Embed(
        title=words("daily-title", day=str(standings.day)),
        text="\n".join(line(*row) for row in shown) or words("daily-table-empty"),
        fields=[(words("own-place"), line(rank, entry)) for rank, entry in below if entry.user == user],
        footer=words("daily-puzzle-footer", par=challenge.par, **counts)
        if challenge
        else words("daily-table-footer", **counts)
        if shown
        else "",
        colour=GOLD,
    )
    return Screen(embed=embed, rows=[go_to(words, Tap.DAILY, Tap.HOME)])


def share_screen(words: Words, table: Table, day: date, streak: int) -> Screen:
    """Build a text that can be copied anywhere. Its button leads a reader to their own try."""
    assert table.outcome is not None
    text = (
        _shared_puzzle(words, table, day, streak)
        if table.cards.challenge
        else _shared_solo_game(words, table, day)
    )
    late = words("verdict-late") if table.outcome.verdict is Verdict.LATE else ""
    return Screen(lines(text, late), rows=[go_to(words, Tap.DAILY)])


def _shared_puzzle(words: Words, table: Table, day: date, streak: int) -> str:
    """Its squares count turns, and do not tell in which of them anything was possible."""
    game, challenge = table.game, table.cards.challenge
    assert challenge is not None
    squares = "🟩" * min(game.turn, challenge.par) + "🟨" * (game.turn - challenge.par)
    how = _how_far(words, challenge, progress_made(table, challenge.goal), game.turn)
    text = words(
        "daily-puzzle-share",
        day=str(day),
        name=parts.safe_names(words, table)[0],
        result=f"{how} · {_against_par(words, table)}",
        streak=_streak(words, table, streak),
        squares=(squares if is_won(game) else "⬛" * game.turn).ljust(challenge.turns, "⬜"),
    )
    return lines(*text.splitlines())


def _shared_solo_game(words: Words, table: Table, day: date) -> str:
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


def _how_far(words: Words, challenge: Challenge, made: int, turns: int) -> str:
    if made < challenge.goal.count:
        return words("daily-short", made=made, count=challenge.goal.count)
    return f"{goals.GOAL} {words('challenge-turns', turns=turns)}"


def _against_par(words: Words, table: Table) -> str:
    challenge = table.cards.challenge
    assert challenge is not None
    if not is_won(table.game):
        return words("challenge-par", par=challenge.par)
    over = table.game.turn - challenge.par
    return words("daily-over-par" if over > 0 else "daily-under-par", turns=abs(over))


def _streak(words: Words, table: Table, streak: int) -> str:
    counts = table.outcome is not None and table.outcome.verdict is Verdict.RANKED and is_won(table.game)
    return words("daily-streak", days=streak + 1) if counts else ""
