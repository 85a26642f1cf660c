"""Home, and the next step that every other screen ends in."""

import pytest

from bot.tables.model import Status
from bot.ui.screens.admin import CLUB_PAGES
from bot.ui.screens.controls import Tap
from bot.ui.screens.next_steps import DESTINATIONS
from bot.ui.screens.opponents import WAYS_TO_MEET
from bot.ui.text import Language
from tests.bot.ui.text.catalogues import synced_command
from tests.cogs.test_tutorial import reach_lesson
from tests.support import payloads
from tests.support.finishing import answer, finished_game, idle
from tests.support.payloads import text


def taps(message):
    return {control.tap for control, _ in payloads.controls(message)}


async def test_home_lists_my_games_with_those_that_wait_for_me_first(world, duel):
    waiting = duel[1]
    await waiting.slash("daily")

    home = answer(await waiting.slash("home"))

    daily, game = home.embeds[0].fields[0].value.splitlines()
    assert daily == "Daily deal · **your turn**"
    assert game.endswith(f"{duel[0].member.name}'s turn")
    assert {Tap.GAMES, Tap.PLAY, Tap.TUTORIAL, Tap.DAILY, Tap.RECORDS, Tap.SETTINGS} <= taps(home)
    await waiting.tap(home, Tap.HAND, "#table")
    assert "Waiting for your turn" in text(home)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("manager", [False, True])
async def test_every_screen_that_home_leads_to_leads_on(world, language, manager):
    """Follows every button that belongs to no game, from a fresh home each time."""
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
    graduation = await reach_lesson(host, 9)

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
    await world.app.players.change(person.id, chosen_language=language)
    command = await synced_command(world)

    assert f"</fadao replay:{command['id']}>" in answer(await person.slash("replay", game="x")).content
    assert "</fadao" not in answer(await person.slash("card", card="`/fadao stop`")).content


async def test_a_rematch_asked_for_in_a_dm_leads_to_the_games_channel(world):
    _, (ann,) = await finished_game(world, world.person("ann"), strategy=idle)

    refusal = answer(await ann.tap(ann.dms[-1], Tap.REMATCH))

    assert payloads.items(refusal)[0]["url"].endswith(f"/{world.guild.id}/{world.channel.id}")
