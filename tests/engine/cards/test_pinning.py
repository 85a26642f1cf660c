import json

from engine.cards import CardSet, card_set_from_json
from engine.cards.schema import CardSetFile
from tests.engine.positions import CARDS, cards_where


def test_a_pinned_set_keeps_its_digest_however_its_json_is_laid_out():
    assert (
        card_set_from_json(json.dumps(json.loads(CARDS.json), indent=1, sort_keys=True)).digest
        == CARDS.digest
    )


def test_a_set_in_use_is_the_one_that_a_stored_game_gets_however_many_others_came_between():
    for spaces in range(1, 100):
        card_set_from_json(CARDS.json + " " * spaces)

    assert card_set_from_json(CARDS.json) is CARDS


def test_a_later_field_with_a_default_changes_no_digest():
    class Later(CardSetFile):
        author: str = ""

    assert CardSet(Later.model_validate_json(CARDS.json)).digest == CARDS.digest


def test_a_pinned_set_is_not_held_to_the_limits_on_files():
    cards = cards_where(whisk={"name": "W" * 99, "effects": ["draw 9"], "price": 99})
    assert (cards.by_id("whisk").cost, cards.digest != CARDS.digest) == (99, True)
