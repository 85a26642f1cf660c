"""A player tries a turn again on a private copy of a finished game's position, against the AI."""

from dataclasses import replace
from itertools import dropwhile, islice
from typing import NamedTuple

import engine
from bot.features.records.comparison_text import way_of
from bot.features.records.review import is_own_move
from bot.table import lobby
from bot.table.model import Person, Scene, Seat, Table
from bot.table.outcome import script_of
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.mode import ModeWithScreens, Viewer
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.panel import panel_screen
from bot.ui.screens.screen import JADE, Button, Embed, Screen, Style
from bot.ui.text import Words
from bot.ui.text.markup import lines
from engine import Event, EventKind, Game, View
from engine.ai import Level
from engine.rules.scoring import score
from engine.sampling import sample

_MOST_ROWS = 5


class PracticeMode(ModeWithScreens):
    name = "practice"
    title = "where-practice"
    gives_tips = False
    counts_in_statistics = False
    has_result = False

    game: int
    """This is the id of the finished table that the position comes from."""
    move: int
    """This is the place, among that game's moves, of the decision that is made again."""
    turn: int
    seat: int
    score_then: int
    """The player had this score when that turn ended in the real game."""
    margin_then: int
    score_now: int | None = None
    """This is set when the turn has been played again."""

    def after_move(self, before: Table, after: Table) -> Table:
        if before.game.turn != self.turn or (after.game.turn == self.turn and after.game.ending is None):
            return after
        return after.but(mode=self.but(score_now=_score_after(before.game, after.game)))

    def panel(self, words: Words, scene: Scene) -> Screen:
        view, screen = scene.view, panel_screen(words, scene, tips=False)
        if view.turn == self.turn:
            return screen.with_notice(words("practice-begun", round=view.round))
        if view.turn > self.turn + view.seat_count:
            return screen
        # End turn must stay on the last line, so this row comes first.
        rows = [[self._to_review(words)], *screen.rows][-_MOST_ROWS:]
        return replace(screen, rows=rows).with_notice(lines(self._turn_text(words), words("practice-go-on")))

    def ending(self, words: Words, table: Table, viewer: Viewer) -> Screen:
        told = words("practice-closed")
        if table.game.ending is not None:
            now, then = (
                words(
                    "practice-margin", way=way_of(each) if len(table.seats) > 1 else "alone", points=abs(each)
                )
                for each in (_margin(table.game, self.seat), self.margin_then)
            )
            told = words("practice-over", now=now, then=then)
        again = Control(Tap.TRY_AGAIN, self.game, argument=str(self.move))
        return Screen(
            embed=Embed(
                text=lines(told, self._turn_text(words)), footer=words("practice-footer"), colour=JADE
            ),
            rows=[
                [Button(words("button-try-again"), again, Style.PRIMARY), self._to_review(words)],
                go_to(words, Tap.PLAY, Tap.HOME),
            ],
        )

    def look_buttons(self, words: Words) -> list[Button]:
        return [self._to_review(words)]

    def _turn_text(self, words: Words) -> str:
        return (
            "" if self.score_now is None else words("practice-turn", now=self.score_now, then=self.score_then)
        )

    def _to_review(self, words: Words) -> Button:
        return Button(words("button-back-to-review"), Control(Tap.REVIEW, self.game))


class PracticeStart(NamedTuple):
    """This is all that a practice game takes from the real one, and it holds no card that was unseen."""

    mode: PracticeMode
    view: View
    log: tuple[Event, ...]


def start_of(table: Table, seat: int, move: int) -> PracticeStart | None:
    """Return the position before that move of a finished game, if the move was the player's own."""
    steps = script_of(table).steps()
    earlier = [event for step in islice(steps, move) for event in step.events]
    if (first := next(steps, None)) is None or not is_own_move(table, seat, first.before):
        return None
    last, turn = first, first.before.turn
    while last.after.turn == turn and (following := next(steps, None)):
        last = following
    mode = PracticeMode(
        game=table.id,
        move=move,
        turn=turn,
        seat=seat,
        score_then=_score_after(last.before, last.after),
        margin_then=_margin(table.game, seat),
    )
    began = Event(EventKind.TURN_BEGAN, seat, amount=turn)
    log = tuple(dropwhile(began.__ne__, earlier)) if turn > 1 else (began, *earlier)
    return PracticeStart(mode, engine.view(first.before, seat), log)


def practice_table(
    source: Table, start: PracticeStart, person: Person, guild_id: int | None, seed: int
) -> Table:
    """An AI keeps its seat, and `hard` takes the seat of any other person."""
    table = lobby.table_for_one(person, guild_id, start.mode, source.cards)
    seats = [
        Seat().with_ai((None if seat.began_with_person else seat.ai_player) or Level.HARD)
        for seat in source.seats
    ]
    seats[start.mode.seat] = table.seats[0]
    table = lobby.deal(table.but(seats=tuple(seats)), seed)
    assert table.play is not None
    return table.but(play=table.play.but(game=sample(start.view, seed)), log=start.log)


def _score_after(before: Game, after: Game) -> int:
    """Return the score on which a turn's last move left its player, before the next turn could change it."""
    return score(after if after.turn == before.turn else before, before.active).total


def _margin(game: Game, seat: int) -> int:
    """For someone who plays alone, this is their score."""
    totals = [score(game, each).total for each in range(game.seat_count)]
    return totals.pop(seat) - max(totals, default=0)
