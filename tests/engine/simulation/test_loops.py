from engine import standard_set
from engine.cards import parse_card_set
from engine.simulation.long_turns import haunted_table, longest_turn
from engine.simulation.loops import search_loops
from engine.simulation.plans import refills
from tests.engine.positions import FORMER_STANDARD as CARDS


def deck(ids):
    return tuple(sorted(CARDS.by_id(card).index for card in ids.split()))


def test_five_cards_that_each_draw_one_clear_the_table():
    loop = deck("thunder-6 thunder-6 banner banner yellow-talisman")
    assert longest_turn(haunted_table(CARDS, 1), loop, 50).exorcisms >= 24


def test_a_deck_that_draws_nothing_soon_stops():
    plain = deck("whisk whisk peach-sword peach-sword ruler")
    assert 3 <= longest_turn(haunted_table(CARDS, 1), plain, 50).exorcisms <= 10


def test_a_loop_that_needs_a_trophy_shows_on_a_later_table():
    cards = parse_card_set("""
        extend = "standard"
        format = 2
        name = "Late"
        market = [{ id = "ink-line", copies = 5, power = 4, effects = ["draw 1 if trophies king"] }]
    """)
    late = (cards.by_id("ink-line").index,) * 5
    early, later = (longest_turn(haunted_table(cards, 1, cleared), late, 50).exorcisms for cleared in (0, 1))
    assert early <= 10 < later
    assert refills(cards[late[0]])


def test_the_search_finds_the_former_standard_sets_loop_with_cards_that_the_box_holds():
    loop = max(search_loops(CARDS, 1, climbs=2, moves=8000), key=lambda loop: loop.typical)
    assert loop.typical >= 24
    assert sum(refills(CARDS[card]) for card in loop.deck) >= 4
    assert all(
        loop.deck.count(card) <= (CARDS.public_deck + CARDS.starter_deck).count(card) for card in loop.deck
    )


def test_the_same_search_finds_no_loop_in_the_standard_set():
    assert max(loop.typical for loop in search_loops(standard_set(), 1, climbs=2, moves=8000)) <= 10
