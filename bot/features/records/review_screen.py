"""A review: its progress, then the turns where `hard` would have played otherwise."""

from bot.features.records.review import BetterMove, Review
from bot.table.model import Table
from bot.ui.screens import parts
from bot.ui.screens.controls import Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.payment import action_text
from bot.ui.screens.screen import JADE, Button, Embed, Screen
from bot.ui.text import Words
from bot.ui.text import cards as card_text
from bot.ui.text.markup import plain

PROGRESS_STEPS = 5


def progress_screen(words: Words, steps_done: int) -> Screen:
    bar = "▰▰" * steps_done + "▱▱" * (PROGRESS_STEPS - steps_done)
    return Screen(words("review-progress", bar=bar, percent=100 * steps_done // PROGRESS_STEPS))


def review_screen(words: Words, table: Table, review: Review) -> Screen:
    embed = Embed(
        title=words("review-title"),
        text=words("review-found" if review.findings else "review-nothing", decisions=review.decisions),
        fields=[_finding(words, finding) for finding in review.findings],
        footer=words("review-footer"),
        colour=JADE,
    )
    buttons = [
        Button(words("button-see-turn", turn=turn), parts.control(table, Tap.REPLAY_AT, turn))
        for turn in (finding.view.turn for finding in review.findings)
    ]
    return Screen(embed=embed, rows=[buttons, go_to(words, Tap.PLAY, Tap.HOME)])


def _finding(words: Words, finding: BetterMove) -> tuple[str, str]:
    view = finding.view
    heading = words("review-turn", turn=view.turn, points=max(1, round(finding.gain)))
    return heading, words(
        "review-finding",
        hand=card_text.in_words(words, view.cards, view.hand),
        played=plain(action_text(words, view, finding.played)),
        first=int(finding.only_sooner),
        better=plain(action_text(words, view, finding.better)),
    )
