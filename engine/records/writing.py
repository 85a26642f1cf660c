"""Write the record of a finished game."""

import json
from collections.abc import Sequence
from functools import partial

from engine.actions import Verb
from engine.records.format import FORMAT, Move, Record, RecordOptions, RecordResult, RecordSeat
from engine.records.playback import Script, Step
from engine.rules.scoring import Result
from engine.rules.targets import target_at
from engine.state import RULES_VERSION

_json = partial(json.dumps, ensure_ascii=False)


def record_of(script: Script, seats: Sequence[RecordSeat], *, hints: bool = False) -> Record:
    """Raise ValueError unless the game is over, since the seed gives away every secret."""
    steps = list(script.steps())
    outcome = script.result_at(steps[-1].after) if steps else None
    if outcome is None:
        raise ValueError("only a finished game has a record")
    return Record(
        game="fadao",
        format=FORMAT,
        rules=RULES_VERSION,
        seed=hex(script.seed),
        options=RecordOptions(seat_bonus=script.seat_bonus, hints=hints, variants=script.variants),
        seats=tuple(seats),
        result=written_result(outcome),
        forfeits=tuple(seat + 1 for seat in script.forfeits),
        moves=tuple(map(_written_move, steps)),
        cards_digest=script.cards.digest,
        cards=script.cards.file,
    )


def written_result(outcome: Result) -> RecordResult:
    return RecordResult(
        ending=outcome.ending,
        turns=outcome.turns,
        scores=tuple(score.total for score in outcome.scores),
        ranking=tuple(seat + 1 for seat in outcome.ranking),
    )


def record_text(record: Record) -> str:
    """Return JSON with a line for each move and each card."""
    head = record.model_dump(mode="json", include={"game", "format", "rules", "seed", "options"})
    data = record.model_dump(mode="json", exclude_defaults=True, exclude=set(head))
    return _laid_out(head | data, "") + "\n"


def _laid_out(value: object, indent: str) -> str:
    inner = indent + "  "
    if isinstance(value, dict) and any(map(_is_list_of_objects, value.values())):
        lines = [f"{inner}{_json(key)}: {_laid_out(part, inner)}" for key, part in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and _is_list_of_objects(value):
        return "[\n" + ",\n".join(inner + _json(item) for item in value) + f"\n{indent}]"
    return _json(value)


def _is_list_of_objects(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def _written_move(step: Step) -> Move:
    game, action = step.before, step.action
    if action.verb in (Verb.CHOOSE, Verb.END_TURN):
        return Move(turn=game.turn, do=action.verb, picks=tuple(pick + 1 for pick in action.picks))
    return Move(
        turn=game.turn,
        do=action.verb,
        place=action.place + 1,
        card=game.cards[target_at(game, action.verb, action.place).card].id,
        pay=tuple(game.cards[card].id for card in action.payment),
    )
