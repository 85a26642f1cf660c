"""Describe a card set by its name, schools and kings. None of this text is yet safe as markup."""

from bot.ui.text import abilities
from bot.ui.text.catalogue import Words
from engine.cards import CardSet, Pool, catalogue_of, shipped_pools, shipped_sets


def shipped_choices() -> dict[str, CardSet | Pool]:
    """Return the shipped sets and pools by the names that choose them."""
    return {**shipped_sets(), **shipped_pools()}


def shipped_cards() -> dict[str, CardSet]:
    """Return the shipped sets and then each pool's catalogue, by the name with which a player chooses it."""
    return {name: catalogue_of(cards) for name, cards in shipped_choices().items()}


def set_name(words: Words, written: str) -> str:
    """Translate the `name` in a set's file, if it is the name of a shipped set in any of its versions."""
    key = next((key for key, cards in shipped_cards().items() if cards.name == written), None)
    return written if key is None else words(f"set-{key}")


def school_lines(words: Words, cards: CardSet) -> dict[str, tuple[str, str]]:
    """Return each school's label and what it does, by its id. `cards` is a set or a pool's catalogue."""
    schools = dict.fromkeys(entry.school for entry in cards.file.market if entry.school)
    return {
        school: (abilities.tag_label(words, cards, school), words.line(cards.tags[school].about))
        for school in schools
    }


def king_lines(words: Words, cards: CardSet) -> dict[str, tuple[str, str]]:
    """Return each king's name and what holds while it reigns, by its id, in the order of the stacks."""
    kings = [cards[king] for king in cards.kings]
    return {
        king.id: (
            words.name(king),
            abilities.capitalised(abilities.clauses(words, cards, king, abilities.lasting(king))),
        )
        for king in kings
    }
