import pickle
from dataclasses import replace
from random import Random

import pytest

from engine import END_TURN, apply, new_game, standard_set, view
from engine.ai import STRATEGIES, Level, decide
from engine.ai.levels import WHOLE_TURN, Fallible, Weighted
from engine.ai.weights import NORMAL
from engine.cards import shipped_sets
from engine.simulation.matches import play_match
from tests.engine.positions import CARDS, cards_where, position
from tests.engine.test_random_play import with_other_secrets

KINGS = ("king-2", "king-3", "king-4")


def play_turn(table, level):
    """Return the moves of the active seat until its turn or the game is over, with nothing overlooked."""
    turn, moves, player = table.game.turn, [], STRATEGIES[level]
    if isinstance(player, Fallible):
        player = replace(player, oversight=0.0)
    while table.game.turn == turn and table.game.ending is None:
        moves.append(player(table.view, Random(0)))
        apply(table.game, moves[-1])
    return moves


@pytest.mark.parametrize("players", range(1, 6))
def test_every_strategy_plays_legally_to_the_end(players):
    names = ["hard", "easy", "normal", "random", "baseline", "tough", "master"]
    game, _ = new_game(players, players, CARDS)
    while game.ending is None:
        apply(game, decide(names[(game.turn + players) % len(names)], view(game, game.active), game.turn))
    assert any(player.trophies for player in game.players)


@pytest.mark.parametrize("cards", shipped_sets().values(), ids=shipped_sets())
@pytest.mark.parametrize("level", STRATEGIES)
def test_changing_the_secrets_does_not_change_the_choice(level, cards):
    game, chance, changed = new_game(3, 7, cards)[0], Random(7), 0
    for seed in range(30):
        twin = with_other_secrets(game, game.active, chance)
        changed += twin.deck != game.deck
        action = decide(level, view(game, game.active), seed)
        assert decide(level, view(twin, twin.active), seed) == action
        apply(game, action)
    assert changed == 30


@pytest.mark.parametrize("level", STRATEGIES)
def test_a_worker_process_would_choose_the_same(level):
    seen = view(new_game(2, 3)[0], 0)
    function, arguments = pickle.loads(pickle.dumps((decide, (level, seen, 9))))
    assert function(*arguments) == decide(level, seen, 9)


def test_an_unknown_strategy_or_a_viewer_without_a_move_is_refused():
    game, _ = new_game(2, 1, CARDS)
    with pytest.raises(ValueError, match="unknown AI 'expert'"):
        decide("expert", view(game, 0), 0)
    with pytest.raises(ValueError, match="no move to make"):
        decide("hard", view(game, 1), 0)


@pytest.mark.parametrize("level", Level)
def test_every_level_takes_a_ghost_that_it_can(level):
    table = position(hand="whisk", stacks=("king-1 wisp", *KINGS))
    play_turn(table, level)
    assert table.trophies == "wisp"


@pytest.mark.parametrize("level", list(Level)[1:])
def test_a_hero_is_used_to_reach_a_king(level):
    table = position(hand="whisk coin-7", heroes="judge")
    play_turn(table, level)
    assert table.trophies == "king-1"


def test_hard_overpays_for_a_ghost_to_keep_the_cards_that_fell_the_king():
    table = position(hand="whisk bell thunder", stacks=("king-1 wisp", *KINGS))
    play_turn(table, Level.HARD)
    assert table.trophies == "king-1 wisp"


def test_hard_draws_where_the_deck_holds_what_the_king_needs():
    table = position(hand="jade", deck="sword sword sword", heroes="sage")
    assert play_turn(table, Level.HARD)[0] == table.action("sage", "jade")
    table = position(hand="jade", deck="gourd gourd gourd", heroes="sage")
    assert play_turn(table, Level.HARD) == [END_TURN]


@pytest.mark.parametrize("level", [Level.TOUGH, Level.HARD, Level.MASTER])
@pytest.mark.parametrize(("rival_trophies", "ends"), [("", True), ("king-1 king-2 king-3", False)])
def test_the_upper_levels_end_the_game_only_to_win_it(level, rival_trophies, ends):
    table = position(hand="sword sword", stacks=("", "", "", "king-4"))
    table.deal(1, hand="gourd gourd gourd gourd gourd", trophies=rival_trophies)
    play_turn(table, level)
    assert (table.game.ending is not None) == ends


@pytest.mark.parametrize(("rival_card", "spares"), [("sword", True), ("gourd", False)])
def test_a_wary_planner_spares_a_ghost_that_keeps_the_next_player_from_a_king(rival_card, spares):
    table = position(hand="whisk", market="sword " * 5, stacks=("", "", "king-3 wisp", "king-4"))
    table.deal(1, hand=f"{rival_card} {rival_card} gourd gourd gourd")
    wary = Weighted(NORMAL._replace(king_left=1.0), WHOLE_TURN)
    assert (wary(table.view, Random(0)) == END_TURN) == spares


@pytest.mark.parametrize("level", Level)
def test_a_hand_of_thirty_with_many_effects_is_played_out(level):
    wild = {"effects": ["draw 3", "banish 3", "recall 3"], "power": 1}
    cards = cards_where(gourd=wild, dagger=wild)
    hand = "gourd dagger whisk bell thunder jade compass cinnabar charm coin-7 " * 3
    stacks = ("king-1 wisp wisp", "king-2 imp fox", "king-3 corpse", "king-4 plague")
    table = position(hand=hand, market="whisk sword bag jade storm", stacks=stacks, cards=cards)
    play_turn(table, level)
    assert "king-1" in table.trophies


def test_normal_beats_baseline_and_easy():
    for weaker in ("baseline", "easy"):
        match = play_match([STRATEGIES["normal"], STRATEGIES[weaker]], 12, 1, standard_set())
        assert match.wins[0].hits >= 8
