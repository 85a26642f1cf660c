"""This table has no Discord and no database, and every change goes through the commit's own bookkeeping."""

import engine
from bot.documents.bookkeeping import committed
from bot.features.league.mode import LeagueGame
from bot.table import lobby, moves, timeouts
from bot.table.model import Options, Pace, Person, Place, Seat, Status, Table
from engine.ai import Level
from tests.support.finishing import sensible


class Sitting:
    def __init__(self, *people, pace=Pace.LIVE, seed=1):
        """`people` are in turn order, with None for an AI. The first person is the host."""
        seats = [Seat(ai=Level.EASY) if p is None else Seat(user=p.id, name=p.name) for p in people]
        host = next(person for person in people if person)
        table = Table(
            id=1,
            place=Place(guild_id=1, channel_id=1),
            host=host.id,
            seats=tuple(seats),
            options=Options(pace=pace),
            cards=engine.standard_set(),
        )
        self.table, self.now = lobby.deal(table, seed), 0

    def in_league(self):
        mode = LeagueGame(competition=1, players=tuple(range(len(self.table.seats))))
        options = self.table.options.but(turn_clock=True)
        self.table = self.table.but(mode=mode, options=options)
        return self

    def do(self, change, *arguments, **options):
        after = change(self.table, *arguments, **options)
        if after is not self.table:
            self.table = committed(self.table, after, wall_time=self.now, game_time=self.now)
        return self.table

    def move(self):
        return self.do(moves.play, sensible(engine.view(self.table.game, self.table.game.active)))

    def play_turns(self, count):
        until = self.table.game.turn + count
        while self.table.status is Status.PLAYING and self.table.game.turn < until:
            self.move()
        return self.table

    def wait(self, seconds):
        self.now += seconds
        return self.do(timeouts.expire, self.now)


def people(count, moderators=()):
    return [Person(number, f"p{number}", number in moderators) for number in range(1, count + 1)]
