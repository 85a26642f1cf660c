"""Describe cards. Rules text is generated from a card's effects, so the two cannot disagree."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from bot.ui.text import abilities, symbols
from bot.ui.text.abilities import effects_text
from bot.ui.text.catalogue import Words
from bot.ui.text.emblems import emoji
from bot.ui.text.markup import lines, plain, subtext
from engine import Verb
from engine.cards import VOCABULARY, Ability, Card, CardSet, Effect, Kind, Pile
from engine.cards.abilities import TRIGGERS
from engine.cards.vocabulary import Boons
from engine.effects import BOONS
from engine.effects.boons import coming_boons
from engine.mechanics.counts import AbilityMoment
from engine.mechanics.firing import in_force
from engine.views import View

NEED_BOONS = {"discount": Verb.BUY, "weaken": Verb.EXORCISE, "dread": Verb.EXORCISE}
"""These effects change what the next payment needs. Each maps to the kind of move that it waits for."""
_USUAL_PAYMENT = {Kind.GHOST: (Kind.ARTIFACT,), Kind.KING: (Kind.ARTIFACT,), Kind.HERO: None}


def label(words: Words, card: Card) -> str:
    """Name a card for a button or a menu, without markup. The power tells apart cards of one name."""
    return f"{words.name(card)} {symbols.POWER}{card.power}" if card.power else words.name(card)


def name_for_sale(words: Words, cards: CardSet, index: int, market: Pile) -> str:
    """Name a card for sale, and add its power if a different card of the same name lies beside it."""
    card = cards[index]
    has_namesake = any(other != index and cards[other].names == card.names for other in market)
    return label(words, card) if has_namesake else words.name(card)


def among(words: Words, cards: CardSet, chosen: Iterable[int], market: Pile) -> str:
    """List some of the cards for sale, as in "Whisk ×2, Jade"."""
    counted = Counter(chosen).items()
    return words("list-separator").join(
        plain(name_for_sale(words, cards, card, market)) + times(count) for card, count in counted
    )


def plain_name(words: Words, card: Card) -> str:
    return plain(words.name(card))


def bold(words: Words, card: Card) -> str:
    return f"**{plain_name(words, card)}**"


def numbers(card: Card, need: int | None = None) -> str:
    """Show the card's cost, power and points. `need` is the cost after this turn's boons."""
    symbol = symbols.WARD if card.kind in (Kind.GHOST, Kind.KING) else symbols.PRICE
    cost = f"{symbol}{card.cost}" if need in (None, card.cost) else f"{symbol}{card.cost}→{need}"
    parts = (
        cost if card.cost else "",
        f"{symbols.POWER}{card.power}" if card.power else "",
        f"{symbols.POINTS}{card.points}" if card.points else "",
        symbols.THUNDER if card.thunder else "",
    )
    return " ".join(part for part in parts if part)


def line(words: Words, cards: CardSet, index: int, need: int | None = None, copies: int = 1) -> str:
    """Show a card on the table by its name and numbers, with the rules that still matter beneath."""
    card = cards[index]
    head = f"{title(words, card)}{times(copies)} {numbers(card, need)}"
    return _with_rules(head, rules_text(words, cards, index, entered=True))


def in_full(words: Words, cards: CardSet, index: int) -> str:
    card = cards[index]
    head = f"{title(words, card)} {numbers(card)}"
    return _with_rules(head, rules_text(words, cards, index))


def in_words(words: Words, cards: CardSet, pile: Pile) -> str:
    """List the cards with their powers, as in "Ruyi 🔥8, Gourd 🔥3 ×2"."""
    named = [plain(label(words, cards[card])) + times(count) for card, count in Counter(pile).items()]
    return words("list-separator").join(named) or words("no-cards")


def names(words: Words, cards: CardSet, pile: Pile) -> str:
    """List the cards by name, as in "Ruyi, Gourd ×2"."""
    counted = Counter(plain_name(words, cards[card]) for card in pile)
    return words("list-separator").join(name + times(count) for name, count in counted.items())


def card_heading(words: Words, cards: CardSet, index: int, power: str, copies: int = 1) -> str:
    """Return the first line of a card that can be spent: its emblem, name, power and kind."""
    card = cards[index]
    return words(f"card-heading-{card.kind}", name=title(words, card) + times(copies), power=power)


def listing(words: Words, cards: CardSet, pile: Pile) -> str:
    """Return an entry for each different card of a hand or pile, with what it does when spent."""
    entries = [
        _with_rules(
            card_heading(words, cards, index, str(cards.power[index]), count), held_rules(words, cards, index)
        )
        for index, count in Counter(pile).items()
    ]
    return "\n".join(entries) or words("no-cards")


@lru_cache(maxsize=2048)
def held_rules(words: Words, cards: CardSet, index: int) -> str:
    """Return the rules of a card that is owned, to which its price no longer matters."""
    card = cards[index]
    lasting = [ability for ability in card.abilities if not _is_about_price(ability)]
    held, triggers = replace(card, abilities=tuple(lasting)), set(TRIGGERS) - {"on_buy", "on_under"}
    nature = [words("card-bag-held")] * is_bag(card) + [words("card-thunder")] * card.thunder
    return words("sentence-separator").join(
        _tags(words, cards, card) + nature + abilities.sentences(words, cards, held, triggers)
    )


def price_rules(words: Words, cards: CardSet, card: Card) -> str:
    """Return the rules about buying the card, which `held_rules` leaves out."""
    for_sale = replace(card, abilities=tuple(filter(_is_about_price, card.abilities)))
    return words("sentence-separator").join(abilities.sentences(words, cards, for_sale, TRIGGERS))


def _is_about_price(ability: Ability) -> bool:
    return ability.word in ("price", "barred") and ability.trigger != "aura"


def has_unusual_payment(card: Card) -> bool:
    return card.accepted_kinds != _USUAL_PAYMENT.get(card.kind, (Kind.ITEM,)) or bool(card.accepted_by_name)


@lru_cache(maxsize=2048)
def rules_text(
    words: Words, cards: CardSet, index: int, *, entered: bool = False, on_offer: bool = False
) -> str:
    """A panel tells what pays for a card `on_offer` with its price, and its lasting rules above the list."""
    card = cards[index]
    sentences = _tags(words, cards, card)
    if not on_offer and card.cost and has_unusual_payment(card):
        sentences.append(words("card-paid-with", accepted=accepted(words, cards, card)))
    sentences += [words("card-bag")] * is_bag(card) + [words("card-thunder")] * card.thunder
    left_out = ("enters", "on_enter") * entered + abilities.LASTING * on_offer
    sentences += abilities.sentences(words, cards, card, set(TRIGGERS).difference(left_out))
    return words("sentence-separator").join(sentences)


def accepted(words: Words, cards: CardSet, card: Card) -> str:
    kinds = [words("kind-items" if kind is Kind.ITEM else "kind-artifacts") for kind in card.accepted_kinds]
    tags = [abilities.group_name(words, cards, tag, 2) for tag in card.accepted_tags]
    named = [cards[other] for other in card.accepted_by_name]
    names = dict.fromkeys(
        words.name(other) for other in named if set(other.tags).isdisjoint(card.accepted_tags)
    )
    return words("or-separator").join([*kinds, *tags, *names])


def in_force_text(words: Words, view: View, *, foes_only: bool = False) -> str:
    """Return a line for each card whose lasting rule holds now."""
    return "\n".join(
        subtext(
            words(
                "in-force",
                card=title(words, card) + times(copies),
                effects=plain(abilities.clauses(words, view.cards, card, lasting)),
            )
        )
        for card, copies, lasting in _holding(view)
        if not foes_only or card.kind in (Kind.GHOST, Kind.KING)
    )


def _holding(view: View) -> Iterator[tuple[Card, int, list[Ability]]]:
    """Yield each card in force, the king first, with its number of copies and the abilities that hold."""
    cards, now = view.cards, AbilityMoment.of(view)
    held = Counter(in_force(view, "aura")) | Counter(in_force(view, "on_turn"))
    for index in sorted(held, key=lambda index: (index not in cards.kings, index not in cards.ghosts)):
        lasting = [each for each in abilities.lasting(cards[index]) if each.is_effect or now.allows(each)]
        if lasting and view.ending is None:
            yield cards[index], held[index], lasting


def is_bag(card: Card) -> bool:
    return card.kind is Kind.BAG


def is_boon(word: str) -> bool:
    """Tell whether the effect waits for a later payment."""
    return word in BOONS or word in NEED_BOONS


def _waiting_effects(boons: Boons) -> list[Effect]:
    """Return the boons as the effects that would give them. Dread is a weakening below zero."""
    effects = (Effect(word, amount) if amount > 0 else Effect("dread", -amount) for word, amount in boons)
    return sorted(effects, key=lambda effect: list(VOCABULARY).index(effect.kind))


def boons_text(words: Words, view: View) -> str:
    """Describe what is waiting for the next purchase or exorcism, if anything is."""
    effects = _waiting_effects(coming_boons(view))
    helps = [effects_text(words, (effect,)) for effect in effects if effect.kind != "dread"]
    text = abilities.capitalised(words("clause-separator").join(helps))
    return lines(
        words("boons", effects=text) if helps else "",
        *(words("burden", effect=effects_text(words, (each,))) for each in effects if each.kind == "dread"),
    )


def _tags(words: Words, cards: CardSet, card: Card) -> list[str]:
    tags = [abilities.tag_label(words, cards, tag) for tag in card.tags]
    return [words("card-tags", tags=words("list-separator").join(tags))] if tags else []


def title(words: Words, card: Card) -> str:
    return f"{emoji(card)} {bold(words, card)}"


def _with_rules(head: str, rules: str) -> str:
    return lines(head, subtext(plain(rules)))


def times(count: int) -> str:
    return f" ×{count}" if count > 1 else ""
