"""These sentences say what was decided about a seat, by whom, and why somebody forfeited."""

from bot.table import stakes
from bot.table.model import Authority, Ruling, RulingKind, Table
from bot.ui.screens import parts
from bot.ui.text import Words
from bot.ui.text.markup import lines, plain
from bot.ui.text.names import visible


def owner_name(words: Words, table: Table, place: int) -> str:
    """Give a person's own name, safe as markup, even while an AI plays their seat."""
    owned = table.with_seat(place, ai=None) if table.seats[place].name else table
    return parts.safe_names(words, owned)[place]


def maker_of(words: Words, ruling: Ruling) -> str:
    """Name the person who made a ruling, with their office. Someone who was erased keeps only the office."""
    name = plain(visible(ruling.name))
    return words("ruling-by" if name else "ruling-by-unknown", name=name, authority=ruling.authority)


def lost_turn_lines(words: Words, table: Table, turns: range) -> str:
    """Say who was skipped or replaced in those turns, and by whom."""
    told = []
    for ruling in table.history.rulings:
        if ruling.turn not in turns or ruling.seat is None:
            continue
        name, by_clock = owner_name(words, table, ruling.seat), ruling.authority is Authority.BOT
        if ruling.kind is RulingKind.SKIPPED:
            by = maker_of(words, ruling)
            told.append(words("ruling-clock-skipped" if by_clock else "ruling-skipped", name=name, by=by))
        elif ruling.kind is RulingKind.REPLACED:
            by = maker_of(words, ruling)
            told.append(words("ruling-clock-replaced" if by_clock else "ruling-replaced", name=name, by=by))
    return lines(*told)


def forfeit_line(words: Words, table: Table, place: int) -> str:
    seat, name = table.seats[place], owner_name(words, table, place)
    if seat.began_with_person and seat.user != seat.starter:
        return words("forfeit-seat-given-up", number=place + 1)
    if (removal := table.ruling(RulingKind.REMOVED, seat=place)) is not None:
        return words("forfeit-removed", name=name, by=maker_of(words, removal))
    if table.ruling(RulingKind.NO_SHOW, seat=place):
        return words("forfeit-no-show", name=name)
    if table.ruling(RulingKind.WITHDREW, seat=place):
        return words("forfeit-withdrew", name=name)
    if len(seat.stood_in) > stakes.MOST_STAND_IN_TURNS:
        return words("forfeit-stood-in", name=name, most=stakes.MOST_STAND_IN_TURNS)
    if seat.resigned:
        return words("forfeit-resigned", name=name)
    if table.history.late == place:
        return words("forfeit-slowest", name=name)
    if any(each.seat == place and each.ousted for each in table.history.exits):
        return words("forfeit-not-back", name=name)
    return words("forfeit-absent" if seat.player else "forfeit-left", name=name)
