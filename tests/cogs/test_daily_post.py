"""A server's daily post: setting it up, what it tells, and when it stays silent."""

import aiohttp
import discord
import pytest
from discord.http import HTTPClient

from bot.features.daily.feature import DailyFeature
from bot.features.daily_post.model import DailyPost, daily_post_id
from bot.table.model import DAY
from bot.ui.screens.controls import Control, Tap
from bot.ui.text import Language
from tests.support import payloads, simulator
from tests.support.club import Disk
from tests.support.erasing import erase, traces
from tests.support.finishing import answer, daily_table, finish, idle, in_dm, other_server, sensible, today
from tests.support.nonces import honour_nonces


class Organiser:
    def __init__(self, world):
        self.world, self.person = world, world.person("boss", manage_guild=True)

    async def open_page(self):
        self.page = answer(await self.person.member.slash(self.world.channel, "fadao-admin settings"))
        await self.person.tap(self.page, Tap.DAILY_POST)
        return payloads.text(self.page)

    async def choose(self, setting, *values):
        control = Control(Tap.DAILY_POST_SET, argument=setting)
        await self.person.tap_old(self.page, control.custom_id, [str(value) for value in values] or None)
        return payloads.text(self.page)


@pytest.fixture
async def boss(world):
    """The post is on, for 09:00 UTC, and the first has just gone out."""
    organiser = Organiser(world)
    await organiser.open_page()
    await organiser.choose("channel", world.channel.id)
    await organiser.choose("hour", 9)
    await organiser.person.tap(organiser.page, Tap.DAILY_POST_SET, "Turn on")
    assert not world.public()
    await until_due(world)
    return organiser


async def stored(world):
    return await world.core.activities.get(DailyPost, daily_post_id(world.guild.id))


async def until_due(world, margin=10):
    await world.sleep((await stored(world)).due - world.core.wall_clock() + margin)


async def play(world, person, strategy=sensible, channel=None):
    await person.slash("daily", channel)
    return await finish(world, await daily_table(world, person), strategy)


async def test_it_is_off_until_it_is_turned_on(world):
    organiser = Organiser(world)
    assert "It is off" in await organiser.open_page()
    assert "Choose a text channel" in await organiser.choose("on")
    assert "It is off" in await organiser.choose("channel", world.channel.id)

    for _ in range(2):
        await world.sleep(DAY)

    assert not world.public()


async def test_it_tells_yesterdays_table_the_streak_and_todays_goal_and_pings_nobody(world, boss):
    ann, bo, loud = world.person("ann"), world.person("bo"), world.person("@everyone")
    await play(world, ann)
    await until_due(world)
    await play(world, bo)
    await play(world, loud, idle)

    await until_due(world, margin=-10)
    assert len(world.public()) == 2
    await world.sleep(20)

    first, _, post = world.public()
    assert "start this server's streak" in payloads.text(first)
    for told in ("🥇 bo · 🏁", "got to 0/3", "Server streak: 2 days", "🏁 Exorcise 3 ghosts", "Cockcrow"):
        assert told in payloads.text(post)
    assert "ann" not in payloads.text(post)
    assert not post.content
    assert not any((simulator.pinged(post), simulator.pinged_roles(post)))
    panel = answer(await ann.tap(post, Tap.DAILY, "Play"))
    assert panel.ephemeral
    assert (await daily_table(world, ann)).is_open
    assert "🥇 bo" in payloads.said(await ann.tap(post, Tap.DAILY_TABLE))


async def test_a_day_on_which_nobody_reaches_the_goal_ends_the_servers_streak(world, boss):
    ann, streaks = world.person("ann"), []
    for strategy in (sensible, idle, sensible):
        await play(world, ann, strategy)
        await until_due(world)
        streaks.append(await world.core.feature(DailyFeature).server_streak(world.guild.id, today(world)))

    assert streaks == [1, 0, 1]


async def test_it_names_nobody_who_played_in_private_was_erased_or_is_barred(world, boss):
    names = ("open", "direct", "abroad", "threaded", "erased", "barred")
    seen, direct, abroad, threaded, erased, barred = (world.person(f"{name}_one") for name in names)
    staff, hidden = world.guild.create_role("staff"), world.guild.create_text_channel("staff")
    insider = type(seen)(world, world.guild.add_member(world.env.create_user("staff_one"), roles=[staff]))
    simulator.allow_role(world.env, hidden, staff, view_channel=True)
    simulator.give_bot_role(world.env, world.bot, world.guild, staff)
    private = simulator.create_thread(world.env, world.channel, threaded, discord.ChannelType.private_thread)
    await world.env.settle()
    for person, channel in (
        (seen, None),
        (erased, None),
        (barred, None),
        (insider, hidden),
        (threaded, private),
    ):
        await play(world, person, channel=channel)
    away, far = other_server(world, abroad)
    await play(world, away, channel=far)
    await in_dm(direct, "daily")
    await finish(world, await daily_table(world, direct))
    await direct.slash("daily", standings=True)
    await erase(erased)
    await world.core.servers.change(world.guild.id, barred=(barred.id,))

    await until_due(world)

    told = payloads.text(world.board())
    assert told.count("_one") == 1
    assert "🥇 open" in told
    assert not traces(world, erased)


