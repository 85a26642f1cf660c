"""These tests cover effects that the engine has never heard of, each defined here and nowhere else."""

import pytest

from engine import END_TURN, CardSetError, SavedGame, Verb, apply, load, save
from engine.actions import Question
from engine.advice import ranked_payments
from engine.ai import HintReason, Level, decide, hint
from engine.cards import VOCABULARY, parse_card_set
from engine.cards.vocabulary import Benefit, Counts
from engine.effects import BOONS, RESOLVERS, boon, effect
from engine.mechanics.questions import ANSWERS, answers, ask, taken_from_market
from engine.piles import merged
from tests.engine.ai.test_levels import play_turn
from tests.engine.cards.example import edited
from tests.engine.positions import cards_where, position

LOOKING_AHEAD = [Level.NORMAL, Level.HARD]


@pytest.fixture(autouse=True)
def new_words():
    registries = [(registry, dict(registry)) for registry in (VOCABULARY, RESOLVERS, BOONS, ANSWERS)]

    @effect("rouse", Counts.NOTHING)
    def rouse(game, _source, _amount, _events):
        game.heroes_up = (True,) * len(game.heroes)

    @effect("snatch", Counts.CARDS, Benefit.CHOSEN_CARDS)
    def snatch(game, source, amount, events):
        ask(game, Question("snatch", game.for_sale, 0, amount, source), events)

    @answers("snatch")
    def into_the_hand(game, question, picks, _events):
        player, cards = game.players[game.active], taken_from_market(game, question, picks)
        player.hand, player.owned = merged(player.hand, cards), merged(player.owned, cards)

    @boon("halve", Verb.EXORCISE, Counts.NOTHING, Benefit.FORCE)
    def halve(_cards, target, _amount):
        return target._replace(need=target.need // 2)

    yield
    for registry, before in registries:
        registry.clear()
        registry.update(before)


def with_sage(effects, **layout):
    return position(cards=cards_where(sage={"effects": effects}), **{"heroes": "sage", **layout})


def test_a_file_may_use_a_new_word_within_its_limits():
    assert parse_card_set(edited("draw 1", "Snatch 2")).by_id("五雷符").effects == (("snatch", 2),)
    with pytest.raises(CardSetError, match='"snatch" takes an amount from 1 to 5'):
        parse_card_set(edited("draw 1", "snatch 6"))
    with pytest.raises(CardSetError, match='"halve" takes no amount'):
        parse_card_set(edited("draw 1", "halve 2"))


@pytest.mark.parametrize("level", LOOKING_AHEAD)
def test_the_ai_uses_a_new_boon_which_lasts_one_exorcism(level):
    table = with_sage(["halve"], hand="jade whisk whisk", stacks=("", "", "king-3", "king-4"))
    table.pay("sage", "jade")
    assert table.target("king-3").need == 10
    table.pay("king-3", "whisk whisk")
    assert table.target("king-4").need == 24

    table = with_sage(["halve"], hand="jade whisk")
    play_turn(table, level)
    assert table.trophies == "king-1"


@pytest.mark.parametrize("level", LOOKING_AHEAD)
def test_the_ai_asks_and_answers_a_new_question(level):
    table = with_sage(["snatch 1"], hand="jade", market="coin-sword sword", public="")
    play_turn(table, level)
    assert table.trophies == "king-1"


def test_hard_finds_a_combination_that_only_a_new_effect_allows():
    table = with_sage(["rouse"], hand="dagger coin-7 coin-7 jade", heroes="judge sage")
    play_turn(table, Level.HARD)
    assert table.trophies == "king-1"


def test_the_ai_buys_a_card_for_the_benefit_that_its_effect_declares():
    plain, snatching = (
        cards_where(dagger={"effects": effects, "power": 1}) for effects in ([], ["snatch 3"])
    )
    layout = {"hand": "ruyi", "deck": "whisk " * 9, "market": "dagger", "heroes": "", "public": "jade " * 60}
    assert decide("normal", position(cards=plain, **layout).view, 0) == END_TURN
    assert decide("normal", position(cards=snatching, **layout).view, 0).verb is Verb.BUY


def test_advice_and_hints_know_a_new_effect():
    cards = cards_where(jade={"effects": ["halve"]})
    table = position(cards=cards, hand="ruyi jade whisk", market="dagger", heroes="")
    assert table.ids(ranked_payments(table.view, table.target("dagger"))[0]) == "jade"
    assert hint(with_sage(["halve"], hand="jade whisk").view, 0).reason is HintReason.SETS_UP_EXORCISM


def test_a_game_is_saved_with_a_new_boon_waiting_and_a_new_question_open():
    table = with_sage(["halve", "snatch 1", "rouse"], hand="jade", market="sword")
    table.pay("sage", "jade")
    loaded = load(SavedGame.model_validate_json(save(table.game).model_dump_json()), table.game.cards)
    assert (loaded, loaded.boons.halve, loaded.question.kind) == (table.game, 1, "snatch")
    apply(loaded, decide("normal", table.view, 0))
    assert loaded.heroes_up == (True,)
