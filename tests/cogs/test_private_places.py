"""Nothing that is arranged in a private thread appears in the channel above it."""

import discord
import pytest

from bot.storage.preferences import ThreadRule
from bot.ui.screens.controls import Tap
from tests.support import payloads, simulator
from tests.support.club import posts
from tests.support.payloads import answers, said


@pytest.fixture
def organiser(world):
    return world.person("organiser", manage_guild=True)


@pytest.fixture
async def private(world, organiser):
    thread = simulator.create_thread(world.env, world.channel, organiser, discord.ChannelType.private_thread)
    await world.env.settle()
    return thread


def what_the_channel_shows(world):
    return world.public(), [thread.id for thread in world.channel.threads]


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("fadao-admin night", {"zone": "UTC"}),
        ("fadao-admin league", {"name": "Secret"}),
        ("fadao start", {"queue": "any-size"}),
        ("fadao start", {"thread": True}),
    ],
)
async def test_what_needs_a_thread_of_its_own_is_refused(world, organiser, private, command, options):
    assert "This thread is private" in said(await organiser.member.slash(private, command, **options))
    assert what_the_channel_shows(world) == ([], [private.id])


async def test_a_game_stays_in_the_thread_and_no_second_one_is_offered(world, organiser, private):
    await world.core.servers.change(world.guild.id, threads=ThreadRule.ALWAYS)
    await world.begin(organiser, channel=private, ai=1)
    (refusal,) = answers(await world.person("guest", manage_threads=True).slash("start", private))
    assert payloads.controls(refusal, Tap.IN_THREAD) == []
    assert what_the_channel_shows(world) == ([], [private.id])


async def test_with_a_forum_a_night_stays_in_the_thread_and_its_draft_names_the_forum(
    world, organiser, private
):
    forum, outsider = world.guild.create_forum_channel("games"), world.person("outsider")
    await world.core.servers.change(world.guild.id, forum_id=forum.id)
    (draft,) = answers(await organiser.member.slash(private, "fadao-admin night", zone="UTC"))
    assert f"announced in <#{private.id}>, and its tables open in <#{forum.id}>" in payloads.text(draft)
    await organiser.tap(draft, Tap.NIGHT_SAVE)
    assert (len(posts(world, channel=private)), world.public()) == (1, [])
    listed = await outsider.tap_old(answers(await outsider.slash("home"))[0], "fadao:nights:0:0:")
    assert "None is planned" in said(listed)
