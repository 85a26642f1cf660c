import pytest

from engine import END_TURN, choose
from engine.ai import STRATEGIES
from engine.simulation.games import play_game
from engine.simulation.matches import play_match
from engine.simulation.rates import Rate
from engine.simulation.runner import runner
from engine.state import Ending
from tests.engine.positions import CARDS, cards_where

BASELINE = STRATEGIES["baseline"]


def idler(view, _chance):
    return choose(range(view.question.least)) if view.question else END_TURN


def test_seats_rotate_and_wins_follow_the_entrant():
    match = play_match([idler, BASELINE, idler], 9, 1, CARDS)
    assert [rate.hits for rate in match.wins] == [0, 9, 0]
    assert [rate.hits for rate in match.seat_wins] == [3, 3, 3]
    assert [record.result.winner for record in match.records] == [match.seat(1, game) for game in range(9)]


def test_a_seed_gives_the_same_match_in_any_number_of_processes():
    entrants, finished = [STRATEGIES["random"], STRATEGIES["easy"]], []
    with runner(2, lambda: finished.append(1)) as run:
        assert play_match(entrants, 6, 1, CARDS, run) == play_match(entrants, 6, 1, CARDS)
    assert len(finished) == 6


def test_other_seeds_and_other_games_are_other_deals():
    records = [record for seed in (1, 2) for record in play_match([BASELINE] * 2, 4, seed, CARDS).records]
    assert len(set(records)) == 8


def test_a_turn_that_could_have_bought_is_not_dead():
    cheap = {card.id: {"price": 1, "accepts": ["item"]} for card in CARDS if card.power and card.cost}
    record = play_game([idler, idler], 1, cards_where(**cheap))
    assert (record.dead_turns, record.taken, record.result.ending) == (0, frozenset(), Ending.STALL)


def test_a_turn_that_could_only_use_a_hero_is_dead():
    dear = {card.id: {"price": 99} for card in CARDS if card.power and card.cost}
    record = play_game([idler, idler], 1, cards_where(**dear, hungry={"ward": 99}))
    assert record.dead_turns == record.result.turns


def test_only_offered_cards_are_taken():
    record = play_game([BASELINE] * 2, 1, CARDS)
    assert record.taken
    assert record.taken <= record.offered
    assert record.offered.intersection(CARDS.heroes) == set(record.heroes)


@pytest.mark.parametrize(
    ("rate", "interval"),
    [(Rate(50, 100), (0.4038, 0.5962)), (Rate(0, 10), (0, 0.2775)), (Rate(0, 0), (0, 1))],
)
def test_intervals_are_wilsons(rate, interval):
    assert rate.interval == pytest.approx(interval, abs=1e-4)
