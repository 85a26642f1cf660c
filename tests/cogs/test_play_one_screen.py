"""These tests check what the board and the panel hold when a picture shows the table.

benchmarks/heights measures them.
"""

import pytest

from bot.table.model import Verdict
from bot.ui.screens.controls import Tap
from tests.support import payloads
from tests.support.finishing import answer, finish, idle
from tests.support.payloads import text
from tests.support.world import hand_of, ids


@pytest.fixture
async def pictured(world, duel):
    await world.pictures(on=True)
    await world.arrange()
    return duel


def above_buttons(message):
    return message.embeds[-1].description.replace("\N{NO-BREAK SPACE}", " ")


async def test_the_panel_has_the_table_as_a_picture_and_the_hand_as_cards(world, pictured):
    panel = pictured[0].dms[-1]

    assert panel.attachments[0].description.startswith("The table.")
    assert "Public area" not in text(panel) + text(world.board())
    assert payloads.block(panel, "Your hand").splitlines() == [
        "__**Your hand**__ · deck 6 · discards 0",
        "🟢 **Ruyi** item 🔥8",
        "🟢 **Coin** item 🔥7",
        "🟢 **Gourd** item 🔥3",
        "🔶 **Whisk** artifact 🔥8",
    ]


async def test_a_refusal_is_the_last_thing_above_the_buttons(world, pictured):
    panel = answer(await pictured[0].slash("buy", card="sword", pay="3"))

    assert above_buttons(panel).splitlines()[-1].startswith("⚠️")


async def test_what_the_others_did_and_the_last_round_stand_above_the_buttons(world, pictured):
    await world.arrange(public_deck=[])
    await pictured[0].slash("buy", card="whisk")
    await pictured[0].slash("end-turn", confirm=True)

    for message in (world.board(), pictured[1].dms[-1]):
        assert "Bought **Whisk**" in above_buttons(message)
        assert "Last round" in above_buttons(message)


async def test_look_tells_the_table_one_part_at_a_time(world, pictured):
    watcher, player = world.person("watcher"), pictured[0]
    watched = answer(await watcher.tap(world.board(), Tap.LOOK))
    own = answer(await player.tap(player.dms[-1], Tap.LOOK))
    parts = {
        "For sale": "**Whisk**",
        "Ghosts": "**King 4**",
        "Heroes": "next exorcism needs 5 less this turn.",
    }

    for person, message in ((watcher, watched), (player, own)):
        assert "Ends after 4 more kings" in text(message)
        assert not any(each in text(message) for each in parts.values())
        for label, told in reversed(parts.items()):
            await person.tap(message, Tap.LOOK, label)
            assert [each for each in parts.values() if each in text(message)] == [told]
    await player.tap(own, Tap.LOOK, "You")
    assert "Your hand" in text(own)
    assert "You" not in payloads.labels(watched)


async def test_look_opens_on_the_short_page_without_pictures_too(world, duel):
    shown = text(answer(await duel[0].tap(world.board(), Tap.LOOK)))

    assert "Ends after 4 more kings" in shown
    assert "Public area" not in shown


async def test_a_request_stands_beneath_the_news_until_it_is_answered(world, pictured):
    first, second = pictured
    await first.slash("buy", card="whisk")
    await second.slash("seat pause")

    for message in (world.board(), first.dms[-1]):
        assert "asks to pause" in above_buttons(message).partition("Bought **Whisk**")[2]
    await first.tap(world.board(), Tap.PAUSE_VOTE, "Play on")
    assert "asks to pause" not in above_buttons(world.board())


async def test_the_full_text_is_a_setting_for_ones_own_messages(world, pictured):
    player = pictured[0]

    await player.tap(answer(await player.slash("settings")), Tap.SETTING, "Full text: off")

    assert not player.dms[-1].attachments
    assert "Public area" in text(player.dms[-1])
    assert not answer(await player.slash("card", card="whisk")).attachments
    assert world.board().attachments
    await player.slash("end-turn", confirm=True)
    assert pictured[1].dms[-1].attachments


async def test_the_guide_explains_the_symbols_with_pictures_or_without(world, pictured):
    for on in (True, False):
        await world.pictures(on=on)
        guide = answer(await pictured[0].tap(world.board(), Tap.GUIDE))
        await pictured[0].tap(guide, Tap.SYMBOLS)
        assert "The blue shield is the power" in text(guide)
        assert bool(guide.attachments) is on
        await pictured[0].tap(guide, Tap.COMBINATIONS)
        assert "Lantern" in text(guide)
        assert not guide.attachments


@pytest.mark.parametrize("place", ["board", "panel"])
async def test_a_swap_takes_one_tap_on_a_proposal_that_is_named_first(world, pictured, place):
    await world.arrange(market=["sword", "whisk", "jade", "dagger", "whisk"])
    await pictured[0].slash("end-turn", confirm=True)
    message = world.board() if place == "board" else pictured[1].dms[-1]
    assert "Suggested: Dagger, Whisk ×2" in above_buttons(message)
    (menu,) = [item for item in payloads.items(message) if "options" in item]
    assert menu["placeholder"] == "Or choose 3 to swap…"

    await pictured[1].tap(message, Tap.ANSWER, "Put those 3 under")

    table = await world.table()
    assert sorted(ids(table, table.game.deck[-3:])) == ["dagger", "whisk", "whisk"]


async def test_the_menu_that_e7c524e_posted_for_another_payment_still_opens_the_payments(world, duel):
    table, panel = await world.table(), duel[0].dms[-1]

    await duel[0].tap_old(panel, f"fadao:payments:{table.id:x}:{table.step}:", ["b0..0"])
    await duel[0].tap(panel, Tap.PAY, "Gourd")

    assert hand_of(await world.table(), duel[0]) == ["ruyi", "whisk"]


async def test_players_may_choose_the_turn_order_and_the_game_is_then_unrated(world):
    host, second, third = world.people(3)
    await host.slash("start")
    for guest in (second, third):
        await guest.tap(world.board(), Tap.JOIN)
    assert "📈 Rated" in text(world.board())
    assert "Only the host" in payloads.said(await second.tap(world.board(), Tap.ARRANGE))

    await host.tap(await host.table_settings(), Tap.ORDER, values=["2.0"])
    await host.tap(await host.table_settings(), Tap.ORDER, values=["1.2"])

    assert "Not rated: the turn order is chosen" in text(world.board())
    await host.tap(world.board(), Tap.START)
    assert (await world.table()).players == [third.id, second.id, host.id]
    assert (await finish(world, strategy=idle)).outcome.verdict is Verdict.CHOSEN_ORDER
    assert not await world.core.database.rows("SELECT * FROM ratings")


async def test_a_chosen_order_can_be_given_up_again(world):
    host, guest = world.people(2)
    await host.slash("start")
    await guest.tap(world.board(), Tap.JOIN)
    await host.tap(await host.table_settings(), Tap.ORDER, values=["1.0"])

    await host.tap(await host.table_settings(), Tap.ORDER, values=["random"])

    assert "📈 Rated" in text(world.board())


async def test_a_picture_that_fails_leaves_the_full_text_and_the_refusal(
    world, pictured, monkeypatch, caplog
):
    monkeypatch.setattr("bot.ui.picture.board_picture", divmod)  # This raises in the worker.
    await world.arrange()

    panel = answer(await pictured[0].slash("buy", card="sword", pay="3"))

    for message in (panel, world.board()):
        assert not message.attachments
        assert "Public area" in text(message)
    assert above_buttons(panel).splitlines()[-1].startswith("⚠️")
    caplog.clear()
