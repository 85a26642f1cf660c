"""These tests cover home, and the next step that every other screen ends in."""

import pytest

from bot.features.admin.screens import CLUB_PAGES
from bot.features.lobby.opponents_screen import WAYS_TO_MEET
from bot.features.tutorial.lessons import LESSONS
from bot.table.model import Status
from bot.ui.screens.controls import Tap
from bot.ui.screens.next_steps import DESTINATIONS
from bot.ui.screens.parts import seat_names
from bot.ui.text import Language, words_in
from tests.bot.ui.text.catalogues import synced_command
from tests.cogs.test_tutorial import reach_lesson
from tests.support import payloads
from tests.support.finishing import (
    answer,
    daily_table,
    finish,
    finished_game,
    idle,
    in_dm,
    next_day,
    sensible,
)
from tests.support.payloads import text


def taps(message):
    return {control.tap for control, _ in payloads.controls(message)}


async def test_home_lists_my_games_with_those_that_wait_for_me_first(world, duel):
    waiting = duel[1]
    await waiting.slash("daily")

    home = answer(await waiting.slash("home"))

    daily, game = (field.value for field in home.embeds[0].fields)
    assert daily == "Daily deal · **your turn**"
    assert game.endswith(f"{duel[0].member.name}'s turn")
    assert payloads.labels(home)[0] == "Continue · Daily deal"
    await waiting.tap(home, Tap.HAND, "#table")
    assert "Waiting for your turn" in text(home)


async def test_a_newcomer_has_eight_buttons_at_most_and_play_comes_first(world):
    newcomer, *hosts = world.people(4)
    for host in hosts:
        await host.slash("start", thread=True)

    home = answer(await newcomer.slash("home"))

    assert len(payloads.items(home)) == 8
    assert payloads.labels(home)[:2] == ["Play now", "Tutorial"]


async def test_home_stops_offering_the_tutorial_once_it_is_done(world):
    await reach_lesson(learner := world.person("learner"), len(LESSONS) + 1)

    assert Tap.TUTORIAL not in taps(answer(await learner.slash("home")))


async def test_home_shows_an_invitation_wherever_it_is_opened_until_it_is_answered(world):
    host, guest = world.people(2)
    await host.slash("start", **{"with": guest.member})
    invitation = f"**{host.member.name}** invites you to"

    by_dm, home = answer(await in_dm(guest, "home")), answer(await guest.slash("home"))

    assert invitation in text(by_dm)
    assert any(item.get("url", "").endswith(str(world.channel.id)) for item in payloads.items(by_dm))
    assert invitation in text(home)
    assert "no game" not in text(home)
    await guest.tap(home, Tap.JOIN_LISTED)
    assert invitation not in payloads.said(await guest.slash("home"))


async def test_a_paused_game_is_nobodys_turn(world, duel):
    for player in duel:
        await player.slash("seat pause")

    for command in ("home", "games"):
        told = payloads.said(await duel[0].slash(command))
        assert "· paused" in told
        assert "your turn" not in told


async def test_a_streak_shows_at_home_and_in_stats_until_todays_try_is_lost(world):
    ann = world.person("ann")
    await ann.slash("daily")
    await finish(world, await daily_table(world, ann), sensible)
    assert "Solved!" in payloads.said(await ann.slash("home"))
    await next_day(world)
    assert "1-day streak\n-# Today's puzzle is waiting" in payloads.said(await ann.slash("home"))
    await ann.slash("daily")
    assert "Days in a row: 1." in payloads.said(await ann.slash("stats"))

    await finish(world, await daily_table(world, ann), idle)

    assert "Days in a row: 0." in payloads.said(await ann.slash("stats"))
    assert "**Daily deal**\n-# Not this time" in payloads.said(await ann.slash("home"))


async def test_the_guide_opened_in_a_game_leads_back_to_it_from_every_page(world, duel):
    player = duel[0]
    page = answer(await player.tap(answer(await player.tap(world.board(), Tap.LOOK)), Tap.GUIDE))
    for tap in (Tap.COMBINATIONS, Tap.RULES):
        await player.tap(page, tap)

    await player.tap(page, Tap.HAND, "Back to the game")

    assert "Your turn" in text(page)


