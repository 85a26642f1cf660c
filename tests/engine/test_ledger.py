"""The ledger, the preview of a move and the public guess at a hand are each held against real games."""

from random import Random

import pytest

from engine import apply, choose, new_game, view
from engine.advice import affordable, offers, preview, ranked_payments
from engine.cards import festival_set, standard_set
from engine.rules.causes import Figure, bill
from engine.rules.ledger import Origin, bonus_for_owning, ledger
from engine.rules.possible import not_ruled_out
from engine.rules.scoring import score
from tests.engine.playing import random_action
from tests.engine.positions import position

FESTIVAL = festival_set()
KINGS = [FESTIVAL[king].id for king in FESTIVAL.kings]
GAMES = [
    pytest.param(cards, players, variants, id=f"{cards.name}-{players}{''.join(variants)}")
    for cards in (standard_set(), FESTIVAL)
    for players, variants in ((1, ()), (2, ()), (4, ()), (1, ("siege:30",)), (3, ("siege:30",)))
]


def festival(ghosts="", **piles):
    stacks = (f"{KINGS[0]} {ghosts}", *KINGS[1:])
    return position(cards=FESTIVAL, stacks=stacks, public="whisk " * 9, heroes="", **piles)


def named(parts):
    return [(part.origin, FESTIVAL[part.card].id, part.points) for part in parts]


@pytest.mark.parametrize(("cards", "players", "variants"), GAMES)
def test_the_parts_of_each_move_add_up_to_its_change_in_score(cards, players, variants):
    game, log = new_game(players, 3, cards, variants=variants)
    chance, moves = Random(3), []
    while game.ending is None:
        seat, before = game.active, score(game, game.active).total
        events = apply(game, random_action(game, chance))
        moves.append((seat, len(log), len(log) + len(events), score(game, seat).total - before))
        log += events
    entries = ledger(view(game), log)

    assert any(change for *_, change in moves)
    for seat, start, end, change in moves:
        own = [entry for entry in entries[start:end] if entry.event.seat == seat]
        assert sum(part.points for entry in own for part in entry.parts) == change


@pytest.mark.parametrize(("cards", "players", "variants"), GAMES)
def test_an_offer_gains_what_it_promised_and_the_board_hides_no_affordable_move(cards, players, variants):
    game, _ = new_game(players, 4, cards, variants=variants)
    chance, hidden = Random(4), 0
    while game.ending is None and game.turn < 40:
        seen = view(game, game.active)
        for offer in offers(seen) if game.question is None else ():
            after = game.copy()
            apply(after, offer.target.paid_with(offer.payment))
            while after.question is not None:
                apply(after, choose(range(after.question.least)))
            assert score(after, seen.seat).total - score(game, seen.seat).total == offer.points
            need, powers = bill(seen, offer.target, offer.payment)
            assert sum(power.now for power in powers) >= need.now
        possible = not_ruled_out(view(game))
        assert set(affordable(seen)) <= set(possible)
        hidden += len(possible) < len(game.for_sale)
        apply(game, random_action(game, chance))
    assert hidden


def test_a_threshold_that_a_purchase_crosses_is_a_part_of_its_own():
    table = festival(hand="coin-7 ruyi", deck="spirit-boat" + " river-lantern" * 5, market="lotus-lantern")
    (offer,) = offers(table.view)
    assert named(offer.parts) == [(Origin.PRINTED, "lotus-lantern", 1), (Origin.COUNTED, "spirit-boat", 14)]
    assert offer.parts[1].crossed is not None
    assert bonus_for_owning(FESTIVAL, table.player.owned, (), offer.target.card) == 14


def test_a_proposal_keeps_a_chain_of_lanterns():
    table = festival("lonely-soul red-wraith", hand="river-lantern river-lantern ink-line")
    table.game.boons = type(table.game.boons)(weaken=2)
    proposed = ranked_payments(table.view, table.target("lonely-soul"))[0]
    assert table.ids(proposed) == "river-lantern ink-line"


def test_a_proposal_takes_an_exact_payment_that_scores():
    table = festival("red-wraith", hand="ink-line ink-line paper-horse whisk river-lantern")
    target = table.target("lonely-soul")
    best = preview(table.view, target, ranked_payments(table.view, target)[0])
    assert all(
        preview(table.view, target, other).points <= best.points
        for other in ranked_payments(table.view, target)
    )
    assert best.points > FESTIVAL.points[target.card]


def test_a_changed_figure_names_the_cards_that_change_it():
    table = festival("jiangshi", hand="thunder-drum peach-sword peach-sword")
    drum, sword, ghost = table.pile("thunder-drum peach-sword jiangshi")
    need, powers = bill(table.view, table.target("lonely-soul"), (sword, sword, drum))
    assert need == Figure(16, 8, (ghost, drum))
    assert powers == (Figure(8, 11, (sword,)), Figure(8, 11, (sword,)), Figure(7, 7))


def test_a_starter_deck_rules_out_every_exorcism_and_one_card_rules_out_a_dear_purchase():
    table = position(hand="ruyi", deck="coin-9 gourd", market="whisk sword", heroes="")
    assert table.ids(target.card for target in not_ruled_out(view(table.game))) == "whisk"
