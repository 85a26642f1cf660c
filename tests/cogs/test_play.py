"""These tests cover every decision of a turn, by button and by command."""

import pytest

from bot.ui.screens.controls import Tap
from engine.state import Ending
from tests.support import payloads
from tests.support.payloads import said, text
from tests.support.world import hand_of, ids


async def test_a_panel_button_spends_the_payment_that_its_entry_names(world, duel):
    player, _ = duel
    assert "**Whisk** artifact 🔥8 **⭐+1**\n-# **Costs 8:** pay Ruyi 8\n" in text(player.dms[-1])

    await player.tap(player.dms[-1], Tap.PAY, "Whisk")

    assert hand_of(await world.table(), player) == ["gourd", "coin-7", "whisk"]
    assert "Bought **Whisk** with Ruyi 8 **⭐+1**" in text(world.board())


async def test_a_board_tap_is_the_move_where_one_payment_is_sensible(world, duel):
    player, _ = duel

    await player.tap(world.board(), Tap.TARGET, "Exorcise Wisp")

    table = await world.table()
    assert ids(table, table.game.players[0].trophies) == ["wisp"]
    assert not player.whispers
    assert "Whisk" not in payloads.block(player.dms[-1], "Your hand")


async def test_a_board_tap_asks_in_private_where_payments_differ(world, duel):
    player, _ = duel
    await world.arrange(hand=["ruyi", "charm"])

    result = await player.tap(world.board(), Tap.TARGET, "Buy Whisk")

    (question,) = result.followups
    assert question.ephemeral
    assert {"1. Ruyi 🔥8", "2. Charm 🔥8"} <= set(payloads.labels(question))
    assert hand_of(await world.table(), player) == ["ruyi", "charm"]


async def test_any_legal_payment_is_two_more_steps_even_an_overpayment(world, duel):
    player, _ = duel
    await world.arrange(hand=["gourd", "gourd", "coin-7", "coin-7"])
    panel = player.dms[-1]

    await player.tap(panel, Tap.PAYMENTS, "Pay…")
    await player.tap(panel, Tap.PAYMENTS, "Whisk")
    await player.tap(panel, Tap.PAY, values=[0, 1, 2, 3])

    assert hand_of(await world.table(), player) == []


@pytest.mark.parametrize(
    ("command", "options", "reason"),
    [
        ("buy", {"card": "whisk", "pay": "7"}, "Whisk needs 8; your items make 7."),
        ("buy", {"card": "拂尘", "pay": "ruyi, gourd"}, "Ruyi 🔥8 pays for Whisk alone"),
        ("buy", {"card": "1", "pay": "whisk"}, "Whisk is paid with items"),
        ("buy", {"card": "whisk", "pay": "8+8+8"}, "no further card, that matches “8”"),
        ("buy", {"card": "9"}, "no card in that place"),
        ("buy", {"card": "*teapot*"}, "No card here matches “\\*teapot\\*”"),
        ("exorcise", {"card": "2"}, "Only a payment with a Thunder Talisman"),
        ("exorcise", {"card": "King 3"}, "cannot be reached until"),
        ("choose", {"cards": "1"}, "nothing to choose"),
        ("undo", {}, "nothing to take back"),
        ("hint", {}, "Hints are off"),
    ],
)
async def test_an_illegal_command_changes_nothing_and_says_why(world, duel, command, options, reason):
    before = await world.table()

    result = await duel[0].slash(command, **options)

    assert result.ephemeral
    assert reason in said(result)
    assert await world.table() == before


async def test_an_unaffordable_board_tap_says_what_is_missing_in_private(world, duel):
    await world.arrange(hand=["coin-7"])

    result = await duel[0].tap(world.board(), Tap.TARGET, "Buy Whisk")

    assert "Whisk needs 8; your items make 7." in text(result.followups[0])
    assert "make 7" not in text(world.board())


@pytest.mark.parametrize("pay", ["7+3", "3 7", "７＋３", "八卦铜钱、宝葫芦", "COIN 7, gourd"])
async def test_a_payment_can_be_typed_in_many_ways(world, duel, pay):
    await duel[0].slash("buy", card="whisk", pay=pay)

    assert hand_of(await world.table(), duel[0]) == ["ruyi", "whisk"]


async def test_autocomplete_marks_what_is_affordable_and_tells_others_nothing(duel):
    player, waiting = duel
    await player.slash("buy", card="whisk")

    names = [choice["name"] for choice in await player.suggestions("buy", "card")]

    assert [name[0] for name in names] == ["✓", "✓", "✗", "✗"]
    assert await waiting.suggestions("buy", "pay", card="dagger") == []


