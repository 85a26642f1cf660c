import json
from collections import Counter
from random import Random

import pytest

from engine import END_TURN, SavedGame, apply, choose, load, new_game, result, save, standard_set, view
from engine.ai import STRATEGIES, decide, hint
from engine.ai.team import Selfish
from engine.cards import card_set_from_json, shipped_sets
from engine.events import can_take_back
from engine.extras import Switches
from engine.records import RecordSeat, Script, parse_record, record_of, record_text, verify
from engine.sampling import sample
from engine.simulation.games import moves
from engine.simulation.sieges import toll_of
from engine.variants.siege import DIFFICULTIES, Altar, coming_threat, lamps_for
from tests.engine.cards.example import where
from tests.engine.playing import all_cards, box, play_randomly
from tests.engine.positions import CARDS, FULL_MARKET, kinds, position


def siege(*, king=1, lamps=20, horde="", next_hand="gourd " * 5, **written):
    """`king` acts after this turn."""
    table = position(**written)
    game = table.game
    game.variants, game.switches = (
        ("siege:20",),
        Switches(together=True, open_hands=True, endless=True, passing=1),
    )
    game.variant_state = Altar(lamps, 20, king - 1, table.pile(horde))
    if game.seat_count > 1:
        table.deal(1, hand=next_hand, deck="gourd " * 5)
    return table


def next_hand(table):
    return table.ids(table.game.players[1].hand)


def test_the_kings_begin_guarded_and_the_players_armed_and_no_ghost_is_in_the_deck():
    cards = standard_set()
    game, _ = new_game(3, 1, variants=["siege:30"])
    assert [[cards[card].stack for card in stack] for stack in game.stacks] == [
        [stack] * (stack + 3) for stack in range(4)
    ]
    assert [len(player.hand) for player in game.players] == [7, 7, 7]
    assert (game.variant_state.lamps, len(game.variant_state.horde), cards.ghosts & set(game.deck)) == (
        30,
        30,
        set(),
    )


@pytest.mark.parametrize("names", [["siege"], ["siege:0"], ["siege:07"], ["siege:3", "siege:4"], ["solo:1"]])
def test_a_siege_is_named_with_one_number_of_lamps(names):
    with pytest.raises(ValueError, match="unknown variant"):
        new_game(2, 1, variants=names)


def test_a_raid_costs_a_lamp_and_one_for_each_ghost_on_the_king():
    table = siege(hand="whisk", stacks=("king-1 wisp wisp", "king-2", "king-3", "king-4"))
    assert coming_threat(table.view).lamps == 3
    table.pay("wisp", "whisk")
    assert coming_threat(table.view).lamps == 2
    assert "raided" in kinds(table.end_turn())
    assert table.game.variant_state[:3] == (18, 20, 1)


def test_a_blight_takes_the_next_players_strongest_card_but_never_the_gift():
    table = siege(king=2, hand="sword", next_hand="gourd whisk dagger")
    assert table.ids(coming_threat(table.view).cards) == "whisk"
    table.end_turn()
    table.choose("sword")
    assert (next_hand(table), table.ids(table.game.players[1].discard)) == ("gourd dagger sword", "whisk")


def test_a_summoned_ghost_enters_and_harms_the_next_player():
    table = siege(king=3, horde="plague wisp")
    assert table.ids(coming_threat(table.view).cards) == "plague"
    table.end_turn()
    assert (table.stacks[3], table.ids(table.game.variant_state.horde)) == ("king-4 plague", "wisp")
    assert (table.game.active, table.question) == (1, ("discard", 1, 1))


def test_each_hero_who_was_called_saves_two_lamps_from_the_eclipse():
    table = siege(king=4, hand="coin-7")
    assert coming_threat(table.view).lamps == 7
    table.pay("judge", "coin-7")
    table.end_turn()
    assert table.game.variant_state[:3] == (15, 20, 0)


