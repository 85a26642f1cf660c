"""The daily deal's table, and the result to share. Neither shows a card."""

from datetime import date

import engine
from bot.modes.daily import end_of
from bot.storage.daily import Entry, Standings
from bot.tables.model import Table, Verdict
from bot.ui.screens import parts
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import GOLD, Button, Embed, Screen, Style
from bot.ui.screens.standings import listed_name, rank_mark
from bot.ui.text import Words, symbols
from engine.cards import Kind
from engine.rules.scoring import solo_rank

_ROWS_SHOWN = 15


def daily_notice(words: Words, day: date) -> str:
    return words("daily-notice", midnight=f"<t:{end_of(day)}:t>")


def earlier_try_screen(words: Words, table: Table) -> Screen:
    row = [
        Button(words("button-daily-resume"), Control(Tap.HAND, table.id), Style.PRIMARY),
        Button(words("button-daily-anew"), Control(Tap.DAILY_ANEW, table.id), Style.DANGER),
    ]
    return Screen(words("daily-earlier-try", day=str(table.day)), rows=[row])


def standings_button(words: Words, day: date) -> Button:
    return Button(words("button-daily-table"), Control(Tap.DAILY_TABLE, argument=day.isoformat()))


def standings_screen(words: Words, standings: Standings, user: int) -> Screen:
    def line(rank: int, entry: Entry) -> str:
        name = listed_name(words, entry.name, own=entry.user == user)
        figures = {"kings": entry.kings, "turns": entry.turns, "score": entry.score}
        return words("daily-line", rank=rank_mark(rank), name=name, **figures)

    shown, below = standings.ranked[:_ROWS_SHOWN], standings.ranked[_ROWS_SHOWN:]
    embed = Embed(
        title=words("daily-title", day=str(standings.day)),
        text="\n".join(line(*row) for row in shown) or words("daily-table-empty"),
        fields=[(words("own-place"), line(rank, entry)) for rank, entry in below if entry.user == user],
        footer=words("daily-table-footer", finished=len(standings.ranked), others=standings.unfinished),
        colour=GOLD,
    )
    return Screen(embed=embed, rows=[go_to(words, Tap.DAILY, Tap.HOME)])


def share_screen(words: Words, table: Table) -> Screen:
    """Plain text that can be copied anywhere. Its button leads a reader to their own try, not to this one."""
    result = engine.result(table.game)
    assert result is not None
    assert table.outcome is not None
    kings = result.scores[0].kings_exorcised
    text = words(
        "daily-share",
        day=str(table.day),
        name=parts.safe_names(words, table)[0],
        rank=words(f"rank-{solo_rank(table.game)}"),
        crowns=symbols.KINDS[Kind.KING] * kings + "⬛" * (len(table.cards.kings) - kings),
        turns=result.turns,
        score=result.scores[0].total,
    )
    late = table.outcome.verdict is Verdict.LATE
    return Screen(f"{text}\n{words('verdict-late')}" if late else text, rows=[go_to(words, Tap.DAILY)])
