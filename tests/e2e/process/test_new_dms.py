"""This test runs a real bot that Discord has quarantined."""

import signal

from tests.e2e.process.steps import make_move
from tests.support.loopback.dms import QUARANTINED
from tests.support.loopback.party import Party, Way
from tests.support.loopback.seeding import store_games
from tests.support.loopback.stored import stored_tables
from tests.support.loopback.waiting import until


async def test_the_game_goes_on_by_hand_and_no_dm_is_tried_again_after_a_kill(discord, bot):
    party = Party(discord, [Way.HAND] * 2)
    await store_games(bot.database, [party])
    discord.dms.quarantined = True
    await bot.start()
    await until(lambda: stored_tables(bot.database, "delivered = revision"), "the board")
    refused = discord.error_codes[QUARANTINED]

    await bot.stop(signal.SIGKILL)
    await bot.start()
    while stored_tables(bot.database)[0].game.turn < 2:
        await make_move(party)
    assert await bot.stop() == 0

    assert discord.requests["open_dm"] == refused > 0
    assert "Discord has quarantined the bot" in bot.log
    assert not any("AutoMod" in "".join(tap.notices) for tap in discord.interactions.values())
