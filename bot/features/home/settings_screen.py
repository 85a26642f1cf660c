"""This screen shows a player's settings."""

from bot.features.admin import feature as admin
from bot.storage.preferences import PlayerPreferences, ServerPreferences
from bot.ui.screens import parts
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import Button, Embed, Menu, Option, Row, Screen
from bot.ui.text import Language, Words

LANGUAGE, DMS, TIPS, FULL_TEXT = "language", "dms", "tips", "full-text"
FOLLOW_DISCORD = "auto"


def settings_screen(words: Words, player: PlayerPreferences, server: ServerPreferences | None) -> Screen:
    """`server` is given only to someone who may change it."""
    languages = [Option(words(f"choice-{FOLLOW_DISCORD}"), FOLLOW_DISCORD, chosen=not player.chosen_language)]
    languages += [
        Option(words(f"choice-{each}"), each, chosen=each is player.chosen_language) for each in Language
    ]
    switches = [
        parts.switch(words("button-dms", on=int(player.dms)), Tap.SETTING, DMS, on=player.dms),
        parts.switch(words("button-tips", on=int(player.tips)), Tap.SETTING, TIPS, on=player.tips),
        parts.switch(
            words("button-full-text", on=int(player.full_text)), Tap.SETTING, FULL_TEXT, on=player.full_text
        ),
    ]
    if server is not None:
        switches.append(admin.pictures_switch(words, server, Tap.SETTING))
    menu = Menu(words("settings-language"), Control(Tap.SETTING, argument=LANGUAGE), languages)
    rows: list[Row] = [
        menu,
        switches,
        [] if server is None else admin.language_menu(words, server, Tap.SETTING),
        [] if server is None else go_to(words, Tap.ADMIN),
        [Button(words("button-erase"), Control(Tap.ASK_TO_ERASE)), *go_to(words, Tap.PRIVACY, Tap.HOME)],
    ]
    return Screen(embed=Embed(words("settings-title"), words("settings-about")), rows=rows)
