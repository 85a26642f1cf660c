"""A player's settings and list of games."""

from collections.abc import Sequence

from bot.storage.preferences import PlayerPreferences, ServerPreferences
from bot.tables.model import Mode, Status, Table
from bot.ui.screens import parts
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.screen import CINNABAR, Button, Embed, Menu, Option, Row, Screen, Style, in_rows
from bot.ui.text import Language, Words

LANGUAGE, DMS, TIPS, PICTURES = "language", "dms", "tips", "pictures"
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
    ]
    if server is not None:
        switches.append(
            switch(words("button-pictures", on=int(server.pictures)), PICTURES, on=server.pictures)
        )
    menu = Menu(words("settings-language"), Control(Tap.SETTING, argument=LANGUAGE), languages)
    rows: list[Row] = [menu, switches, [Button(words("button-erase"), Control(Tap.ASK_TO_ERASE))]]
    return Screen(embed=Embed(words("settings-title"), words("settings-about")), rows=rows)


def erasure_confirmation(words: Words) -> Screen:
    row = parts.confirmation_row(words, words("button-erase-confirmed"), Control(Tap.ERASE))
    return Screen(embed=Embed(words("erase-title"), words("erase-about"), colour=CINNABAR), rows=[row])


def games_screen(words: Words, tables: Sequence[Table], user: int) -> Screen:
    if not tables:
        return Screen(words("games-none"))
    tables = sorted(tables, key=lambda table: user not in table.players)[:20]
    lines = [f"{parts.whereabouts(words, table)} · {_standing(words, table, user)}" for table in tables]
    buttons = [
        Button(
            f"#{table.channel_name}" if table.mode is Mode.CHANNEL else words(f"where-{table.mode}"),
            parts.control(table, Tap.HAND),
            emoji="🎴",
        )
        for table in tables
        if table.status is Status.PLAYING
    ]
    return Screen(embed=Embed(words("games-title"), "\n".join(lines)), rows=in_rows(buttons))


def _standing(words: Words, table: Table, user: int) -> str:
    if table.status is Status.LOBBY:
        return words("games-lobby")
    if table.active_seat.player == user:
        return words("games-your-turn")
    return words("games-their-turn", name=parts.safe_names(words, table)[table.game.active])
