"""These functions change a lobby, from `/fadao start` until the cards are dealt."""

import secrets
from collections.abc import Mapping

import engine
from bot.table.draws import Drawing, card_fields
from bot.table.model import (
    Answer,
    Call,
    HostCall,
    Invitation,
    Lobby,
    LobbyNews,
    Mode,
    Options,
    Pace,
    Person,
    Place,
    PlaceKind,
    Play,
    Seat,
    Status,
    Table,
)
from bot.table.moves import announce, announce_if_slow, announce_turn, call
from bot.table.refusal import Refusal
from engine import CardSet
from engine.ai import Level, Rival
from engine.ai.rivals import rival_at
from engine.piles import replaced
from engine.state import MAX_PLAYERS


def new_table_id() -> int:
    # The id is random, so that a button from another database never names one of these games.
    return secrets.randbits(48)


def new_lobby(
    host: Person, guild_id: int | None, channel_id: int | None, options: Options, cards: CardSet | Drawing
) -> Table:
    return Table(
        id=new_table_id(),
        place=Place(guild_id=guild_id, channel_id=channel_id),
        host=host.id,
        seats=(Seat(user=host.id, name=host.name),),
        **card_fields(cards, options),
    )


def table_for_one(person: Person, guild_id: int | None, mode: Mode, cards: CardSet | Drawing) -> Table:
    """Build a lobby that has no board, and that nobody else can see."""
    return new_lobby(person, guild_id, None, Options(), cards).but(mode=mode).with_place(kind=PlaceKind.PANEL)


def has_room_for(table: Table, user: int) -> bool:
    """Say whether the Join button would seat this user."""
    try:
        join(table, Person(user, ""))
    except Refusal:
        return False
    return True


def join(table: Table, person: Person) -> Table:
    require_lobby(table)
    if table.seat_of(person.id) is not None:
        raise Refusal("refuse-already-seated")
    _require_welcome(table, person)
    if table.options.invited_only:
        require_invitation(table, person.id)
    if any(each.user == person.id for each in table.invited):
        table = settle_invitation(table, person.id, Answer.ACCEPTED)
    return _seat(table, Seat(user=person.id, name=person.name))


def require_invitation(table: Table, user: int) -> Invitation:
    """Return the user's invitation. Refuse if there is none, or it was declined, withdrawn or has expired."""
    if (found := next((each for each in table.lobby.invitations if each.user == user), None)) is None:
        raise Refusal("refuse-invited-only" if table.options.invited_only else "refuse-not-invited")
    if found.answer not in (Answer.AWAITED, Answer.ACCEPTED):
        raise Refusal(f"refuse-invitation-{found.answer}")
    return found


def settle_invitation(table: Table, user: int, answer: Answer) -> Table:
    """Record the answer. After the last one, notify the host of a slow table, who is not watching."""
    settled = (each.but(answer=answer) if each.user == user else each for each in table.lobby.invitations)
    table = table.with_lobby(invitations=tuple(settled))
    if table.options.pace is Pace.LIVE or table.invited or answer is Answer.WITHDRAWN or table.host is None:
        return table
    return call(table, Call(users=(table.host,)))


def leave(table: Table, person: Person) -> Table:
    require_lobby(table)
    if table.seat_of(person.id) is None:
        raise Refusal("refuse-not-seated")
    table = table.but(seats=tuple(s for s in table.seats if s.user != person.id), step=table.step + 1)
    if not table.players:
        return table.closed(Status.ABANDONED).but(host=None)
    if table.lobby.host_call is not None and person.id == table.lobby.host_call.user:
        return table.with_lobby(host_call=None)
    if person.id != table.host:
        return table
    heir = table.lobby.host_call.user if table.lobby.host_call else None
    return _make_host(table, heir if heir in table.players else table.players[0])


def remove(table: Table, person: Person, place: int) -> Table:
    """Take a seat away. A person who loses theirs cannot join this lobby again."""
    require_lobby(table)
    if person.id != table.host and not person.moderator:
        raise Refusal("refuse-remove-host-only")
    if not 0 <= place < len(table.seats):
        raise Refusal("refuse-stale")
    if (user := table.seats[place].user) is None:
        return table.but(seats=table.seats[:place] + table.seats[place + 1 :], step=table.step + 1)
    if user == person.id:
        raise Refusal("refuse-remove-self")
    table = leave(table.with_lobby(barred=(*table.lobby.barred, user)), Person(user, ""))
    return call(table, Call(users=(user,), removed=True))