def test_a_king_that_falls_in_time_does_nothing_and_is_passed_over_from_then_on():
    table = siege(hand="sword")
    table.pay("king-1", "sword")
    assert coming_threat(table.view) is None
    table.end_turn()
    order = []
    for _ in range(4):
        order.append(table.game.variant_state.king + 1)
        while table.game.turn == len(order) + 1:
            question = table.game.question
            apply(table.game, choose(range(question.least)) if question else END_TURN)
    assert order == [2, 3, 4, 2]


def test_the_last_lamp_loses_the_game_for_all_and_the_last_king_wins_it_for_all():
    lost = siege(lamps=1)
    lost.end_turn()
    assert (result(lost.game).ending, result(lost.game).winners) == ("lamps", ())
    won = siege(king=4, hand="sword sword", stacks=("", "", "", "king-4"), turn=2)
    won.deal(1, hand="sword sword")
    won.pay("king-4", "sword sword")
    outcome = result(won.game)
    assert (outcome.winners, outcome.tie_break, outcome.scores[0].total) == ((0, 1), False, 0)


def test_a_passed_card_changes_owner_and_the_question_can_be_taken_back():
    table = siege(hand="whisk ruyi")
    assert can_take_back(table.end_turn())
    assert (table.question, table.game.active) == (("pass", 0, 1), 0)
    assert not can_take_back(table.choose("whisk"))
    assert ("whisk" in table.owned, "whisk" in next_hand(table), table.game.active) == (False, True, 1)


def test_alone_a_passed_card_joins_ones_own_next_hand():
    table = siege(hand="whisk", players=1)
    table.end_turn()
    table.choose("whisk")
    assert table.hand == "gourd gourd gourd gourd gourd whisk"


def test_no_round_is_the_last():
    table = siege(public="", market=FULL_MARKET)
    table.game.last_progress = -20
    table.end_turn()
    assert (table.game.last_round, table.game.turn) == (None, 2)


def test_hands_lie_open_only_in_a_siege_and_a_sample_keeps_them():
    game, _ = new_game(3, 1, variants=["siege:30"])
    hands = tuple(player.hand for player in game.players)
    guess = sample(view(game, 0), seed=5)
    assert view(game).hands == tuple(player.hand for player in guess.players) == hands
    assert (Counter(guess.deck), guess.deck == game.deck) == (Counter(game.deck), False)
    ordinary = new_game(3, 1)[0]
    assert view(ordinary, 0).hands == ()
    assert {"variant_state", "switches"}.isdisjoint(save(ordinary).model_dump())


@pytest.mark.parametrize("seats", [1, 2, 5])
@pytest.mark.parametrize("cards", [CARDS, *shipped_sets().values()], ids=lambda cards: cards.name)
def test_a_random_siege_keeps_every_card_and_survives_a_save_and_a_record(cards, seats):
    script = Script(cards, seats, seats, seat_bonus=False, variants=("siege:25",))
    game, actions = script.deal(), []
    for action in play_randomly(game, Random(seats)):
        actions.append(action)
        assert all_cards(game) + Counter(game.variant_state.horde) == box(cards, seats)
        if len(actions) % 10 == 0:
            assert load(SavedGame.model_validate_json(save(game).model_dump_json()), cards) == game
    script = script._replace(actions=tuple(actions))
    assert verify(parse_record(record_text(record_of(script, [RecordSeat()] * seats)).encode())) == script


def test_a_partner_passes_the_card_that_fells_a_king_and_says_why():
    table = siege(hand="whisk ruyi", next_hand="dagger gourd gourd gourd gourd")
    table.end_turn()
    advice = hint(table.view, 0)
    assert (table.ids([table.game.question.options[advice.action.picks[0]]]), advice.reason) == (
        "whisk",
        "helps-next",
    )
    assert (
        decide("tough", table.view, 0) == advice.action != Selfish(STRATEGIES["tough"])(table.view, Random(0))
    )


