"""Judge a record by playing it through the rules."""

from engine.actions import Action, Verb
from engine.cards import CardSet, card_set_from_json, limits
from engine.cards.card_set import pinned_json
from engine.cards.reading.problems import printable, quoted
from engine.cards.schema import SECTIONS
from engine.cards.vocabulary import Counts
from engine.errors import IllegalAction, Reason
from engine.records.format import Move, Record, RecordError
from engine.records.playback import Script
from engine.records.writing import written_result
from engine.rules.moves import apply
from engine.rules.targets import target_at
from engine.state import RULES_VERSION, Game
from engine.variants import unknown_among

_CAUSES = {
    Reason.GAME_OVER: "the game is already over",
    Reason.QUESTION_OPEN: "a question must be answered first",
    Reason.NO_QUESTION: "there is no question to answer",
    Reason.BAD_PICKS: "these picks do not answer the open question",
    Reason.NO_TARGET: "no card lies in that place",
    Reason.HERO_DOWN: "that hero is face down",
    Reason.KING_OUT_OF_ORDER: "that king is not the open target",
    Reason.NEEDS_THUNDER: "that stack is out of reach without a thunder card",
    Reason.NOT_IN_HAND: "the hand does not hold those cards",
    Reason.NOT_ACCEPTED: "the target does not accept those cards",
    Reason.TOO_WEAK: "the payment makes {have}, and {need} is needed",
    Reason.ONE_CARD_SUFFICES: "one of the cards suffices alone, so no other may join it",
    Reason.BARRED: "the target's own text refuses that payment",
}


def verify(record: Record) -> Script:
    """Return the game that the record holds, provided that every move is legal and the result is true."""
    if record.rules != RULES_VERSION:
        raise RecordError(f"rules: this release plays version {RULES_VERSION}, not {record.rules}")
    options, seed = record.options, int(record.seed, 16)
    if unknown := unknown_among(options.variants):
        raise RecordError(f"options, variants: this release has no {quoted(min(unknown))}")
    script = Script(_card_set(record), len(record.seats), seed, options.seat_bonus, (), options.variants)
    try:
        game, actions = script.deal(), []
    except ValueError as error:
        raise RecordError(f"the game cannot be dealt: {printable(str(error))}") from error
    for number, move in enumerate(record.moves, 1):
        try:
            actions.append(_action(game, move))
            apply(game, actions[-1])
        except (IllegalAction, RecordError) as error:
            raise RecordError(f"move {number} ({_described(move)}): {_cause(error)}") from error
    script = script._replace(forfeits=_forfeits(record, game))
    if (outcome := script.result_at(game)) is None:
        raise RecordError(f"the record stops after move {len(actions)}, but the game is not over")
    stated = record.result.model_dump(mode="json")
    for field, true in written_result(outcome).model_dump(mode="json").items():
        if stated[field] != true:
            raise RecordError(
                f"result, {field}: the record says {printable(stated[field])}, but its moves give {true}"
            )
    return script._replace(actions=tuple(actions))


def _forfeits(record: Record, game: Game) -> tuple[int, ...]:
    if record.forfeits and game.ending is not None:
        raise RecordError("forfeits: the game was played to its end")
    if len(set(record.forfeits)) < len(record.forfeits) or any(s > game.seat_count for s in record.forfeits):
        raise RecordError(f"forfeits: each must be another of the {game.seat_count} seats")
    return tuple(seat - 1 for seat in record.forfeits)


def _card_set(record: Record) -> CardSet:
    """Check only the limits that keep playback short and sound, since a record outlives the finer ones."""
    entries = [entry for section in SECTIONS for entry in getattr(record.cards, section)]
    if len(entries) > limits.DISTINCT_CARDS:
        raise RecordError(f"cards: there are {len(entries)}, and the most is {limits.DISTINCT_CARDS}")
    if len({entry.id for entry in entries}) < len(entries):
        raise RecordError("cards: two of them have the same id")
    cards = card_set_from_json(pinned_json(record.cards))
    if len(cards.public_deck) > limits.PUBLIC_DECK or len(cards.starter_deck) > limits.STARTER_DECK:
        raise RecordError(
            f"cards: the public deck holds {limits.PUBLIC_DECK} at most, a starter deck {limits.STARTER_DECK}"
        )
    for card in cards:
        for effects in (having.get(card.index, ()) for having in cards.abilities.values()):
            sizes = [effect.amount if effect.is_effect else abs(effect.amount) for effect in effects]
            sound = all(1 <= size <= Counts.POWER.value for size in sizes)
            if not sound or len(effects) > limits.EFFECTS_PER_TRIGGER:
                raise RecordError(f"cards: the effects of {quoted(card.id)} are out of range")
    if cards.digest != record.cards_digest:
        raise RecordError("cards: they do not match cards_digest, so one of the two was altered")
    return cards


def _action(game: Game, move: Move) -> Action:
    if game.ending is not None:
        raise IllegalAction(Reason.GAME_OVER)
    if move.turn != game.turn:
        raise RecordError(f"the game is in turn {game.turn}; a move is missing or repeated")
    if move.picks and move.do is not Verb.CHOOSE:
        raise RecordError("only choose takes picks")
    if move.do in (Verb.CHOOSE, Verb.END_TURN):
        if move.place or move.card or move.pay:
            raise RecordError(f"{move.do} takes no place, card or pay")
        return Action(move.do, picks=tuple(pick - 1 for pick in move.picks))
    if move.place is None or move.card is None:
        raise RecordError(f"{move.do} needs a place and a card")
    lying = game.cards[target_at(game, move.do, move.place - 1).card].id
    if lying != move.card:
        raise RecordError(f"place {move.place} holds {quoted(lying)}")
    try:
        return Action(move.do, move.place - 1, game.cards.pile_of(move.pay))
    except KeyError as error:
        raise RecordError(f"the set has no card {quoted(error.args[0])}") from error


def _described(move: Move) -> str:
    return f"turn {printable(move.turn)}, {move.do}" + (f" {printable(move.card)}" if move.card else "")


def _cause(error: IllegalAction | RecordError) -> str:
    if isinstance(error, RecordError):
        return str(error)
    return _CAUSES.get(error.reason, str(error)).format(have=error.have, need=error.need)
