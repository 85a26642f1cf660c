"""These tests cover SIGTERM in the middle of work, and a second process on the same database."""

import signal

from tests.e2e.process.ledger import was_acknowledged
from tests.e2e.process.settling import loose_ends, settle
from tests.e2e.process.steps import make_move, send_tap
from tests.support.loopback.faults import STALL, Fault
from tests.support.loopback.party import Party, Way
from tests.support.loopback.process import BotProcess
from tests.support.loopback.seeding import store_games
from tests.support.loopback.waiting import until


def stopped_without_a_word(bot):
    return [line.rpartition(": ")[2] for line in bot.log.splitlines()[-2:]] == ["Stopping", "Stopped"]


async def test_a_second_process_is_refused_and_sigterm_finishes_what_is_under_way(discord, bot, tmp_path):
    party = Party(discord, [Way.DM] * 2)
    await store_games(bot.database, [party])
    await bot.start()

    with BotProcess(discord, tmp_path, log="second.log") as second:
        second.spawn()
        assert await second.exit_status() != 0
    assert "already in use" in second.log
    assert discord.requests["me"] == 1, "the second process logged in"

    await settle(bot, [party])
    assert was_acknowledged(await make_move(party))
    assert bot.workers()
    # The signal comes when this move is saved, its answer has yet to be sent again, and the board lags.
    discord.faults.append(failure := Fault(("answer",), 500, times=1))
    tap = await send_tap(party)
    await until(lambda: failure.hits, "the first answer")

    assert await bot.stop(signal.SIGTERM) == 0
    assert was_acknowledged(tap)
    assert not bot.database.with_name("fadao.db-wal").exists()
    assert not loose_ends(bot.database, [party])
    assert bot.log.endswith("Stopped\n")


async def test_a_stop_during_an_emoji_upload_is_clean_and_starts_no_other(discord, bot):
    discord.faults.append(stall := Fault(("make_emoji",), STALL))
    await bot.start()
    await until(lambda: stall.hits, "the first upload")

    assert await bot.stop() == 0
    assert discord.requests["make_emoji"] == 1
    assert stopped_without_a_word(bot)


async def test_a_board_that_a_stop_cannot_wait_for_is_posted_at_the_next_start(discord, bot):
    party = Party(discord, [Way.DM] * 2)
    await store_games(bot.database, [party])
    discord.faults.append(stall := Fault(("post_message",), STALL))
    await bot.start()
    await until(lambda: stall.hits, "the first post")

    assert await bot.stop() == 0
    assert stopped_without_a_word(bot)

    discord.faults.clear()
    await bot.start()
    await settle(bot, [party])
