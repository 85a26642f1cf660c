import json

from bot.storage.upgrade import read_table
from bot.table.model import Place, Play, Seat, Status, Table
from engine import END_TURN, Action, Event, EventKind, Verb, new_game

GAME, _ = new_game(1, 1)
TABLE = Table(
    id=1,
    status=Status.PLAYING,
    place=Place(),
    host=1,
    seats=(Seat(user=1),),
    cards=GAME.cards,
    play=Play(game=GAME, ai_seed=0, actions=(Action(Verb.BUY, 2, (0, 1)), END_TURN)),
    log=(Event(EventKind.BOUGHT, 0, 0, (0, 1)),),
)


def test_actions_and_events_are_written_with_named_fields():
    document = json.loads(TABLE.model_dump_json())
    assert document["play"]["actions"] == [
        {"verb": "buy", "place": 2, "payment": [0, 1]},
        {"verb": "end-turn"},
    ]
    assert document["log"] == [{"kind": "bought", "seat": 0, "card": 0, "cards": [0, 1]}]
    assert read_table(json.dumps(document), GAME.cards, ()) == TABLE


def test_they_are_still_read_as_lists():
    document = json.loads(TABLE.model_dump_json())
    document["play"]["actions"] = [["buy", 2, [0, 1], []], ["end-turn", 0, [], []]]
    document["log"] = [["bought", 0, 0, [0, 1], 0]]
    assert read_table(json.dumps(document), GAME.cards, ()) == TABLE
