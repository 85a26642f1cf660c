"""A league's standings and rounds are exported as a CSV file that a spreadsheet opens as it is."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence

from bot.features.league.model import FORFEIT, League, Round
from bot.features.league.screens.parts import league_button
from bot.features.league.screens.results import outcome_of
from bot.features.league.standings import points_for, standings
from bot.ui.screens.controls import Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import Attachment, Screen
from bot.ui.text import Words
from bot.ui.text.names import distinct

# A spreadsheet would run these as a formula, or turn them into a number, a truth value or a date.
_NOT_TEXT = re.compile(
    r"[\s\d=+\-@'\"#$%(.,¥£€−]|(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d|\w+月\w+日$",
    re.IGNORECASE,
)
# Where the list separator is a semicolon, a cell begins after each, whatever the quotes.
_NEW_CELL = re.compile(r"([;\t\r\n])(?=[\s\"]*[=+\-@])")


def as_text(name: str) -> str:
    """Add an apostrophe wherever a spreadsheet would take the name for anything but text."""
    name = _NEW_CELL.sub(r"\1'", name)
    return f"'{name}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", name)) else name


def export_screen(words: Words, league: League) -> Screen:
    row = [league_button(words, league), *go_to(words, Tap.HOME)]
    return Screen(words("league-exported"), rows=[row], file=league_file(words, league))


def league_file(words: Words, league: League) -> Attachment:
    """The file has a row for each player."""
    entries = enumerate(league.entrants, 1)
    names = distinct([each.name or words("picture-seat", number=number) for number, each in entries])
    file = io.StringIO()
    writer, numbers = csv.writer(file), range(1, len(league.rounds) + 1)
    by_round = [column for n in numbers for column in words("league-csv-round", number=n).split("|")]
    writer.writerow([*words("league-csv-columns").split("|"), *by_round])
    for row in standings(league):
        entrant = league.entrants[row.player]
        name = as_text(names[row.player])
        ranking = row.points, round(float(row.opposition), 2), row.head_to_head, row.score
        figures = *ranking, row.rounds, row.wins, row.losses
        played = [cell for each in league.rounds for cell in _cells(words, names, each, row.player)]
        writer.writerow([row.rank, row.player + 1, name, *figures, int(entrant.withdrawn), *played])
    # Without the byte-order mark, Excel reads it in the machine's own code page.
    return Attachment("league.csv", file.getvalue().encode("utf-8-sig", "replace"))


def _cells(words: Words, names: Sequence[str], played: Round, player: int) -> tuple[object, ...]:
    """List the player's opponents, seat, league points, score, outcome and kind of result in one round."""
    if (at := played.match_of(player)) is None:
        return ("",) * 6
    match = played.matches[at]
    seat = match.players.index(player)
    opponents = as_text(" / ".join(names[other] for other in match.players if other != player))
    if (result := match.result) is None:
        return opponents, seat + 1, "", "", "", words("league-playing")
    points, place = points_for(result.places)[seat], result.places[seat]
    score = result.scores[seat] if result.scores and place != FORFEIT else ""
    outcome = outcome_of(words, result, seat)
    return opponents, seat + 1, points, score, outcome, words(f"league-decided-{result.how}")
