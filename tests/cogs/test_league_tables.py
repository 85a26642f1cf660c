"""These tests cover who has a say at a league's tables, and how their results are told."""

from bot.table.model import HOUR
from bot.ui.screens.controls import Tap
from tests.support import simulator
from tests.support.leagues import Club
from tests.support.payloads import controls, english, said, text


async def test_a_moderator_has_a_players_powers_at_every_table_of_their_own_league(world):
    entrant, outsider = (world.person(name, manage_messages=True) for name in ("entrant", "outsider"))
    club = await Club(world, [entrant, *world.people(3)]).begin(size=2)
    table = next(each for each in await club.tables() if entrant.id not in each.players)
    thread = next(each for each in world.channel.threads if each.id == table.channel_id)

    assert english("refuse-own-league") in said(await entrant.slash("seat skip", thread))
    assert (await world.core.tables.get(table.id)).game.turn == table.game.turn
    await outsider.slash("seat skip", thread)
    assert "skipped by outsider (moderator)" in text(simulator.messages(world.env, thread.id)[-1])


async def test_a_game_decided_at_the_deadline_begins_with_its_winner_and_the_reason(world):
    club = await Club(world, world.people(2)).begin(hours=24, rounds=1)
    (table,) = await club.tables()
    for _ in range(2):
        await club.end_turn(table)
    slow, winner = club.seated(table)

    await club.tick(25 * HOUR)

    result = text(simulator.messages(world.env, table.channel_id)[-1])
    assert f"🏆 {winner.member.name} wins by forfeit\n⏰ The round's deadline passed" in result
    assert f"{slow.member.name} took the most time" in result
    assert f"🥇 **{winner.member.name}**" in result


async def test_a_game_decided_by_a_no_show_says_who_won_and_who_did_not_come(world):
    club = await Club(world, world.people(2)).begin(hours=24, rounds=1)
    (table,) = await club.tables()
    await club.end_turn(table)
    winner, absent = (person.member.name for person in club.seated(table))

    await club.tick(25 * HOUR)

    result = text(simulator.messages(world.env, table.channel_id)[-1])
    assert f"🏆 {winner} wins by forfeit" in result
    assert f"🏳️ {absent} did not show up." in result
    assert "took the most time" not in result
    games = await club.send(club.organiser, Tap.LEAGUE_GAMES)
    assert f"**{winner}** beat {absent} 🏳️ (no-show)" in text(games)
    assert not controls(games, Tap.REPLAY_AT)
    assert f"{absent} did not show up for round 1, and got no points." in club.notices[-1].content