async def test_ais_keep_their_numbers_when_one_is_chosen_to_start(world):
    host = world.person("host")
    await host.slash("start", ai=2)
    settings = answer(await host.tap(world.board(), Tap.ARRANGE))

    await host.tap(settings, Tap.ORDER, values=["2.0"])
    await host.tap(world.board(), Tap.ADD_AI)

    names = seat_names(words_in(Language.ENGLISH), await world.table())
    assert names == ["Normal AI 2", "host", "Normal AI 1", "Normal AI 3"]


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("manager", [False, True])
async def test_every_screen_that_home_leads_to_leads_on(world, language, manager):
    """Follow every button that belongs to no game, from a fresh home each time."""
    person, ways, seen = world.person("person", manage_guild=manager), [[]], set()
    world.locales[person.id] = language.value
    while ways:
        way, message = ways.pop(), answer(await person.slash("home"))
        for tap in way:
            message = payloads.answers(await person.tap(message, tap))[0]
        assert payloads.controls(message), way
        for tap in sorted(taps(message) & set(DESTINATIONS) - seen):
            seen.add(tap)
            ways.append([*way, tap])

    assert set(DESTINATIONS) - seen == (set() if manager else {Tap.ADMIN, *CLUB_PAGES} - {*WAYS_TO_MEET})


async def test_play_now_opens_a_lobby_then_joins_it_then_opens_the_hand(world):
    host, guest = world.people(2)

    await host.tap(answer(await host.slash("home")), Tap.PLAY)
    await guest.tap(answer(await guest.slash("home")), Tap.PLAY)

    assert [seat.user for seat in (await world.table()).seats] == [host.id, None, guest.id]
    assert len(world.public()) == 1
    await host.tap(world.board(), Tap.START)
    assert "Your hand" in payloads.said(await guest.tap(answer(await guest.slash("home")), Tap.PLAY))


async def test_the_lobby_leads_to_the_tutorial_and_the_tutorial_back_to_the_lobby(world):
    host = world.person("host")
    await host.slash("start", ai=1)
    lobby = world.board()
    assert "Lesson 1" in payloads.said(await host.tap(lobby, Tap.TUTORIAL))
    assert Tap.TUTORIAL in taps(answer(await host.tap(lobby, Tap.GUIDE)))
    graduation = await reach_lesson(host, len(LESSONS) + 1)

    await host.tap(graduation, Tap.PLAY)

    assert world.board().id > graduation.id
    await host.tap(world.board(), Tap.START)
    assert (await world.table()).status is Status.PLAYING


@pytest.mark.parametrize(
    ("command", "options", "step"),
    [("hand", {}, Tap.PLAY), ("replay", {}, Tap.PLAY), ("card", {"card": "zzz"}, Tap.HOME)],
)
async def test_a_refusal_offers_the_next_step(world, command, options, step):
    refusal = answer(await world.person("person").slash(command, **options))

    assert "⚠️" in refusal.content
    assert step in taps(refusal)


async def test_a_refusal_offers_what_can_be_done_in_that_place(world):
    host, guest = world.people(2)
    await host.slash("start", ai=1)

    await guest.tap(answer(await guest.slash("start")), Tap.JOIN)
    assert guest.id in (await world.table()).players

    await host.tap(world.board(), Tap.START)
    assert {Tap.TAKE, Tap.LOOK} <= taps(answer(await world.person("late").slash("start")))


async def test_a_full_lobby_does_not_say_join(world):
    host, late = world.people(2)
    await host.slash("start", ai=4)

    refusal = answer(await late.slash("start"))

    assert Tap.JOIN not in taps(refusal)
    assert "another place" in refusal.content


@pytest.mark.parametrize("language", Language)
async def test_a_command_is_named_by_its_mention_but_nobody_can_type_one(world, language):
    person = world.person("person")
    await world.core.players.change(person.id, chosen_language=language)
    command = await synced_command(world)

    assert f"</fadao replay:{command['id']}>" in answer(await person.slash("replay", game="x")).content
    assert "</fadao" not in answer(await person.slash("card", card="`/fadao stop`")).content


async def test_a_rematch_asked_for_in_a_dm_leads_to_the_games_channel(world):
    _, (ann,) = await finished_game(world, world.person("ann"), strategy=idle)

    refusal = answer(await ann.tap(ann.dms[-1], Tap.REMATCH))

    assert payloads.items(refusal)[0]["url"].endswith(f"/{world.guild.id}/{world.channel.id}")
