from random import Random

import pytest

from engine import apply, legal_actions, new_game, standard_set, view
from engine.advice import advise, affordable, open_after, ranked_payments
from engine.ai import hint
from engine.ai.explaining import explained_hint
from engine.ai.findings import judge
from engine.sampling import forget_luck, sample
from tests.engine.playing import all_cards, box
from tests.engine.positions import position
from tests.engine.test_random_play import steps, with_other_secrets


@pytest.mark.parametrize("players", [1, 2, 4])
def test_a_sample_looks_like_the_view_and_holds_the_whole_box(players):
    for seed, (game, _) in enumerate(steps(players, 1, standard_set())):
        seen = view(game, game.active)
        sampled = sample(seen, seed % 3)
        assert view(sampled, game.active) == seen
        assert all_cards(sampled) == box(game.cards, players)


def test_seeds_deal_every_unseen_card_and_never_the_games_own_seed():
    game, _ = new_game(2, 987654321)
    samples = [sample(view(game, 0), seed) for seed in range(200)]
    assert {other.players[0].deck[0] for other in samples} == set(game.players[0].deck)
    assert {other.players[1].hand[-1] for other in samples} > {game.players[1].hand[-1]}
    assert len({other.deck[0] for other in samples}) > 25
    assert game.seed not in {other.seed for other in samples}


def test_luck_is_forgotten_and_the_rest_of_the_move_stays():
    table = position(hand="charm compass ruyi", deck="jade", market="sword", public="bag storm")
    assert forget_luck(table.game, table.pay("sword", "charm compass")) == (1, 2)
    assert (table.hand, table.deck, table.market) == ("ruyi", "jade", "- - - - -")
    assert (table.discard, table.game.boons.discount) == ("charm compass sword", 3)


def counsel(game):
    seen = view(game, game.active)
    payments = [advise(seen, t) for t in affordable(seen)]
    return payments, hint(seen, 0), explained_hint(seen, 0), judge(seen, legal_actions(seen)[-1], 0)


def test_advice_hints_and_the_review_are_the_same_whatever_the_secrets():
    chance, changed = Random(1), 0
    for _, (game, _) in zip(range(40), steps(2, 1), strict=False):
        twin = with_other_secrets(game, game.active, chance)
        changed += twin.players != game.players and twin.deck != game.deck
        assert counsel(twin) == counsel(game)
    assert changed > 30


def test_what_advice_expects_to_stay_open_is_what_the_rules_leave_open():
    checked = 0
    for game, _ in steps(2, 4):
        seen = view(game, game.active)
        for target in affordable(seen) if game.question is None else ():
            for payment in ranked_payments(seen, target):
                after = game.copy()
                lucky = {"drew", "revealed", "ghost-entered"} & {
                    e.kind for e in apply(after, target.paid_with(payment))
                }
                # Where cards combine, a full hand is searched only roughly.
                rough = not game.cards.plain and len(after.players[game.active].hand) >= 5
                if not (lucky or rough or after.question or after.ending):
                    checked += 1
                    assert open_after(seen, target, payment) == affordable(view(after, game.active))
    assert checked > 500
