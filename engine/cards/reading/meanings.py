"""Whether tags and abilities mean something in the set, and on the card, that holds them."""

from collections import Counter
from collections.abc import Iterator

from engine.cards import limits
from engine.cards.abilities import USAGES, Ability
from engine.cards.card_set import GROUPS, CardSet
from engine.cards.reading.problems import card_label, quoted, refuse_if_any, suggestion
from engine.cards.schema import SECTIONS, CardSetFile

_FIRST_EFFECTS = frozenset(
    "draw redraw discard recall banish reveal gain discount deliver weaken dread reach transmute seal".split()  # noqa: SIM905
)


def format_needed(file: CardSetFile) -> int:
    """What a set uses decides its format, so that the number in its file leaves no trace in the digest."""
    entries = [entry for section in SECTIONS for entry in getattr(file, section)]
    first = all(
        each.trigger in ("effects", "on_enter") and each.word in _FIRST_EFFECTS and not each.counts
        for entry in entries
        for each in entry.abilities
    )
    return 1 if first and not any(entry.school or entry.tags for entry in entries) else 2


def check_meanings(cards: CardSet) -> None:
    refuse_if_any([*_tags(cards), *_cards(cards)])


def _tags(cards: CardSet) -> Iterator[str]:
    if len(cards.tags) > limits.TAGS:
        yield f"tags: the set has {len(cards.tags)} schools and tags; the most is {limits.TAGS}"
    for tag, count in Counter(tag.id for tag in cards.file.tag).items():
        if count > 1:
            yield f"tag {quoted(tag)}: given twice; keep one"
        elif tag not in cards.tags:
            hint = suggestion(tag, cards.tags, "give it to a card as its school or among its tags")
            yield f"tag {quoted(tag)}: no card has it; {hint}"
    for tag in cards.tags:
        if tag in GROUPS:
            yield f"tag {quoted(tag)}: that already stands for a kind of card; choose another word"
        elif any(card.id == tag for card in cards):
            yield f"tag {quoted(tag)}: that is a card's id too; give the card another id"


def _cards(cards: CardSet) -> Iterator[str]:
    for section in SECTIONS:
        for place, entry in enumerate(getattr(cards.file, section)):
            label = card_label(section, place, {"name": entry.name})
            if len(entry.abilities) > limits.ABILITIES_PER_CARD:
                yield f"{label}: does {len(entry.abilities)} things; the most is {limits.ABILITIES_PER_CARD}"
            for ability in entry.abilities:
                yield from (
                    f"{label}, {ability.trigger}: {cause}" for cause in _causes(cards, section, ability)
                )


def _causes(cards: CardSet, section: str, ability: Ability) -> Iterator[str]:
    usage = USAGES.get((ability.trigger, ability.word))
    if usage and usage.sections and section not in usage.sections:
        yield f'"{ability.word}" is for {" and ".join(usage.sections)} cards'
    if ability.word == "barred" and not ability.counts:
        yield 'nothing could ever pay for it; add a condition, as in "barred unless exact"'
    for word in (ability.subject, *(count.among for count in ability.counts)):
        if word not in GROUPS and not cards.matching[word]:
            hint = suggestion(
                word,
                [*cards.tags, *GROUPS, *(card.id for card in cards)],
                "write a kind, a tag or a card's id",
            )
            yield f"no card is called {quoted(word)}; {hint}"
