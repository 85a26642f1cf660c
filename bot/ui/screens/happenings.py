"""Tell what has just happened at the table, move by move."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.table.model import Pace, Scene
from bot.ui.screens import banter
from bot.ui.screens.parts import safe_names
from bot.ui.screens.rulings import lost_turn_lines
from bot.ui.text import Words, log, recap
from bot.ui.text import cards as card_text
from bot.ui.text.log import LoggedTurn
from bot.ui.text.markup import lines
from bot.ui.text.points import signed
from engine import Event, EventKind, Verb
from engine.cards import Pile
from engine.rules.scoring import score

_USES_BOONS = {EventKind.BOUGHT: Verb.BUY, EventKind.EXORCISED: Verb.EXORCISE}


class News(NamedTuple):
    earlier: str
    latest: str


def news(words: Words, scene: Scene, most_moves: int = recap.MOST_MOVES) -> News:
    """Tell what the others did until the active player has paid for something, and then their own moves."""
    view = scene.view
    *before, current = _this_turn(scene) if has_moved(scene) else _since_last_seen(scene)
    own = recap.turn_lines(
        words, view.cards, current, scored=_is_scored(scene), paid=view.seat is None, most=most_moves
    )
    if current.has_payment:
        heading = _heading(words, scene, current, words("recap-this-turn"))
        remark = banter.on_kings_fall(words, scene, current)
        return News("", lines(heading, *own, _lead(words, scene, [current]), remark))
    told = [_recap(words, scene, [*before, current], at, most_moves) for at in range(len(before))]
    start = lines(_heading(words, scene, current, words("recap-this-turn")), *own) if own else ""
    return News(lines(*told[:-1]), lines(*told[-1:], start, banter.greeting(words, scene)))


def own_last_turn(words: Words, scene: Scene) -> str:
    """Tell a waiting player what their last turn achieved, and what came of its end."""
    turns = log.turns_of(scene.view, scene.table.log, scene.view.seat_count)
    for turn in turns:
        if turn.seat == scene.view.seat and turn.number < scene.view.turn:
            told = recap.turn_lines(words, scene.view.cards, turn, scored=_is_scored(scene))
            return lines(_heading(words, scene, turn, words("recap-your-last-turn")), *told) if told else ""
    return ""


def recaps(words: Words, scene: Scene, numbers: range) -> list[str]:
    """Tell each finished turn with one of these numbers, as far back as the table remembers."""
    view = scene.view
    turns = log.turns_of(view, scene.table.log, max(1, view.turn - numbers.start + 1))
    return [
        _recap(words, scene, turns, at, recap.MOST_MOVES, in_full=True)
        for at, turn in enumerate(turns)
        if turn.number in numbers and (turn.number < view.turn or view.ending)
    ]


def recent_turns(words: Words, scene: Scene) -> str:
    """Tell the last turn of a finished game."""
    return lines(*recaps(words, scene, range(scene.view.turn, scene.view.turn + 1)))


def has_moved(scene: Scene) -> bool:
    for event in reversed(scene.table.log):
        if event.kind in (*log.PAID, EventKind.TURN_BEGAN):
            return event.kind in log.PAID
    return False


def last_round(words: Words, scene: Scene) -> str:
    cause = scene.view.last_round
    if cause is None:
        return ""
    return words("last-round", cause=words(f"ending-{cause}"), name=safe_names(words, scene.table)[-1])


def skipped_effects(words: Words, scene: Scene) -> str:
    """Name the latest move's effects that found no card to choose."""
    skipped = []
    for event in reversed(scene.table.log):
        if event.kind in (*log.PAID, EventKind.TURN_BEGAN):
            break
        if event.kind is EventKind.NOTHING_TO_CHOOSE and event.card is not None:
            skipped.append(card_text.bold(words, scene.view.cards[event.card]))
    return lines(*(words("panel-effect-skipped", card=card) for card in skipped))


