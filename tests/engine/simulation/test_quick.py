from random import Random
from types import SimpleNamespace

import pytest

from bot.balance.diagnosis import in_words
from engine import standard_set
from engine.cards import parse_card_set, shipped_sets
from engine.simulation.balance import LEVELS
from engine.simulation.gifts import Worth, explain, gift_jobs
from engine.simulation.plans import wares
from engine.simulation.quick import (
    Diagnosis,
    Fault,
    diagnose,
    find_engines,
    judge_heroes,
    judge_points,
    judge_power,
    judge_wares,
)
from engine.simulation.rates import Rate, ratio_of

STANDARD = standard_set()

PLAIN = {"whisk", "peach-sword", "mirror", "ruler", "seal", "star-sword"}

# There are few kinds of card, so that few games say much about each.
FEW = f"""
extend = "standard"
name = "Few"
remove = {[card.id for card in wares(STANDARD) if card.id not in PLAIN]}
"""
PLANTED = """
market = [
    { name = "Giant", kind = "artifact", power = 30, price = 14, points = 9, thunder = true },
    { name = "Dud", copies = 3, power = 1, price = 30 },
]
"""


@pytest.fixture(scope="module")
def planted():
    cards = parse_card_set(FEW + PLANTED)
    return cards, diagnose(cards, LEVELS["tough"], 90, 1)


def faults(cards, findings):
    return {cards[finding.card].id: finding.fault for finding in findings}


def test_planted_cards_are_named_and_plain_ones_are_not(planted):
    found = faults(planted[0], planted[1].findings)
    assert found == {"giant": Fault.BARGAIN, "dud": Fault.OVERPRICED}


def test_the_words_put_each_card_under_its_heading_with_what_to_do(planted):
    _, strong, weak, _ = in_words(*planted).split("## ")
    assert "**Giant 30** (`giant`)" in strong
    assert "**Dud 1** (`dud`)" in weak
    assert "give it more power" in weak


def test_one_loop_is_found_behind_another():
    cards = parse_card_set("""
        extend = "standard"
        name = "Echoes"
        market = [
            { name = "Echo", kind = "artifact", copies = 5, power = 4, price = 20, effects = ["recall 1"] },
            { id = "banner", copies = 5, effects = ["draw 1"] },
        ]
    """)
    words = in_words(cards, Diagnosis([], list(find_engines(cards, 1, 1500)), 10))
    assert "**Echo 4** (`echo`)" in words
    assert "(`banner`)" in words


def test_a_set_whose_wares_draw_nothing_has_no_loop():
    assert list(find_engines(parse_card_set(FEW), 1, 1500)) == []


def test_the_fit_recovers_known_worths_within_its_errors():
    chance, jobs = Random(1), gift_jobs(STANDARD, None, 1200, 1)
    true = {card.index: card.cost - 16 for card in wares(STANDARD)}
    margins = [10 + chance.gauss(0, 35) + sum(true[a] - true[b] for a, b in job.gifts) for job in jobs]
    scores = [[SimpleNamespace(total=margin), SimpleNamespace(total=0)] for margin in margins]
    worths = explain(jobs, [SimpleNamespace(result=SimpleNamespace(scores=pair)) for pair in scores])
    average = sum(true.values()) / len(true)
    misses = [(worth.points - true[card] + average) / worth.error for card, worth in worths.items()]
    assert 0.5 < sum(miss**2 for miss in misses) / len(true) < 1.6


@pytest.mark.parametrize(
    ("excess", "error", "bought", "expected"),
    [
        (11, 2, 50, [(Fault.BARGAIN, 21)]),
        (9, 1, 50, []),
        (15, 5, 50, []),
        (-11, 2, 50, [(Fault.OVERPRICED, None)]),
        (-11, 2, 80, []),
        (0, 2, 3, [(Fault.UNSOLD, None)]),
    ],
)
def test_a_card_is_named_when_it_is_far_and_surely_out_of_line(excess, error, bought, expected):
    odd = STANDARD.by_id("ink-line").index
    worths = {card.index: Worth(card.cost + excess * (card.index == odd), error) for card in wares(STANDARD)}
    findings = judge_wares(STANDARD, worths, {odd: Rate(bought, 100)})
    assert [(finding.fault, finding.fair) for finding in findings] == expected


def test_a_hero_is_named_when_enough_games_show_it_always_or_never_used():
    uses = [[(9, 10)] * 6, [(7, 10), (10, 10)] * 3, [(0, 10)] * 6, [(0, 10)] * 5]
    findings = judge_heroes(dict(enumerate(map(ratio_of, uses))))
    assert [finding[:2] for finding in findings] == [(0, Fault.OVERUSED_HERO), (2, Fault.UNUSED_HERO)]


def test_cheap_power_is_named_unless_it_has_a_catch():
    cards = parse_card_set("""
        extend = "standard"
        format = 2
        name = "Cheap power"
        market = [{ id = "bell", power = 16 }, { id = "ink-line", power = 16, traits = ["burn"] }]
    """)
    assert faults(cards, judge_power(cards)) == {"bell": Fault.MIGHTY}


@pytest.mark.parametrize("name", shipped_sets())
def test_no_shipped_card_is_named_for_its_printed_numbers(name):
    cards = shipped_sets()[name]
    assert faults(cards, [*judge_power(cards), *judge_points(cards)]) == {}


def test_points_are_held_against_the_power_that_they_cost():
    cards = parse_card_set("""
        extend = "standard"
        name = "Odd points"
        market = [{ id = "bell", points = 16 }]
        ghost = [{ id = "water-ghost", points = 12 }, { id = "yaksha", points = 1 }]
    """)
    expected = {"bell": Fault.RICH, "water-ghost": Fault.RICH, "yaksha": Fault.POOR}
    assert faults(cards, judge_points(cards)) == expected
