"""The end of a game. Nothing is secret any more, so these screens take the whole table.

Only a daily deal still has something to give away, so its result names no card.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.modes import mode_of
from bot.tables import rating, stakes
from bot.tables.model import Table, Verdict
from bot.tables.outcome import final_result
from bot.ui.screens import happenings, parts, progress
from bot.ui.screens.controls import Tap
from bot.ui.screens.headline import headline, reasons
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.poster import poster_fields, poster_of, with_poster
from bot.ui.screens.rulings import owner_name
from bot.ui.screens.screen import GOLD, Button, Embed, Screen, note
from bot.ui.text import Words, symbols
from bot.ui.text.markup import lines, paragraphs

_MEDALS = ("🥇", "🥈", "🥉", "`4`", "`5`")
_FORFEITED = "🏳️"
IN_FULL = "result"
"""The subject of Look that tells the result in full."""


def result_screen(words: Words, table: Table, what_next: Sequence[Button], seat: int | None) -> Screen:
    """`seat` is the reader's, where the screen is theirs alone."""
    text = paragraphs(reasons(words, table), lines(*_standings(words, table)))
    screen = Screen(
        embed=Embed(headline(words, table), text),
        rows=[what_next, looking_back(words, table)],
        note=note(own_result(words, table, seat), _verdict(words, table)),
    )
    return with_poster(words, table, screen, seat)


def looking_back(words: Words, table: Table) -> list[Button]:
    """Offer only what can be opened now: a deal that others have yet to play has no replay."""
    mode, outcome = mode_of(table), table.outcome
    buttons = [details_button(words, table)]
    if outcome is None or outcome.summary is None or outcome.at < (mode.sealed_until(table) or 0):
        return buttons
    buttons.append(Button(words("button-replay"), parts.control(table, Tap.REPLAY_AT, 1)))
    if mode.has_review(table):
        buttons.append(Button(words("button-review"), parts.control(table, Tap.REVIEW)))
    return buttons


def details_button(words: Words, table: Table) -> Button:
    return Button(words("button-details"), parts.control(table, Tap.LOOK, IN_FULL))


def own_result(words: Words, table: Table, seat: int | None) -> str:
    """Tell a player how they came out, in a game that ranks its seats."""
    if seat is None or len(table.seats) == 1 or table.options.together:
        return ""
    if seat in stakes.placed_last(table):
        return words("result-own-forfeit")
    place = final_result(table).ranking.index(seat) + 1
    return words("result-own-place", place=place, seats=len(table.seats))


def full_result_screen(words: Words, table: Table) -> Screen:
    """Show the chart of the scores, with everything that the poster and the chart tell in words."""
    scene, poster = table.seen_from(None), poster_of(words, table)
    summary = table.outcome.summary if table.outcome else None
    has_winner = table.cards.challenge is None and not table.options.together
    embed = Embed(
        title=headline(words, table) if has_winner else poster.headline,
        text=lines(
            reasons(words, table) if has_winner else poster.detail,
            progress.chart_in_words(words, table, summary) if summary and has_winner else "",
        ),
        fields=[
            (
                words("board-before"),
                "" if mode_of(table).sealed_until(table) else happenings.recent_turns(words, scene),
            ),
            *poster_fields(words, poster._replace(best_turn=None)),
            (words("best-turns"), progress.best_turns(words, table, summary) if summary else ""),
        ],
        footer=words("result-footer", rounds=scene.view.round),
        colour=GOLD,
    )
    screen = Screen(embed=embed, rows=[[parts.look_button(words, table), *go_to(words, Tap.PLAY, Tap.HOME)]])
    return replace(screen, picture=progress.chart_picture(words, table, summary)) if summary else screen


def _verdict(words: Words, table: Table) -> str:
    """Someone who played only AI never expected a rating, and is not told that there is none."""
    if table.outcome is None or table.outcome.verdict is Verdict.FEW_PEOPLE:
        return ""
    verdict = words(f"verdict-{table.outcome.verdict}")
    if table.outcome.verdict is not Verdict.RATED:
        return verdict
    first = next(iter(rating.places(table)))
    if first == final_result(table).winner:
        return verdict
    return lines(verdict, words("result-rating-winner", name=owner_name(words, table, first)))


def _standings(words: Words, table: Table) -> list[str]:
    """Someone who played alone has beaten nobody, and gets no medal."""
    names, medals = parts.safe_names(words, table), _MEDALS if len(table.seats) > 1 else ("",)
    result, last = final_result(table), stakes.placed_last(table)
    marks = [_FORFEITED if seat in last else medals[at] for at, seat in enumerate(result.ranking)]
    return [
        f"{mark} **{names[seat]}** {symbols.POINTS}{result.scores[seat].total}".strip()
        for mark, seat in zip(marks, result.ranking, strict=True)
    ]
