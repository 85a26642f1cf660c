"""An organiser's acts are confirmed, announced and recorded, and need agreement if the organiser plays."""

import sqlite3

import pytest

from bot.features.league.model import Decided, Stage
from bot.features.league.standings import standings
from bot.table.model import Status
from bot.ui.screens.controls import Control, Tap
from tests.cogs.test_admin import choose, page
from tests.support import payloads, simulator
from tests.support.finishing import answer, ratings
from tests.support.leagues import Club
from tests.support.payloads import english, said, text

pytestmark = pytest.mark.usefixtures("workshop_in_process")


def with_playing_organiser(world, others):
    club = Club(world, world.people(others))
    club.people.append(club.organiser)
    return club


async def begun_by_all(club):
    """Return the round's tables, after everyone has made a move so that they would be rated."""
    for table in await club.tables():
        for _ in table.seats:
            await club.end_turn(table)
    return await club.tables()


async def lost_final(world):
    club = await with_playing_organiser(world, 1).begin(rounds=1)
    (table,) = await club.tables()
    own_seat = club.seated(table).index(club.organiser)
    await club.win(table, seat=1 - own_seat)
    await club.tick()
    return club, club.people[0], f"1.0.0.{own_seat}..sure"


async def test_an_organiser_who_plays_cannot_decide_their_own_game_unasked(world):
    club = await with_playing_organiser(world, 1).begin()
    (table,), rival = await begun_by_all(club), club.people[0]
    before = await club.league()
    deadline = int(before.rounds[-1].closes_at)
    for control in (
        Control(Tap.STOP, table.id),
        Control(Tap.REMOVE_ENTRANT, club.id, 0, f"{rival.id}.sure"),
        Control(Tap.CLOSE_ROUND, club.id, 0, f"{deadline}.sure"),
        Control(Tap.EXTEND_ROUND, club.id, 0, f"{deadline}.sure"),
        Control(Tap.END_LEAGUE, club.id, 0, "sure"),
    ):
        assert english("league-proposed") in said(await club.organiser.tap_old(club.post, control.custom_id))
        await club.tick()
        (request,) = club.requests
        assert simulator.pinged(request) == [rival.id]
    assert (await club.league()).rounds == before.rounds
    assert (await world.core.tables.get(table.id)).status is Status.PLAYING

    for person in (club.organiser, world.person("bystander")):
        assert english("refuse-league-no-say") in said(await person.tap(request, Tap.LEAGUE_VOTE, "Agree"))
    await rival.tap(request, Tap.LEAGUE_VOTE, "Decline")
    await club.tick()
    assert (await club.league()).is_open
    assert not club.requests
    assert f"{rival.member.name} said no" in club.notices[-1].content


@pytest.mark.parametrize("who", ["rival", "other organiser"])
async def test_correcting_ones_own_lost_final_takes_agreement_and_is_announced(world, who):
    club, rival, correction = await lost_final(world)
    rated = await ratings(world)
    await club.send(club.organiser, Tap.CORRECT, correction)
    assert await club.points() == {rival: 12, club.organiser: 0}

    person = rival if who == "rival" else world.person("referee", manage_guild=True)
    await person.tap(club.requests[0], Tap.LEAGUE_VOTE, "Agree")
    await club.tick()
    assert await club.points() == {rival: 0, club.organiser: 12}
    assert await ratings(world) == rated
    notice = club.notices[-1]
    assert simulator.pinged(notice) == [rival.id]
    assert "organiser corrected the result" in notice.content
    assert f"Before: **{rival.member.name}** beat organiser" in notice.content
    assert notice.content.splitlines()[-1].startswith(person.member.name)
    assert "The winner is organiser!" in text(club.post)


async def test_a_second_organiser_who_also_plays_cannot_approve(world):
    club = with_playing_organiser(world, 2)
    club.people.append(friend := world.person("friend", manage_guild=True))
    await club.begin()
    await club.act(Tap.END_LEAGUE)
    await friend.tap(club.requests[0], Tap.LEAGUE_VOTE, "Agree")
    await club.people[0].tap(club.requests[0], Tap.LEAGUE_VOTE, "Agree")
    await club.tick()
    assert (await club.league()).is_open
    await club.people[1].tap(club.requests[0], Tap.LEAGUE_VOTE, "Agree")
    await club.tick()
    assert not (await club.league()).is_open


async def test_with_a_bye_an_organiser_cannot_end_the_round_of_the_others(world):
    club = await with_playing_organiser(world, 3).begin()
    own, other = sorted(await club.tables(), key=lambda table: club.organiser not in club.seated(table))
    await club.concede(own, club.organiser)
    await club.tick(10)
    await club.act(Tap.CLOSE_ROUND)
    await club.tick()
    assert (await world.core.tables.get(other.id)).is_open
    assert set(simulator.pinged(club.requests[0])) == {person.id for person in club.seated(other)}

    await club.win(other)
    await club.tick()
    assert not club.requests, "the request was about a round that is over"


