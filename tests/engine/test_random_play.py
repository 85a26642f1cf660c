"""These tests check what holds at every step of seeded random games, at one to five players."""

from random import Random

import pytest

from engine import (
    END_TURN,
    Action,
    IllegalAction,
    SavedGame,
    Verb,
    apply,
    choose,
    legal_actions,
    load,
    new_game,
    result,
    save,
    standard_set,
    view,
)
from engine.actions import QuestionKind
from engine.cards import shipped_pools
from engine.events import can_take_back
from tests.engine.playing import all_cards, box, play_randomly
from tests.engine.positions import CARDS

each_player_count = pytest.mark.parametrize("players", range(1, 6))
NEW_SCHOOLS = shipped_pools()["hundred-ghosts"].draw(1, ["hex", "mask", "elixir", "star"])


def steps(players, seeds, cards=None):
    """Yield each position of some random games, with the action that is about to be played there.

    Unless the cards are given, a last game is played with the schools that ask the rarer questions.
    """
    for seed, dealt in enumerate([cards] * seeds if cards else [CARDS] * seeds + [NEW_SCHOOLS]):
        game, _ = new_game(players, 100 * players + seed, dealt)
        for action in play_randomly(game, Random(seed)):
            yield game, action


def with_other_secrets(game, seat, chance):
    """Return the same game to that seat's eyes, with all that it cannot see dealt again."""
    twin = game.copy()
    twin.seed += 1
    twin.deck = tuple(chance.sample(game.deck, len(game.deck)))
    for other, player in enumerate(twin.players):
        held = 0 if other == seat else len(player.hand)
        hidden = player.deck + player.hand[:held]
        dealt = tuple(chance.sample(hidden, len(hidden)))
        player.hand, player.deck = player.hand[held:] + tuple(sorted(dealt[:held])), dealt[held:]
    if (question := game.question) and question.from_hand and seat != game.active:
        options = (
            twin.players[game.active].hand[: question.from_hand] + question.options[question.from_hand :]
        )
        twin.question = question._replace(options=options)
    return twin


def test_the_random_games_meet_every_kind_of_question():
    asked = {game.question.kind for players in (1, 3) for game, _ in steps(players, 4) if game.question}
    assert asked == set(QuestionKind) - {QuestionKind.PASS}  # Only a siege asks that.


@each_player_count
@pytest.mark.parametrize("standard", [False, True], ids=["test-set", "standard-set"])
def test_no_card_is_made_or_lost(players, standard):
    cards = standard_set() if standard else CARDS
    expected = box(cards, players)
    for game, _ in steps(players, 2 if standard else 6, cards):
        assert all_cards(game) == expected
        assert cards.ghosts.isdisjoint(game.market)
        assert len(game.market) == 5 or game.question.kind == "trim"
        for player in game.players:
            assert list(player.owned) == sorted(player.hand + player.deck + player.discard)
            assert list(player.hand) == sorted(player.hand)


@each_player_count
def test_every_listed_action_applies_and_only_the_active_seat_has_any(players):
    for game, _ in steps(players, 3):
        before = save(game)
        actions = legal_actions(view(game, game.active))
        assert len(set(actions)) == len(actions) > 0
        for action in actions:
            apply(game.copy(), action)
        assert save(game) == before
        assert not any(
            legal_actions(view(game, seat)) for seat in [None, *range(players)] if seat != game.active
        )


@each_player_count
def test_an_illegal_action_changes_nothing(players):
    chance, refused = Random(players), 0
    for game, _ in steps(players, 3):
        for verb in Verb:
            pool = (*game.players[game.active].hand, chance.randrange(-1, 50))
            payment = tuple(chance.choices(pool, k=chance.randrange(4)))
            picks = tuple(chance.choices(range(-1, 7), k=chance.randrange(4)))
            trial = game.copy()
            try:
                apply(trial, Action(verb, chance.randrange(-1, 6), payment, picks))
            except IllegalAction:
                refused += 1
                assert trial == game
    assert refused > 100


@each_player_count
def test_a_game_saved_and_loaded_at_any_point_continues_identically(players):
    for game, action in steps(players, 3):
        loaded = load(SavedGame.model_validate_json(save(game).model_dump_json()), game.cards)
        assert loaded == game
        original = game.copy()
        assert apply(loaded, action) == apply(original, action)
        assert loaded == original


@each_player_count
def test_seed_and_actions_replay_a_game(players):
    game, replay = new_game(players, 7, CARDS)[0], new_game(players, 7, CARDS)[0]
    for action in list(play_randomly(game, Random(1))):
        apply(replay, action)
    assert replay == game


@each_player_count
def test_games_that_differ_only_in_secrets_look_the_same(players):
    chance = Random(players)
    for game, _ in steps(players, 2):
        for seat in [None, *range(players)]:
            twin = with_other_secrets(game, seat, chance)
            assert view(twin, seat) == view(game, seat)


@each_player_count
def test_a_move_that_can_be_taken_back_showed_its_player_no_secret(players):
    chance, checked = Random(players), 0
    for game, action in steps(players, 3):
        played, twin = game.copy(), with_other_secrets(game, game.active, chance)
        if can_take_back(events := apply(played, action)):
            checked += 1
            assert apply(twin, action) == events
            assert view(twin, game.active) == view(played, game.active)
            assert (played.turn, played.shuffles) == (game.turn, game.shuffles)
    assert checked > 10


@each_player_count
@pytest.mark.parametrize("standard", [False, True], ids=["test-set", "standard-set"])
def test_a_game_ends_even_if_everyone_passes(players, standard):
    for seed in range(3):
        game, _ = new_game(players, seed, standard_set() if standard else CARDS)
        while game.ending is None and game.turn < 200:
            apply(game, choose(range(game.question.least)) if game.question else END_TURN)
        assert result(game).ending == "stall"
        assert game.active == players - 1
