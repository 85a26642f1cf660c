"""These screens give the privacy policy in short. docs/privacy.md is the whole of it."""

from bot.ui.screens import parts
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import CINNABAR, Button, Embed, Screen
from bot.ui.text import Words


def privacy_screen(words: Words) -> Screen:
    erase = Button(words("button-erase"), Control(Tap.ASK_TO_ERASE))
    return Screen(
        embed=Embed(words("privacy-title"), words("privacy-text")), rows=[[erase, *go_to(words, Tap.HOME)]]
    )


def erasure_confirmation(words: Words) -> Screen:
    row = parts.confirmation_row(words, words("button-erase-confirmed"), Control(Tap.ERASE))
    return Screen(embed=Embed(words("erase-title"), words("erase-about"), colour=CINNABAR), rows=[row])
