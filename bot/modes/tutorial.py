"""A private table that plays the lessons on the real engine."""

import engine
from bot.modes.lessons import LESSONS
from bot.tables import lobby, moves
from bot.tables.model import Mode, Person, Seat, Status, Table
from engine import Action, Event, EventKind, standard_set
from engine.advice import affordable


def new_tutorial(person: Person, guild_id: int | None) -> Table:
    table = Table(
        id=lobby.new_table_id(),
        mode=Mode.TUTORIAL,
        guild_id=guild_id,
        channel_id=None,
        host=person.id,
        seats=(Seat(user=person.id, name=person.name),),
        cards=standard_set(),
    )
    return _begin_lesson(lobby.deal(table, seed=0), 0)


def is_complete(table: Table) -> bool:
    return table.lesson >= len(LESSONS)


def play(table: Table, action: Action) -> Table:
    """A move that meets the lesson's goal brings the next; one that puts it out of reach, a fresh try."""
    turn, table = table.game.turn, moves.play(table, action)
    game = table.game
    if LESSONS[table.lesson].done(game):
        return _begin_lesson(table.but(tries=0), table.lesson + 1)
    if game.turn != turn or not (game.question or affordable(engine.view(game, 0))):
        return _begin_lesson(table.but(tries=table.tries + 1), table.lesson)
    return table


def _begin_lesson(table: Table, number: int) -> Table:
    table = table.but(lesson=number)
    assert table.play is not None
    if is_complete(table):
        return table.but(status=Status.STOPPED)
    game = LESSONS[number].set_up(table.game)
    log = (Event(EventKind.TURN_BEGAN, 0, amount=game.turn),)
    return table.but(play=table.play.but(game=game, undo=()), log=log)
