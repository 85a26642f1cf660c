"""What has just happened at the table: in a line or two beside the picture, and at length without it."""

from bot.tables.model import Pace, Scene
from bot.ui.screens.parts import safe_names
from bot.ui.text import Words, log
from bot.ui.text import cards as card_text
from bot.ui.text.markup import LINE_CELLS, last_lines, lines
from engine import Event, EventKind

_MOVES = (EventKind.BOUGHT, EventKind.EXORCISED, EventKind.HERO_USED)


def news(words: Words, scene: Scene) -> str:
    """What the others did, until the active player has moved; from then on, their turn so far.

    Where points win nothing, only what came between the last turn and this one.
    """
    moved, names = has_moved(scene), safe_names(words, scene.table)
    turns = log.latest_turn(scene.table.log) if moved else _earlier_turns(scene)
    if scene.view.switches.together:
        between = [] if moved or not turns else log.aftermath(words, scene.view.cards, turns[-1])
        # A panel has room for one line, and a gift is there in the hand.
        return lines(*(between if scene.view.seat is None else between[-1:]))
    # Two lines for the others, shared among them, and one for the player, who knows what they did.
    room = LINE_CELLS * (1 if moved else 2) // max(1, len(turns))
    told = [log.brief(words, scene.view.cards, turn, names, room) for turn in turns]
    return lines(*told) if room >= LINE_CELLS else words("list-separator").join(told)


def has_moved(scene: Scene) -> bool:
    return any(event.kind in _MOVES for event in _events_this_turn(scene))


def recent_turns(words: Words, scene: Scene) -> str:
    names = safe_names(words, scene.table)
    return last_lines(
        [log.recap(words, scene.view.cards, turn, names) for turn in _earlier_turns(scene)], 900
    )


def this_turn(words: Words, scene: Scene) -> str:
    events = [event for event in _events_this_turn(scene) if event.kind is not EventKind.REVEALED]
    return last_lines(log.account(words, scene.view.cards, events), 700)


def last_round(words: Words, scene: Scene) -> str:
    cause = scene.view.last_round
    if cause is None:
        return ""
    return words("last-round", cause=words(f"ending-{cause}"), name=safe_names(words, scene.table)[-1])


def skipped_effects(words: Words, scene: Scene) -> str:
    """Names the latest move's effects that found no card to choose."""
    skipped = []
    for event in reversed(_events_this_turn(scene)):
        if event.kind in _MOVES:
            break
        if event.kind is EventKind.NOTHING_TO_CHOOSE and event.card is not None:
            skipped.append(card_text.bold(words, scene.view.cards[event.card]))
    return lines(*(words("panel-effect-skipped", card=card) for card in skipped))


def _events_this_turn(scene: Scene) -> list[Event]:
    return [event for turn in log.latest_turn(scene.table.log) for event in turn.events]


def _earlier_turns(scene: Scene) -> list[log.Turn]:
    """Since the last person's, on a live board; elsewhere, since the active player's own."""
    table, view = scene.table, scene.view
    earlier = [turn for turn in log.turns_of(table.log) if turn.number < view.turn or view.ending]
    earlier = earlier[-max(1, view.seat_count - 1) :]
    if table.options.pace is Pace.LIVE and view.seat is None:
        people = [at for at, turn in enumerate(earlier) if table.seats[turn.seat].ai is None]
        return earlier[people[-1] if people else 0 :]
    return earlier
