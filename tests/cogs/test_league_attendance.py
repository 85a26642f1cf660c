"""A live league has a start time and a check-in, and deals with those who do not come."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.league.model import FORFEIT, Decided, Stage
from bot.features.league.standings import standings
from bot.table.model import HOUR, MINUTE
from bot.ui.screens.controls import Tap
from tests.support import payloads, simulator
from tests.support.finishing import answer, ratings
from tests.support.leagues import Club
from tests.support.payloads import english, said, text

pytestmark = pytest.mark.usefixtures("workshop_in_process")


async def at_check_in(world, players, **terms):
    club = await Club(world, world.people(players)).sign_up(hours=1, **terms)
    await club.tick((await club.league()).due - world.core.wall_clock())
    return club


async def check_in(club, people):
    for person in people:
        await person.tap(club.post, Tap.LEAGUE_HERE)


async def play_on_for(club, table, people, seconds):
    """These people end each of their turns at once, and the others do nothing."""
    for _ in range(seconds // 20):
        now = await club.world.core.tables.get(table.id)
        if any(now.waits_for(person.id) for person in people):
            await club.end_turn(now)
        await club.tick(20)


async def test_a_live_league_says_when_it_starts_and_seats_those_who_check_in(world):
    club = await Club(world, world.people(4)).sign_up(hours=1, rounds=3)
    start = (await club.league()).starts_at
    assert f"<t:{start:.0f}:F>" in text(club.post)
    await club.tick(start - 15 * MINUTE - world.core.wall_clock())
    assert set(simulator.pinged(club.post)) == {person.id for person in club.people}

    *present, leaves, silent = club.people
    await check_in(club, [*present, leaves])
    world.guild.remove_member(leaves.member)
    await club.tick(14 * MINUTE)
    assert not await club.tables()
    await club.tick(MINUTE)
    (table,) = await club.tables()
    assert set(club.seated(table)) == set(present)
    assert (await club.league()).length == 1
    assert [simulator.pinged(notice) for notice in club.notices] == [[], [silent.id]]


async def test_someone_who_left_the_server_is_dropped_at_the_start_of_a_slow_league(world):
    club = await Club(world, world.people(3)).sign_up()
    world.guild.remove_member(club.people[0].member)
    await club.start()
    assert [each.user for each in (await club.league()).entrants] == [each.id for each in club.people[1:]]


async def test_start_opens_a_short_check_in_and_no_game(world):
    club = await Club(world, world.people(3)).sign_up(hours=1)
    await club.act(Tap.START_LEAGUE)
    await check_in(club, club.people[:2])
    await club.tick(4 * MINUTE)
    assert (await club.league()).stage is Stage.SIGN_UP
    await club.tick(MINUTE)
    assert len(await club.tables()) == 1


async def test_with_too_few_here_the_sign_up_stays_open(world):
    club = await at_check_in(world, 3)
    await check_in(club, club.people[:1])
    await club.tick(15 * MINUTE)
    league = await club.league()
    assert (league.stage, league.starts_at, len(league.entrants)) == (Stage.SIGN_UP, None, 3)
    assert english("league-absence-too-few") in club.notices[-1].content


@pytest.mark.parametrize(("down_for", "check_in_reopens"), [(20 * MINUTE, True), (3 * HOUR, False)])
async def test_an_outage_at_the_start_drops_nobody(world, down_for, check_in_reopens):
    club = await at_check_in(world, 3)
    await check_in(club, club.people[:2])
    await world.restart(down_for=down_for)
    await club.tick()
    league = await club.league()
    assert (league.stage, len(league.entrants)) == (Stage.SIGN_UP, 3)
    assert bool(payloads.controls(club.post, Tap.LEAGUE_HERE)) is check_in_reopens


async def test_the_start_is_typed_or_chosen_and_a_new_one_is_announced(world):
    club = Club(world, world.people(1))
    draft = answer(await club.command(when="tomorrow 20:00", zone="Tokyo"))
    club.id = payloads.controls(draft)[0][0].table
    await club.organiser.tap(draft, Tap.OPEN_SIGN_UP)
    await club.people[0].tap(club.post, Tap.JOIN_LEAGUE)
    start = (await club.league()).starts_at
    assert f"{datetime.fromtimestamp(start, ZoneInfo('Asia/Tokyo')):%H:%M}" == "20:00"

    picker = await club.manage(Tap.LEAGUE_TIME)
    hours = payloads.controls(picker, Tap.LEAGUE_TIME)[1][0].custom_id
    screen = answer(await club.organiser.use(picker, hours, ["2100"]))
    for _ in range(2):
        assert (await club.league()).starts_at == start
        screen = answer(await club.organiser.tap(screen, Tap.SCHEDULE_LEAGUE))
    await club.rest()
    assert f"<t:{start + HOUR:.0f}:F>" in text(club.post)
    assert simulator.pinged(club.notices[-1]) == [club.people[0].id]
    assert english("refuse-league-past", time="<t:1:f>") in text(
        await club.send(club.organiser, Tap.SCHEDULE_LEAGUE, "1.sure")
    )


@pytest.mark.parametrize("absent_seat", [0, 1])
async def test_a_no_show_costs_a_few_minutes_once_and_can_come_back(world, absent_seat):
    club = await Club(world, world.people(4)).begin(hours=2, rounds=3)
    table, other = await club.tables()
    await club.concede(other, club.seated(other)[0])
    absent, present = club.seated(table)[absent_seat], club.seated(table)[1 - absent_seat]
    await play_on_for(club, table, [present], 4 * MINUTE + 40)
    assert (await world.core.tables.get(table.id)).is_open
    await play_on_for(club, table, [present], MINUTE)

    league = await club.league()
    assert league.rounds[0].matches[0].result.how is Decided.NO_SHOW
    assert [(row.points, row.score) for row in standings(league) if row.rank is None] == [(0, 0)]
    assert (await club.points())[present] == 12
    assert not await ratings(world)
    assert simulator.pinged(notice := club.notices[-1]) == [absent.id]

    await club.tick(2 * MINUTE)
    (table,) = await club.tables()
    assert absent not in club.seated(table)
    assert english("league-you-are-back") in said(await absent.tap(notice, Tap.LEAGUE_HERE))
    await club.concede(table, club.seated(table)[0])
    await club.tick()
    assert absent in [person for table in await club.tables() for person in club.seated(table)]


async def test_someone_who_misses_only_their_first_turn_is_no_no_show(world):
    club = await Club(world, world.people(2)).begin(hours=2)
    (table,) = await club.tables()
    await play_on_for(club, table, club.seated(table)[1:], 4 * MINUTE)
    await play_on_for(club, table, club.people, 2 * MINUTE)
    assert (await world.core.tables.get(table.id)).is_open
    assert (await club.league()).rounds[0].roll_call_at is None


async def test_a_table_of_no_shows_is_over_in_seven_minutes_and_nobody_scores(world):
    club = await Club(world, world.people(2)).begin(hours=2)
    await club.let_pass(7 * MINUTE)
    (match,) = (await club.league()).rounds[0].matches
    assert (match.result.how, match.result.places) == (Decided.NO_SHOW, (FORFEIT, FORFEIT))
    assert "winner" not in text(club.post)


async def test_the_ais_stars_do_not_count_for_a_no_show_at_a_larger_table(world):
    club = await Club(world, world.people(3)).begin(hours=2, size=3, rounds=2)
    (table,) = await club.tables()
    absent, *present = club.seated(table)
    await play_on_for(club, table, present, 5 * MINUTE + 40)
    assert simulator.pinged(club.notices[-1]) == [absent.id]
    await club.win(table, seat=0)
    await club.tick()
    last = standings(await club.league())[-1]
    assert (club.people[last.player], last.points, last.score) == (absent, 0, 0)


async def test_in_a_slow_league_the_deadline_finds_the_no_show(world):
    club = await Club(world, world.people(2)).begin(hours=24, size=3, rounds=2)
    (table,) = await club.tables()
    await club.end_turn(table)
    await club.tick(24 * HOUR)
    result = (await club.league()).rounds[0].matches[0].result
    assert (result.how, result.places, result.scores[1]) == (Decided.NO_SHOW, (1, FORFEIT), 0)


@pytest.mark.parametrize("leaves_it", [True, False])
async def test_nobody_is_seated_while_they_are_in_another_live_game(world, leaves_it):
    club = await Club(world, world.people(2)).sign_up(hours=1)
    busy, friend, room = club.people[0], world.person("friend"), world.guild.create_text_channel("room")
    await busy.slash("start", room)
    await friend.slash("join", room)
    await busy.tap(simulator.messages(world.env, room.id)[-1], Tap.START)
    await club.start()
    assert not await club.tables()
    assert simulator.pinged(club.notices[-1]) == [busy.id]

    if leaves_it:
        await busy.slash("leave", room)
    await club.tick(20 if leaves_it else 5 * MINUTE + 20)
    (match,) = (await club.league()).rounds[0].matches
    assert (match.opened, len(match.absent)) == ((True, 0) if leaves_it else (False, 1))