async def test_end_turn_asks_only_while_a_purchase_or_exorcism_is_affordable(world, duel):
    player, _ = duel
    panel = player.dms[-1]

    await player.tap(panel, Tap.END_TURN)
    assert "You can still afford" in text(panel)
    assert (await world.table()).game.active == 0

    await world.arrange(hand=["gourd"])  # This is enough for a hero, and for nothing else.
    await player.tap(panel, Tap.END_TURN)
    assert (await world.table()).game.active == 1


async def test_the_swap_is_answered_on_the_board(world, duel):
    first, second = duel
    await first.slash("end-turn", confirm=True)

    await second.tap(world.board(), Tap.ANSWER, values=[0, 2, 4])

    table = await world.table()
    assert ids(table, table.game.deck[-3:]) == ["whisk", "sword", "thunder"]


async def test_cards_over_five_are_chosen_by_name(world, duel):
    await world.arrange(hand=["compass"])
    await duel[0].slash("buy", card="dagger")
    assert "More than five" in text(world.board())

    await duel[0].slash("choose", cards="jade")

    table = await world.table()
    assert ids(table, table.game.deck[-1:]) == ["jade"]


async def test_a_player_with_under_five_cards_takes_from_the_public_area(world, duel):
    first, second = duel
    await world.arrange(hand=["ruyi"], deck=["gourd"] * 2, market=["whisk", "dagger", "sword", "jade", None])
    await first.slash("end-turn", confirm=True)
    await world.arrange(market=["whisk", "dagger", "sword", "jade", None])
    await second.slash("end-turn", confirm=True)

    await first.tap(first.dms[-1], Tap.ANSWER, values=[2, 3])

    table = await world.table()
    assert hand_of(table, first) == ["gourd", "gourd", "ruyi", "sword", "jade"]
    assert table.game.active == 1


async def test_a_question_about_the_hand_is_asked_in_private_and_can_be_declined(world, duel):
    player, _ = duel
    await world.arrange(hand=["gourd", "gourd"], discard=[])

    result = await player.tap(world.board(), Tap.TARGET, "Monk")

    assert not payloads.controls(world.board(), Tap.ANSWER)
    await player.tap(result.followups[0], Tap.ANSWER, "Choose none")
    game = (await world.table()).game
    assert (game.question, game.banished) == (None, ())


async def test_an_effect_with_no_card_to_choose_is_skipped_and_only_its_player_is_told(world, duel):
    player, _ = duel
    await world.arrange(hand=["whisk"], stacks=[[], ["king-2", "fox"], [], ["king-4"]], market=["jade"] * 5)

    result = await player.tap(world.board(), Tap.TARGET, "Exorcise Fox")

    assert "**Fox** found no card to choose" in text(result.followups[0])
    assert "found no card" not in text(world.board())
    assert (await world.table()).game.question is None


async def test_undo_takes_back_each_plain_move_of_the_turn(world, duel):
    player, _ = duel
    before = await world.table()
    await player.slash("buy", card="whisk")
    await player.slash("exorcise")

    await player.tap(world.board(), Tap.UNDO)
    await player.slash("undo")

    after = await world.table()
    assert (after.play, after.log) == (before.play, before.log)
    assert after.step == before.step + 4
    assert not payloads.controls(world.board(), Tap.UNDO)


@pytest.mark.parametrize(
    "position",
    [{"hand": ["charm", "ruyi"]}, {"hand": ["charm", "ruyi"], "deck": []}, {"hand": ["compass", "ruyi"]}],
    ids=["a draw", "a reshuffle", "a reveal"],
)
async def test_undo_stops_at_a_move_that_revealed_something(world, duel, position):
    player, _ = duel
    await world.arrange(**position)
    await player.slash("buy", card="whisk", pay="ruyi")
    await player.slash("buy", card="dagger")
    before = await world.table()

    assert "nothing to take back" in said(await player.slash("undo"))
    assert await world.table() == before


async def test_a_short_draw_is_no_error(world, duel):
    await world.arrange(hand=["charm"], deck=[], discard=[])

    await duel[0].slash("end-turn", confirm=True)

    assert hand_of(await world.table(), duel[0]) == ["charm"]
    assert "Charm" in text(duel[0].dms[-1])


async def test_the_last_round_is_announced_and_a_tie_is_explained(world, duel):
    first, second = duel
    await world.arrange(hand=[], public_deck=[], last_round=Ending.DECK)
    assert "Last round!" in text(world.board())
    assert "Last round!" in text(first.dms[-1])

    await first.slash("end-turn")
    await second.slash("end-turn", confirm=True)

    assert f"The tie goes to {second.member.name}" in text(world.board())


