"""Games stored in format 1 must go on loading and replaying. Never regenerate these fixtures."""

import json

import pytest

from engine import Action, SavedGame, Verb, apply, load, new_game, result, save, standard_set
from engine.actions import QuestionKind
from engine.cards import card_set_from_json
from engine.cards.vocabulary import Boons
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


def test_a_save_names_its_rules_and_every_field():
    game = load(SAVED, PINNED)
    game.boons = Boons(weaken=-2)
    written = save(game).model_dump(mode="json")
    assert (written["format"], written["rules"], written["boons"]) == (2, 1, {"weaken": -2})
    assert written["agenda"] == [{"source": 21, "effect": {"kind": "dread", "amount": 2}}]
    assert list(written["question"]) == ["kind", "options", "least", "most", "source", "from_hand"]
    assert written["players"][0] == {"hand": [2, 7, 8, 9, 12], "deck": [], "discard": [], "trophies": [17]}
    assert game.question.kind is QuestionKind.DISCARD


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ({"active": 3}, "seats"),
        ({"deck": (999,)}, "a card"),
        ({"rules": 2}, "version 2 of the rules"),
        ({"variants": ("co-op",)}, "unknown variant"),
        ({"boons": {"draw": 1}}, "an effect"),
        ({"question": SAVED.question._replace(kind="riddle")}, "no answer"),
    ],
)
def test_a_damaged_save_is_refused(damage, message):
    with pytest.raises(ValueError, match=message):
        load(SAVED.model_copy(update=damage), PINNED)
