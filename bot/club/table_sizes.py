"""People who come together are split among tables."""

from engine.state import MAX_PLAYERS

TABLE_SIZES = range(2, MAX_PLAYERS + 1)


def table_sizes(people: int, largest: int, *, byes: bool = True) -> list[int]:
    """Return the sizes of as few tables as will do, as even as they can be.

    At tables of two, an odd one out sits alone if there are `byes`, and otherwise makes a table of three.
    """
    count = min(-(-people // largest), people if byes else people // 2)
    return [len(range(at, people, count)) for at in range(count)]
