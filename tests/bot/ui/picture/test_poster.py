"""These tests cover the poster of a finished table."""

import pickle
from datetime import date
from functools import cache
from io import BytesIO

import pytest
from PIL import Image, ImageStat

from bot.features.campaign.mode import Campaign
from bot.features.daily.mode import Daily
from bot.features.siege.mode import SiegeMode
from bot.table import moves
from bot.table.model import Person
from bot.table.outcome import result_of
from bot.ui.screens.poster import poster_of, poster_picture
from bot.ui.text import Language, words_in
from engine.ai import decide
from engine.cards import festival_set, standard_set
from engine.challenges.campaign import chapters
from tests.support.campaign import winning_line
from tests.support.deals import easy_puzzle
from tests.support.finishing import dealt, finished, idle, only, sensible

ANN, ENGLISH = Person(1, "Ann"), words_in(Language.ENGLISH)
LONG_NAMES = ("Wolfgang Amadeus the Third", "天下第一茅山道士传人", "W" * 32, "😀", "Bartholomew_1987")


def skilled(view):
    return decide("normal", view, view.turn)


def against_the_ai(*, wins):
    table = dealt(["Ann", ""], standard_set())
    ann = table.seat_of(ANN.id)
    return finished(table, only(ann if wins else 1 - ann))


def chapter(*, wins):
    first = next(iter(chapters().values()))
    table = Campaign(chapter_id=first.id).new_table(ANN, 1)
    for action in winning_line(first.id) if wins else ():
        table = moves.play(table, action)
    return finished(table, idle)


def daily(strategy):
    return finished(Daily(day=date(2026, 8, 27)).new_table(ANN, 1, 1, easy_puzzle()), strategy)


ENDINGS = {
    "win": lambda: against_the_ai(wins=True),
    "loss": lambda: against_the_ai(wins=False),
    "five": lambda: finished(dealt(LONG_NAMES, festival_set(), seat_bonus=True)),
    "solo": lambda: finished(dealt(["Ann"], festival_set())),
    "siege-won": lambda: finished(dealt(["Ann"], standard_set(), mode=SiegeMode(difficulty=1)), skilled),
    "siege-lost": lambda: finished(
        dealt(["Ann", "Bo", ""], standard_set(), mode=SiegeMode(difficulty=1)), idle
    ),
    "chapter-won": lambda: chapter(wins=True),
    "chapter-lost": lambda: chapter(wins=False),
    "daily-won": lambda: daily(sensible),
    "daily-lost": lambda: daily(idle),
}


@cache
def ending(name):
    return ENDINGS[name]()


@pytest.mark.parametrize("name", ENDINGS)
def test_each_row_adds_up_to_the_seats_score(name):
    result = result_of(ending(name))
    rows = poster_of(ENGLISH, ending(name)).rows
    assert [(row.seat, sum(row.points)) for row in rows] == [
        (seat, result.scores[seat].total) for seat in result.ranking
    ]


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("name", ["five", "solo", "siege-lost", "chapter-won", "daily-won"])
def test_a_poster_can_go_to_a_worker_and_is_legible_on_a_phone(name, language, written):
    picture = poster_picture(words_in(language), ending(name))
    assert len(pickle.loads(pickle.dumps(picture.draw))()) <= 200_000
    assert not {text: px for text, px in written.items() if px < 7.5}


@pytest.mark.parametrize(
    "pair",
    [("win", "loss"), *((f"{mode}-won", f"{mode}-lost") for mode in ("siege", "chapter", "daily"))],
)
def test_a_win_is_red_and_a_loss_is_blue(pair):
    def warmth(name):
        red, _, blue = ImageStat.Stat(Image.open(BytesIO(poster_picture(ENGLISH, ending(name)).draw()))).mean
        return red - blue

    assert warmth(pair[0]) > 0 > warmth(pair[1])


def test_a_poster_names_the_winner_the_kings_and_the_best_turn(written):
    table = ending("win")
    poster_picture(ENGLISH, table).draw()
    seat = table.seat_of(ANN.id)
    score, best = result_of(table).scores[seat], table.outcome.summary.best_turns[seat]
    kings = {table.cards[king].names.english for king in table.cards.kings}
    assert {"Ann wins!", str(score.ghosts), str(score.total), f"+{best.points}", *kings} <= written.keys()
    taken = [king for king in poster_of(ENGLISH, table).kings if king.taken_by == seat]
    assert len(taken) == score.kings_exorcised > 0


def test_only_a_set_with_combinations_scores_them():
    assert not any(row.points.combinations for row in poster_of(ENGLISH, ending("win")).rows)
    assert any(row.points.combinations for row in poster_of(ENGLISH, ending("five")).rows)


def test_a_daily_deals_poster_gives_no_card_away():
    table = ending("daily-won")
    poster = poster_of(ENGLISH, table)
    assert table.outcome.summary.best_turns[0].cards
    assert (poster.kings, poster.best_turn.cards, poster.best_turn.round) == ((), (), None)
    assert not [card for card in table.cards if card.names.english in repr(poster)]
