"""These tests cover the ladder of rivals, their seats at a table, and what they say."""

import json

import pytest

import engine
from bot.features.records.replays import record_file
from bot.features.rivals.feature import RivalsFeature
from bot.features.rivals.ladder import Ladder, Tally
from bot.table import lobby, moves
from bot.table.bouts import bouts
from bot.table.model import Options, Person, Seat, Status
from bot.ui.picture.lettering import can_draw
from bot.ui.picture.names import seat_labels
from bot.ui.screens import happenings
from bot.ui.screens.controls import Tap
from bot.ui.screens.lobby_settings import setting_rows
from bot.ui.screens.parts import seat_names
from bot.ui.screens.screen import OPTIONS_PER_MENU
from bot.ui.text import Language, words_in
from bot.ui.text.rivals import Cue, marked_name, saying
from engine.ai import Level, Rival
from engine.cards import parse_card_set
from tests.support import payloads
from tests.support.erasing import erase, traces
from tests.support.finishing import answer, finish, finished, in_dm, only, sensible
from tests.support.payloads import said, text

ENGLISH = words_in(Language.ENGLISH)
HOST = Person(1, "ann")


async def open_ladder(person):
    page = answer(await person.slash("home"))
    await person.tap(page, Tap.MORE)
    await person.tap(page, Tap.RIVALS)
    return page


async def play_out(world, person, *, wins):
    (table,) = await world.core.tables.of_user(person.id)
    own = table.seat_of(person.id)
    return await finish(world, table, only(own if wins else 1 - own))


async def tallies(world, person):
    return (await world.core.feature(RivalsFeature).store.ladder(person.id)).tallies


def lobby_with(*players):
    table = lobby.new_lobby(HOST, 1, 1, Options(), engine.standard_set())
    for player in players:
        table = lobby.add_ai(table, HOST, player)
    return table


async def test_a_win_leads_up_the_ladder_survives_a_restart_and_is_erased(world):
    ann = world.person("Zebulon")
    page = await open_ladder(ann)
    assert "Next: Cowherd Boy (AI)" in text(page)

    await ann.tap(page, Tap.CHALLENGE, "Play Cowherd Boy")
    await world.redraw((await world.core.tables.of_user(ann.id))[0].id)
    assert saying(ENGLISH, Rival.COWHERD, Cue.GREETING) in text(page)
    table = await play_out(world, ann, wins=True)

    assert "You beat Cowherd Boy!" in text(page)
    assert saying(ENGLISH, Rival.COWHERD, Cue.LOST) in text(page)
    assert "cowherd" in [seat.get("ai") for seat in json.loads(record_file(table))["seats"]]
    await ann.tap(page, Tap.CHALLENGE, "Next: Earth God")
    await play_out(world, ann, wins=False)
    assert saying(ENGLISH, Rival.EARTH_GOD, Cue.WON) in text(page)
    assert payloads.labels(page)[0] == "Rematch"

    await world.restart()
    ladder = text(await open_ladder(ann))
    assert "**Cowherd Boy** · won 1, lost 0" in ladder
    assert "**Earth God** · won 0, lost 1" in ladder
    assert "Next: Earth God" in ladder

    await erase(ann)
    assert await tallies(world, ann) == {}
    assert traces(world, ann) == []


async def test_any_rival_can_be_chosen_in_a_dm_and_a_second_tap_opens_no_second_game(world):
    ann = world.person("ann")
    page = answer(await in_dm(ann, "home"))
    await ann.tap(page, Tap.MORE)
    await ann.tap(page, Tap.RIVALS)
    await ann.tap(page, Tap.RIVAL, values=["xiaoqian"])
    await ann.tap(page, Tap.CHALLENGE, "Play Nie Xiaoqian")

    await ann.tap(await open_ladder(ann), Tap.CHALLENGE, "Continue · Nie Xiaoqian")

    (table,) = await world.core.tables.of_user(ann.id)
    assert lobby.ai_players(table) == [Rival.XIAOQIAN]
    assert table.status is Status.PLAYING


