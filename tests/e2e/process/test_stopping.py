"""These tests cover SIGTERM, and a second process, in the middle of a game."""

import signal

from tests.e2e.process.ledger import was_acknowledged
from tests.e2e.process.settling import loose_ends, settle
from tests.e2e.process.steps import make_move, send_tap
from tests.support.loopback.faults import Fault
from tests.support.loopback.party import Party, Way
from tests.support.loopback.process import BotProcess
from tests.support.loopback.seeding import store_games
from tests.support.loopback.waiting import until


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