def boon_sources(scene: Scene) -> dict[Verb, Pile]:
    """Find the cards whose effects change what the next purchase or exorcism needs."""
    cards = scene.view.cards
    sources: dict[Verb, Pile] = {Verb.EXORCISE: _left_for_this_turn(scene)} if scene.view.boons else {}
    for event in _this_turn(scene)[-1].events if scene.view.boons else ():
        if event.kind in _USES_BOONS:
            sources.pop(_USES_BOONS[event.kind], None)
        for card, trigger in _fired_by(event):
            for ability in cards.abilities[trigger].get(card, ()):
                if (verb := card_text.NEED_BOONS.get(ability.word)) is not None:
                    sources[verb] = (*sources.get(verb, ()), card)
    return sources


def _left_for_this_turn(scene: Scene) -> Pile:
    """Find the cards with which the rivals burdened the active player, or that player laid an ambush."""
    view = scene.view
    return tuple(
        event.card
        for turn in log.turns_of(view, scene.table.log, view.seat_count + 1)[:-1]
        for event in turn.events
        if event.kind is (EventKind.AMBUSHED if turn.seat == view.active else EventKind.BURDENED)
        and event.card is not None
    )


def _fired_by(event: Event) -> list[tuple[int, str]]:
    if event.kind in log.PAID and event.card is not None:
        own = "on_buy" if event.kind is EventKind.BOUGHT else "effects"
        return [*((card, "effects") for card in event.cards), (event.card, own)]
    if event.kind is EventKind.GHOST_ENTERED and event.card is not None:
        return [(event.card, "on_enter")]
    trigger = {EventKind.PUT_UNDER: "on_under", EventKind.BANISHED: "on_banish"}.get(event.kind)
    return [(card, trigger) for card in event.cards] if trigger else []


def _this_turn(scene: Scene) -> list[LoggedTurn]:
    view = scene.view
    return log.turns_of(view, scene.table.log, 1) or [LoggedTurn(view.turn, view.active, [])]


def _since_last_seen(scene: Scene) -> list[LoggedTurn]:
    """Return this turn and those before it: since the last person's on a live board, else a whole round."""
    table, view = scene.table, scene.view
    *before, current = log.turns_of(view, table.log, view.seat_count + 1) or _this_turn(scene)
    if table.options.pace is Pace.LIVE and view.seat is None:
        people = [at for at, turn in enumerate(before) if table.seats[turn.seat].ai is None]
        before = before[people[-1] if people else 0 :]
    return [*before, current]


def _recap(
    words: Words,
    scene: Scene,
    turns: Sequence[LoggedTurn],
    at: int,
    most_moves: int,
    *,
    in_full: bool = False,
) -> str:
    """Tell `turns[at]`. The turns must reach to the present, since the scores are counted back from it."""
    turn, view = turns[at], scene.view
    if turn.seat == view.active and not in_full:
        # The player has seen their own last turn, all but what happened as it ended.
        ending = [move for move in turn.moves if move.first.kind in log.BETWEEN_TURNS]
        return lines(*recap.move_lines(words, view.cards, ending, scored=False))
    title = words("recap-turn-of", name=safe_names(words, scene.table)[turn.seat])
    lost = lost_turn_lines(words, scene.table, range(turn.number, turn.number + 1))
    if not (turn.has_payment or lost):
        title = words("recap-no-move", title=title)
    told = recap.turn_lines(words, view.cards, turn, scored=_is_scored(scene), most=most_moves)
    remark = "" if in_full else banter.on_kings_fall(words, scene, turn)
    return lines(_heading(words, scene, turn, title), *told, lost, _lead(words, scene, turns[at:]), remark)


def _heading(words: Words, scene: Scene, turn: LoggedTurn, title: str) -> str:
    if turn.points and _is_scored(scene):
        return words("recap-heading", title=title, points=signed(turn.points))
    return title


def _lead(words: Words, scene: Scene, turns: Sequence[LoggedTurn]) -> str:
    """Say so if the first of the turns, which reach to the present, took the lead from someone."""
    view, turn = scene.view, turns[0]
    if view.seat_count < 2 or not _is_scored(scene) or turn.points <= 0:
        return ""
    totals = [score(view, seat).total for seat in range(view.seat_count)]
    for later in turns[1:]:
        totals[later.seat] -= later.points
    after = totals.pop(turn.seat)
    if after - turn.points <= max(totals) < after and max(totals) > 0:
        return words("recap-lead", name=safe_names(words, scene.table)[turn.seat])
    return ""


def _is_scored(scene: Scene) -> bool:
    return not scene.view.switches.together
