"""Leagues keep working where they meet the rest of a server's life."""

import discord
import pytest

from bot.features.league.model import Decided, League
from bot.features.league.store import LeagueStore
from bot.storage.backup import back_up, restore
from bot.table.model import HOUR
from bot.ui.screens.controls import Control, Tap
from tests.support import payloads, simulator
from tests.support.finishing import answer
from tests.support.leagues import Club
from tests.support.payloads import english, said


def board_of(world, table):
    return simulator.messages(world.env, table.channel_id)[-1]


async def test_board_and_panels_show_the_deadline_which_no_pause_moves(world):
    club = await Club(world, world.people(2)).begin(hours=24, rounds=1)
    (table,) = await club.tables()
    first, second = club.seated(table)
    for _ in range(2):
        deadline = f"<t:{int((await club.league()).due)}:R>"
        for message in (board_of(world, table), first.dms[-1], second.dms[-1]):
            assert deadline in payloads.text(message)
        await club.act(Tap.EXTEND_ROUND)

    await club.tick(HOUR)
    assert "deadline" in said(await first.slash("seat away"))
    for person in (first, second):
        await person.slash("seat pause", world.channel.threads[0])
    assert (await world.core.tables.get(table.id)).is_paused
    await club.tick(71 * HOUR)
    result = (await club.league()).rounds[0].matches[0].result
    assert (result.how, sorted(result.places)) == (Decided.DEADLINE, [1, 2]), "an agreed pause is no forfeit"


async def test_a_large_rounds_post_comes_after_discords_notices_of_its_threads(world):
    club = await Club(world, world.people(9)).begin()
    await club.tick()
    (post,) = club.posts
    assert (world.public()[-1].id, len(world.public()) - len(club.notices)) == (post.id, 5)
    assert len(simulator.pinged(post)) == 1


async def test_after_a_restore_the_post_is_back_and_a_lost_rounds_buttons_are_dead(world, tmp_path):
    club = await Club(world, world.people(2)).begin(size=3, rounds=2)
    (table,) = await club.tables()
    back_up(world.database, tmp_path / "backup.db")
    await club.win(table)
    await club.tick()
    (lost,) = await club.tables()
    correction = Control(Tap.CORRECT, club.id, 0, "2.0.0.0.").custom_id

    world.database = tmp_path / "restored.db"
    restore(tmp_path / "backup.db", world.database)
    await world.restart(down_for=HOUR)
    await club.tick()
    assert "Round 1 of 2" in payloads.text(club.post)
    assert english("refuse-stale") in said(await club.organiser.tap_old(club.post, correction))
    await club.win(table)
    await club.tick()
    (again,) = await club.tables()
    assert again.id != lost.id


async def test_someone_who_has_left_the_server_is_paired_no_more(world):
    club = await Club(world, world.people(2)).begin(size=3, rounds=2, hours=2)
    (table,) = await club.tables()
    gone, stays = club.seated(table)
    await club.concede(table, stays)
    world.guild.remove_member(gone.member)
    await club.tick()
    league = await club.league()
    assert [league.entrants[each].user for each in league.remaining] == [stays.id]
    assert len(league.rounds) == 1


async def test_a_league_whose_channel_is_deleted_is_hidden_until_it_is_posted_elsewhere(world):
    club = await Club(world, world.people(2)).sign_up()
    lost, world.channel = world.channel, world.guild.create_text_channel("new")
    simulator.delete_channel(world.env, lost)
    await club.tick()
    stranger = world.person("stranger")
    more = answer(await stranger.tap(answer(await stranger.slash("home")), Tap.MORE))
    assert english("leagues-none") in said(await stranger.tap(more, Tap.LEAGUES))

    screen = answer(await club.organiser.tap(answer(await club.command()), Tap.LEAGUE, values=[club.id]))
    for tap in (Tap.MANAGE_LEAGUE, Tap.MOVE_LEAGUE, Tap.MOVE_LEAGUE):
        screen = answer(await club.organiser.tap(screen, tap))
    await club.start()
    assert len(world.channel.threads) == 1


async def test_a_forum_that_was_dropped_gets_no_more_games(world):
    forum = world.guild.create_forum_channel("games")
    await world.core.servers.change(world.guild.id, forum_id=forum.id)
    club = await Club(world, world.people(2)).sign_up()
    simulator.delete_channel(world.env, forum)
    await club.start()
    assert len(world.channel.threads) == 1


@pytest.mark.parametrize(("hours", "kept"), [(1, 168), (24, 24)])
async def test_those_who_signed_up_for_slow_games_are_not_given_live_ones(world, hours, kept):
    club = await Club(world, world.people(1)).sign_up()
    await club.send(club.organiser, Tap.LEAGUE_TERMS, f"hours.{hours}.sure")
    assert (await club.league()).terms.hours == kept


async def test_a_game_with_no_thread_unseats_someone_who_has_left_the_server(world):
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, times=None)
    club = await Club(world, world.people(2)).sign_up()
    await club.start()
    (table,) = await club.tables()
    gone, stays = club.seated(table)
    world.guild.remove_member(gone.member)
    await club.tick(25 * HOUR)
    assert (await world.core.tables.get(table.id)).players == [stays.id]


async def test_of_the_leagues_that_are_over_only_the_latest_are_read(world):
    club = await Club(world, world.people(2)).begin()
    await club.manage(Tap.END_LEAGUE, Tap.END_LEAGUE)
    played = await club.league()
    for number in (1, 2, 3):
        copy = played.but(id=number, created_at=number, channel_id=None)
        await world.core.activities.open(copy.but(rounds=()) if number == 3 else copy)
    assert await LeagueStore(world.core.database).played(world.guild.id, 2) == [club.id, 2]


async def test_a_league_asked_for_in_a_private_thread_posts_nothing_outside_it(world):
    organiser = world.person("organiser", manage_guild=True)
    thread = simulator.create_thread(world.env, world.channel, organiser, discord.ChannelType.private_thread)
    asked = await organiser.member.slash(thread, "fadao-admin league", name="Secret")
    assert "This thread is private" in said(asked)
    assert not await world.core.activities.in_guild(League, world.guild.id)
    assert not [message for message in world.public() if message.components]
