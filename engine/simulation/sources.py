"""A series of games gets its cards from one set, or from a pool that each game draws from."""

from engine.cards import CardSet, Pool

Source = CardSet | Pool


def catalogue_of(source: Source) -> CardSet:
    """Return the set by whose indices the games' records name their cards."""
    return source.catalogue if isinstance(source, Pool) else source


def cards_from(source: Source, seed: int, schools: tuple[str, ...] = ()) -> CardSet:
    return source.draw(seed, schools) if isinstance(source, Pool) else source
