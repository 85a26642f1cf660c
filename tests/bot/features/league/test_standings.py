"""These tests cover league points and tie-breaks, and how they are shown and exported."""

import csv
import io

import pytest
from PIL import Image

from bot.features.league.model import (
    FORFEIT,
    Decided,
    Entrant,
    League,
    LeagueMatch,
    MatchResult,
    Round,
    Stage,
)
from bot.features.league.screens.export import as_text, league_file
from bot.features.league.screens.player import league_screen
from bot.features.league.standings import points_for, standings
from bot.ui.text import Language, words_in


def league_of(names, *rounds):
    """Each round lists its tables, winner first. A capital's player scored 50, and any other 40."""

    def match(table):
        scores = tuple(50 if letter.isupper() else 40 for letter in table)
        result = MatchResult(how=Decided.PLAYED, places=tuple(range(1, len(table) + 1)), scores=scores)
        return LeagueMatch(players=tuple(ord(letter) - ord("a") for letter in table.lower()), result=result)

    return League(
        id=1,
        guild_id=1,
        name="Winter",
        created_at=0,
        channel_id=1,
        parent_id=1,
        language=Language.ENGLISH,
        cards="",
        stage=Stage.RUNNING,
        length=5,
        entrants=tuple(Entrant(user=at, name=name) for at, name in enumerate(names)),
        rounds=tuple(
            Round(matches=tuple(map(match, each.split())), closes_at=0, closes_on_game_clock=0)
            for each in rounds
        ),
    )


def ranks(*rounds, players="abcd"):
    return " ".join(f"{row.rank}{players[row.player]}" for row in standings(league_of(players, *rounds)))


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((1,), [12]),
        ((FORFEIT,), [0]),
        ((2, 1), [0, 12]),
        ((1, 1), [6, 6]),
        ((FORFEIT, FORFEIT), [0, 0]),
        ((1, 2, 3), [12, 6, 0]),
        ((1, FORFEIT, 1), [9, 0, 9]),
        ((1, 2, 3, 4), [12, 8, 4, 0]),
        ((1, 2, 3, 4, 5), [12, 9, 6, 3, 0]),
        ((FORFEIT, 2, 1, FORFEIT), [0, 8, 12, 0]),
    ],
)
def test_points(places, points):
    assert points_for(places) == points


def test_stronger_opponents_break_a_tie_before_the_score():
    assert ranks("ab cd ef", "ac Db ef", players="abcdef") == "1a 2e 3c 4d 5f 6b"


def test_then_the_game_between_them_does():
    assert ranks("bA cd", "Ac bd", "Ad cb").startswith("1a")  # They form a circle, so the score decides.
    assert ranks("bA cD", "Ac Db", "Ad bc") == "1b 2a 3c 4d"


def test_players_whom_nothing_parts_share_a_rank():
    assert ranks("ab cd") == "1a 1c 3b 3d"
    assert ranks("ab Cd") == "1c 2a 3b 3d"


@pytest.mark.parametrize("language", Language)
def test_a_players_own_row_is_on_every_page_in_picture_and_words(language):
    league = league_of([f"name{at}" for at in range(200)], "ab cd")
    words = words_in(language)
    screen = league_screen(words, league, 150, 1, None, organiser=False)
    assert "👉 `5` name150" in screen.without_picture().embed.text.splitlines()[-1]
    assert [row.name for row in screen.picture.draw.args[0] if row.own] == ["name150"]
    assert Image.open(io.BytesIO(screen.picture.draw())).height < 720
    own_page = int(screen.rows[0][-1].control.argument.partition(".")[0])
    there = league_screen(words, league, 150, own_page, None, organiser=False)
    assert [row.number for row in there.picture.draw.args[0]] == list(range(145, 153))


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "+1",
        "-2",
        "@SUM(A1)",
        "\t=1",
        " =1",
        "＝1+1",
        "007",
        "1e5",
        "3-4",
        "TRUE",
        "Mar 5",
        "'x",
        "$5",
        "三月五日",
    ],
)
def test_a_name_that_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert as_text(name).startswith("'")


def test_the_export_keeps_names_whole():
    names = ['法海, "Jr"', "=HYPERLINK(1)", "x;=1+1", "Mark"]
    data = league_file(words_in(Language.SIMPLIFIED), league_of(names, "Ab cd")).data
    assert data.startswith(b"\xef\xbb\xbf")
    head, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))
    assert [row[2] for row in rows] == ['法海, "Jr"', "x;'=1+1", "'=HYPERLINK(1)", "Mark"]
    first = dict(zip(head, rows[0], strict=True))
    assert (first["积分"], first["总得分"], first["第 1 轮对手"], first["第 1 轮积分"]) == (
        "12",
        "50",
        "'=HYPERLINK(1)",
        "12",
    )
