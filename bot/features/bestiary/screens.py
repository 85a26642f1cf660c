"""These screens show a page of the bestiary, and the entry of one creature."""

from collections.abc import Collection, Sequence
from functools import partial

from bot.features.bestiary.pages import haunts, page_of, pages
from bot.ui import picture
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import GOLD, Button, Embed, Menu, Option, Picture, Screen, Style
from bot.ui.text import Words, symbols
from bot.ui.text.emblems import emoji
from bot.ui.text.lore import creatures, lore
from bot.ui.text.markup import lines, paragraphs, subtext
from engine.cards import Card, Kind, shipped_sets

_MISSING = "❔"


def page_screen(words: Words, page: str, found: Collection[str]) -> Screen:
    shown, title = pages()[page], words(f"set-{page}")
    met = [each for each in shown if each.id in found]
    missing = [each for each in shown if each.id not in found]
    total = sum(each in found for each in creatures())
    about = "bestiary-complete" if total == len(creatures()) else "bestiary-about"
    heading = words("bestiary-title", found=total, count=len(creatures()))
    tally = words("bestiary-page", name=title, found=len(met), count=len(shown))

    def in_words() -> Screen:
        fields = [
            (words("bestiary-found"), _names(words, met)),
            (words("bestiary-missing"), _names(words, missing)),
        ]
        return Screen(embed=Embed(heading, paragraphs(words(about), f"**{tally}**"), fields, colour=GOLD))

    ids = tuple(each.id for each in met)
    draw = partial(picture.bestiary_picture, shown, ids, title, words.language)
    # Each page is a subject of its own, so that the last page's picture never stands in for the next.
    drawing = Picture(f"bestiary-{page}", ("bestiary", page, ids, words.language), draw, tally)
    others = [_page_button(words, other, found) for other in pages() if other != page]
    return Screen(
        embed=Embed(heading, words(about), colour=GOLD),
        rows=[_menu(words, page, found), others, go_to(words, Tap.PLAY, Tap.HOME)],
        picture=drawing,
        full_text=in_words,
    )


def entry_screen(words: Words, creature: Card, found: Collection[str]) -> Screen:
    """Tell the lore of a creature that the player has exorcised, or else where to meet it."""
    page, name, first = page_of(creature), words.name(creature), haunts(creature.id)[0]
    back = Button(words("go-bestiary"), Control(Tap.BESTIARY, argument=page), emoji=symbols.BESTIARY)
    menu, onward = _menu(words, page, found, chosen=creature), [back, *go_to(words, Tap.HOME)]
    if creature.id not in found:
        text = paragraphs(words("bestiary-not-yet"), _where(words, creature))
        label = words("button-hunt", name=words(f"set-{page}"))
        hunt = Button(label, Control(Tap.HUNT, argument=page), Style.SUCCESS)
        return Screen(embed=Embed(f"{_MISSING} {name}", text), rows=[menu, [hunt], onward])
    other_names = " · ".join(each for each in dict.fromkeys(creature.names) if each and each != name)
    draw = partial(picture.card_picture, first.cards, first.card.index, words.language)
    key = ("card", first.cards.digest, first.card.index, words.language)
    return Screen(
        embed=Embed(name, lines(subtext(other_names), lore(words, creature)), colour=GOLD),
        rows=[menu, onward],
        picture=Picture(f"creature-{creature.id}", key, draw, name),
    )


def _where(words: Words, creature: Card) -> str:
    places = (
        words(
            "bestiary-haunt",
            name=words(f"set-{each.name}"),
            king=int(creature.kind is Kind.KING),
            stack=symbols.STACK_NUMBERS[each.card.stack],
            drawn=int(each.name not in shipped_sets()),
        )
        for each in haunts(creature.id)
    )
    return lines(words("bestiary-where"), *places)


def _menu(words: Words, page: str, found: Collection[str], chosen: Card | None = None) -> Menu:
    options = [
        Option(words.name(each), each.id, words("bestiary-read"), emoji(each), each is chosen)
        if each.id in found
        else Option(words.name(each), each.id, words("bestiary-seek"), _MISSING, each is chosen)
        for each in pages()[page]
    ]
    return Menu(words("bestiary-choose"), Control(Tap.CREATURE), options)


def _page_button(words: Words, page: str, found: Collection[str]) -> Button:
    met = [each.id in found for each in pages()[page]]
    label = words("bestiary-page", name=words(f"set-{page}"), found=sum(met), count=len(met))
    return Button(label, Control(Tap.BESTIARY, argument=page))


def _names(words: Words, cards: Sequence[Card]) -> str:
    return words("list-separator").join(map(words.name, cards))
