"""Check whether every draw of a pool makes a game."""

from collections.abc import Iterator
from itertools import combinations
from math import comb

from engine.cards import limits
from engine.cards.card_set import GROUPS, CardSet
from engine.cards.pool import Pool
from engine.cards.reading.meanings import meaningless
from engine.cards.reading.playability import unplayable
from engine.cards.reading.problems import quoted
from engine.cards.schema import HEROES_IN_PLAY, STACKS, PoolFile


def undrawable(file: PoolFile) -> list[str]:
    pool = Pool(file)
    return list(_shape(pool)) or list(_draws(pool))


def _shape(pool: Pool) -> Iterator[str]:
    schools, wanted, cards = pool.schools, pool.file.schools_per_game, pool.catalogue
    if wanted > len(schools):
        yield f"schools_per_game: is {wanted}, and only {len(schools)} schools have cards for sale"
    elif (ways := comb(len(schools), wanted)) > limits.SCHOOL_DRAWS:
        yield f"schools_per_game: that makes {ways} draws; at most {limits.SCHOOL_DRAWS} are checked"
    for tag in pool.file.tag:
        if tag.brings and tag.id not in schools:
            yield f"tag {quoted(tag.id)}, brings: it is never drawn, as it is the school of no card for sale"
    by_lot = {*cards.kings, *cards.heroes}
    for card in cards:
        for ability in card.abilities:
            for word in (ability.subject, *(count.among for count in ability.counts)):
                if word not in GROUPS and set() < cards.matching[word] <= by_lot - {card.index}:
                    yield f"card {quoted(card.id)}: it names {quoted(word)}, which a draw may lack"


def _draws(pool: Pool) -> Iterator[str]:
    """Each choice of schools is checked with all the kings and heroes that could be drawn with it."""
    told: set[str] = set()
    for schools in combinations(pool.schools, pool.file.schools_per_game):
        file = pool.narrowed_to(schools)
        found = []
        if len({king.stack for king in file.king}) < STACKS or len(file.hero) < HEROES_IN_PLAY:
            found.append(f"a draw needs a king for each stack and {HEROES_IN_PLAY} heroes")
        cards = CardSet(file)
        for problem in (*found, *meaningless(cards), *unplayable(cards)):
            # A card's place differs from draw to draw, and its name does not.
            if (gist := problem.partition("(")[2] or problem) not in told:
                told.add(gist)
                yield f"with the schools {', '.join(schools)}: {problem}"
