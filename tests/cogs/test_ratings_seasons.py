"""These tests cover seasons, and the record between two players."""

from datetime import UTC, datetime

import pytest

from bot.features.ratings.feature import RatingsFeature
from bot.features.ratings.results import count_finish
from bot.features.ratings.seasons import next_end
from bot.table.rating import Finish, Placing
from bot.ui.screens.controls import Tap
from tests.support import payloads
from tests.support.finishing import answer, finish, in_dm, only, ratings


async def count(world, *people, places=None, guild=None):
    """Count a rated game, the winner first."""
    now, places = world.core.wall_clock(), places or range(1, len(people) + 1)
    placings = [Placing(p.id, p.member.name, place, 10) for p, place in zip(people, places, strict=True)]
    (games,) = await world.core.database.column("SELECT count(*) FROM finished_games")
    async with world.core.database.transaction() as transaction:
        await count_finish(
            transaction, Finish(games, guild or world.guild.id, now, len(people), True, placings)
        )


async def season_screen(organiser):
    return answer(await organiser.member.slash(organiser.world.channel, "fadao-admin season"))


@pytest.fixture
def organiser(world):
    return world.person("organiser", manage_guild=True)


@pytest.mark.parametrize(
    ("now", "months", "ends"),
    [
        ("2027-01-31T23:59", 1, "2027-02-01"),
        ("2027-02-01T00:00", 1, "2027-03-01"),
        ("2027-12-15T12:00", 1, "2028-01-01"),
        ("2027-05-15T12:00", 3, "2027-07-01"),
        ("2027-07-01T00:00", 6, "2028-01-01"),
        ("2028-02-29T12:00", 12, "2029-01-01"),
    ],
)
def test_seasons_keep_to_the_calendar(now, months, ends):
    start, end = (datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp() for text in (now, ends))
    assert next_end(start, months) == end


async def test_an_ended_season_stays_readable_page_by_page(world, organiser):
    people = world.people(12)
    for one, other in zip(people[::2], people[1::2], strict=True):
        await count(world, one, other)
    reader = people[-1]
    first_page = answer(await reader.slash("leaderboard"))
    before = first_page.embeds[0].description, first_page.embeds[0].fields[0].value

    asked = answer(await organiser.tap(await season_screen(organiser), Tap.ASK_TO_END_SEASON))
    button = payloads.custom_id(asked, Tap.END_SEASON)
    assert "Season 1 is over" in payloads.said(await organiser.use(asked, button))
    await count(world, reader, people[0])
    assert "already over" in payloads.said(await organiser.tap_old(asked, button))

    board = answer(await reader.slash("leaderboard"))
    assert board.embeds[0].title == "Leaderboard of season 2"
    assert set(await ratings(world)) == {reader.id, people[0].id}
    past = answer(await reader.tap(board, Tap.SEASON_RANKS, "Season 1"))
    assert past.embeds[0].description.endswith(before[0])
    assert past.embeds[0].fields[0].value == before[1]
    assert "**player12**" in payloads.said(await reader.tap(past, Tap.SEASON_RANKS, "Next"))
    assert "Season 1 · `7`" in payloads.said(await reader.slash("stats"))


async def test_a_season_with_no_rated_game_runs_on(world, organiser):
    screen = await season_screen(organiser)
    screen = answer(await organiser.tap(screen, Tap.SEASON_LENGTH, values=[1]))
    await world.restart(down_for=70 * 86400)
    asked = answer(await organiser.tap(await season_screen(organiser), Tap.ASK_TO_END_SEASON))
    assert "fresh already" in payloads.said(await organiser.tap(asked, Tap.END_SEASON))
    season = await world.core.feature(RatingsFeature).seasons.present(world.guild.id, world.core.wall_clock())
    assert (season.number, season.ends_at) == (1, next_end(world.core.wall_clock(), 1))


@pytest.mark.parametrize("looked_first", [True, False])
async def test_a_season_rolls_over_once_while_the_bot_is_down_and_a_game_runs(world, organiser, looked_first):
    one, other, third = world.people(3)
    await count(world, third, one)
    old = await ratings(world)
    await organiser.tap(await season_screen(organiser), Tap.SEASON_LENGTH, values=[1])
    winner, _ = await world.begin(one, other, pace="slow")

    await world.restart(down_for=100 * 86400)
    if looked_first:
        assert "Nobody is rated here" in payloads.said(await one.slash("leaderboard"))
    await finish(world, strategy=only(0))

    assert (
        await world.core.feature(RatingsFeature).seasons.present(world.guild.id, world.core.wall_clock())
    ).number == 2
    assert {user: (row.games, row.wins) for user, row in (await ratings(world)).items()} == {
        person.id: (1, person is winner) for person in (one, other)
    }
    assert (
        await world.core.feature(RatingsFeature).statistics.past_leaderboard(world.guild.id, 1, 0)
    ).rows == list(old.values())


async def test_only_a_manager_can_end_or_schedule_a_season(world, organiser):
    one, other = world.people(2)
    await count(world, one, other)
    screen = await season_screen(organiser)
    for button, values in (("fadao:end-season:0:0:1", None), ("fadao:season-length:0:0:", ["1"])):
        assert "Manage Server" in payloads.said(await one.tap_old(screen, button, values))
    assert await world.core.feature(RatingsFeature).seasons.present(world.guild.id, 0) == (1, None, None, 0)


async def test_erasing_reaches_earlier_seasons_and_leaves_the_others_their_ranks(world):
    one, other = world.people(2)
    await count(world, one, other)
    await world.core.feature(RatingsFeature).seasons.end(world.guild.id, 1, world.core.wall_clock())
    await one.tap_old(answer(await one.slash("home")), "fadao:erase:0:0:")
    rows = (await world.core.feature(RatingsFeature).statistics.past_leaderboard(world.guild.id, 1, 0)).rows
    assert [(row.user, row.rank) for row in rows] == [(other.id, 2)]


async def test_stats_after_a_season_s_end_say_that_this_season_has_no_rated_game(world):
    one, other = world.people(2)
    await count(world, one, other)
    await world.core.feature(RatingsFeature).seasons.end(world.guild.id, 1, world.core.wall_clock())
    assert "No rated game this season." in payloads.said(await one.slash("stats"))


async def test_stats_show_the_record_between_two_players_in_this_server(world):
    one, other, third = world.people(3)
    await count(world, one, other)
    await count(world, third, one, other)
    await count(world, other, one)
    await count(world, third, one, other, places=(1, 3, 3))
    await count(world, other, one, guild=1)

    record = "Against player2\nFinished ahead: player1 **2**, player2 **1**\nLevel: 1"
    assert record in payloads.said(await other.slash("stats", player=one.member))
    assert record in payloads.said(await one.slash("stats", against=other.member))
    assert record in payloads.said(await third.slash("stats", player=one.member, against=other.member))
    assert "Against" not in payloads.said(await one.slash("stats"))
    assert "No finished game together" in payloads.said(
        await world.person("new").slash("stats", player=one.member)
    )
    assert "belong to a server" in payloads.said(await in_dm(one, "stats", against=other.member.user))
