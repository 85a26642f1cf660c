"""Check whether tags and abilities mean something in the set, and on the card, that holds them."""

from collections import Counter
from collections.abc import Iterator

from engine.cards import limits
from engine.cards.abilities import USAGES, Ability, Scope
from engine.cards.card_set import GROUPS, CardSet
from engine.cards.reading.problems import card_label, quoted, suggestion
from engine.cards.reading.values import group
from engine.cards.schema import SECTIONS, CardsFile, Entry

_FIRST_EFFECTS = frozenset(
    "draw redraw discard recall banish reveal gain discount deliver weaken dread reach transmute seal".split()  # noqa: SIM905
)
_THIRD_WORDS = frozenset(
    "seek taint upgrade choose prepare ambush curse burden harry echo first cursed".split()  # noqa: SIM905
)
_CURSING = ("curse", "taint", "cursed")
_HELD, _PREY = ("item", "artifact", "bag", "starter"), ("ghost", "king")
KINDS_MET: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("with", "spent", "discards", "owned", "power"), _HELD),
    **dict.fromkeys(("buying", "bought", "market", "deliver"), _HELD[:-1]),
    **dict.fromkeys(("exorcising", "exorcised", "rivals", "trophies", "ward", "transmute"), _PREY),
    "price": (*_HELD[:-1], "hero"),
    "ghosts": ("ghost",),
    "calling": ("hero",),
}
"""These are the kinds that each count or aura meets. Narrowed to any other kind, it would never act."""


def format_needed(file: CardsFile) -> int:
    """What a set uses decides its format, so that the number in its file leaves no trace in the digest."""
    entries = list(file.entries())
    lines = [entry.flavour + entry.flavour_zh + entry.flavour_zh_tw for entry in entries]
    lines += [tag.about + tag.about_zh + tag.about_zh_tw for tag in file.tag]
    if file.curse or any(lines) or any(_THIRD_WORDS & _words(entry) for entry in entries):
        return 3
    first = all(
        each.trigger in ("effects", "on_enter") and each.word in _FIRST_EFFECTS and not each.counts
        for entry in entries
        for each in entry.abilities
    )
    return 1 if first and not any(entry.school or entry.tags for entry in entries) else 2


def _words(entry: Entry) -> set[str]:
    return {word for each in entry.abilities for word in (each.word, *(count.word for count in each.counts))}


def meaningless(cards: CardSet) -> list[str]:
    return [*_tags(cards), *_standing(cards), *_cards(cards)]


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
        if group(tag) in GROUPS:
            yield f"tag {quoted(tag)}: that already stands for a kind of card; choose another word"
        elif any(card.id == tag for card in cards):
            yield f"tag {quoted(tag)}: that is a card's id too; give the card another id"


def _standing(cards: CardSet) -> Iterator[str]:
    """Every price is worked out from all of these, at every tap."""
    standing = [each for card in cards for each in card.abilities if each.trigger in ("traits", "aura")]
    if len(standing) > limits.TRAITS_AND_AURAS:
        yield f"traits and aura: the set has {len(standing)} in all; the most is {limits.TRAITS_AND_AURAS}"
    auras = [each for each in standing if each.trigger == "aura"]
    asking = sum(any(count.scope >= Scope.PAYMENT for count in each.counts) for each in auras)
    if asking > limits.PAYMENT_AURAS:
        yield f'aura: {asking} of the set\'s ask about "with" or "alone"; the most is {limits.PAYMENT_AURAS}'


def _cards(cards: CardSet) -> Iterator[str]:
    for section in SECTIONS:
        for place, entry in enumerate(getattr(cards.file, section)):
            label = card_label(section, place, {"name": entry.name})
            if len(entry.abilities) > limits.ABILITIES_PER_CARD:
                yield f"{label}: does {len(entry.abilities)} things; the most is {limits.ABILITIES_PER_CARD}"
            yield from (f"{label}, {cause}" for cause in (*_choices(entry), *_curses(cards, section, entry)))
            for ability in entry.abilities:
                yield from (
                    f"{label}, {ability.trigger}: {cause}" for cause in _causes(cards, section, ability)
                )


def _choices(entry: Entry) -> Iterator[str]:
    chooses = "choose" in _words(entry)
    if chooses and len(entry.choices) < 2:
        yield 'choices: "choose" needs two or three, such as choices = ["draw 1", "merit 2"]'
    elif entry.choices and not chooses:
        yield 'choices: nothing offers them; add effects = ["choose"]'
    if any(choice.counts for choice in entry.choices):
        yield 'choices: a choice has no count or condition; write "choose if ..." instead'
    if len(set(entry.choices)) < len(entry.choices):
        yield "choices: two of them are the same"


def _curses(cards: CardSet, section: str, entry: Entry) -> Iterator[str]:
    if not cards.curses and (needing := _words(entry).intersection(_CURSING)):
        yield f'"{min(needing)}": the set has no curse card; add one under [[curse]]'
    if section != "curse":
        return
    if len(cards.curses) > limits.CURSES:
        yield f"copies: a player may hold {limits.CURSES} curses at most, not {len(cards.curses)}"
    for trigger in dict.fromkeys(each.trigger for each in entry.abilities):
        if trigger not in ("traits", "scoring"):
            yield f"{trigger}: a curse has only traits and scoring, so that it cannot stop or stall a turn"


def _causes(cards: CardSet, section: str, ability: Ability) -> Iterator[str]:
    usage = USAGES.get((ability.trigger, ability.word))
    if usage and usage.sections and section not in usage.sections:
        yield f'"{ability.word}" is for {" and ".join(usage.sections)} cards'
    if ability.word == "barred" and not ability.counts:
        yield 'nothing could ever pay for it; add a condition, as in "barred unless exact"'
    narrowed = [(ability.word, ability.subject), *((count.word, count.among) for count in ability.counts)]
    for narrowing, word in narrowed:
        if word in GROUPS and word not in (kinds := KINDS_MET.get(narrowing, GROUPS)):
            aside = '; what you have exorcised is "trophies"' * (narrowing == "owned" and word in _PREY)
            yield f'"{narrowing}" never meets "{word}" cards, only {" or ".join(kinds)}{aside}'
        if word not in GROUPS and not cards.matching[word]:
            hint = suggestion(
                word,
                [*cards.tags, *GROUPS, *(card.id for card in cards)],
                "write a kind, a tag or a card's id",
            )
            yield f"no card is called {quoted(word)}; {hint}"
