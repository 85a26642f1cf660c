"""These screens show the guide card, the rules and single cards."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from bot.ui import picture
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import GOLD, OPTIONS_PER_MENU, Button, Embed, Menu, Option, Picture, Screen, Style
from bot.ui.text import Words, symbols
from bot.ui.text import cards as card_text
from bot.ui.text.lore import lore
from bot.ui.text.markup import lines, paragraphs, plain, subtext
from bot.ui.text.sets import set_name
from engine import CardSet
from engine.cards import Card, Kind


class Topic(StrEnum):
    OVERVIEW = "overview"
    TURN = "turn"
    BUYING = "buying"
    EXORCISM = "exorcism"
    HEROES = "heroes"
    EFFECTS = "effects"
    SCHOOLS = "schools"
    HUNDRED_GHOSTS = "hundred-ghosts"
    ENDING = "ending"
    TABLE = "table"
    SIEGE = "siege"


class Found(NamedTuple):
    reference: str
    """This finds the card again.

    It is its index, after a shipped set's name if it is not of the set in use.
    """
    cards: CardSet
    card: Card


def leading_back(words: Words, page: Screen, table_id: int) -> Screen:
    back = Button(words("button-back-to-game"), Control(Tap.HAND, table_id), Style.PRIMARY, "🎴")
    return replace(page, rows=[*page.rows, [back]])


def guide_screen(words: Words) -> Screen:
    embed = Embed(
        title=words("guide-title"),
        text=words("guide-goal"),
        fields=[
            (words("guide-turn-title"), words("guide-turn")),
            (words("guide-symbols-title"), words("guide-symbols")),
        ],
        footer=words("guide-footer"),
        colour=GOLD,
    )
    return Screen(
        embed=embed,
        rows=[go_to(words, Tap.SYMBOLS, Tap.COMBINATIONS, Tap.RULES), go_to(words, Tap.TUTORIAL, Tap.HOME)],
    )


def symbols_screen(words: Words) -> Screen:
    """The page explains the table's picture, with one from a sample game."""
    draw = partial(picture.sample_board, words.language)
    return Screen(
        embed=Embed(words("go-symbols"), words("picture-explained"), colour=GOLD),
        rows=[go_to(words, Tap.COMBINATIONS, Tap.GUIDE, Tap.RULES, Tap.HOME)],
        picture=Picture("sample", ("sample", words.language), draw, words("picture-sample-alt")),
    )


def combinations_screen(words: Words) -> Screen:
    more = Button(words("button-more-schools"), Control(Tap.RULES, argument=Topic.HUNDRED_GHOSTS))
    return Screen(
        embed=Embed(words("go-combinations"), words("rules-schools"), colour=GOLD),
        rows=[[more], go_to(words, Tap.SYMBOLS, Tap.GUIDE, Tap.RULES, Tap.HOME)],
    )


def rules_screen(words: Words, topic: Topic) -> Screen:
    options = [Option(words(f"choice-{each}"), each, chosen=each is topic) for each in Topic]
    embed = Embed(
        words(f"choice-{topic}"), words(f"rules-{topic}"), footer=words("rules-footer"), colour=GOLD
    )
    menu = Menu(words("rules-prompt"), Control(Tap.RULES), options)
    return Screen(embed=embed, rows=[menu, go_to(words, Tap.TUTORIAL, Tap.GUIDE, Tap.HOME)])


def which_card_screen(words: Words, matches: Sequence[Found], table_id: int) -> Screen:
    """`table_id` is that of the player's game, or 0."""
    options = [
        Option(words.name(card), reference, card_text.numbers(card), symbols.KINDS[card.kind])
        for reference, _, card in matches[:OPTIONS_PER_MENU]
    ]
    menu = Menu(words("card-which"), Control(Tap.CARD, table_id), options)
    names = words("list-separator").join(plain(option.label) for option in options)
    return Screen(lines(words("card-which"), names), rows=[menu, go_to(words, Tap.HOME)])


def card_screen(words: Words, cards: CardSet, card: Card) -> Screen:
    """Show the card, and beneath it any others of the same name."""
    namesakes = [card, *(each for each in cards if each.names == card.names and each != card)]
    other_names = [name for name in dict.fromkeys(card.names) if name and name != words.name(card)]
    entries = [
        f"{card_text.in_full(words, cards, each.index)}\n{_origin(words, cards, each)}" for each in namesakes
    ]
    embed = Embed(
        title=plain(words.name(card)),
        text=paragraphs(
            plain(" · ".join(other_names)),
            words(f"about-{card.kind}"),
            *entries,
            lore(words, card),
            subtext(plain(words.line(card.flavour))),
        ),
        colour=GOLD,
    )
    draw = partial(picture.card_picture, cards, card.index, words.language)
    alt = f"{words.name(card)} {card_text.numbers(card)}"
    drawing = Picture("card", ("card", cards.digest, card.index, words.language), draw, alt)
    pages = (Tap.SYMBOLS,) if cards.plain else (Tap.SYMBOLS, Tap.COMBINATIONS)
    return Screen(embed=embed, rows=[go_to(words, *pages, Tap.HOME)], picture=drawing)


def _origin(words: Words, cards: CardSet, card: Card) -> str:
    facts = [] if cards.plain else [words("card-of-set", name=plain(set_name(words, cards.name)))]
    if copies := cards.starter_deck.count(card.index):
        facts.append(words("card-in-starter", count=copies))
    if copies := cards.public_deck.count(card.index):
        facts.append(words("card-in-public", count=copies))
    if card.kind in (Kind.GHOST, Kind.KING):
        facts.append(words("card-stack", stack=symbols.STACK_NUMBERS[card.stack]))
    return words("sentence-separator").join(facts)
