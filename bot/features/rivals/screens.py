"""The ladder shows every rival with the player's record, and introduces one of them."""

from collections.abc import Collection
from functools import partial

from bot.features.rivals.ladder import Ladder
from bot.ui import picture
from bot.ui.picture.terms import Rung
from bot.ui.screens.banter import challenge_button
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.parts import rival_option
from bot.ui.screens.screen import CINNABAR, GOLD, Embed, Menu, Picture, Screen, note
from bot.ui.text import Words
from bot.ui.text.emblems import portrait
from bot.ui.text.markup import lines, subtext
from bot.ui.text.rivals import marked_name, rival_name, strength, taste
from engine.ai import Rival


def ladder_screen(words: Words, ladder: Ladder, shown: Rival, running: Collection[Rival]) -> Screen:
    """`running` holds the rivals against whom a game is unfinished."""
    count = len(ladder.beaten)
    progress = words("rivals-progress", beaten=count, rungs=len(Rival))
    listed = [_rung_line(words, ladder, rival) for rival in Rival]
    embed = Embed(
        words("go-rivals"),
        lines(words("rivals-complete") if count == len(Rival) else progress, *listed),
        colour=GOLD,
    )
    is_next = shown is ladder.suggested and shown not in ladder.beaten
    heading = words("rivals-introduction", next=int(is_next), name=marked_name(words, shown))
    introduction = note(
        f"{portrait(shown)} {heading}",
        words(f"legend-{shown}"),
        subtext(f"{strength(words, shown)} · {taste(words, shown)}"),
        colour=CINNABAR,
    )
    label = words(
        "button-resume-rival" if shown in running else "button-challenge", name=rival_name(words, shown)
    )
    options = [rival_option(words, rival, rival) for rival in Rival if rival is not shown]
    return Screen(
        embed=embed,
        note=introduction,
        picture=_picture(words, ladder),
        rows=[
            Menu(words("rivals-choose"), Control(Tap.RIVAL), options),
            [challenge_button(label, shown), *go_to(words, Tap.HOME)],
        ],
    )


def _rung_line(words: Words, ladder: Ladder, rival: Rival) -> str:
    wins, losses = ladder.against(rival)
    mark = " 🏅" if wins else " 👈" if rival is ladder.suggested else ""
    record = f" · {words('rivals-record', wins=wins, losses=losses)}" if wins or losses else ""
    return f"`{rival.rung}` {portrait(rival)} **{rival_name(words, rival)}**{record}{mark}"


def _picture(words: Words, ladder: Ladder) -> Picture:
    rungs = tuple(Rung(rival, *ladder.against(rival), rival is ladder.suggested) for rival in Rival)
    alt = words("alt-ladder", names=words("list-separator").join(rival_name(words, each) for each in Rival))
    draw = partial(picture.ladder_picture, rungs, words.language)
    return Picture("ladder", ("ladder", rungs, words.language), draw, alt)
