"""The operator can offer card sets of their own from a folder."""

from pathlib import Path

from engine.cards import CardSet, CardSetError, Pool, card_sets_in


def own_card_sets(folder: Path | None) -> tuple[dict[str, CardSet | Pool], list[str]]:
    """Return the usable sets by name, and the reason why each of the others is left out."""
    try:
        found = {} if folder is None else card_sets_in(folder)
    except CardSetError as error:
        return {}, [f"FADAO_CARD_SETS: {error}"]
    good = {name: cards for name, cards in found.items() if not isinstance(cards, CardSetError)}
    return good, [f"Card set {name} is left out: {found[name]}" for name in found if name not in good]
