"""A Swiss league of 32 runs from its draft to its winner through the cogs, with drop-outs and a restart."""

from collections import Counter
from random import Random

from bot.features.league.model import Decided, LeagueEnding
from bot.features.league.pairing.meetings import meetings
from bot.features.league.standings import WIN
from tests.support import payloads
from tests.support.leagues import Club
from tests.support.playing import move_by_dm


async def play_by_taps(club, table):
    for _ in range(1000):
        table = await club.world.core.tables.get(table.id)
        if not table.is_open:
            return
        assert "⚠️" not in payloads.said(await move_by_dm(club.seated(table)[table.game.active]))
    raise AssertionError("the game did not end")


async def test_a_swiss_league_of_32_is_played_to_its_end(world):
    """The final's top table is played tap by tap and the others' moves are committed directly."""
    chance, club = Random(0), await Club(world, world.people(32)).begin()
    dropped = []
    for number in range(1, 6):
        tables = await club.tables()
        assert len((await club.league()).rounds) == number
        assert not set(dropped) & {person for table in tables for person in club.seated(table)}
        if number in (1, 2, 4):
            dropped.append(club.seated(tables.pop())[0])
            await club.withdraw(dropped[-1])
        if number == 5:
            await play_by_taps(club, tables.pop(0))
        for at, table in enumerate(tables):
            await club.win(table, chance.randrange(2))
            if (number, at) == (3, 7):
                await world.restart(down_for=600)
        await club.tick()

    league, points = await club.league(), await club.points()
    matches = [match for each in league.rounds for match in each.matches]
    assert league.ending is LeagueEnding.PLAYED_OUT
    assert Counter(match.result.how for match in matches) == {
        Decided.PLAYED: 72,
        Decided.FORFEIT: 3,
        Decided.BYE: 2,
    }
    assert list(meetings([[match.players for match in matches]]).values()) == [1] * 75
    assert sum(points.values()) == WIN * len(matches)
    for rows in ("tables", "finished_games"):
        assert await world.core.database.column(f"SELECT count(*) FROM {rows}") == [75]
    assert [next(iter(points)).member.name in payloads.text(post) for post in club.posts] == [True]
