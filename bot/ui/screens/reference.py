"""The guide card, the rules and single cards."""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial

from bot.ui import picture
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.screen import GOLD, Button, Embed, Menu, Option, Picture, Screen
from bot.ui.text import Words, symbols
from bot.ui.text import cards as card_text
from bot.ui.text.markup import paragraphs, plain
from engine import CardSet
from engine.cards import Card, Kind


class Topic(StrEnum):
    OVERVIEW = "overview"
    TURN = "turn"
    BUYING = "buying"
    EXORCISM = "exorcism"
    HEROES = "heroes"
    EFFECTS = "effects"
    ENDING = "ending"
    TABLE = "table"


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
    return Screen(embed=embed, rows=[[Button(words("button-rules"), Control(Tap.RULES))]])


def rules_screen(words: Words, topic: Topic) -> Screen:
    options = [Option(words(f"choice-{each}"), each, chosen=each is topic) for each in Topic]
    embed = Embed(
        words(f"choice-{topic}"), words(f"rules-{topic}"), footer=words("rules-footer"), colour=GOLD
    )
    return Screen(embed=embed, rows=[Menu(words("rules-prompt"), Control(Tap.RULES), options)])


def card_screen(words: Words, cards: CardSet, namesakes: Sequence[Card]) -> Screen:
    """The first card, and beneath it any others of the same name."""
    card = namesakes[0]
    other_names = [name for name in dict.fromkeys(card.names) if name and name != words.name(card)]
    entries = [
        f"{card_text.in_full(words, cards, each.index)}\n{_origin(words, cards, each)}" for each in namesakes
    ]
    embed = Embed(
        title=plain(words.name(card)),
        text=paragraphs(plain(" · ".join(other_names)), words(f"about-{card.kind}"), *entries),
        colour=GOLD,
    )
    draw = partial(picture.card_picture, cards, card.index, words.language)
    alt = f"{words.name(card)} {card_text.numbers(card)}"
    return Screen(embed=embed, picture=Picture(("card", cards.digest, card.index, words.language), draw, alt))


def _origin(words: Words, cards: CardSet, card: Card) -> str:
    lines = []
    if copies := cards.starter_deck.count(card.index):
        lines.append(words("card-in-starter", count=copies))
    if copies := cards.public_deck.count(card.index):
        lines.append(words("card-in-public", count=copies))
    if card.kind in (Kind.GHOST, Kind.KING):
        lines.append(words("card-stack", stack=symbols.STACK_NUMBERS[card.stack]))
    return words("sentence-separator").join(lines)
