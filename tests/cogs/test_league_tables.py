"""Who has a say at a league's tables, and how their results are told."""

from bot.table.model import HOUR
from tests.support import simulator
from tests.support.leagues import Club
from tests.support.payloads import said, text


async def test_a_moderator_has_a_players_powers_at_every_table_of_their_own_league(world):
    entrant, outsider = (world.person(name, manage_messages=True) for name in ("entrant", "outsider"))
    club = await Club(world, [entrant, *world.people(3)]).begin(size=2)
    table = next(each for each in await club.tables() if entrant.id not in each.players)
    thread = next(each for each in world.channel.threads if each.id == table.channel_id)

    assert "only a player's powers" in said(await entrant.slash("seat skip", thread))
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
