"""These tests check what holds for every set of format 3, on generated ones."""

from itertools import count
from random import Random

import pytest

from engine import (
    Action,
    EventKind,
    IllegalAction,
    SavedGame,
    apply,
    legal_actions,
    load,
    new_game,
    save,
    view,
)
from engine.advice import affordable, ranked_payments
from engine.ai import candidates, decide
from engine.cards import VOCABULARY, card_set_from_json
from engine.cards.abilities import MEASURES, TRIGGERS, USAGES
from engine.effects import RESOLVERS
from engine.rules.payments import cheapest_payment, minimal_payments, shortfall, usable
from engine.rules.targets import targets
from tests.engine import oracle
from tests.engine.cards.generating import random_set
from tests.engine.playing import all_cards, box, play_randomly, random_action

SETS = [random_set(Random(seed)) for seed in range(40)]


def test_the_generated_sets_use_every_trigger_word_and_count():
    abilities = [ability for cards in SETS for card in cards for ability in card.abilities]
    assert {ability.trigger for ability in abilities} == set(TRIGGERS)
    assert {ability.word for ability in abilities if ability.is_effect} == set(VOCABULARY)
    assert {ability[:2] for ability in abilities if not ability.is_effect} == set(USAGES)
    assert {each.word for ability in abilities for each in ability.counts} == set(MEASURES)


def test_a_pinned_set_is_the_same_set():
    for cards in SETS[:10]:
        assert card_set_from_json(cards.json + " ").all == cards.all


def test_every_turn_and_game_ends_with_every_card_kept(monkeypatch):
    """`play_randomly` bounds the moves of a turn; this bounds the effects, which could loop between moves."""
    for word, resolve in RESOLVERS.items():

        def counted(*arguments, resolve=resolve):
            assert next(resolved) < 20_000
            resolve(*arguments)

        monkeypatch.setitem(RESOLVERS, word, counted)
    for seed, cards in enumerate(SETS):
        resolved, players = count(), 1 + seed % 5
        game, _ = new_game(players, seed, cards)
        list(play_randomly(game, Random(seed)))
        assert all_cards(game) == box(cards, players)


def test_a_question_is_only_ever_about_the_cards_of_the_player_whose_turn_it_is():
    asked = 0
    for seed, cards in enumerate(SETS[:20]):
        (game, _), chance = new_game(3, seed, cards), Random(seed)
        while game.ending is None:
            before = game.copy()
            events = apply(game, random_action(game, chance))
            moved = {before.active} | {event.seat for event in events if event.kind is EventKind.TURN_BEGAN}
            for seat in {0, 1, 2} - moved:
                assert game.players[seat] == before.players[seat]
            assert game.active == (game.turn - 1) % 3
            if game.question is not None and game.ending is None:
                asked += 1
                assert set(game.question.options) <= {
                    *game.players[game.active].owned,
                    *game.for_sale,
                    game.question.source,
                }
                assert [seat for seat in range(3) if legal_actions(view(game, seat))] == [game.active]
    assert asked > 100


def accepted(game, action):
    try:
        apply(game.copy(), action)
    except IllegalAction:
        return False
    return True


@pytest.mark.parametrize("first", range(0, 24, 8))
def test_all_that_lists_or_proposes_payments_agrees_with_the_oracle(first):
    varied = 0
    for seed in range(first, first + 8):
        cards = SETS[seed]
        game, _ = new_game(2, seed, cards)
        for move, _ in zip(range(24), play_randomly(game, Random(seed)), strict=False):
            seen, hand = view(game, game.active), game.players[game.active].hand
            if game.question is not None or move % 3 or len(hand) > 7:
                continue
            for target in targets(game):
                legal = oracle.legal_payments(game, target.verb, target.place)
                taken = {paid for paid in oracle.sub_hands(hand) if accepted(game, Action(*target[:2], paid))}
                assert taken == legal, (seed, move, target)
                assert sorted(minimal_payments(cards, hand, target)) == sorted(oracle.minimal(legal))
                assert (shortfall(cards, hand, target) is None) == (target in affordable(seen)) == bool(legal)
                least = min(legal, key=lambda paid: (cards.total_power(paid), len(paid), paid), default=None)
                assert cheapest_payment(cards, hand, target) == least
                for proposed in (
                    ranked_payments(seen, target),
                    candidates.for_target(cards, usable(hand, target), target, 3),
                ):
                    assert set(proposed) <= legal
                    assert bool(proposed) == bool(legal)
                varied += any(cards.total_power(paid) < cards.cost[target.card] for paid in legal)
    assert varied > 20


def test_a_game_is_saved_whole_at_every_move():
    for seed, cards in enumerate(SETS[:4]):
        game, _ = new_game(2, seed, cards)
        for _ in play_randomly(game, Random(seed)):
            assert load(SavedGame.model_validate_json(save(game).model_dump_json()), cards) == game


def test_the_ai_plays_them_to_the_end():
    for seed, cards in enumerate(SETS[:6]):
        game, _ = new_game(2, seed, cards)
        while game.ending is None:
            apply(game, decide("normal", view(game, game.active), seed))
        assert all_cards(game) == box(cards, 2)
