"""Cards in words. Rules text is generated from a card's effects, so the two cannot disagree."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from rich.cells import cell_len

from bot.ui.text import abilities, symbols
from bot.ui.text.abilities import effects_text as effects_text
from bot.ui.text.catalogue import Words
from bot.ui.text.markup import plain
from engine.cards import VOCABULARY, Ability, Card, CardSet, Effect, Kind, Pile
from engine.cards.abilities import TRIGGERS
from engine.mechanics.counts import Moment
from engine.mechanics.firing import in_force
from engine.state import Boons
from engine.views import View

_IN_FORCE_CELLS = 110
_AURAS_CELLS = 64
_MOST_IN_FORCE = 8
_SHORT_NAME_CELLS = 8
_USUAL_PAYMENT = {Kind.GHOST: (Kind.ARTIFACT,), Kind.KING: (Kind.ARTIFACT,), Kind.HERO: None}


def label(words: Words, card: Card) -> str:
    """For buttons and menus, where markup is not read. The power tells apart cards of one name."""
    return f"{words.name(card)} {symbols.POWER}{card.power}" if card.power else words.name(card)


def name_for_sale(words: Words, cards: CardSet, index: int, market: Pile) -> str:
    """With its power, if a different card of the same name lies beside it."""
    card = cards[index]
    has_namesake = any(other != index and cards[other].names == card.names for other in market)
    return label(words, card) if has_namesake else words.name(card)


def short_name_for_sale(words: Words, cards: CardSet, index: int, market: Pile) -> str:
    """The last word of a long name, if no other card for sale has that word."""
    card, name = cards[index], words.name(cards[index])
    last_word, whole = name.rpartition(" ")[2], name_for_sale(words, cards, index, market)
    others = (words.name(cards[each]) for each in market if cards[each].names != card.names)
    if cell_len(name) <= _SHORT_NAME_CELLS or not last_word.isalpha():
        return whole
    return whole if any(last_word in other.split(" ") for other in others) else whole.replace(name, last_word)


def among(words: Words, cards: CardSet, chosen: Iterable[int], market: Pile) -> str:
    """Some of the cards for sale, such as "Whisk ×2, Jade"."""
    counted = Counter(chosen).items()
    return words("list-separator").join(
        plain(name_for_sale(words, cards, card, market)) + times(count) for card, count in counted
    )


def plain_name(words: Words, card: Card) -> str:
    return plain(words.name(card))


def bold(words: Words, card: Card) -> str:
    return f"**{plain_name(words, card)}**"


def numbers(card: Card, need: int | None = None) -> str:
    """Cost, power and points. `need` is the cost after this turn's boons."""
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
    """A card as it lies on the table: its name and numbers, with the rules that still matter beneath."""
    card = cards[index]
    head = f"{_head(words, cards, card)}{times(copies)} {numbers(card, need)}"
    if card.kind is Kind.HERO and not card.accepted_by_name:
        # Heroes lie there all game, so they get the shortest form.
        kinds = "".join(symbols.KINDS[kind] for kind in card.accepted_kinds)
        effects = abilities.clauses(words, cards, card, cards.abilities["effects"].get(index, ()))
        rules = [*abilities.sentences(words, cards, card, ("traits",)), abilities.capitalised(effects)]
        return _with_rules(
            words, words("hero-line", hero=head, kinds=kinds), words("sentence-separator").join(rules)
        )
    return _with_rules(words, head, rules_text(words, cards, index, entered=True))


def in_full(words: Words, cards: CardSet, index: int) -> str:
    card = cards[index]
    head = f"{_head(words, cards, card)} {numbers(card)}"
    return _with_rules(words, head, rules_text(words, cards, index))


def in_words(words: Words, cards: CardSet, pile: Pile) -> str:
    """Such as "Ruyi 🔥8, Gourd 🔥3 ×2"."""
    named = [plain(label(words, cards[card])) + times(count) for card, count in Counter(pile).items()]
    return words("list-separator").join(named) or words("no-cards")


def listing(words: Words, cards: CardSet, pile: Pile) -> str:
    """One entry for each different card of a hand or pile, with what it does when spent."""
    entries = []
    for index, count in Counter(pile).items():
        card = cards[index]
        head = f"{_head(words, cards, card)} {symbols.POWER}{card.power}{times(count)}"
        # What it cost no longer matters.
        held = replace(
            card,
            abilities=tuple(
                each
                for each in card.abilities
                if each.word not in ("price", "barred") or each.trigger == "aura"
            ),
        )
        rules = _nature(words, card) + abilities.sentences(
            words, cards, held, set(TRIGGERS) - {"on_buy", "on_under"}
        )
        entries.append(_with_rules(words, head, words("sentence-separator").join(rules)))
    return "\n".join(entries) or words("no-cards")


