"""The daily deal and the campaign share this screen for the result of a challenge."""

from collections.abc import Sequence

from bot.table.model import Table
from bot.table.outcome import progress_made
from bot.ui.screens.poster import with_poster
from bot.ui.screens.result import looking_back
from bot.ui.screens.screen import Button, Embed, Screen
from bot.ui.text import Words, goals, symbols
from bot.ui.text.markup import lines, paragraphs
from engine.mechanics.goals import stars
from engine.rules.scoring import score


def challenge_result_screen(words: Words, table: Table, told: str, what_next: Sequence[Button]) -> Screen:
    view, challenge = table.seen_from(0).view, table.cards.challenge
    assert challenge is not None
    earned = stars(view)
    marks = list(map(goals.star, earned)) if challenge.stars else [goals.GOAL]
    asked = [
        goals.goal_text(words, table.cards, challenge.goal, progress_made(table, challenge.goal)),
        *(goals.with_progress(words, view, goal) for goal in challenge.stars),
    ]
    standing = lines(
        *(f"{mark} {text}" for mark, text in zip(marks, asked, strict=True)),
        f"{words('challenge-turns', turns=view.turn)} · {symbols.POINTS}{score(view, 0).total}",
    )
    title = words("challenge-won" if earned[0] else "challenge-lost")
    cause = "" if earned[0] else words(f"ending-{view.ending}")
    embed = Embed(title, paragraphs(lines(cause, standing), told))
    return with_poster(words, table, Screen(embed=embed, rows=[what_next, looking_back(words, table)]))