async def test_a_level_stays_plain_and_a_named_rival_takes_one_of_the_seats(world):
    host = world.person("host")
    await host.slash("start", ai=2, level="easy", rival="ji-gong")
    assert seat_names(ENGLISH, await world.table()) == ["host", "Ji Gong (AI)", "Easy AI"]

    settings = await host.table_settings()
    await host.tap(settings, Tap.EDIT_AI, values=["2.rival"])
    await host.tap(settings, Tap.EDIT_AI, "Back")
    await host.tap(settings, Tap.EDIT_AI, values=["2.rival"])
    await host.tap(settings, Tap.EDIT_AI, values=["2.cowherd"])
    await host.tap(settings, Tap.EDIT_AI, values=["1.tough"])

    assert lobby.ai_players(await world.table()) == [Level.TOUGH, Rival.COWHERD]


async def test_play_now_brings_the_rival_of_the_usual_level_and_a_rematch_brings_it_again(world):
    host = world.person("host")
    await host.tap(answer(await host.slash("home")), Tap.PLAY)
    await host.tap(world.board(), Tap.START)
    await play_out(world, host, wins=True)
    assert "host beat Ji Gong!" in text(world.board())
    assert await tallies(world, host) == {Rival.JI_GONG: Tally(1, 0)}

    await host.tap(world.board(), Tap.REMATCH)

    assert lobby.ai_players(await world.table()) == [Rival.JI_GONG]


async def test_a_win_with_a_custom_set_stays_off_the_ladder_and_says_so(world):
    host = world.person("host")
    cards = parse_card_set('name = "House"\nextend = "standard"\nremove = ["incense"]')
    await world.core.server_sets.add(world.guild.id, cards, None)
    await host.slash("start", rival="cowherd", cards="House")
    assert "⚠️" not in said(await host.tap(world.board(), Tap.START))

    await play_out(world, host, wins=True)

    assert "own card sets count on the ladder" in text(world.board())
    assert await tallies(world, host) == {}


@pytest.mark.parametrize(("turns", "won"), [((1, 3), True), ((1, 3, 5), False), ((2, 4, 6), True)])
def test_a_game_that_an_ai_played_for_someone_is_no_win_of_theirs(turns, won):
    table = lobby.deal(lobby_with(Rival.COWHERD), 3).with_seat(0, yet_to_move=False)

    table = finished(table, only(0)).with_history(foreign_turns=turns)

    assert bouts(table) == [(0, Rival.COWHERD, won)]


@pytest.mark.parametrize(("taker", "cue"), [(0, Cue.SAW_KING), (1, Cue.TOOK_KING)])
def test_a_rival_speaks_when_a_king_falls(taker, cue):
    table = lobby.deal(lobby_with(Rival.YAMA), 3)
    first_king = table.cards.kings[0]
    while first_king in table.game.stacks[0]:
        assert saying(ENGLISH, Rival.YAMA, cue) not in happenings.news(ENGLISH, table.seen_from(0)).latest
        table = moves.play(table, only(taker)(engine.view(table.game, table.game.active)))

    assert saying(ENGLISH, Rival.YAMA, cue) in happenings.news(ENGLISH, table.seen_from(0)).latest


def test_a_table_without_rivals_has_no_bouts():
    table = lobby_with().but(seats=(Seat(user=1, name="ann"), Seat(ai=Level.HARD)))

    assert bouts(finished(lobby.deal(table, 3), sensible)) == []


@pytest.mark.parametrize(
    ("beaten", "suggested"),
    [([], "cowherd"), (["ji-gong"], "xiaoqian"), (["cowherd", "yama"], "earth-god"), (list(Rival), "yama")],
)
def test_the_ladder_suggests_the_rung_above_the_best_win(beaten, suggested):
    assert Ladder({Rival(name): Tally(1, 0) for name in beaten}).suggested == suggested


def test_the_menu_of_seats_fits_at_a_table_of_four_rivals():
    menu, *_ = setting_rows(ENGLISH, lobby_with(*list(Rival)[:4]))

    assert len(menu.options) <= OPTIONS_PER_MENU


@pytest.mark.parametrize("language", Language)
def test_pictures_can_draw_a_rivals_words_and_keep_its_mark_on_the_narrowest_plate(language):
    words = words_in(language)
    for rival in Rival:
        drawn = marked_name(words, rival) + saying(words, rival, Cue.WON) + saying(words, rival, Cue.LOST)
        assert [character for character in drawn if not can_draw(character)] == []
        assert seat_labels([marked_name(words, rival)], 1, words, 160)[0].endswith("(AI)")
