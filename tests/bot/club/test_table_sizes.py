"""People are split evenly among tables."""

import pytest

from bot.club.table_sizes import table_sizes
from bot.features.night.model import MOST_GUESTS


@pytest.mark.parametrize("largest", range(2, 6))
def test_everyone_is_seated_at_even_tables_and_nobody_alone(largest):
    for people in range(2, MOST_GUESTS + 1):
        sizes = table_sizes(people, largest, byes=False)
        assert sum(sizes) == people
        assert 2 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, max(largest, 3))
    assert [table_sizes(people, 4, byes=False) for people in (4, 5, 9)] == [[4], [3, 2], [3, 3, 3]]
