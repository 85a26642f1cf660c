"""What a person would plainly mean is what happens, and what means nothing changes nothing."""

import random
from contextlib import suppress

import pytest

import engine
from bot.features.play import typed_moves
from bot.runtime.throttles import FloodGate, Throttles
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Selection, Tap
from bot.ui.text import Language, words_in
from engine.ai.simple import baseline
from engine.rules.targets import targets
from tests.support import payloads
from tests.support.finishing import answer, daily_table
from tests.support.world import hand_of, ids


@pytest.mark.parametrize(
    ("typed", "name"), [("Bag", "Qiankun Bag"), ("fu2 chen2", "Whisk"), ("Bagu", "Bagua Coin")]
)
async def test_a_whole_word_wins_and_tone_numbers_are_ignored(world, typed, name):
    assert answer(await world.person("reader").slash("card", card=typed)).embeds[0].title == name


async def test_several_matches_are_offered(world):
    reader = world.person("reader")

    offer = answer(await reader.slash("card", card="sword"))

    options = payloads.items(offer)[0]["options"]
    swords = {"Peach Sword", "Coin Sword", "Seven-Star Sword", "Sword Tassel"}
    assert {option["label"] for option in options} == swords
    await reader.tap(offer, Tap.CARD, values=[options[1]["value"]])
    assert offer.embeds[0].title == options[1]["label"]


async def test_a_move_that_could_mean_two_cards_names_both_and_is_not_made(world):
    (player,) = await world.begin(world.person("player"))
    before = await world.arrange(hand=["coin-9"] * 3, market=["peach-sword", "coin-sword", None, None, None])

    refusal = payloads.said(await player.slash("buy", card="sword"))

    assert "could mean Coin Sword 🔥11 or Peach Sword 🔥9" in refusal
    assert await world.table() == before


@pytest.mark.parametrize("typed", ["-1", "0.1", "?1", "is", "+", "🔥"])
async def test_what_names_no_card_or_place_makes_no_move(world, duel, typed):
    before = await world.table()
    assert "⚠️" in payloads.said(await duel[0].slash("buy", card=typed))
    assert "⚠️" in payloads.said(await duel[0].slash("buy", card="whisk", pay=typed))
    assert await world.table() == before

    await world.arrange(hand=["cinnabar", "gourd", "gourd"])
    await duel[0].slash("buy", card="dagger", pay="cinnabar")
    asked = await world.table()
    assert asked.game.question.least == 0
    assert "⚠️" in payloads.said(await duel[0].slash("choose", cards=typed))
    assert await world.table() == asked


@pytest.mark.parametrize("language", Language)
async def test_a_label_works_as_its_value_after_the_table_has_changed(world, duel, language):
    player = duel[0]
    world.locales[player.id] = language.value
    await world.arrange(hand=["gourd"] * 3)
    (payment,) = await player.suggestions("buy", "pay", card="whisk")
    await world.arrange(hand=["gourd"])
    (card,) = await player.suggestions("buy", "card", "whisk")
    (ghost,) = await player.suggestions("exorcise", "card", "wisp")
    assert card["name"][0] == ghost["name"][0] == "✗"
    await world.arrange(hand=["gourd"] * 3 + ["ruyi", "sword"], market=["jade", "whisk", None, None, None])

    await player.slash("buy", card=card["name"], pay=payment["name"])
    await player.slash("exorcise", card=ghost["name"])

    assert hand_of(await world.table(), player) == ["ruyi"]


async def test_the_label_of_an_answer_means_its_cards_wherever_they_now_lie(world, duel):
    await duel[0].slash("end-turn", confirm=True)

    labels = [each["name"] for each in await duel[1].suggestions("choose", "cards", "jade+dagger+whisk")]
    await world.arrange(market=["thunder", "sword", "whisk", "jade", "dagger"])
    await duel[1].slash("end-turn", confirm=True)

    await duel[0].slash("choose", cards=labels[0])

    table = await world.table()
    assert sorted(ids(table, table.game.deck[-3:])) == ["dagger", "jade", "whisk"]


