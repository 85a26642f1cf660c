"""These tests cover five long names, a 60-card deck, a 30-card hand, a 20-ghost stack and a 40-move turn."""

import pytest

from bot.ui.screens.controls import Tap
from bot.ui.text import Language
from engine import standard_set
from engine.cards import Kind
from tests.engine.positions import cards_where
from tests.support import payloads
from tests.support.world import hand_of, ids

CARDS = standard_set()
SPENDABLE = [card.id for card in CARDS if card.power]
GHOSTS = [card.id for card in CARDS if card.kind is Kind.GHOST]
KINGS = [CARDS[king].id for king in CARDS.kings]
MOST_WORDY = ["thunder-6", "mirror", "lamp", "bag", "scripture"]


async def crowded_table(world, language):
    people = [world.person(f"{number}" + "_*鬼😀" * 7 + "Ｗ~|") for number in range(5)]
    world.locales.update({person.id: language.value.replace("en", "en-US") for person in people})
    await world.pictures(on=True)
    return await world.begin(*people, language=language.value)


@pytest.mark.parametrize("language", Language)
async def test_every_screen_fits_and_every_target_has_a_button(world, language):
    player, *_ = await crowded_table(world, language)
    await world.arrange(
        hand=(SPENDABLE * 2)[:30],
        deck=(SPENDABLE * 3)[:60],
        discard=SPENDABLE,
        market=MOST_WORDY,
        stacks=[[king, *(GHOSTS * 2)[place : place + 20]] for place, king in enumerate(KINGS)],
    )

    assert len(payloads.controls(world.board(), Tap.TARGET)) == 4 + 5 + 3
    assert len(payloads.controls(player.dms[-1], Tap.PAY)) == 4 + 5
    assert len(payloads.controls(player.dms[-1], Tap.CALL_HERO)[0][1]["options"]) == 3
    for subject in await player.suggestions("view", "what"):
        assert (await player.slash("view", what=subject["value"])).response.embeds
    await player.tap(player.dms[-1], Tap.END_TURN)
    assert payloads.controls(player.dms[-1], Tap.END_TURN)


@pytest.mark.parametrize("language", Language)
async def test_a_forty_move_turn_fits_and_shows_its_latest_move(world, language):
    player, following, *_ = await crowded_table(world, language)
    await world.pictures(on=False)
    stacks = [[KINGS[0], "water-ghost", *["wandering-soul"] * 39], *([king] for king in KINGS[1:])]
    await world.arrange(hand=["ruler"] * 40, stacks=stacks)

    for _ in range(40):
        await player.tap(player.dms[-1], Tap.PAY)

    last = CARDS.by_id("water-ghost").names[list(Language).index(language)]
    assert last in world.board().embeds[-1].description
    await player.slash("end-turn")
    assert f"<@{following.id}>" in world.board().content


async def test_a_payment_from_two_pages_of_a_large_hand(world, duel):
    player, _ = duel
    await world.arrange(hand=["gourd"] * 27 + ["coin-7"] * 3)
    panel = player.dms[-1]
    await player.tap(panel, Tap.PAYMENTS, "Pay…")
    await player.tap(panel, Tap.PAYMENTS, "Whisk")

    await player.tap(panel, Tap.DRAFT, values=[0, 1])
    await player.tap(panel, Tap.DRAFT, "More cards")
    await player.tap(panel, Tap.DRAFT, values=[29])
    await player.tap(panel, Tap.PAY, "Confirm 3")

    assert hand_of(await world.table(), player) == ["gourd"] * 25 + ["coin-7"] * 2


async def test_an_answer_from_two_pages_of_options(world, duel):
    player, _ = duel
    kinds = [card.id for card in (await world.table()).cards if card.power and card.id != "jade"]
    await world.arrange(hand=["gourd", "ruyi"], discard=[*(kinds * 5)[:58], "jade"])
    await player.slash("hero", card="monk", pay="gourd")
    panel = player.dms[-1]

    await player.tap(panel, Tap.DRAFT, values=[0])
    for _ in range(2):
        await player.tap(panel, Tap.DRAFT, "More cards")
    last = (await world.table()).game.question.options[60]
    await player.tap(panel, Tap.DRAFT, values=[60])
    await player.tap(panel, Tap.ANSWER, "Confirm 2")

    table = await world.table()
    assert ids(table, table.game.banished) == ["ruyi", *ids(table, [last])]


async def test_a_very_wordy_card_set_loses_no_card_from_the_board(world):
    wordy = {"effects": ["gain 9", "banish 5", "redraw 5"], "accepts": ["item", "artifact", "whisk", "sword"]}
    names = ("whisk", "dagger", "sword", "jade", "thunder")
    world.card_sets["wordy"] = cards_where(**{name: wordy | {"name": name.ljust(24, "_")} for name in names})
    await world.begin(world.person("player"), cards="wordy")

    await world.arrange(market=names)

    fields = world.board().embeds[0].fields
    assert "…" in [field.name for field in fields]
    assert all(f"**{name}\\_" in payloads.text(world.board()) for name in names)
