"""Tables of format 1 are converted, and no damaged one stands in the way."""

import json

import pytest

from bot.app import MODES
from bot.storage.migrate import migrate
from bot.storage.upgrade import read_table
from engine import standard_set
from tests.support import recorded
from tests.support.sql import execute

DAMAGE = [
    "substr(document, 1, 100)",
    "CAST(x'fffe' AS TEXT)",
    "'[]'",
    "replace(hex(zeroblob(5000)), '0', '[')",
    "json_remove(document, '$.seats')",
    "json_set(document, '$.exits', 3)",
    "json_set(document, '$.mode', 'chess')",
    "json_set(document, '$.options', 'none')",
]
DOCUMENTS = "SELECT id, CAST(document AS BLOB) FROM tables ORDER BY id"


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_table_is_kept_as_it_is_and_the_others_are_converted(tmp_path, damage):
    path = recorded.build_database("modes-005", tmp_path / "old.db")
    execute(path, f"UPDATE tables SET document = {damage} WHERE id = (SELECT min(id) FROM tables)")
    before = execute(path, DOCUMENTS)[0]

    migrate(path)

    damaged, *sound = execute(path, DOCUMENTS)
    assert damaged == before
    assert [json.loads(document)["format"] for _, document in sound] == [2] * 4
    with pytest.raises(ValueError, match=r"."):
        read_table(damaged[1], standard_set(), MODES)


def test_the_archive_is_not_rewritten(tmp_path):
    path = recorded.build_database(5, tmp_path / "old.db")
    query = "SELECT document FROM tables WHERE NOT is_open"
    archive = execute(path, query)
    migrate(path)
    assert archive
    assert execute(path, query) == archive
