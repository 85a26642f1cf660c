from random import Random

import pytest

from engine import SavedGame, apply, load, new_game, result, save, view
from engine.ai import decide
from engine.mechanics import hands
from engine.records import RecordSeat, Script, parse_record, record_of, record_text, verify
from engine.state import Ending
from engine.variants import VARIANTS, Variant, combined
from tests.engine.playing import play_randomly
from tests.engine.positions import CARDS, position


class Sprint(Variant):
    """This has one hero, and a card and a point each turn.

    It ends at the first king, and fewest points win.
    """

    name = "sprint"

    def set_up(self, game):
        super().set_up(game)
        game.heroes = game.heroes[:1]

    def begin_turn(self, game, events):
        super().begin_turn(game, events)
        hands.draw(game, game.players[game.active], 1)

    def end_turn(self, game, events):
        game.seat_bonus = tuple(points + (seat == game.active) for seat, points in enumerate(game.seat_bonus))

    def ending_after_exorcism(self, game, exorcised):
        return Ending.KINGS if exorcised in game.cards.kings else None

    def ending_after_turn(self, game):
        return Ending.STALL if game.turn == 12 else None

    def merit(self, score, seat, turns):
        return (-score.total,)


@pytest.fixture(autouse=True)
def sprint(monkeypatch):
    monkeypatch.setitem(VARIANTS, Sprint.name, Sprint)
    yield
    combined.cache_clear()


def test_a_game_names_the_variants_that_change_it():
    assert new_game(2, 1, CARDS)[0].variants == ()
    assert new_game(1, 1, CARDS, seat_bonus=True)[0].variants == ("solo",)
    assert view(new_game(2, 1, CARDS, seat_bonus=True)[0]).variants == ("seat-bonus",)
    with pytest.raises(ValueError, match="unknown variant 'marathon'; choose from solo, seat-bonus"):
        new_game(2, 1, variants=["marathon"])


def test_a_new_variant_changes_the_set_up_and_the_turns_beside_another():
    game, _ = new_game(2, 1, CARDS, seat_bonus=True, variants=["sprint"])
    assert (len(game.heroes), len(game.players[0].hand), game.seat_bonus) == (1, 6, (0, 8))
    while game.turn == 1:
        apply(game, decide("baseline", view(game, 0), 0))
    assert game.seat_bonus == (1, 8)


def test_a_new_variant_changes_the_ending_and_the_ranking_and_the_ai_plays_by_them():
    table = position(hand="sword", heroes="")
    table.deal(1, hand="gourd " * 5)
    assert decide("hard", table.view, 0) == table.action("king-1", "sword")
    table.game.variants = ("sprint",)
    assert decide("hard", table.view, 0).verb == "end-turn"
    table.pay("king-1", "sword")
    assert (result(table.game).ending, result(table.game).ranking) == ("kings", (1, 0))


def test_a_variant_survives_a_save_and_a_record():
    script = Script(CARDS, 2, 3, seat_bonus=False, variants=("sprint",))
    game = script.deal()
    script = script._replace(actions=tuple(play_randomly(game, Random(1))))
    assert game.turn <= 12
    assert load(SavedGame.model_validate_json(save(game).model_dump_json()), CARDS) == game
    assert verify(parse_record(record_text(record_of(script, [RecordSeat()] * 2)).encode())) == script
