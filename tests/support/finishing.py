"""Finish games quickly, through the commit path but with no taps."""

import engine
from bot.features.daily.feature import DailyFeature
from bot.features.daily.habit import end_of
from bot.features.ratings.feature import RatingsFeature
from bot.table import lobby, moves
from bot.table.model import Options, Outcome, Person, Seat, Status, Verdict
from bot.table.outcome import day_at, summary_of
from engine.ai import Level, decide
from tests.support import payloads


def sensible(view):
    return decide("baseline", view, view.turn)


def idle(view):
    return moves.default_action(view)


def played_out(table, strategy=sensible, moves_left=0):
    """Play to the end, or with `moves_left` to that many moves before it."""
    tables = [table]
    while table.status is Status.PLAYING:
        table = moves.play(table, strategy(engine.view(table.game, table.game.active)))
        tables.append(table)
    return tables[-1 - moves_left]


def finished(table, strategy=sensible):
    """Play a table that is not stored to its end, and give it the outcome that a commit would."""
    table = played_out(table, strategy)
    return table.but(outcome=Outcome(at=0, verdict=Verdict.FEW_PEOPLE, summary=summary_of(table)))


def dealt(names, cards, **options):
    """Deal a game that is not stored. A seat without a name is an AI's."""
    table = lobby.new_lobby(Person(1, names[0]), 1, 1, Options(), cards)
    seats = [Seat(user=at, name=name) if name else Seat(ai=Level.NORMAL) for at, name in enumerate(names, 1)]
    return lobby.deal(lobby.with_options(table, **options).but(seats=tuple(seats)), 3)


def only(seat):
    """That seat plays and the others pass, so it wins whatever the cards' values."""
    return lambda view: sensible(view) if view.active == seat else idle(view)


async def finish(world, table=None, strategy=sensible):
    table = table or await world.table()
    table = await world.core.tables.change(table.id, lambda current: played_out(current, strategy))
    await world.redraw(table.id)
    return table


async def play_turns(world, count, strategy=sensible):
    """Whoever holds each seat makes its moves."""

    def play(table):
        until = table.game.turn + count
        while table.status is Status.PLAYING and table.game.turn < until:
            table = moves.play(table, strategy(engine.view(table.game, table.game.active)))
        return table

    table = await world.core.tables.change((await world.table()).id, play)
    await world.redraw(table.id)
    return table


async def ratings(world):
    board = await world.core.feature(RatingsFeature).statistics.leaderboard(world.guild.id, 0)
    return {row.user: row for row in board.rows}


async def finished_game(world, *people, strategy=sensible, **options):
    """Return the table and the people in turn order."""
    order = await world.begin(*people, **options)
    return await finish(world, strategy=strategy), order


def answer(result):
    return payloads.answers(result)[0]


def today(world):
    return day_at(world.core.wall_clock())


async def next_day(world):
    """Go past midnight by a restart, so that the game clock stands still and no game expires."""
    await world.restart(down_for=end_of(today(world)) - world.core.wall_clock() + 60)


async def daily_table(world, person):
    return await world.core.tables.get(
        await world.core.feature(DailyFeature).store.try_of(person.id, today(world))
    )


def other_server(world, person):
    """Return the same user as a member of a new server, and a channel there."""
    guild = world.env.create_guild("elsewhere")
    return type(person)(world, guild.add_member(person.member.user)), guild.create_text_channel("far")


async def in_dm(person, command, **options):
    return await person.member.user.slash(f"fadao {command}", **options)
