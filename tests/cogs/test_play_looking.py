"""These tests cover looking through the table, and the reference screens."""

import pytest

from bot.features.guide.screens import Topic
from bot.ui.screens.controls import Tap
from tests.support import payloads
from tests.support.payloads import said, text
from tests.support.playing import move_by_dm, play_on


async def test_anyone_sees_a_whole_stack_top_first(world, duel):
    await world.arrange(stacks=[["king-1"], ["king-2", "imp", "fox"], ["king-3"], ["king-4"]])

    shown = said(await world.person("spectator").slash("view", what="stack 2"))

    assert shown.index("Fox") < shown.index("Imp") < shown.index("King 2")


async def test_another_players_hand_and_deck_are_shown_only_together(world, duel):
    await world.arrange(hand=["sword"], deck=["jade", "ruyi"], discard=["bag"])

    shown = said(await duel[1].slash("view", what="player 1"))

    assert "Hand (1) and deck (2) together\nRuyi 🔥8, Sword 🔥12, Jade 🔥12" in shown
    assert "Discards\nBag 🔥9" in shown


async def test_a_player_sees_their_own_deck_without_its_order(world, duel):
    shown = []
    for deck in (["jade", "ruyi"], ["ruyi", "jade"]):
        await world.arrange(hand=["sword"], deck=deck)
        shown.append(said(await duel[0].slash("view", what="deck")))

    assert shown[0] == shown[1]
    assert "Jade" in shown[0]
    assert "Sword" not in shown[0]
    assert "deck" not in [
        choice["value"] for choice in await world.person("spectator").suggestions("view", "what")
    ]


async def test_the_log_pages_back_to_the_first_turn(world):
    players = await world.begin(*world.people(2))
    await play_on(world, dict.fromkeys(players, move_by_dm), until=lambda table: table.game.turn == 16)
    spectator = world.person("spectator")

    (log,) = (await spectator.tap(world.board(), Tap.LOOK)).followups
    await spectator.tap(log, Tap.LOOK, values=["log"])
    assert "Round 1 ·" not in text(log)
    while "◀ Previous" in payloads.labels(log):
        await spectator.tap(log, Tap.LOOK, "Previous")

    assert text(log).count("Round 1 ·") == 2


async def test_the_guide_is_behind_a_button_and_leads_to_the_rules(world, duel):
    guide = (await duel[1].tap(world.board(), Tap.GUIDE)).response
    assert guide.ephemeral
    assert "Symbols" in text(guide)

    await duel[1].tap(guide, Tap.RULES)
    await duel[1].tap(guide, Tap.RULES, values=["buying"])
    assert "If one card pays alone" in text(guide)


@pytest.mark.parametrize("topic", Topic)
async def test_each_rules_topic_credits_the_designer(world, topic):
    assert "吴达德" in said(await world.person("reader").slash("rules", topic=topic.value))


async def test_a_manager_turns_pictures_on_and_off_for_the_server(world, duel):
    manager = world.person("manager", manage_guild=True)
    assert not any(
        "Pictures" in label for label in payloads.labels((await duel[0].slash("settings")).response)
    )
    settings = (await manager.slash("settings")).response

    await manager.tap(settings, Tap.SETTING, "Pictures")
    assert world.board().attachments[0].description.startswith("The table. For sale: Whisk, Dagger")
    assert duel[0].dms[-1].attachments[0].description.startswith("The table.")
    assert not duel[1].dms[-1].attachments

    await manager.tap(settings, Tap.SETTING, "Pictures")
    assert not world.board().attachments
    assert not duel[0].dms[-1].attachments


async def test_a_tap_is_answered_before_any_picture_is_drawn(world, duel):
    await world.pictures(on=True)
    await world.redraw((await world.table()).id)
    earlier = len(world.env.http_requests)

    await duel[0].tap(world.board(), Tap.TARGET, "Exorcise Wisp")

    answer, *later = world.env.http_requests[earlier:]
    assert answer.path.endswith("/callback")
    assert not answer.json["data"].get("attachments")
    assert any(request.json.get("attachments") for request in later)


async def test_the_board_says_in_words_all_that_lies_on_the_table(world, duel):
    await world.arrange(
        stacks=[[], ["king-2", "imp", "imp", "fox"], ["corpse"], ["king-4"]],
        market=["whisk", None, "compass", "whisk", None],
        heroes_up=(True, False, True),
    )

    shown = text(world.board())

    assert "① Cleared\n②🎯 👻 **Fox** 🛡️8 ⭐2\n" in shown
    assert "↳ +2👻 👑 King 2 🛡️16 ⭐10\n③ 👻 **Corpse** 🛡️14 ⭐4\n↳ its king has fallen" in shown
    assert (
        "🔶 **Whisk** ×2 🪙8 🔥8 ⭐1\n🟢 **Compass** 🪙9 🔥10\n-# When spent: turn up 2 more cards" in shown
    )
    assert (
        "🧙 **Judge** 🪙7\n-# Paid with items. Effect: next exorcism needs 5 less this turn.\n"
        "💤 Smith is face down" in shown
    )
    assert f"👉 {duel[0].member.name} ⭐1" in shown
    assert "40 cards left" in shown
    enabled = [item["label"] for _, item in payloads.controls(world.board(), Tap.TARGET)]
    assert enabled == ["Exorcise Fox ②", "Buy Whisk", "Buy Compass", "Call Judge", "Call Monk"]


async def test_a_private_games_panel_shows_the_table_too(world):
    panel = payloads.answers(await world.person("player").slash("daily"))[0]

    assert "Public area" in text(panel)
    assert "Demon King" in text(panel)
