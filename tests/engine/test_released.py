"""These tests check the engine against what release 0.1.0 wrote down. Never write that fixture again."""

import json
from itertools import islice

import pytest

from engine import SavedGame, load, new_game
from engine.cards import was_ever_shipped
from tests.engine import released
from tests.engine.positions import FIXTURES, FORMER_STANDARD

RELEASE = json.loads((FIXTURES / "release-0.1.0.json").read_text(encoding="utf-8"))


def test_every_public_name_is_still_there():
    assert set(RELEASE["surface"]) <= set(released.surface())


def test_its_standard_set_still_counts_as_shipped():
    assert FORMER_STANDARD.digest == RELEASE["cards"]
    assert was_ever_shipped(FORMER_STANDARD)


def test_a_seed_gives_the_same_hands_legal_actions_baseline_moves_events_and_result():
    assert released.games(FORMER_STANDARD) == RELEASE["games"]


@pytest.mark.parametrize("kind", RELEASE["saved_games"])
def test_a_saved_game_opens_as_its_moves_would_have_made_it_and_plays_on_the_same(kind):
    stored = RELEASE["saved_games"][kind]
    players, seed, bonus, moves = stored["deal"]
    replayed, _ = new_game(players, seed, FORMER_STANDARD, seat_bonus=bonus)
    list(islice(released.positions(replayed, "baseline"), moves))

    game = load(SavedGame.model_validate(stored["saved"]), FORMER_STANDARD)

    assert game == replayed
    assert released.digest_of_the_rest(game, "baseline") == stored["rest"]
