"""A league's standings and rounds as a CSV file that a spreadsheet opens as it is."""

import csv
import io
import re
import unicodedata

from bot.club.league.model import League, Round
from bot.club.league.standings import points_for, standings
from bot.ui.screens.screen import Attachment
from bot.ui.text import Words

# What a spreadsheet would run as a formula, or turn into a number, a truth value or a date.
_NOT_TEXT = re.compile(
    r"[\s\d=+\-@'\"#$%(.,¥£€−]|(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d|\w+月\w+日$",
    re.IGNORECASE,
)
# Where the list separator is a semicolon, a cell begins after each, whatever the quotes.
_NEW_CELL = re.compile(r"([;\t\r\n])(?=[\s\"]*[=+\-@])")


def as_text(name: str) -> str:
    """With an apostrophe wherever a spreadsheet would take it for anything else."""
    name = _NEW_CELL.sub(r"\1'", name)
    return f"'{name}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", name)) else name


def league_file(words: Words, league: League) -> Attachment:
    """A row for each player. Opponents are given by their entry's number."""
    file = io.StringIO()
    writer, numbers = csv.writer(file), range(1, len(league.rounds) + 1)
    by_round = [column for n in numbers for column in words("league-csv-round", number=n).split("|")]
    writer.writerow([*words("league-csv-columns").split("|"), *by_round])
    for row in standings(league):
        entrant = league.entrants[row.player]
        name = as_text(entrant.name) or words("picture-seat", number=row.player + 1)
        figures = (
            row.points,
            round(float(row.opposition), 2),
            row.head_to_head,
            row.score,
            row.rounds,
            row.wins,
        )
        played = [cell for each in league.rounds for cell in _cells(words, each, row.player)]
        writer.writerow([row.rank, row.player + 1, name, *figures, int(entrant.withdrawn), *played])
    # Without the byte-order mark, Excel reads it in the machine's own code page.
    return Attachment("league.csv", file.getvalue().encode("utf-8-sig", "replace"))


def _cells(words: Words, played: Round, player: int) -> tuple[object, ...]:
    if (at := played.match_of(player)) is None:
        return "", "", "", ""
    match = played.matches[at]
    seat = match.players.index(player)
    opponents = " ".join(f"#{other + 1}" for other in match.players if other != player)
    if match.result is None:
        return opponents, seat + 1, "", words("league-playing")
    return (
        opponents,
        seat + 1,
        points_for(match.result.places)[seat],
        words(f"league-decided-{match.result.how}"),
    )
