"""A private table that plays the lessons on the real engine."""

import engine
from bot.features.tutorial.lessons import LESSONS
from bot.table import lobby
from bot.table.mode import GameMode
from bot.table.model import Mode, Person, Status, Table
from engine import Action, Event, EventKind, standard_set
from engine.advice import affordable


class Tutorial(GameMode):
    name = Mode.TUTORIAL
    gives_tips = False

    def begin(self, person: Person, guild_id: int | None) -> Table:
        return _begin_lesson(lobby.deal(self._table_for_one(person, guild_id, standard_set()), seed=0), 0)

    def play(self, table: Table, action: Action) -> Table:
        """A move that meets the lesson's goal brings the next; one that puts it out of reach, a fresh try."""
        turn, table = table.game.turn, super().play(table, action)
        game = table.game
        if LESSONS[table.lesson].done(game):
            return _begin_lesson(table.but(tries=0), table.lesson + 1)
        if game.turn != turn or not (game.question or affordable(engine.view(game, 0))):
            return _begin_lesson(table.but(tries=table.tries + 1), table.lesson)
        return table


def is_complete(table: Table) -> bool:
    return table.lesson >= len(LESSONS)


def _begin_lesson(table: Table, number: int) -> Table:
    table = table.but(lesson=number)
    assert table.play is not None
    if is_complete(table):
        return table.but(status=Status.STOPPED)
    game = LESSONS[number].set_up(table.game)
    log = (Event(EventKind.TURN_BEGAN, 0, amount=game.turn),)
    # A lesson is never replayed, and one that is tried for ever must not grow.
    return table.but(play=table.play.but(game=game, actions=(), undo=()), log=log)