async def test_an_organiser_who_plays_cannot_bar_a_rival_out_of_the_league(world):
    club = await with_playing_organiser(world, 1).begin()
    barred = await page(club.organiser, "Barred")
    assert "your rival" in said(await choose(club.organiser, barred, "bar", club.people[0].member))
    assert not (await world.core.servers.get(world.guild.id)).barred


@pytest.mark.parametrize(
    ("tap", "told", "how"),
    [
        (Tap.REMOVE_ENTRANT, "organiser removed", Decided.FORFEIT),
        (Tap.CLOSE_ROUND, "organiser ended round 1 early", Decided.CUT_SHORT),
        (Tap.STOP_LEAGUE_GAME, "organiser stopped the game", Decided.STOPPED),
        (Tap.END_LEAGUE, "organiser ended the league", Decided.STOPPED),
    ],
)
async def test_an_act_is_confirmed_announced_recorded_and_never_rated(world, tap, told, how):
    club = await Club(world, world.people(2)).begin()
    (table,), before = await begun_by_all(club), await club.league()
    argument = {
        Tap.REMOVE_ENTRANT: str(club.people[0].id),
        Tap.CLOSE_ROUND: str(int(before.rounds[0].closes_at)),
        Tap.STOP_LEAGUE_GAME: "1.0",
    }
    question = await club.send(club.organiser, tap, argument.get(tap, ""))
    assert await club.league() == before
    await club.organiser.tap(question, tap)
    await club.tick()

    assert (await club.league()).rounds[0].matches[0].result.how is how
    assert not await ratings(world)
    assert "organiser" in {ruling.name for ruling in (await world.core.tables.get(table.id)).history.rulings}
    assert told in club.notices[-1].content
    assert set(simulator.pinged(club.notices[-1])) == {person.id for person in club.people}
    assert told in said(await club.people[1].tap(club.notices[-1], Tap.LEAGUE_HISTORY))


async def test_a_removed_leader_keeps_their_results_and_gets_no_title(world):
    club = await Club(world, world.people(4)).begin(rounds=1)
    one, other = await club.tables()
    leader, winner = club.seated(one)[0], club.seated(other)[0]
    await club.win(one)
    await club.tick()
    await club.send(club.organiser, Tap.REMOVE_ENTRANT, f"{leader.id}.sure")
    await club.concede(other, winner)
    await club.tick()

    assert (await club.points())[leader] == 12
    assert [row.rank for row in standings(await club.league())][-1] is None
    assert f"The winner is {winner.member.name}!" in text(club.post)
    assert simulator.pinged(club.post) == [winner.id]


async def test_those_who_signed_up_are_told_of_a_removal_and_of_a_call_off(world):
    club = await Club(world, world.people(2)).sign_up()
    removed, stays = club.people
    await club.send(club.organiser, Tap.REMOVE_ENTRANT, f"{removed.id}.sure")
    await club.act(Tap.END_LEAGUE)
    assert (await club.league()).stage is Stage.OVER
    assert [simulator.pinged(notice) for notice in club.notices] == [[removed.id], [stays.id]]
    assert "organiser called the league off" in club.notices[-1].content


async def test_erasing_leaves_the_history_anonymous_and_the_title_where_it_was(world):
    club, rival, correction = await lost_final(world)
    await club.send(club.organiser, Tap.CORRECT, correction)
    await (referee := world.person("referee", manage_guild=True)).tap(
        club.requests[0], Tap.LEAGUE_VOTE, "Agree"
    )
    for person in (club.organiser, referee):
        await person.tap_old(answer(await person.slash("home")), "fadao:erase:0:0:")
    await club.tick()

    league = await club.league()
    assert league.named == [rival.id]
    assert league.entrants[standings(league)[0].player].user is None
    with sqlite3.connect(world.database) as database:
        (document,) = database.execute("SELECT document FROM activities").fetchone()
    for trace in (str(club.organiser.id), str(referee.id), '"organiser"', "referee"):
        assert trace not in document
    assert "corrected the result" in text(await club.send(rival, Tap.LEAGUE_HISTORY))


async def test_results_give_scores_records_and_replays(world):
    club = await Club(world, world.people(2)).begin(rounds=1)
    (table,) = await club.tables()
    winner, loser = club.seated(table)
    await club.win(table)
    await club.tick()
    high, low = (await club.league()).rounds[0].matches[0].result.scores
    results = answer(await loser.tap(club.post, Tap.LEAGUE_GAMES))
    assert f"**{winner.member.name} ⭐{high}** beat {loser.member.name} ⭐{low}" in text(results)
    assert payloads.controls(answer(await loser.tap(results, Tap.REPLAY_AT)), Tap.REPLAY)
    assert "0 won and 1 lost" in text(await club.screen(loser))