async def test_suggesting_answers_weighs_each_option_once_for_each_different_term(world, duel, monkeypatch):
    await duel[0].slash("end-turn", confirm=True)
    weighed, closeness = [], typed_moves.closeness
    monkeypatch.setattr(typed_moves, "closeness", lambda *pair: weighed.append(pair) or closeness(*pair))

    assert await duel[1].suggestions("choose", "cards", "w+" * 49)

    assert len(weighed) == 5


async def test_typing_has_a_flood_limit_that_leaves_the_command_itself_alone(world, duel):
    world.core.typing_gate = FloodGate(Throttles(burst_per_user=1, per_user_per_second=0))

    answered = [bool(await duel[0].suggestions("buy", "card")) for _ in range(3)]

    assert answered == [True, True, False]
    assert "⚠️" not in payloads.said(await duel[0].slash("buy", card="whisk"))


async def test_a_command_goes_to_the_game_last_played(world, duel):
    player, turn = duel[0], (await world.table()).game.turn
    await player.slash("daily")
    await world.arrange(await daily_table(world, player))

    await player.slash("end-turn", confirm=True)
    assert (await world.table()).game.turn == turn
    assert (await daily_table(world, player)).game.turn == 2

    await player.open_panel()
    await player.slash("end-turn", confirm=True)
    assert (await world.table()).game.turn == turn + 1
    assert "not your turn" in payloads.said(await player.slash("end-turn", confirm=True))


async def test_a_command_asks_which_game_when_another_has_called_since(world, duel):
    await duel[1].slash("daily")
    await world.wait(10)
    await duel[0].slash("end-turn", confirm=True)
    before = await world.table(), await daily_table(world, duel[1])

    question = answer(await duel[1].slash("end-turn", confirm=True))

    assert "which of your games" in question.content
    assert payloads.controls(question, Tap.GAMES)
    assert (await world.table(), await daily_table(world, duel[1])) == before


def garbled(chance, samples):
    pieces = [*samples, *"+,、; ×*x.()#-✓✗→①²٣１:\x00\u202e", "9" * 30, "0", "\ud800"]
    return "".join(chance.choices(pieces, k=chance.randint(0, 7)))


def fuzz(seed, rounds):
    """Typed moves and button ids are read, or refused with a reason. Nothing else is raised."""
    chance, words = random.Random(seed), words_in(Language.ENGLISH)
    game, _ = engine.new_game(2, seed)
    names = [name for card in game.cards for name in (card.id, *card.names, str(card.power))]
    for _ in range(rounds):
        view = engine.view(game, game.active)
        with suppress(Refusal, engine.IllegalAction):
            if view.question:
                action = engine.choose(typed_moves.read_picks(words, view, garbled(chance, names)))
            else:
                target = chance.choice(targets(view))
                with suppress(Refusal):
                    target = typed_moves.read_target(words, view, target.verb, garbled(chance, names))
                action = target.paid_with(
                    typed_moves.read_payment(words, view, target, garbled(chance, names))
                )
            engine.apply(game.copy(), action)
        control = Control.parse(
            f"fadao:{chance.choice(list(Tap))}:a:1:{garbled(chance, ['b', 'c', '1', 'z'])}"
        )
        with suppress(Refusal):
            assert Selection.parse(str(parsed := Selection.parse(control.argument))) == parsed
        engine.apply(game, baseline(view, chance))
        if game.ending:
            game, _ = engine.new_game(2, chance.getrandbits(32))


def test_nothing_typed_or_tapped_raises_anything_but_a_refusal():
    fuzz(seed=1, rounds=1500)


@pytest.mark.parametrize(
    ("typed", "left"), [("Cinnabar 9 + Coin 7", "coin-9"), ("Coin 🔥9 + 🔥7", "cinnabar")]
)
async def test_a_payment_can_be_typed_as_the_panel_writes_it(world, duel, typed, left):
    await world.arrange(hand=["coin-9", "cinnabar", "coin-7"])

    await duel[0].slash("buy", card="jade", pay=typed)

    assert [card for card in hand_of(await world.table(), duel[0]) if card != "jade"] == [left]
