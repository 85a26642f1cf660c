"""Decide what the rivals at a table say, and when. One speaks at a time, so that a panel stays short."""

from bot.table.bouts import Bout, bouts, counts_on_ladder
from bot.table.model import Scene, Table
from bot.table.outcome import final_result
from bot.ui.picture.terms import PosterRival
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.parts import safe_names
from bot.ui.screens.screen import Button, Style
from bot.ui.text import Words
from bot.ui.text.emblems import portrait
from bot.ui.text.log import LoggedTurn
from bot.ui.text.markup import lines
from bot.ui.text.rivals import Cue, marked_name, rival_name, saying, speech
from engine import EventKind
from engine.ai import Rival


def greeting(words: Words, scene: Scene) -> str:
    """The strongest rival greets each person during their first turn."""
    table = scene.table
    if scene.view.round > 1 or (rival := _strongest(table)) is None:
        return ""
    return speech(words, rival, Cue.ALLIANCE if table.mode.cooperative else Cue.GREETING)


def on_kings_fall(words: Words, scene: Scene, turn: LoggedTurn) -> str:
    """A rival who took a king in this turn says so. If another did, the strongest rival remarks on it."""
    table, kings = scene.table, scene.view.cards.kings
    fallen = [
        kings.index(event.card)
        for event in turn.events
        if event.kind is EventKind.EXORCISED and event.card is not None and event.card in kings
    ]
    taker = table.seats[turn.seat].rival
    if not fallen or (rival := taker or _strongest(table)) is None:
        return ""
    is_later = 2 * fallen[-1] >= len(kings)
    # In a siege, every king that falls is the rival's own success.
    if taker or table.mode.cooperative:
        return speech(words, rival, Cue.TOOK_LATER_KING if is_later else Cue.TOOK_KING)
    return speech(words, rival, Cue.SAW_LATER_KING if is_later else Cue.SAW_KING)


def last_word(words: Words, table: Table, seat: int | None) -> str:
    """Name whoever beat a rival, and let the rival speak. `seat` is the reader's, if they read alone."""
    if (bout := _main_bout(table, seat)) is None:
        return ""
    if not bout.won:
        return speech(words, bout.rival, Cue.WON) if _finished_behind(table, bout) else ""
    beaten = words(
        "rival-beaten",
        own=int(bout.seat == seat),
        name=safe_names(words, table)[bout.seat],
        rival=rival_name(words, bout.rival),
    )
    if not counts_on_ladder(table):
        climbed = words("rival-off-ladder")
    elif bout.rival.above is None:
        climbed = words("rival-summit")
    else:
        climbed = words("rival-rung", rung=bout.rival.rung, rungs=len(Rival))
    return lines(speech(words, bout.rival, Cue.LOST), f"{beaten} {climbed}")


def poster_rival(words: Words, table: Table, seat: int | None) -> PosterRival | None:
    if (bout := _main_bout(table, seat)) is None or not (bout.won or _finished_behind(table, bout)):
        return None
    said = saying(words, bout.rival, Cue.LOST if bout.won else Cue.WON)
    return PosterRival(bout.rival, marked_name(words, bout.rival), said, bout.won)


def next_bout_buttons(words: Words, table: Table, seat: int | None) -> list[Button]:
    """Offer the next rung after a win, and another try where the table has no Rematch."""
    if (bout := _main_bout(table, seat)) is None:
        return []
    if bout.won and (above := bout.rival.above):
        return [challenge_button(words("button-next-rival", name=rival_name(words, above)), above)]
    return [] if table.has_rematch else [challenge_button(words("button-rematch"), bout.rival)]


def challenge_button(label: str, rival: Rival) -> Button:
    return Button(label, Control(Tap.CHALLENGE, argument=rival), Style.SUCCESS, portrait(rival))


def _strongest(table: Table) -> Rival | None:
    return max((seat.rival for seat in table.seats if seat.rival), key=lambda each: each.rung, default=None)


def _main_bout(table: Table, seat: int | None) -> Bout | None:
    """Choose the win over the strongest rival. Without a win, choose the rival who finished highest."""
    own = [bout for bout in bouts(table) if seat in (None, bout.seat)]
    if wins := [bout for bout in own if bout.won]:
        return max(wins, key=lambda bout: (bout.rival.rung, -final_result(table).ranking.index(bout.seat)))
    return min(own, key=lambda bout: _place_of(table, bout.rival), default=None)


def _finished_behind(table: Table, bout: Bout) -> bool:
    """A seat can finish ahead without a win for its owner, if an AI played it for them."""
    return final_result(table).ranking.index(bout.seat) > _place_of(table, bout.rival)


def _place_of(table: Table, rival: Rival) -> int:
    return [table.seats[at].rival for at in final_result(table).ranking].index(rival)
