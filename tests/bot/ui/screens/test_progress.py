"""These tests cover how a finished game went, in words."""

import pytest

from bot.table import lobby
from bot.table.model import Options, Person
from bot.ui.screens.progress import chart_in_words
from bot.ui.text import Language, words_in
from engine import standard_set
from engine.records import Summary


@pytest.mark.parametrize(("scores", "told"), [((-8, -8), False), ((0, 0), False), ((-8, 3), True)])
def test_only_a_solo_score_above_zero_has_a_halfway_round(scores, told):
    table = lobby.new_lobby(Person(1, "Ann"), 1, 1, Options(), standard_set())
    assert bool(chart_in_words(words_in(Language.ENGLISH), table, Summary((scores,), (None,)))) is told
