"""These screens show the end of a game. Nothing is secret any more, so they take the whole table.

Only a daily deal still has something to give away, so its result names no card.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.table import rating, stakes
from bot.table.model import Status, Table, Verdict
from bot.table.outcome import day_ended, final_result, won_by_forfeit
from bot.ui.screens import banter, happenings, parts, progress
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.discoveries import with_discoveries
from bot.ui.screens.headline import headline, reasons, standings
from bot.ui.screens.leaving import closing_words
from bot.ui.screens.mode import Viewer, screens_of
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.poster import poster_fields, poster_of, with_poster
from bot.ui.screens.rulings import owner_name
from bot.ui.screens.screen import GOLD, Button, Embed, Screen, Style, note
from bot.ui.text import Words, symbols
from bot.ui.text.markup import lines

IN_FULL = "result"
"""This subject of Look tells the result in full."""


def ending_screen(words: Words, table: Table, viewer: Viewer) -> Screen:
    """Show a table that has closed, in its mode's way if it has one."""
    screen = screens_of(table).ending(words, table, viewer) or _usual_ending(words, table, viewer)
    return with_discoveries(words, table, screen, viewer.seat)


def _usual_ending(words: Words, table: Table, viewer: Viewer) -> Screen:
    what_next = go_to(words, Tap.PLAY, Tap.HOME)
    if table.status is not Status.FINISHED:
        return Screen(closing_words(words, table), rows=[what_next])
    if table.has_rematch:
        rematch = Button(words("button-rematch"), parts.control(table, Tap.REMATCH), Style.SUCCESS)
        what_next = [rematch, *go_to(words, Tap.RECORDS, Tap.HOME)]
    if next_bout := banter.next_bout_buttons(words, table, viewer.seat):
        # The way up the ladder leads, so it alone is bright.
        others = [replace(button, style=Style.PLAIN) for button in what_next if table.has_rematch]
        what_next = [*next_bout, *(others or go_to(words, Tap.RIVALS))]
    return result_screen(words, table, what_next, viewer.seat)


def game_label(words: Words, table: Table) -> str:
    """Name a finished game in a list of games. The winner comes first."""
    if own := screens_of(table).label(words, table):
        return own
    result, names = final_result(table), parts.seat_names(words, table)
    scores = (f"{names[seat]} {symbols.POINTS}{result.scores[seat].total}" for seat in result.ranking)
    return f"{day_ended(table)} · {words('list-separator').join(scores)}"


def result_screen(words: Words, table: Table, what_next: Sequence[Button], seat: int | None) -> Screen:
    """Build the result. `seat` is the reader's, if nobody else sees the screen."""
    summary = table.outcome.summary if table.outcome else None
    story = progress.chart_in_words(words, table, summary) if summary and not won_by_forfeit(table) else ""
    text = lines(reasons(words, table), story)
    screen = Screen(
        embed=Embed(headline(words, table), text),
        rows=[what_next, looking_back(words, table)],
        note=note(
            own_result(words, table, seat), banter.last_word(words, table, seat), _verdict(words, table)
        ),
    )
    return with_poster(words, table, screen, seat, caption=lines(*standings(words, table)))


def result_pointer_screen(words: Words, table: Table, seat: int | None) -> Screen:
    """A panel in the game's own channel ends with this, because the result is posted there for everyone."""
    text = lines(own_result(words, table, seat), words("result-in-channel"))
    return Screen(text, rows=[[details_button(words, table), *go_to(words, Tap.HOME)]])


def looking_back(words: Words, table: Table) -> list[Button]:
    """Offer only what can be opened now: a deal that others have yet to play has no replay."""
    mode, outcome = table.mode, table.outcome
    buttons = [details_button(words, table)]
    if outcome is None or outcome.summary is None or outcome.at < (mode.sealed_until() or 0):
        return buttons
    buttons.append(Button(words("button-replay"), Control(Tap.REPLAY_AT, table.id, argument="1")))
    if mode.has_review(table):
        buttons.append(Button(words("button-review"), Control(Tap.REVIEW, table.id)))
    return buttons


def details_button(words: Words, table: Table) -> Button:
    return Button(words("button-details"), Control(Tap.LOOK, table.id, argument=IN_FULL))


def own_result(words: Words, table: Table, seat: int | None) -> str:
    """Tell a player how they came out, in a game that ranks its seats."""
    if seat is None or len(table.seats) == 1 or table.mode.cooperative:
        return ""
    if seat in stakes.placed_last(table):
        return words("result-own-forfeit")
    place = final_result(table).ranking.index(seat) + 1
    return (
        words("result-own-win")
        if place == 1
        else words("result-own-place", place=place, seats=len(table.seats))
    )


def full_result_screen(words: Words, table: Table) -> Screen:
    """Show the chart of the scores, with everything that the poster and the chart tell in words."""
    scene, poster = table.seen_from(None), poster_of(words, table)
    summary = table.outcome.summary if table.outcome else None
    has_winner = table.cards.challenge is None and not table.mode.cooperative
    embed = Embed(
        title=headline(words, table) if has_winner else poster.headline,
        text=lines(
            reasons(words, table) if has_winner else poster.detail,
            progress.chart_in_words(words, table, summary) if summary and has_winner else "",
        ),
        fields=[
            (
                words("board-before"),
                "" if table.mode.sealed_until() else happenings.recent_turns(words, scene),
            ),
            *poster_fields(words, table, poster._replace(best_turn=None)),
            (words("best-turns"), progress.best_turns(words, table, summary) if summary else ""),
        ],
        footer=words("result-footer", rounds=scene.view.round),
        colour=GOLD,
    )
    # In a private game these details may take the place of the result, so they lead back to it.
    back = [] if table.place.is_shared else [Button(words("button-back"), Control(Tap.HAND, table.id))]
    screen = Screen(
        embed=embed, rows=[[*back, parts.look_button(words, table), *go_to(words, Tap.PLAY, Tap.HOME)]]
    )
    return replace(screen, picture=progress.chart_picture(words, table, summary)) if summary else screen


def _verdict(words: Words, table: Table) -> str:
    """Say whether the game was rated. Someone who played only AI expects no rating, and is not told."""
    if table.outcome is None or table.outcome.verdict is Verdict.FEW_PEOPLE:
        return ""
    verdict = words(f"verdict-{table.outcome.verdict}")
    if table.outcome.verdict is not Verdict.RATED:
        return verdict
    first = next(iter(rating.places(table)))
    if first == final_result(table).winner:
        return verdict
    return lines(verdict, words("result-rating-winner", name=owner_name(words, table, first)))
