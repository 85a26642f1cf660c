"""The first release stored this running game. The third player is away, and a fourth asks for the seat."""

import json
from pathlib import Path

import pytest

from bot.app import MODES
from bot.features.privacy.erasure import without
from bot.storage.upgrade import read_table
from bot.table import endings, moves, seats
from bot.table.rating import finish_of
from engine.cards import card_set_from_json
from tests.bot.table.sitting import Sitting, people

FIRST, SECOND, AWAY, CLAIMANT = people(4)


@pytest.fixture
def sitting():
    stored = json.loads(Path(__file__).with_name("first-release.json").read_text(encoding="utf-8"))
    sitting = Sitting(FIRST)
    sitting.table = read_table(stored["table"], card_set_from_json(stored["cards"]), MODES)
    return sitting


def last_placed(sitting):
    finish = finish_of(sitting.play_turns(200))
    assert (finish.rated, len(finish.placings)) == (True, 3)
    return [placing.user for placing in finish.placings if placing.left]


def test_whoever_was_away_is_still_last(sitting):
    assert last_placed(sitting) == [AWAY.id]


def test_unless_they_return(sitting):
    sitting.do(seats.take, AWAY)
    assert last_placed(sitting) == []


def test_their_erasing_is_still_a_loss(sitting):
    sitting.do(without, AWAY.id)
    assert last_placed(sitting) == [None]


def test_its_claim_takes_the_votes_of_the_buttons_that_were_posted(sitting):
    for voter in (FIRST, SECOND):
        sitting.do(seats.vote, voter, CLAIMANT.id, 0, allow=True)
    assert sitting.table.players == [FIRST.id, SECOND.id, CLAIMANT.id]


def test_its_move_can_be_undone_and_buys_no_time(sitting):
    sitting.wait(80)
    sitting.do(moves.undo)
    assert sitting.wait(15).clock.nudges == 1


def test_its_host_now_needs_consent_to_stop_it(sitting):
    assert endings.consent_needed(sitting.table, FIRST) == {1, 2}
