"""These screens ask a player about stopping, resigning and being away, and tell the table of it."""

from bot.table import endings, stakes
from bot.table.model import RulingKind, Scene, Status, Table, Verdict
from bot.ui.screens import parts
from bot.ui.screens.controls import Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.parts import control
from bot.ui.screens.rulings import forfeit_line, lost_turn_lines, maker_of
from bot.ui.screens.screen import Button, Screen, Style
from bot.ui.text import Words
from bot.ui.text.markup import lines

ASK_FIRST = "ask"
OWN_SEAT = "own"


def resign_buttons(words: Words, table: Table, place: int | None) -> list[Button]:
    """Offer Resign to a player who has somebody to resign to."""
    if table.status is not Status.PLAYING or len(table.seats) == 1 or place is None:
        return []
    return [] if table.seats[place].resigned else [Button(words("button-resign"), control(table, Tap.RESIGN))]


def quit_buttons(words: Words, table: Table, place: int | None) -> list[Button]:
    """Offer Resign, or Stop to someone who plays alone."""
    if table.status is Status.PLAYING and len(table.seats) == 1 and place is not None:
        return [Button(words("button-stop"), control(table, Tap.STOP, ASK_FIRST))]
    return resign_buttons(words, table, place)


def resign_confirmation(words: Words, table: Table, place: int) -> Screen:
    if table.mode.cooperative:
        cost = ""
    elif stakes.sure_winner(table) == place:
        cost = words("resign-sure-winner", rated=_rated(table))
    elif not table.mode.is_official and stakes.began_rated(table) and place not in stakes.entrants(table):
        cost = words("resign-unrated")
    else:
        cost = words("resign-last-place", rated=_rated(table))
    text = lines(
        words("resign-confirm", where=parts.whereabouts(words, table)),
        cost,
        words("resign-ends-game" if endings.ends_with(table, place) else "resign-ai-plays-on"),
    )
    row = parts.confirmation_row(words, words("button-resign"), control(table, Tap.RESIGN, "sure"))
    return Screen(text, rows=[row])


def stop_confirmation(words: Words, table: Table, user: int, *, needs_consent: bool) -> Screen:
    where, winner = parts.whereabouts(words, table), stakes.sure_winner(table)
    if needs_consent:
        text = words("stop-needs-consent" if user == table.host else "stop-ask-others", where=where)
        label = words("button-ask-to-stop")
    elif winner is not None:
        text = words(
            "stop-with-forfeit", where=where, name=parts.safe_names(words, table)[winner], rated=_rated(table)
        )
        label = words("button-end-game")
    elif table.play is None:
        text, label = words("stop-confirm-lobby", where=where), words("button-stop")
    else:
        one_try = words("stop-uses-try") if table.mode.sealed_until() else ""
        text, label = lines(words("stop-confirm", where=where), one_try), words("button-stop")
    stop, cancel = parts.confirmation_row(words, label, control(table, Tap.STOP))
    own = table.seat_of(user)
    return Screen(text, rows=[[stop, *(() if own == winner else resign_buttons(words, table, own)), cancel]])


def away_screen(words: Words, table: Table, user: int) -> Screen:
    """Build the panel of someone whose seat is played by an AI or by another person."""
    where, home = parts.whereabouts(words, table), go_to(words, Tap.HOME)
    if (place := table.seat_of(user)) is None:
        return Screen(lines(where, words("refuse-not-seated")), rows=[home])
    if table.seats[place].resigned:
        ruled = table.ruling(RulingKind.NO_SHOW, RulingKind.WITHDREW, RulingKind.REMOVED, seat=place)
        why = forfeit_line(words, table, place) if ruled else words("away-resigned")
        return Screen(lines(where, why), rows=[[parts.look_button(words, table), *home]])
    back = Button(words("button-take-back"), control(table, Tap.TAKE), Style.PRIMARY)
    text = lines(where, words("panel-ai-stands-in"), _cost_of_staying_away(words, table, place))
    return Screen(text, rows=[[back, *resign_buttons(words, table, place), *home]])


def end_game_buttons(words: Words, table: Table) -> list[Button]:
    """The board offers a replaced player their seat, or once forfeits have decided the game, its end."""
    if not table.history.exits:
        return []
    if stakes.sure_winner(table) is None:
        replaced = any(each.ousted and not each.final for each in table.history.exits)
        back = Button(words("button-take-back"), control(table, Tap.TAKE, OWN_SEAT), Style.SUCCESS)
        return [back] if replaced else []
    return [Button(words("button-end-game"), control(table, Tap.STOP, ASK_FIRST))]


def recent_forfeits(words: Words, scene: Scene) -> str:
    """Tell of skips, stand-ins and forfeits for one round, so that each player's board shows them once."""
    table, since = scene.table, scene.view.turn - scene.view.seat_count
    recent = [each.seat for each in table.history.exits if each.final and each.turn > max(0, since)]
    told = [forfeit_line(words, table, at) for at in recent if table.seats[at].player is None]
    if told and (winner := stakes.sure_winner(table)) is not None:
        told.append(
            words("forfeit-sure-winner", name=parts.safe_names(words, table)[winner], rated=_rated(table))
        )
    latest = range(scene.view.turn - max(1, scene.view.seat_count - 1), scene.view.turn + 1)
    return lines(lost_turn_lines(words, table, latest), *told)


def closing_words(words: Words, table: Table) -> str:
    """Say why a table has no result."""
    if table.history.stop_agreed:
        return words("closed-by-consent")
    if (stop := table.ruling(RulingKind.STOPPED)) is not None and table.place.is_shared:
        return words("closed-by", by=maker_of(words, stop), begun=int(table.play is not None))
    if table.play is None:
        return words("closed-lobby")
    if table.status is Status.ABANDONED and not table.players:
        return words("closed-deserted")
    return words(f"closed-{table.status}")


def _cost_of_staying_away(words: Words, table: Table, place: int) -> str:
    seat = table.seats[place]
    if not stakes.forfeits_count(table) or seat.user != seat.starter:
        return ""
    if seat.yet_to_move and not table.mode.is_official:
        return words("away-before-first-move", most=stakes.MOST_STAND_IN_TURNS)
    if stakes.sure_winner(table) == place:
        return words("resign-sure-winner", rated=_rated(table))
    if stakes.has_forfeited(table, place):
        return words("away-forfeited")
    played, most = len(seat.stood_in), stakes.MOST_STAND_IN_TURNS
    return words("away-turns-left", played=played, most=most, rated=_rated(table))


def _rated(table: Table) -> int:
    return int(stakes.verdict(table) is Verdict.RATED)
