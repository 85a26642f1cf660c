"""Splitting people among tables."""


def table_sizes(people: int, largest: int, *, byes: bool = True) -> list[int]:
    """As few tables as will do, and as even. At two, an odd one out sits alone, or else makes a three."""
    count = min(-(-people // largest), people if byes else people // 2)
    return [len(range(at, people, count)) for at in range(count)]