async def test_a_hint_names_a_move_and_a_reason_and_can_be_followed(world):
    (solo,) = await world.begin(world.person("solo"), cards="test")
    await world.arrange(hand=["sword", "sword"], stacks=[[], [], [], ["king-4"]], heroes_up=(False,) * 3)

    hint = await solo.open_panel()
    await solo.tap(hint, Tap.HINT)

    assert hint.ephemeral
    assert "Exorcise King 4 ④ with Sword 🔥12 ×2**" in text(hint)
    assert "It brings down King 4 and wins the game." in text(hint)
    await solo.tap(hint, Tap.PAY, "Do that")
    assert (await world.table()).game.ending is Ending.KINGS


async def test_tips_accompany_the_first_turns_and_can_be_turned_off(world, duel):
    player, other = duel
    assert "💡" in text(player.dms[-1])

    await player.tap((await player.slash("settings")).response, Tap.SETTING, "Tips: on")
    assert "💡" not in text(player.dms[-1])

    await world.core.players.change(other.id, turns_played=5)
    await player.slash("end-turn", confirm=True)
    assert "💡" not in text(other.dms[-1])


async def test_a_suggestions_label_is_read_as_its_value(world, duel):
    player, _ = duel
    card = (await player.suggestions("buy", "card", "whisk"))[0]
    pay = (await player.suggestions("buy", "pay", card=card["value"]))[-1]

    await player.slash("buy", card=card["name"], pay=pay["name"])

    assert hand_of(await world.table(), player) == ["ruyi", "whisk"]


async def test_two_different_cards_of_one_name_get_different_buttons(world):
    (player,) = await world.begin(world.person("player"))
    table = await world.arrange(hand=["coin-9"] * 3, market=["thunder-6", "thunder-9", None, None, None])

    for message, name in ((world.board(), "Buy Thunder Talisman"), (player.dms[-1], "Thunder Talisman")):
        buttons = [label for label in payloads.labels(message) if "Talisman" in label]
        assert buttons == [f"{name} 🔥{table.cards.power[card]}" for card in table.game.for_sale]


async def test_heroes_share_a_menu_on_a_full_panel(world, duel):
    player, _ = duel
    await world.arrange(hand=["ruyi", "coin-9", "coin-9", "whisk"])
    ((_, menu),) = payloads.controls(player.dms[-1], Tap.CALL_HERO)
    judge = menu["options"][0]
    assert (judge["label"], judge["description"]) == (
        "Judge · costs 7: Ruyi 🔥8",
        "Next exorcism needs 5 less this turn",
    )

    await player.tap(player.dms[-1], Tap.CALL_HERO, values=[judge["value"]])

    assert hand_of(await world.table(), player) == ["coin-9", "coin-9", "whisk"]
    assert "**Needs 6→1 (Judge):** pay Whisk 8" in text(player.dms[-1])


async def test_the_second_half_of_a_double_tap_on_end_turn_does_nothing(world, duel):
    panel = duel[0].dms[-1]
    assert panel.components[-1]["components"][0]["label"] == "End turn"

    await duel[0].tap(panel, Tap.END_TURN)

    *_, above, last = panel.components
    assert [item["disabled"] for item in last["components"]] == [True]
    assert [item["label"] for item in above["components"]] == ["Keep playing", "End turn anyway"]


async def test_a_menu_groups_copies_and_says_where_they_lie(world, duel):
    player, _ = duel
    await world.arrange(hand=["gourd", "ruyi", "coin-7"], discard=["coin-7"] * 18 + ["jade"])
    await player.slash("hero", card="monk", pay="gourd")
    (menu,) = [item for item in payloads.items(player.dms[-1]) if "options" in item]
    coins = [option for option in menu["options"] if "Coin" in option["label"]]

    assert [option["label"] for option in coins] == [
        "Coin 🔥7 · in hand",
        "Coin 🔥7 · in discards · 18 copies",
        "Coin 🔥7 · in discards · another",
        "Coin 🔥7 · in discards · another",
    ]
    await player.tap(player.dms[-1], Tap.ANSWER, values=[option["value"] for option in coins[1:]])
    assert hand_of(await world.table(), player) == ["coin-7", "ruyi"]


async def test_a_question_with_two_answers_is_buttons(world, duel):
    player, _ = duel
    market = ["whisk", "dagger", "jade", "jade", "jade"]
    await world.arrange(hand=["whisk"], stacks=[[], ["king-2", "fox"], [], ["king-4"]], market=market)
    await player.slash("exorcise")

    answers = [item.get("label") for _, item in payloads.controls(player.dms[-1], Tap.ANSWER)]

    assert answers == ["Whisk 🔥8", "Dagger 🔥4", "Choose none"]
