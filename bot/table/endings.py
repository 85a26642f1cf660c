"""A game ends before its last move if it is stopped, resigned or left by everyone."""

from bot.table import consent, moves, seats, stakes
from bot.table.model import Authority, Person, RulingKind, Status, Table, Verdict
from bot.table.refusal import Refusal

OPENING_ROUNDS = 2
"""During these rounds, the host may stop even a rated game."""


def consent_needed(table: Table, person: Person) -> set[int]:
    """Return the other seats whose people must agree before this person can stop the table."""
    if not table.is_open:
        raise Refusal("refuse-game-over")
    if table.mode.is_official:
        _require_say_over_fixture(table, person)
        return set()
    if seats.moderates(table, person):
        return set()
    if table.status is Status.LOBBY:
        if person.id != table.host:
            raise Refusal("refuse-lobby-not-yours")
        return set()
    at_stake = stakes.verdict(table) is Verdict.RATED and table.game.round > OPENING_ROUNDS
    if person.id == table.host and not at_stake and not table.lobby.arranged:
        return set()
    if (own := table.seat_of(person.id)) not in voters(table):
        raise Refusal("refuse-host-or-moderator")
    return set() if own == stakes.sure_winner(table) else voters(table) - {own}


def voters(table: Table) -> set[int]:
    """Return the seats of those who play, and of those who are away but could still come back and win."""
    in_the_running = {at for at in stakes.entrants(table) if not stakes.has_forfeited(table, at)}
    return {at for at, seat in enumerate(table.seats) if seat.player is not None} | in_the_running


def stop(table: Table, person: Person) -> Table:
    """Stop the table, or ask for the others' consent if that is needed."""
    if not consent_needed(table, person):
        return stopped(table, by=person)
    if (vote := table.requests.stop_vote) is None:
        table, vote = moves.announce_if_slow(table), consent.new_vote(table)
    return answer_stop(table.with_requests(stop_vote=vote), person, vote.number, agree=True)


def answer_stop(table: Table, person: Person, number: int, *, agree: bool) -> Table:
    moves.require_playing(table)
    vote = consent.answered(
        table.requests.stop_vote, number, table.seat_of(person.id), voters(table), agree=agree
    )
    table = table.with_requests(stop_vote=vote)
    return table if vote is None or consent.awaited(vote, voters(table)) else stopped(table, by=person)


def seat_to_resign(table: Table, person: Person) -> int:
    """Return the person's seat. They may resign it even if an AI already plays it for them."""
    moves.require_playing(table)
    if (place := table.seat_of(person.id)) is None:
        raise Refusal("refuse-not-seated")
    if table.seats[place].resigned:
        raise Refusal("refuse-resigned")
    return place


def ends_with(table: Table, place: int) -> bool:
    """Say whether resigning that seat ends the game, as it does in a duel or for the last player."""
    duel = len(table.seats) <= 2 and not table.mode.cooperative
    return duel or _could_play_on(table) == {place}


def resign(table: Table, person: Person) -> Table:
    place = seat_to_resign(table, person)
    resigned = table.with_seat(place, resigned=True)
    if ends_with(table, place):
        return moves.finish(stakes.step_out(resigned, place, final=True))
    return seats.hand_to_ai(resigned, place, final=True)


def give_way(table: Table, person: Person) -> Table:
    """A game that everyone has left gives way to a new one, if one of them or a moderator asks."""
    if table.players or not table.is_open:
        return table
    if table.mode.is_official:
        _require_say_over_fixture(table, person)
    elif not seats.moderates(table, person):
        if table.seat_of(person.id) is None:
            raise Refusal("refuse-deserted")
        # Otherwise a player could have the leader replaced, leave, and win before the leader returns.
        if stakes.verdict(table) is Verdict.RATED and stakes.sure_winner(table) is None:
            raise Refusal("refuse-deserted-rated")
    # A loss for being away must not come early just because somebody wants the channel.
    cut_off = any(each.ousted and not each.final for each in table.history.exits) and stakes.forfeits_count(
        table
    )
    return stopped(table, by=person) if cut_off else close(table)


def give_up(table: Table) -> Table:
    """Abandon an attempt at a challenge, so that the player can begin another."""
    return table.closed(Status.ABANDONED) if table.is_open else table


def close_if_nobody_can_play_on(table: Table) -> Table:
    return table if _could_play_on(table) else close(table)


def close(table: Table) -> Table:
    """Close a table at which nobody plays any more. Whoever has left the others waiting loses."""
    if table.status is Status.PLAYING:
        settled = stakes.step_out(table, table.game.active) if table.active_seat.player else table
        entrants = stakes.entrants(settled)
        if len(entrants) > 1 and set(entrants) & set(stakes.losers(settled)):
            return moves.finish(settled)
    return table.closed(Status.ABANDONED)


def stopped(table: Table, *, by: Person | None) -> Table:
    if table.status is Status.PLAYING and stakes.sure_winner(table) is not None:
        return moves.finish(table)  # A win by forfeit is not undone.
    agreed = table.requests.stop_vote is not None and voters(table) <= set(table.requests.stop_vote.agreed)
    if by is not None and not agreed:
        authority = seats.authority_of(table, by) if not table.mode.is_official else Authority.ORGANISER
        table = table.with_ruling(RulingKind.STOPPED, None, authority, by).with_history(stopped_by=by.id)
    return table.closed(Status.STOPPED).with_history(stop_agreed=agreed)


def has_won_by_forfeit(table: Table, person: Person) -> bool:
    return (winner := stakes.sure_winner(table)) is not None and winner == table.seat_of(person.id)


def _require_say_over_fixture(table: Table, person: Person) -> None:
    """Whoever has won by forfeit need not play on against the AI. An organiser acts through the league."""
    if not has_won_by_forfeit(table, person):
        raise Refusal("refuse-league-stop")


def _could_play_on(table: Table) -> set[int]:
    return {at for at, seat in enumerate(table.seats) if seat.user is not None and not seat.resigned}
