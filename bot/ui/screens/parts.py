"""Several screens share these pieces."""

import re
from functools import partial

from bot.table import lobby, threads
from bot.table.model import Scene, Table, ThreadState
from bot.ui import picture
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.screen import Button, Option, Picture, Style
from bot.ui.text import Words
from bot.ui.text.emblems import portrait
from bot.ui.text.markup import plain, timestamp
from bot.ui.text.names import distinct, visible
from bot.ui.text.rivals import marked_name, rival_name, strength, taste
from bot.ui.text.siege import lamps_text
from engine.ai import Rival
from engine.rules.scoring import score

TURN = "turn"


def control(table: Table, tap: Tap, argument: object = "") -> Control:
    return Control(tap, table.id, table.step, str(argument))


def seat_names(words: Words, table: Table) -> list[str]:
    """Return the seats' names without escaping, for labels and pictures."""
    names = []
    for place, seat in enumerate(table.seats, 1):
        name = visible(seat.name) or words("seat-anonymous", number=place)
        if seat.ai is None:
            names.append(name)
        elif seat.rival is not None:
            names.append(marked_name(words, seat.rival))
        elif seat.name:
            names.append(words("seat-stand-in", name=name))
        else:
            alike = [
                at + 1
                for at in lobby.by_arrival(table)
                if table.seats[at].ai_player is seat.ai and not table.seats[at].name
            ]
            number = str(alike.index(place) + 1) if len(alike) > 1 else ""
            names.append(words("seat-ai", level=words(f"choice-{seat.ai}"), number=number).strip())
    return distinct(names)


def safe_names(words: Words, table: Table) -> list[str]:
    """Return the seats' names, escaped for text that Discord reads as markup."""
    return [plain(name) for name in seat_names(words, table)]


def rival_option(words: Words, rival: Rival, value: str) -> Option:
    detail = f"{strength(words, rival)} · {taste(words, rival)}"
    return Option(rival_name(words, rival), value, detail, portrait(rival))


def host_name(words: Words, table: Table) -> str:
    """Return the host's name without escaping."""
    return seat_names(words, table)[table.seat_of(table.host or 0) or 0]


def channel_link(table: Table) -> str:
    return f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"


def place_name(table: Table) -> str:
    """Return the channel's name, without the tag by which the bot finds a thread of its own."""
    return table.place.channel_name.removesuffix(f" · {threads.tag_of(table)}")


def whereabouts(words: Words, table: Table) -> str:
    """Say which game this is, for someone who sits in several."""
    if not table.place.is_shared:
        return words(table.mode.title)
    if table.place.thread is ThreadState.WANTED:
        return words("where-thread-wanted", channel=plain(place_name(table)), open=int(table.is_open))
    if table.place.thread not in (None, ThreadState.MADE):
        cause = words(f"no-thread-{table.place.thread}")
        return words("where-no-thread", channel=plain(place_name(table)), cause=cause)
    if table.channel_id is None:
        return words("where-lost", channel=plain(place_name(table)))
    # Discord does not mask a link whose text holds an emoji.
    # Nor does a backslash escape there, so what could be markup is left out too.
    letters = re.sub(r"[^\w ·-]|(?<![^\W_])_|_(?![^\W_])", "", place_name(table)).strip(" ·-")
    return f"[#{letters}]({channel_link(table)})" if letters else f"<#{table.channel_id}>"


def countdown(table: Table, moment: float) -> str:
    """Show a countdown to a moment on the game clock. Discord keeps it running, in the reader's language."""
    return timestamp(round(moment + (table.clock.wall_offset or 0)), "R")


def board_picture(words: Words, scene: Scene) -> Picture:
    view, names = scene.view, seat_names(words, scene.table)
    join = words("list-separator").join
    alt = words(
        "alt-board",
        market=join(words.name(view.cards[card]) for card in view.for_sale),
        stacks=join(words.name(view.cards[stack[-1]]) for stack in view.stacks if stack),
        scores=join(f"{name} {score(view, seat).total}" for seat, name in enumerate(names)),
    )
    alt = f"{alt} {lamps_text(words, view)}".strip()
    key = ("board", scene.table.id, scene.table.step, words.language, *names)
    rivals = [seat.rival for seat in scene.table.seats]
    draw = partial(picture.board_picture, view, names, words.language, rivals)
    return Picture("table", key, draw, alt, may_lag=True)


def hand_button(words: Words, table: Table) -> Button:
    return Button(words("button-hand"), control(table, Tap.HAND), Style.PRIMARY, "🎴")


def end_turn_button(words: Words, scene: Scene) -> Button:
    return Button(words("button-end-turn"), control(scene.table, Tap.END_TURN), Style.SUCCESS)


def undo_button(words: Words, scene: Scene) -> Button:
    return Button(words("button-undo"), control(scene.table, Tap.UNDO))


def look_button(words: Words, table: Table) -> Button:
    return Button(words("button-look"), control(table, Tap.LOOK))


def hint_buttons(words: Words, table: Table) -> list[Button]:
    return [Button(words("button-hint"), control(table, Tap.HINT))] if table.mode.allows_hints(table) else []


def overdue_buttons(words: Words, scene: Scene) -> list[Button]:
    table, turn = scene.table, f"{TURN}.{scene.view.turn}"
    if not table.overdue:
        return []
    return [
        Button(words("button-skip"), control(table, Tap.SKIP, turn), Style.DANGER),
        Button(words("button-replace"), control(table, Tap.REPLACE, turn), Style.DANGER),
    ]


def confirmation_row(words: Words, label: str, confirmed: Control) -> list[Button]:
    cancel = Button(words("button-cancel"), Control(Tap.DISMISS, confirmed.table))
    return [Button(label, confirmed, Style.DANGER), cancel]


def switch(label: str, tap: Tap, setting: str, *, on: bool) -> Button:
    # The button names the value that it sets, so a doubled tap does not flip it back.
    return Button(
        label, Control(tap, argument=f"{setting}.{int(not on)}"), Style.SUCCESS if on else Style.PLAIN
    )
