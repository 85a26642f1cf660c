"""This is the short kill test, with proof that its checks can fail."""

import dataclasses
import random

from tests.e2e.process.club import Club
from tests.e2e.process.club_kills import ClubKillTest
from tests.e2e.process.killing import KillTest
from tests.e2e.process.ledger import was_acknowledged
from tests.e2e.process.settling import loose_ends
from tests.e2e.process.steps import make_move
from tests.support.loopback.records import new_id
from tests.support.loopback.seeding import next_move, store_games
from tests.support.loopback.stored import stored_tables
from tests.support.loopback.waiting import until
from tests.support.sql import execute


async def test_kills_lose_no_move_double_none_and_leave_no_game_stuck(discord, bot):
    discord.latency = 0.04
    test = KillTest(discord, bot, random.Random(), longest_life=1)
    solo = test.parties[-1]
    await store_games(bot.database, test.parties)
    as_dealt = stored_tables(bot.database)

    await bot.start()
    await test.settle()
    assert was_acknowledged(await make_move(solo))
    await test.play_until_killed()
    for _ in range(2):
        await bot.start()
        await test.play_until_killed()
    await test.conclude()

    # Had the database forgotten moves, made one unasked or left a second board, the checks would say so.
    tables = stored_tables(bot.database)
    assert kinds(test.ledger.discrepancies(as_dealt)) == {"lost"}
    run_on = [next_move(next_move(t)) if t.channel_id == solo.channel.id else t for t in tables]
    assert "doubled" in kinds(test.ledger.discrepancies(run_on))
    twin = dataclasses.replace(solo.board, id=new_id())
    solo.channel.messages[twin.id] = twin
    assert loose_ends(bot.database, test.parties)


async def test_a_kill_as_a_queue_s_thread_is_made_leaves_one_table_in_one_thread(discord, bot):
    discord.latency = 0.04
    test = ClubKillTest(discord, bot, random.Random(0), tables=())
    async with test.running(Club.queue):
        await bot.start()
        test.club.awake.set()
        await until(test.count_threads, "a thread", every=0.002)
        await test.kill()
        await test.conclude()
        stored, check = test.check(), test.club_ledger.discrepancies

    (table,), (thread,) = stored.tables.values(), discord.threads.all
    assert table.channel_id == thread.id
    assert kinds(check(stored._replace(tables={}))) == {"lost"}
    assert kinds(check(stored._replace(tables={table.id: table, 1: table}))) == {"doubled"}
    discord.threads.all.append(dataclasses.replace(thread, id=new_id()))
    assert "doubled" in kinds(check(stored))


async def test_a_board_that_is_posted_again_in_an_archived_thread_need_not_call_twice(discord, bot):
    test = ClubKillTest(discord, bot, random.Random(0), tables=())
    async with test.running(Club.queue):
        await bot.start()
        test.club.awake.set()
        await until(test.count_threads, "a thread", every=0.002)
        test.club.awake.clear()
        await test.settle()
        await test.kill()

        (thread,) = discord.threads.all
        discord.threads.archive(thread)
        execute(bot.database, "UPDATE tables SET delivered = revision - 1")
        await bot.start()
        await test.settle()
        (board,) = thread.seen_by()
        assert "<@" not in board.content

        # The same board would be a fault if no earlier one had called the player.
        thread.last_call = ""
        assert any("does not call" in each for each in test.loose_ends())


def kinds(discrepancies):
    return {line.split(":")[0] for line in discrepancies}
