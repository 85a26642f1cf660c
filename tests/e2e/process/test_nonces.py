"""A nonce makes a repeated post appear once. It must never swallow a post that is really new."""

import signal

from bot.storage.backup import back_up, restore
from bot.ui.screens.controls import Tap
from tests.e2e.process.settling import settle
from tests.e2e.process.steps import answer_to, finish_turn
from tests.support.loopback.faults import STALL, Fault
from tests.support.loopback.party import Party, Way, controls
from tests.support.loopback.seeding import store_games
from tests.support.loopback.stored import query, stored_tables
from tests.support.loopback.waiting import until


async def test_posts_in_doubt_at_a_kill_appear_once(discord, bot):
    party = Party(discord, [Way.DM] * 2)
    await store_games(bot.database, [party])
    # The board and both DMs are posted, but the bot never hears so.
    discord.faults.append(doubt := Fault(("post_message",), STALL, times=3, carried_out=True))
    await bot.start()
    await until(lambda: doubt.hits == 3, "the posts")

    await bot.stop(signal.SIGKILL)
    await bot.start()
    await until(
        lambda: not query(bot.database, "SELECT 1 FROM tables WHERE delivered < revision"), "the posts"
    )

    assert [len(channel.seen_by()) for channel in (party.channel, *(u.dm for u in party.ways))] == [1, 1, 1]


async def test_dms_turned_off_and_on_within_minutes_bring_a_new_dm_each_time(discord, bot):
    party = Party(discord, [Way.DM] * 2)
    await store_games(bot.database, [party])
    await bot.start()
    await settle(bot, [party])
    player = party.host
    settings = (await answer_to(discord.slash(player, party.channel, "settings"))).original

    for count in (0, 1, 0, 1):
        switch = next(item["custom_id"] for item in settings.items if ":dms." in item["custom_id"])
        await answer_to(discord.tap(player, settings, switch))
        await until(lambda count=count: len(player.dm.seen_by()) == count, f"{count} DMs")

    assert discord.error_codes[10008]
    assert "not delivered" not in bot.log


async def test_after_a_restore_later_buttons_are_stale_and_the_true_board_is_last(discord, bot, tmp_path):
    party, backup, lost = Party(discord, [Way.DM] * 2), tmp_path / "backup.db", []
    await store_games(bot.database, [party])
    await bot.start()
    await settle(bot, [party])
    back_up(bot.database, backup)

    for _ in range(2):  # The same backup is restored twice.
        for _ in range(2):
            await finish_turn(party)
        assert await bot.stop() == 0
        lost.extend(party.channel.seen_by())
        steps = {control.step for board in lost for control, _ in controls(board.items)}
        # The bot will correct that board, but a client that lags still shows this button.
        ((_, button),) = controls(lost[-1].items, Tap.END_TURN) or controls(lost[-1].items, Tap.ANSWER)[:1]
        restore(backup, bot.database)
        await bot.start()
        await until(lambda: party.board not in lost and controls(party.board.items), "the true board")

        (table,) = stored_tables(bot.database)
        assert {control.step for control, _ in controls(party.board.items)} == {table.step}
        assert not table.play.actions
        assert not steps & set(range(table.step, table.step + 1000))
        stale = await answer_to(discord.tap(party.host, lost[-1], button["custom_id"]))
        assert "earlier moment" in "".join(stale.notices)
        await until(lambda: not query(bot.database, "SELECT 1 FROM tables WHERE delivered < revision"), "DMs")
