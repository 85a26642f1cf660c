"""These functions say who has a rating at stake, and who has lost it by leaving their seat."""

from collections.abc import Collection

from bot.table.model import Exit, RulingKind, Table, Verdict

MOST_STAND_IN_TURNS = 2
"""An AI may play this many turns for someone in a rated game. With one more, they have forfeited."""


def rating_verdict(table: Table, people: int) -> Verdict:
    """Say whether a game that so many people begin on these terms is rated, and if not, why."""
    if table.mode.cooperative:
        return Verdict.TOGETHER
    if people < 2:
        return Verdict.FEW_PEOPLE
    if table.options.hints:
        return Verdict.HINTS
    if table.options.chosen_order:
        return Verdict.CHOSEN_ORDER  # The first seat is favoured.
    if not table.standard:
        return Verdict.OTHER_CARDS
    return Verdict.CHOSEN_SCHOOLS if table.has_chosen_schools else Verdict.RATED


def began_rated(table: Table) -> bool:
    return _verdict_at_the_deal(table) is Verdict.RATED


def forfeits_count(table: Table) -> bool:
    """Forfeits count in a rated game and in a league."""
    return table.mode.is_official or began_rated(table)


def verdict(table: Table) -> Verdict:
    """Return the verdict that the game would get if it ended now."""
    if not began_rated(table):
        return _verdict_at_the_deal(table)
    if any(each.kind in (RulingKind.REMOVED, RulingKind.ROUND_CLOSED) for each in table.history.rulings):
        return Verdict.ORGANISER
    if len(entrants(table)) < 2:
        return Verdict.NOT_PLAYED
    return Verdict.PAUSED if table.clock.pauses and table.ruling(RulingKind.DEADLINE) else Verdict.RATED


def entrants(table: Table) -> list[int]:
    """List the seats whose first owner will be placed, which are those who have made a move."""
    return [at for at, seat in enumerate(table.seats) if seat.began_with_person and not seat.yet_to_move]


def has_forfeited(table: Table, place: int) -> bool:
    return any(gone.seat == place and gone.final for gone in table.history.exits)


def losers(table: Table) -> list[int]:
    """List the seats that come last whatever their score, in the order in which they left.

    If every entrant has gone, the one who stayed longest is not among them.
    """
    placed = _contenders(table)
    gone = [
        each.seat for each in sorted(table.history.exits, key=lambda each: not each.final) if not each.excused
    ]
    if len(placed) > 1 and set(placed) <= set(gone):
        stayed_longest = max(placed, key=gone.index)
        return [at for at in gone if at != stayed_longest or table.seats[at].yet_to_move]
    return gone


def placed_last(table: Table) -> tuple[int, ...]:
    """List the seats that a finished game's result puts last, the lowest first.

    A game that was played out with nothing at stake goes by the score, whoever played the seats.
    """
    if table.game.ending is not None:
        return tuple(losers(table)) if forfeits_count(table) else ()
    latecomers = [at for at, seat in enumerate(table.seats) if seat.resigned and not seat.began_with_person]
    return (*losers(table), *latecomers)


def sure_winner(table: Table) -> int | None:
    """Return the seat whose rivals have all forfeited, if the game is rated or belongs to a league."""
    if not table.mode.is_official and verdict(table) is not Verdict.RATED:
        return None
    remaining = [at for at in _contenders(table) if at not in losers(table) or not has_forfeited(table, at)]
    return remaining[0] if len(remaining) == 1 else None


def step_out(table: Table, place: int, *, final: bool = False) -> Table:
    exits = table.history.exits
    earlier = next((each for each in exits if each.seat == place), None)
    if not table.seats[place].began_with_person or (earlier and (earlier.final or not final)):
        return table
    kept = (each for each in exits if each is not earlier)
    return table.with_history(
        exits=(
            *kept,
            Exit(seat=place, turn=table.game.turn, final=final, ousted=bool(earlier and earlier.ousted)),
        )
    )


def note_ousted(table: Table, place: int) -> Table:
    exits = (each.but(ousted=True) if each.seat == place else each for each in table.history.exits)
    return table.with_history(exits=tuple(exits))


def excuse(table: Table, places: Collection[int]) -> Table:
    """As the game ends, let these seats be placed by their score although their people are away."""
    exits = (
        each.but(excused=True) if each.seat in places and not each.final else each
        for each in table.history.exits
    )
    return table.with_history(exits=tuple(exits))


def is_held(table: Table, place: int) -> bool:
    """Hold the seat of a replaced owner who can still win, or a rival's friend could take it."""
    return began_rated(table) and any(
        e.seat == place and e.ousted and not e.final for e in table.history.exits
    )


def step_in(table: Table, place: int) -> Table:
    return table.with_history(
        exits=tuple(each for each in table.history.exits if each.final or each.seat != place)
    )


def count_move(table: Table) -> Table:
    """Note who makes the active seat's next move: its first owner, or an AI in their place."""
    place, seat, turn = table.game.active, table.active_seat, table.game.turn
    if seat.yet_to_move and seat.player is not None and seat.player == seat.starter:
        return table.with_seat(place, yet_to_move=False)
    if seat.ai is None or seat.starter is None or turn in seat.stood_in or has_forfeited(table, place):
        return table
    if not forfeits_count(table):
        return table
    table = table.with_seat(place, stood_in=(*seat.stood_in, turn))
    return step_out(table, place, final=len(seat.stood_in) >= MOST_STAND_IN_TURNS)


def _contenders(table: Table) -> list[int]:
    """A league places even those who have not moved."""
    return entrants(table) if not table.mode.is_official else list(range(len(table.seats)))


def next_move_may_lose(table: Table) -> bool:
    """Say whether a stand-in's next move could forfeit or end the game for an owner who can still win it.

    This rests on public facts alone, since everybody sees the table wait.
    """
    game, seat = table.game, table.active_seat
    if seat.ai is None or not forfeits_count(table) or has_forfeited(table, game.active):
        return False
    one_turn_too_many = len(seat.stood_in) >= MOST_STAND_IN_TURNS and game.turn not in seat.stood_in
    *others, last_king = game.cards.kings
    others_fallen = not any(king in stack for king in others for stack in game.stacks)
    last_king_in_reach = others_fallen and any(stack[-1:] == (last_king,) for stack in game.stacks)
    return one_turn_too_many or last_king_in_reach or game.last_round is not None


def _verdict_at_the_deal(table: Table) -> Verdict:
    return rating_verdict(table, sum(seat.began_with_person for seat in table.seats))
