"""A host arranges a lobby, invites people and calls for players on these screens."""

from collections.abc import Sequence

from bot.table.lobby import ai_players
from bot.table.model import Table
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.lobby_settings import cards_buttons, setting_rows, terms
from bot.ui.screens.parts import channel_link, control, rival_option
from bot.ui.screens.screen import (
    GOLD,
    OPTIONS_PER_MENU,
    Button,
    Embed,
    Menu,
    Option,
    Screen,
    ServerMenu,
    Style,
    Things,
)
from bot.ui.text import Words, words_in
from bot.ui.text.markup import clip
from bot.ui.text.sets import school_lines, shipped_choices
from engine.ai import Rival
from engine.cards import Pool

KEEP_CARDS = "keep"
RANDOM_SCHOOLS = "random"
_LONGEST_NAME = 16


def settings_screen(words: Words, table: Table) -> Screen:
    embed = Embed(words("lobby-options"), terms(words, table), colour=GOLD)
    onward = [*cards_buttons(words, table), *_onward(words, table, Tap.INVITE)]
    return Screen(embed=embed, rows=[*setting_rows(words, table), onward])


def card_sets_screen(words: Words, table: Table, offered: Sequence[tuple[str, str]]) -> Screen:
    """`offered` holds each set's label and the name that chooses it."""
    shipped, digest = shipped_choices(), table.draw.pool if table.draw else table.cards.digest
    in_use = next((name for name, cards in shipped.items() if cards.digest == digest), None)
    options = [
        Option(label, name, chosen=name == in_use)
        for label, name in sorted(offered, key=lambda each: each[1] not in shipped)[:OPTIONS_PER_MENU]
    ]
    about = [(words(f"set-{name}"), words(f"about-set-{name}")) for name in shipped]
    embed = Embed(words("lobby-choose-cards"), fields=about, colour=GOLD)
    back = Button(words("button-keep-cards"), control(table, Tap.CARD_SET, KEEP_CARDS))
    menu = Menu(words("lobby-choose-cards"), control(table, Tap.CARD_SET), options)
    return Screen(embed=embed, rows=[menu, [back]])


def rivals_screen(words: Words, table: Table, place: int) -> Screen:
    """Offer the rivals who are not at the table for the AI's seat at this place."""
    title, seated = words("lobby-choose-rival"), ai_players(table)
    options = [rival_option(words, rival, f"{place}.{rival}") for rival in Rival if rival not in seated]
    back = Button(words("button-back"), control(table, Tap.EDIT_AI, "back"))
    return Screen(
        embed=Embed(title, words("lobby-about-rivals"), colour=GOLD),
        rows=[Menu(title, control(table, Tap.EDIT_AI), options), [back]],
    )


def schools_screen(words: Words, table: Table, pool: Pool) -> Screen:
    chosen, most = table.draw.chosen if table.draw else (), pool.file.schools_per_game
    options = [
        Option(name, school, about, chosen=school in chosen)
        for school, (name, about) in school_lines(words, pool.catalogue).items()
    ]
    title = words("lobby-choose-schools", count=most)
    menu = Menu(title, control(table, Tap.SCHOOLS, "chosen"), options, most=most)
    at_random = Button(words("button-random-schools"), control(table, Tap.SCHOOLS, RANDOM_SCHOOLS))
    back = Button(words("button-keep-cards"), control(table, Tap.CARD_SET, KEEP_CARDS))
    return Screen(
        embed=Embed(title, words("lobby-about-schools"), colour=GOLD),
        rows=[menu, [at_random, back] if chosen else [back]],
    )


def invite_screen(words: Words, table: Table) -> Screen:
    menu = ServerMenu(
        words("invite-choose"), control(table, Tap.INVITE), most=table.free_seats, things=Things.MEMBERS
    )
    withdrawals = [
        Button(
            words("button-withdraw-invitation", name=clip(each.name, _LONGEST_NAME)),
            control(table, Tap.WITHDRAW_INVITATION, each.user),
        )
        for each in table.invited
    ]
    text = words("invite-no-room") if table.is_full else words("invite-about", pace=table.options.pace)
    return Screen(text, rows=[[] if table.is_full else menu, withdrawals, _onward(words, table, Tap.ARRANGE)])


def call_screen(table: Table, *, with_link: bool) -> Screen:
    """A call that is posted away from the lobby has a link to it."""
    words = words_in(table.options.language)
    join = Button(words("button-join"), Control(Tap.JOIN_LISTED, table.id), Style.PRIMARY)
    link = [Button(words("button-open-link"), channel_link(table))] if with_link else []
    return Screen(words("call-for-players", pace=table.options.pace), rows=[[join, *link]])


def _onward(words: Words, table: Table, other: Tap) -> list[Button]:
    return [
        Button(words("button-invite" if other is Tap.INVITE else "button-arrange"), control(table, other)),
        Button(words("button-start"), control(table, Tap.START), Style.SUCCESS),
    ]
