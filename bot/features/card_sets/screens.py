"""These screens show a server's own card sets to its managers."""

from collections.abc import Sequence

from bot.storage.server_sets import MOST_SETS_PER_SERVER, ListedSet
from bot.ui.picture import SUFFIX
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import CINNABAR, GOLD, Attachment, Button, Embed, Menu, Option, Screen, Style
from bot.ui.text import Words
from bot.ui.text.markup import clip, lines, paragraphs, plain
from engine.cards import CardSet, Pool, limits

# This many characters still leave the buttons on a phone's screen.
_PROBLEMS_LENGTH = 500


def sets_screen(words: Words, sets: Sequence[ListedSet]) -> Screen:
    title = words("sets-title", count=len(sets), most=MOST_SETS_PER_SERVER)
    text = paragraphs(
        lines(*(f"🎴 {plain(each.name)}" for each in sets)), words("sets-how", most=limits.FILE_BYTES // 1024)
    )
    menu = Menu(
        words("sets-prompt"), Control(Tap.SHOW_SET), [Option(each.name, each.digest) for each in sets]
    )
    return Screen(
        embed=Embed(title, text, colour=GOLD), rows=[menu if sets else [], go_to(words, Tap.ADMIN, Tap.HOME)]
    )


def set_screen(words: Words, cards: CardSet | Pool, sheet: bytes) -> Screen:
    own = [
        Button(words("button-play-set"), Control(Tap.PLAY_SET, argument=cards.digest), Style.SUCCESS),
        Button(words("button-remove-set"), Control(Tap.ASK_TO_REMOVE_SET, argument=cards.digest)),
    ]
    return Screen(
        embed=Embed(plain(cards.name), _summary(words, cards), colour=GOLD),
        rows=[own, go_to(words, Tap.SETS, Tap.HOME)],
        file=Attachment(f"cards.{SUFFIX}", sheet),
    )


def _summary(words: Words, cards: CardSet | Pool) -> str:
    if isinstance(cards, Pool):
        return words("sets-pool-summary", drawn=cards.file.schools_per_game, schools=len(cards.schools))
    ghosts = sum(card in cards.ghosts for card in cards.public_deck)
    return words(
        "sets-summary",
        starter=len(cards.starter_deck),
        market=len(cards.public_deck) - ghosts,
        ghosts=ghosts,
        heroes=len(cards.heroes),
    )


def problems_screen(words: Words, problems: str) -> Screen:
    listed = clip(lines(*(f"• {plain(problem)}" for problem in problems.splitlines())), _PROBLEMS_LENGTH)
    embed = Embed(words("sets-problems-title"), paragraphs(listed, words("sets-try-again")), colour=CINNABAR)
    return Screen(embed=embed, rows=[go_to(words, Tap.SETS, Tap.HOME)])


def removal_confirmation(words: Words, cards: CardSet | Pool) -> Screen:
    remove = Button(words("button-remove-set"), Control(Tap.REMOVE_SET, argument=cards.digest), Style.DANGER)
    embed = Embed(plain(cards.name), words("sets-remove-about"), colour=CINNABAR)
    return Screen(embed=embed, rows=[[remove, *go_to(words, Tap.SETS)]])
