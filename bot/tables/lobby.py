"""From `/fadao start` to the deal."""

import secrets
from collections.abc import Mapping

import engine
from bot.tables.model import Options, Person, Play, Seat, Status, Table
from bot.tables.moves import announce_turn
from bot.tables.refusal import Refusal
from engine import CardSet
from engine.ai import Level
from engine.piles import replaced
from engine.state import MAX_PLAYERS


def new_table_id() -> int:
    # Random, so that a button from another database never names one of these games.
    return secrets.randbits(48)


def new_lobby(host: Person, guild_id: int, channel_id: int, options: Options, cards: CardSet) -> Table:
    return Table(
        id=new_table_id(),
        guild_id=guild_id,
        channel_id=channel_id,
        host=host.id,
        seats=(Seat(user=host.id, name=host.name),),
        options=options,
        cards=cards,
    )


def join(table: Table, person: Person) -> Table:
    _require_lobby(table)
    if table.seat_of(person.id) is not None:
        raise Refusal("refuse-already-seated")
    return _seat(table, Seat(user=person.id, name=person.name))


def leave(table: Table, person: Person) -> Table:
    _require_lobby(table)
    if table.seat_of(person.id) is None:
        raise Refusal("refuse-not-seated")
    table = table.but(seats=tuple(s for s in table.seats if s.user != person.id), step=table.step + 1)
    if not table.players:
        return table.but(status=Status.ABANDONED, host=None)
    return table.but(host=table.players[0]) if table.host == person.id else table


def add_ai(table: Table, person: Person, level: Level | None = None) -> Table:
    _require_host(table, person)
    return _seat(table, Seat(ai=level or table.options.level)).but(step=table.step + 1)


def change_ai(table: Table, person: Person, place: int, level: Level | None) -> Table:
    """Set an AI seat's level, or with None remove the seat."""
    _require_host(table, person)
    if not 0 <= place < len(table.seats) or table.seats[place].ai is None:
        raise Refusal("refuse-stale")
    kept = table.seats[:place] + table.seats[place + 1 :]
    seats = kept if level is None else replaced(table.seats, place, Seat(ai=level))
    return table.but(seats=seats, step=table.step + 1)


def set_options(table: Table, person: Person, options: Options) -> Table:
    _require_host(table, person)
    return table.but(options=options, step=table.step + 1)


def reorder(table: Table, person: Person, place: int, to: int) -> Table:
    """Move a seat in the turn order, which from then on is the players' own choice."""
    table = set_options(table, person, table.options.but(chosen_order=True))
    if not (0 <= place < len(table.seats) and 0 <= to < len(table.seats)):
        raise Refusal("refuse-stale")
    seats = list(table.seats)
    seats.insert(to, seats.pop(place))
    return table.but(seats=tuple(seats))


def revise(table: Table, person: Person, chosen: Mapping[str, object], ai: int | None) -> Table:
    """Apply the options of a second `/fadao start`. A count or level that it leaves out stays as it was."""
    table = set_options(table, person, table.options.but(**chosen))
    if ai is None and "level" not in chosen:
        return table
    levels = [seat.ai for seat in table.seats if seat.ai is not None]
    table = table.but(seats=tuple(seat for seat in table.seats if seat.ai is None))
    for number in range(len(levels) if ai is None else ai):
        table = add_ai(
            table, person, levels[number] if number < len(levels) and "level" not in chosen else None
        )
    return table


def begin(table: Table, person: Person) -> Table:
    _require_host(table, person)
    if not table.options.chosen_order:
        table = table.but(seats=tuple(secrets.SystemRandom().sample(table.seats, len(table.seats))))
    return deal(table, secrets.randbits(128))


def deal(table: Table, seed: int) -> Table:
    game, events = engine.new_game(len(table.seats), seed, table.cards, seat_bonus=table.options.seat_bonus)
    return announce_turn(
        table.but(
            status=Status.PLAYING,
            seats=tuple(seat.but(starter=seat.user) for seat in table.seats),
            play=Play(game=game, ai_seed=secrets.randbits(48)),
            log=tuple(events),
            step=table.step + 1,
        )
    )


def _seat(table: Table, seat: Seat) -> Table:
    if table.is_full:
        raise Refusal("refuse-table-full", most=MAX_PLAYERS)
    return table.but(seats=(*table.seats, seat))


def _require_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise Refusal("refuse-already-begun" if table.is_open else "refuse-game-over")


def _require_host(table: Table, person: Person) -> None:
    _require_lobby(table)
    if person.id != table.host:
        raise Refusal("refuse-host-only")