async def test_a_post_in_a_private_channel_names_those_who_played_there(world, boss):
    staff, hidden = world.guild.create_role("staff"), world.guild.create_text_channel("staff")
    insider = type(boss.person)(
        world, world.guild.add_member(world.env.create_user("insider"), roles=[staff])
    )
    simulator.allow_role(world.env, hidden, staff, view_channel=True)
    simulator.give_bot_role(world.env, world.bot, world.guild, staff)
    await world.env.settle()
    assert "that you can see" in await boss.choose("channel", hidden.id)
    await world.core.activities.change(
        DailyPost, daily_post_id(world.guild.id), lambda post: post.but(channel_id=hidden.id)
    )
    await play(world, insider, channel=hidden)

    await until_due(world)

    assert "🥇 insider" in payloads.text(world.board(hidden))


async def test_it_falls_silent_after_a_week_with_no_players_and_a_player_wakes_it(world, boss):
    for _ in range(9):
        await until_due(world)

    assert ["these posts pause" in payloads.text(post) for post in world.public()] == [False] * 6 + [True]
    assert "It has paused" in await boss.open_page()

    await world.person("ann").slash("daily")
    await until_due(world)

    assert len(world.public()) == 8
    assert "these posts pause" not in payloads.text(world.board())


async def test_an_organiser_can_wake_it_too(world, boss):
    for _ in range(7):
        await until_due(world)
    await boss.open_page()

    await boss.person.tap(boss.page, Tap.DAILY_POST_SET, "Resume")
    await until_due(world)

    assert len(world.public()) == 8


@pytest.mark.parametrize(("hours", "posts"), [(3 * 24 + 2, 2), (3 * 24 - 2, 1)])
async def test_an_outage_brings_no_backlog(world, boss, hours, posts):
    await world.restart(down_for=hours * 3600)
    await world.sleep(60)

    assert len(world.public()) == posts
    assert (str(today(world)) in payloads.text(world.board())) == (posts == 2)


@pytest.mark.parametrize("writes", range(4))
async def test_a_crash_at_any_write_posts_once_if_the_bot_is_soon_back(world, boss, monkeypatch, writes):
    await world.core.feature(DailyFeature).deals.of((await stored(world)).next_day)
    honour_nonces(monkeypatch)
    with (disk := Disk(monkeypatch)).failing_after(writes):
        await until_due(world)
    assert disk.has_failed

    await world.restart(down_for=20)
    await world.sleep(10)

    assert len(world.public()) == 2


@pytest.mark.parametrize(
    ("first_failure", "posts"), [(aiohttp.ConnectionTimeoutError, 2), (aiohttp.ServerDisconnectedError, 1)]
)
async def test_a_lost_connection_only_delays_it_unless_it_may_have_arrived(
    world, boss, monkeypatch, first_failure, posts
):
    failures = iter([first_failure])

    async def fail(*_arguments, **_options):
        raise next(failures, aiohttp.ConnectionTimeoutError)

    with monkeypatch.context() as patch:
        patch.setattr(HTTPClient, "send_message", fail)
        await until_due(world)
        await world.sleep(30)
        await world.sleep(3600)
    assert len(world.public()) == 1

    await world.sleep(600)

    assert len(world.public()) == posts


async def test_a_kill_before_the_first_request_only_delays_it(world, boss, monkeypatch):
    await world.core.feature(DailyFeature).deals.of((await stored(world)).next_day)
    with Disk(monkeypatch).failing_after(1):
        await until_due(world)
    assert ((await stored(world)).last_day, len(world.public())) == (today(world), 1)

    await world.restart(down_for=3600)
    await world.sleep(10)

    assert len(world.public()) == 2


async def test_no_change_of_the_settings_brings_a_second_post_for_a_day(world, boss):
    for change in (("off",), ("on",), ("hour", 11), ("zone", "Europe/London"), ("hour", 20)):
        await boss.choose(*change)
        await world.sleep(2.5 * 3600)

    assert len(world.public()) == 1
    await boss.choose("off")
    await world.sleep(DAY)
    assert len(world.public()) == 1


async def test_a_channel_that_cannot_be_used_is_refused_and_a_deleted_one_turns_it_off(world, boss):
    other, mute = (world.guild.create_text_channel(name) for name in ("other", "mute"))
    simulator.deny_bot(world.env, mute, embed_links=True)
    _, far = other_server(world, boss.person)
    await world.env.settle()

    assert "the bot needs: Embed Links" in await boss.choose("channel", mute.id)
    assert "Choose a text channel" in await boss.choose("channel", far.id)
    assert (await stored(world)).channel_id == world.channel.id

    await boss.choose("channel", other.id)
    simulator.delete_channel(world.env, other)
    await world.env.settle()

    assert "It is off" in await boss.open_page()
    assert (await stored(world)).due is None


async def test_only_an_organiser_changes_it(world, boss):
    ann = world.person("ann")
    home = answer(await ann.slash("home"))

    for control in (Control(Tap.DAILY_POST), Control(Tap.DAILY_POST_SET, argument="off")):
        assert "Manage Server" in payloads.said(await ann.tap_old(home, control.custom_id))

    assert (await stored(world)).is_open


async def test_it_follows_the_servers_language(world, boss):
    await world.core.servers.change(world.guild.id, language=Language.TRADITIONAL)

    await until_due(world)

    assert payloads.labels(world.board()) == ["開始挑戰"]
