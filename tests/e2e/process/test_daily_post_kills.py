"""A kill never doubles the daily post, however long the bot then stays down."""

import signal
import time
from datetime import timedelta

import pytest

from bot.documents.activity_store import ActivityStore
from bot.features.daily.feature import end_of
from bot.features.daily.store import DailyStore, Deal
from bot.features.daily_post.model import DailyPost, daily_post_id
from bot.table.model import DAY
from bot.table.outcome import day_at
from bot.ui.text import Language
from tests.support.deals import easy_puzzle
from tests.support.loopback import rest
from tests.support.loopback.faults import STALL, Fault
from tests.support.loopback.redirect import AHEAD_VARIABLE
from tests.support.loopback.seeding import opened
from tests.support.loopback.stored import query, stored_activities
from tests.support.loopback.waiting import until


@pytest.fixture
async def channel(discord, bot):
    """The bot starts at noon tomorrow, far from any midnight, with that day's post due."""
    channel, today = discord.add_channel(), day_at(time.time())
    bot.settings[AHEAD_VARIABLE] = str(end_of(today) + DAY / 2 - time.time())
    post = DailyPost(
        id=daily_post_id(channel.guild_id),
        guild_id=channel.guild_id,
        channel_id=channel.id,
        language=Language.ENGLISH,
        revision=1,
    )
    async with opened(bot.database) as database:
        await ActivityStore(database, [DailyPost]).save(post.turned_on(end_of(today) - 1))
        for ahead in range(1, 5):
            await DailyStore(database).keep_deal(today + timedelta(days=ahead), Deal(1, easy_puzzle()))
    return channel


async def kill_while_posting(discord, bot, *, arrives):
    discord.faults.append(doubt := Fault(("post_message",), STALL, times=1, carried_out=arrives))
    await bot.start()
    await until(lambda: doubt.hits, "the post")
    await bot.stop(signal.SIGKILL)


async def start_after(bot, seconds):
    ahead = float(bot.settings[AHEAD_VARIABLE]) + seconds
    bot.settings[AHEAD_VARIABLE] = str(ahead)
    await bot.start()
    await until(
        lambda: (
            stored_activities(bot.database, DailyPost)[0].last_day == day_at(time.time() + ahead)
            and not query(bot.database, "SELECT 1 FROM activities WHERE delivered < revision")
        ),
        "the day's post to be settled",
    )


@pytest.mark.parametrize("arrives", [True, False])
async def test_a_post_in_doubt_appears_once_after_a_quick_restart(discord, bot, channel, arrives):
    await kill_while_posting(discord, bot, arrives=arrives)

    await start_after(bot, 0)

    assert len(channel.seen_by()) == 1


async def test_it_is_not_repeated_once_discord_has_forgotten_it_and_missed_days_stay_missed(
    discord, bot, channel, monkeypatch
):
    await kill_while_posting(discord, bot, arrives=True)
    monkeypatch.setattr(rest, "_NONCE_SECONDS", 0)

    await start_after(bot, 600)
    assert len(channel.seen_by()) == 1

    await bot.stop(signal.SIGKILL)
    await start_after(bot, 3 * DAY)
    assert len(channel.seen_by()) == 2