def call_host(table: Table, person: Person) -> Table:
    """Ask the host to start the game.

    A guest may ask. So may anyone else, if the host has filled every other seat with AI players.
    """
    require_lobby(table)
    if table.seat_of(person.id) is None and not (table.is_full and table.players == [table.host]):
        raise Refusal("refuse-not-seated")
    _require_welcome(table, person)
    if table.lobby.host_call is not None:
        return table
    return announce(table.with_lobby(host_call=HostCall(user=person.id), news=None))


def answer_call(table: Table, person: Person) -> Table:
    require_host(table, person)
    return table.with_lobby(host_call=None)


def pass_host(table: Table) -> Table:
    """Replace a host who did not answer the call. If the caller has no seat, close the lobby."""
    if table.lobby.host_call is None or table.lobby.host_call.user not in table.players:
        return table.closed(Status.ABANDONED)
    return announce(_make_host(table, table.lobby.host_call.user))


def terms(table: Table) -> tuple[Mode, Options, str, list[Level | Rival]]:
    """Return everything that the host arranges."""
    return table.mode, table.options, table.cards.digest, sorted(ai_players(table))


def ai_players(table: Table) -> list[Level | Rival]:
    """List the AIs that have seats of their own, and stand in for nobody."""
    return [seat.ai_player for seat in table.seats if seat.ai_player and not seat.began_with_person]


def usual_ai(level: Level, *, is_first: bool) -> Level | Rival:
    """Where nobody names an AI, a table's first is the rival of that level, and the rest are plain."""
    return rival_at(level) if is_first else level


def add_ai(table: Table, person: Person, player: Level | Rival | None = None) -> Table:
    """A siege's lamps were set for the plain levels, so a rival joins one only by name."""
    table = answer_call(table, person)
    player = player or usual_ai(
        table.options.level, is_first=not (ai_players(table) or table.mode.cooperative)
    )
    _require_absent(table, player)
    return _on_new_terms(_seat(table, Seat().with_ai(player)))


def change_ai(table: Table, person: Person, place: int, player: Level | Rival) -> Table:
    table = answer_call(table, person)
    if not 0 <= place < len(table.seats) or table.seats[place].ai is None:
        raise Refusal("refuse-stale")
    _require_absent(table, player)
    return _on_new_terms(table.but(seats=replaced(table.seats, place, table.seats[place].with_ai(player))))


def seat_rival(table: Table, person: Person, rival: Rival | None) -> Table:
    """Give the rival the first AI's seat, or a new one if there is no AI."""
    if rival is None or rival in ai_players(table):
        return table
    place = next((at for at, seat in enumerate(table.seats) if seat.ai is not None), None)
    return add_ai(table, person, rival) if place is None else change_ai(table, person, place, rival)


def _require_absent(table: Table, player: Level | Rival) -> None:
    if isinstance(player, Rival) and player in ai_players(table):
        raise Refusal("refuse-rival-seated")


def set_options(table: Table, person: Person, /, **changes: object) -> Table:
    """Change the options, and the mode too if `changes` holds one."""
    table = answer_call(table, person)
    if terms(changed := with_options(table, **changes)) == terms(table):
        return table.but(step=table.step + 1)
    return _announce_terms(changed)


def with_options(table: Table, /, **changes: object) -> Table:
    table = table.but(mode=changes.pop("mode", table.mode))
    if table.mode.cooperative:
        changes |= {"seat_bonus": False, "hints": False}  # Points win nothing, and hints are free.
    return table.but(options=table.options.but(**changes))


def toggle(table: Table, person: Person, option: str) -> Table:
    return set_options(table, person, **{option: not getattr(table.options, option)})


def set_cards(table: Table, person: Person, cards: CardSet | Drawing) -> Table:
    table = answer_call(table, person)
    if terms(changed := table.but(**card_fields(cards, table.options))) == terms(table):
        return table.but(step=table.step + 1)
    return _announce_terms(changed)