@lru_cache(maxsize=2048)
def rules_text(words: Words, cards: CardSet, index: int, *, entered: bool = False) -> str:
    card = cards[index]
    # On the table, a tag's symbol beside the name is enough.
    tags = [
        abilities.tag_label(words, cards, tag)
        for tag in card.tags
        if not (entered and cards.tags[tag].symbol)
    ]
    sentences = [words("card-tags", tags=words("list-separator").join(tags))] if tags else []
    usual = card.accepted_kinds == _USUAL_PAYMENT.get(card.kind, (Kind.ITEM,)) and not card.accepted_by_name
    if card.cost and not usual:
        sentences.append(words("card-paid-with", accepted=accepted(words, cards, card)))
    sentences += _nature(words, card)
    sentences += abilities.sentences(
        words, cards, card, set(TRIGGERS) - ({"enters", "on_enter"} if entered else set())
    )
    return words("sentence-separator").join(sentences)


def accepted(words: Words, cards: CardSet, card: Card) -> str:
    kinds = [words("kind-items" if kind is Kind.ITEM else "kind-artifacts") for kind in card.accepted_kinds]
    tags = [abilities.group_name(words, cards, tag, 2) for tag in card.accepted_tags]
    named = [cards[other] for other in card.accepted_by_name]
    names = dict.fromkeys(
        words.name(other) for other in named if set(other.tags).isdisjoint(card.accepted_tags)
    )
    return words("or-separator").join([*kinds, *tags, *names])


def in_force_text(words: Words, view: View) -> str:
    """The auras and hauntings that hold now: in words while they fit in a few lines, then in symbols."""
    cards, told, room = view.cards, [], _IN_FORCE_CELLS
    for card, copies, lasting in _holding(view):
        name = f"{symbols.KINDS[card.kind]} {bold(words, card)}{times(copies)}"
        entry = words("in-force", card=name, effects=plain(abilities.clauses(words, cards, card, lasting)))
        told.append(entry if cell_len(entry) <= room else f"{name} {symbols.marks(lasting, cards)}")
        room -= cell_len(told[-1])
    return _first_few(told, " ")


def auras_line(words: Words, view: View) -> str:
    """The king's and ghosts' auras without their names: for beside the board, which lights their tags."""
    cards, told, room = view.cards, [], _AURAS_CELLS
    for card, copies, lasting in _holding(view):
        auras = [each for each in lasting if not each.is_effect]
        if auras and card.index in cards.prey:
            entry = plain(abilities.clauses(words, cards, card, auras))
            told.append((entry if cell_len(entry) <= room else symbols.marks(auras, cards)) + times(copies))
            room -= cell_len(told[-1])
    text = abilities.capitalised(_first_few(told, words("clause-separator")))
    return f"{symbols.TRIGGERS['aura']} {text}" if told else ""


def _holding(view: View) -> Iterator[tuple[Card, int, list[Ability]]]:
    """Each card in force, the king first, with its copies and those of its abilities that hold."""
    cards, now = view.cards, Moment.of(view)
    held = Counter(in_force(view, "aura")) | Counter(in_force(view, "on_turn"))
    for index in sorted(held, key=lambda index: (index not in cards.kings, index not in cards.ghosts)):
        lasting = [each for each in abilities.lasting(cards[index]) if each.is_effect or now.allows(each)]
        if lasting and view.ending is None:
            yield cards[index], held[index], lasting


def _first_few(told: list[str], separator: str) -> str:
    return separator.join(told[:_MOST_IN_FORCE]) + "…" * (len(told) > _MOST_IN_FORCE)


def waiting_effects(boons: Boons) -> list[Effect]:
    """The boons, as the effects that would give them. Dread is a weakening below zero."""
    effects = (Effect(word, amount) if amount > 0 else Effect("dread", -amount) for word, amount in boons)
    return sorted(effects, key=lambda effect: list(VOCABULARY).index(effect.kind))


def boons_text(words: Words, boons: Boons) -> str:
    """What is waiting for the next purchase or exorcism; empty if nothing is."""
    waiting = [effects_text(words, (effect,)) for effect in waiting_effects(boons)]
    text = abilities.capitalised(words("clause-separator").join(waiting))
    return words("boons", effects=text) if waiting else ""


def _nature(words: Words, card: Card) -> list[str]:
    return [words("card-bag")] * (card.kind is Kind.BAG) + [words("card-thunder")] * card.thunder


def _head(words: Words, cards: CardSet, card: Card) -> str:
    return f"{symbols.KINDS[card.kind]} {bold(words, card)}{symbols.tag_marks(cards, card)}"


def _with_rules(words: Words, head: str, rules: str) -> str:
    return f"{head}\n{words('rules-line', rules=plain(rules))}" if rules else head


def times(count: int) -> str:
    return f" ×{count}" if count > 1 else ""
