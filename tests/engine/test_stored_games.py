"""Games stored in format 1 must go on loading and replaying. Never regenerate these fixtures."""

import json

import pytest

from engine import Action, SavedGame, Verb, apply, load, new_game, result, standard_set
from engine.cards import card_set_from_json
from tests.engine.positions import CARDS, FIXTURES

PINNED = card_set_from_json((FIXTURES / "pinned-cards.json").read_text(encoding="utf-8"))
SAVED = SavedGame.model_validate_json((FIXTURES / "saved-game-1.json").read_text(encoding="utf-8"))
START, *MOVES = map(json.loads, (FIXTURES / "playthrough.jsonl").read_text(encoding="utf-8").splitlines())


def replay(game, moves):
    for (verb, place, payment, picks), events in moves:
        happened = apply(game, Action(Verb(verb), place, tuple(payment), tuple(picks)))
        assert json.loads(json.dumps(happened)) == events
    assert [score.total for score in result(game).scores] == START["scores"]


def test_the_stored_playthrough_replays_event_for_event():
    replay(new_game(START["players"], START["seed"], PINNED)[0], MOVES)


def test_a_game_saved_inside_a_question_goes_on_as_the_playthrough_did():
    game = load(SAVED, PINNED)
    assert game.question is not None
    replay(game, MOVES[START["saved_after"] :])


def test_the_file_and_its_pinned_form_keep_the_stored_digest():
    assert CARDS.digest == PINNED.digest == SAVED.card_set


def test_a_save_is_refused_with_another_card_set():
    with pytest.raises(ValueError, match="another card set"):
        load(SAVED, standard_set())


@pytest.mark.parametrize(("damage", "message"), [({"active": 3}, "seats"), ({"deck": (999,)}, "a card")])
def test_a_damaged_save_is_refused(damage, message):
    with pytest.raises(ValueError, match=message):
        load(SAVED.model_copy(update=damage), PINNED)
