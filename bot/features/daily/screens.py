"""These are the daily deal's notice, its result and its table."""

from collections.abc import Sequence
from datetime import date

from bot.features.daily.habit import end_of
from bot.features.daily.store import DailyEntry, Standings
from bot.table.model import Table, Verdict
from bot.ui.screens.challenge import challenge_result_screen
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.paging import listed_name, rank_mark
from bot.ui.screens.screen import GOLD, Button, Embed, Screen, Style
from bot.ui.text import Words, goals, symbols
from bot.ui.text.markup import lines, subtext
from engine.cards import CardSet
from engine.cards.challenge import Aim, Challenge
from engine.mechanics.goals import is_won

_ROWS_SHOWN = 15


def daily_notice(words: Words, table: Table, day: date | None) -> str:
    """Return the notice that stands on the panel until the first move, and explains what may be new.

    `day` is the one on which the try can be ranked, and is None for a past deal.
    """
    if not table.is_open or table.play is None or table.play.actions:
        return ""
    challenge = table.cards.challenge
    if day is None:
        terms = words("past-deal-unranked")
    else:
        terms = words("daily-puzzle-notice" if challenge else "daily-notice", midnight=f"<t:{end_of(day)}:t>")
    if challenge is None:
        return terms
    return lines(
        subtext(words("primer-banish")) if challenge.goal.aim is Aim.BANISH else "",
        subtext(words("primer-schools")) if table.cards.tags else "",
        subtext(terms),
    )


def puzzle_result_screen(
    words: Words, table: Table, day: date, streak: int, what_next: Sequence[Button]
) -> Screen:
    ranked = table.outcome is not None and table.outcome.verdict is Verdict.RANKED
    told = lines(
        " · ".join(filter(None, (against_par(words, table), streak_text(words, table, streak)))),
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
        return entry_line(words, challenge, rank, entry, user)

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
    return Screen(embed=embed, rows=[go_to(words, Tap.DAILY, Tap.PAST_DEALS, Tap.HOME)])


def entry_line(words: Words, challenge: Challenge | None, rank: int, entry: DailyEntry, user: int = 0) -> str:
    """Write one row of a server's table. The row of `user` stands out."""
    name = listed_name(words, entry.name, own=entry.user == user)
    if challenge is None:
        figures = {"kings": entry.progress, "turns": entry.turns, "score": entry.score}
        return words("daily-line", rank=rank_mark(rank), name=name, **figures)
    how = how_far(words, challenge, entry.progress, entry.turns)
    return f"{rank_mark(rank)} {name} · {how} · {symbols.POINTS}{entry.score}"


def goal_of(words: Words, cards: CardSet) -> str:
    """Deals had no goal at first, and such a deal is played for its kings."""
    challenge = cards.challenge
    return goals.goal_text(words, cards, challenge.goal) if challenge else words("daily-goal-kings")


def how_far(words: Words, challenge: Challenge, made: int, turns: int, mark: str = goals.GOAL) -> str:
    if made < challenge.goal.count:
        return words("daily-short", made=made, count=challenge.goal.count)
    return f"{mark} {words('challenge-turns', turns=turns)}".lstrip()


def against_par(words: Words, table: Table) -> str:
    challenge = table.cards.challenge
    assert challenge is not None
    if not is_won(table.game):
        return words("challenge-par", par=challenge.par)
    over = table.game.turn - challenge.par
    return words("daily-over-par" if over > 0 else "daily-under-par", turns=abs(over))


def streak_text(words: Words, table: Table, streak: int) -> str:
    counts = table.outcome is not None and table.outcome.verdict is Verdict.RANKED and is_won(table.game)
    return words("daily-streak", days=streak + 1) if counts else ""