def by_arrival(table: Table) -> list[int]:
    """Return the seats' places in the order that they had before the host chose another."""
    ranks = [MAX_PLAYERS if seat.arrival is None else seat.arrival for seat in table.seats]
    return sorted(range(len(ranks)), key=ranks.__getitem__)


def reorder(table: Table, person: Person, place: int, to: int) -> Table:
    """Move a seat in the turn order, which from then on is the players' own choice."""
    table = set_options(table, person, chosen_order=True)
    if not (0 <= place < len(table.seats) and 0 <= to < len(table.seats)):
        raise Refusal("refuse-stale")
    seats = [seat.but(arrival=by_arrival(table).index(at)) for at, seat in enumerate(table.seats)]
    seats.insert(to, seats.pop(place))
    return table.but(seats=tuple(seats))


def start(
    table: Table,
    person: Person,
    chosen: Mapping[str, object],
    ai: int | None,
    cards: CardSet | Drawing | None = None,
    rival: Rival | None = None,
) -> Table:
    """Handle the host's second `/fadao start`. If it changes the terms, show them to the guests first."""
    revised = revise(table, person, chosen, ai, cards, rival)
    if terms(revised) != terms(table) and len(table.players) > 1:
        return announce(revised.with_lobby(news=LobbyNews.NEW_TERMS))
    return begin(revised, person)


def revise(
    table: Table,
    person: Person,
    chosen: Mapping[str, object],
    ai: int | None,
    cards: CardSet | Drawing | None = None,
    rival: Rival | None = None,
) -> Table:
    """Apply the options of a command. A count, level or card set that is left out stays as it was."""
    if cards is not None:
        table = set_cards(table, person, cards)
    table = set_options(table, person, **chosen)
    if ai is not None or "level" in chosen:
        seated = ai_players(table)
        kept = [] if "level" in chosen else seated
        table = table.but(seats=tuple(seat for seat in table.seats if seat.ai is None))
        for number in range(len(seated) if ai is None else ai):
            table = add_ai(table, person, kept[number] if number < len(kept) else table.options.level)
    return seat_rival(table, person, rival)


def begin(table: Table, person: Person) -> Table:
    require_host(table, person)
    return dealt(table)


def dealt(table: Table) -> Table:
    if not table.options.chosen_order:
        table = table.but(seats=tuple(secrets.SystemRandom().sample(table.seats, len(table.seats))))
    return deal(table, secrets.randbits(128))


def deal(table: Table, seed: int) -> Table:
    seats, cards, options = len(table.seats), table.cards, table.options
    variants = table.mode.variants(cards, seats)
    game, events = engine.new_game(seats, seed, cards, seat_bonus=options.seat_bonus, variants=variants)
    return announce_turn(
        table.but(
            status=Status.PLAYING,
            seats=tuple(
                seat.but(starter=seat.user, yet_to_move=seat.user is not None) for seat in table.seats
            ),
            lobby=Lobby(arranged=table.lobby.arranged),
            play=Play(game=game, ai_seed=secrets.randbits(48)),
            log=tuple(events),
            step=table.step + 1,
        )
    )


def _on_new_terms(table: Table) -> Table:
    news = LobbyNews.NEW_TERMS if len(table.players) > 1 else table.lobby.news
    return table.with_lobby(news=news).but(step=table.step + 1)


def _announce_terms(table: Table) -> Table:
    return _on_new_terms(announce_if_slow(table) if len(table.players) > 1 else table)


def _seat(table: Table, seat: Seat) -> Table:
    if table.is_full:
        raise Refusal("refuse-seats-held" if table.invited else "refuse-table-full", most=MAX_PLAYERS)
    return table.but(seats=(*table.seats, seat))


def _make_host(table: Table, user: int | None) -> Table:
    return table.but(host=user).with_lobby(host_call=None, news=LobbyNews.NEW_HOST)


def _require_welcome(table: Table, person: Person) -> None:
    if person.id in table.lobby.barred:
        raise Refusal("refuse-barred")


def require_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise Refusal("refuse-already-begun" if table.is_open else "refuse-game-over")


def require_host(table: Table, person: Person) -> None:
    require_lobby(table)
    if person.id != table.host:
        raise Refusal("refuse-host-only")
