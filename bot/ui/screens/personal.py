"""A player's settings."""

from bot.storage.preferences import PlayerPreferences, ServerPreferences
from bot.ui.screens import parts
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import CINNABAR, Button, Embed, Menu, Option, Row, Screen, Style
from bot.ui.text import Language, Words

LANGUAGE, DMS, TIPS, FULL_TEXT, PICTURES = "language", "dms", "tips", "full-text", "pictures"
SERVER_LANGUAGE = "server-language"
FOLLOW_DISCORD = "auto"


def settings_screen(words: Words, player: PlayerPreferences, server: ServerPreferences | None) -> Screen:
    """`server` is given only to someone who may change it."""

    def switch(label: str, setting: str, *, on: bool) -> Button:
        # The button names the value that it sets, so a doubled tap does not flip it back.
        control = Control(Tap.SETTING, argument=f"{setting}.{int(not on)}")
        return Button(label, control, Style.SUCCESS if on else Style.PLAIN)

    languages = [Option(words(f"choice-{FOLLOW_DISCORD}"), FOLLOW_DISCORD, chosen=not player.chosen_language)]
    languages += [
        Option(words(f"choice-{each}"), each, chosen=each is player.chosen_language) for each in Language
    ]
    switches = [
        switch(words("button-dms", on=int(player.dms)), DMS, on=player.dms),
        switch(words("button-tips", on=int(player.tips)), TIPS, on=player.tips),
        switch(words("button-full-text", on=int(player.full_text)), FULL_TEXT, on=player.full_text),
    ]
    if server is not None:
        switches.append(
            switch(words("button-pictures", on=int(server.pictures)), PICTURES, on=server.pictures)
        )
    menu = Menu(words("settings-language"), Control(Tap.SETTING, argument=LANGUAGE), languages)
    rows: list[Row] = [
        menu,
        switches,
        [] if server is None else _server_language_menu(words, server),
        [] if server is None else go_to(words, Tap.SETS),
        [Button(words("button-erase"), Control(Tap.ASK_TO_ERASE)), *go_to(words, Tap.PRIVACY, Tap.HOME)],
    ]
    return Screen(embed=Embed(words("settings-title"), words("settings-about")), rows=rows)


def _server_language_menu(words: Words, server: ServerPreferences) -> Menu:
    names = {FOLLOW_DISCORD: words("settings-hosts-language")} | {
        each: words(f"choice-{each}") for each in Language
    }
    options = [
        Option(
            words("settings-server-language", language=name),
            value,
            chosen=value == (server.language or FOLLOW_DISCORD),
        )
        for value, name in names.items()
    ]
    return Menu(words("settings-language"), Control(Tap.SETTING, argument=SERVER_LANGUAGE), options)


def erasure_confirmation(words: Words) -> Screen:
    row = parts.confirmation_row(words, words("button-erase-confirmed"), Control(Tap.ERASE))
    return Screen(embed=Embed(words("erase-title"), words("erase-about"), colour=CINNABAR), rows=[row])
