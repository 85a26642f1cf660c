import operator

import pytest

from bot.app import MODES
from bot.features.siege.mode import SiegeMode
from bot.storage.upgrade import read_table
from bot.table.model import Mode, Options, Table
from tests.bot.table.sitting import Sitting, people


def test_a_copy_refuses_a_misspelt_field():
    with pytest.raises(TypeError, match="Options has no field named hint"):
        Options().but(hint=True)


@pytest.mark.parametrize(
    "change",
    [
        lambda _: SiegeMode().but(difficulty=99),
        lambda table: table.but(status="napping"),
        lambda table: table.but(mode="siege"),
        lambda table: table.but(seats=(1, 2)),
        lambda table: table.with_clock(nudges=None),
        lambda table: table.play.but(actions=("end",)),
        lambda table: table.but(log=("bought",)),
    ],
)
def test_a_copy_refuses_a_bad_value(change):
    with pytest.raises(ValueError, match="validation error"):
        change(Sitting(*people(2)).table)


def test_a_mode_is_read_back_only_by_a_bot_that_has_its_feature():
    table = Sitting(*people(2)).table.but(mode=SiegeMode(difficulty=2))
    assert read_table(table.model_dump_json(), table.cards, MODES) == table
    with pytest.raises(ValueError, match="the mode is unknown"):
        read_table(table.model_dump_json(), table.cards, ())


def test_no_two_modes_share_a_name():
    names = [mode.name for mode in (Mode, *MODES)]
    assert len(set(names)) == len(names)


def test_a_table_stays_small():
    assert len(Table.model_fields) <= 20


def test_a_move_keeps_the_earlier_events_instead_of_copying_them():
    sitting = Sitting(*people(2))
    before, after = sitting.move(), sitting.move()
    assert before.log
    assert all(map(operator.is_, before.log, after.log))