def test_a_partner_calls_a_hero_to_save_lamps():
    stacks = ("king-1", "king-2", "king-3", "king-4")
    assert decide("tough", siege(king=3, hand="coin-7", stacks=stacks).view, 0).verb == "end-turn"
    advice = hint(siege(king=4, hand="coin-7", stacks=stacks).view, 0)
    assert (advice.action.verb, advice.reason) == ("hero", "saves-lamps")


def test_one_siege_with_endless_lamps_tells_how_it_ends_with_any_number():
    tough = STRATEGIES["tough"]
    toll = toll_of(tough, standard_set(), 2, seed=3)
    needed = toll.moments[-1].lamps_lost + 1
    for lamps, ending, turn in (
        (needed, "kings", toll.moments[-1].turn),
        (needed - 1, "lamps", toll.defeat(needed - 1).turn),
    ):
        game, _ = new_game(2, 3, variants=[f"siege:{lamps}"])
        list(moves(game, [tough] * 2))
        assert (game.ending, game.turn) == (ending, turn)


def test_a_higher_difficulty_has_fewer_lamps_and_a_set_with_tougher_kings_more():
    pinned = json.loads(standard_set().json) | {"name": "Tougher"}
    pinned["king"] = [king | {"ward": king["ward"] + 8} for king in pinned["king"]]
    tougher = card_set_from_json(json.dumps(pinned))
    for cards in (*shipped_sets().values(), CARDS, tougher):
        for seats in range(1, 6):
            lamps = [lamps_for(cards, seats, difficulty) for difficulty in DIFFICULTIES]
            assert lamps == sorted(lamps, reverse=True)
            assert lamps[0] > lamps[2] > lamps[4] > 0
    assert lamps_for(tougher, 2, 3) > lamps_for(standard_set(), 2, 3)


def test_a_view_tells_only_the_next_ghost_of_the_horde():
    game, _ = new_game(2, 1, variants=["siege:30"])
    other, (first, *rest) = game.copy(), game.variant_state.horde
    other.variant_state = game.variant_state._replace(horde=(first, *reversed(rest)))
    assert other != game
    assert view(other, 0) == view(game, 0)
    assert view(game, 0).variant_state.horde[0] == first


def test_a_summoned_ghost_counts_the_cards_of_the_player_whom_it_befalls():
    cards = where(imp={"on_enter": "merit 1 per owned gourd"})
    table = siege(king=3, horde="imp", cards=cards, hand="", deck="whisk " * 5)
    apply(table.game, END_TURN)
    while table.game.question is not None:
        apply(table.game, choose(range(table.game.question.least)))
    assert table.game.merit == (0, 10)


def test_a_siege_that_was_saved_with_a_field_for_its_altar_opens_with_its_hands_open():
    game, _ = new_game(2, 1, variants=["siege:30"])
    saved = save(game).model_dump(mode="json")
    saved["altar"] = saved.pop("variant_state")
    saved["switches"] = {"together": True, "endless": True, "passing": 1}
    assert load(SavedGame.model_validate(saved), game.cards) == game


@pytest.mark.parametrize("damage", [{"lamps": 31}, {"king": 4}, {"horde": [999]}, {"lamps": "many"}])
def test_a_damaged_altar_is_refused(damage):
    game, _ = new_game(2, 1, variants=["siege:30"])
    saved = save(game).model_dump(mode="json")
    saved["variant_state"] |= damage
    with pytest.raises(ValueError, match=r"add up|does not|lamps"):
        load(SavedGame.model_validate(saved), game.cards)


def test_playing_together_does_not_by_itself_open_the_hands():
    game, _ = new_game(2, 1)
    game.switches = Switches(together=True)
    assert view(game, 0).hands == ()
    game.switches = Switches(open_hands=True)
    assert view(game, 0).hands == tuple(player.hand for player in game.players)
