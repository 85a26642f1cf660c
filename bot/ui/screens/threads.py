"""These screens tell players about a table's thread."""

from bot.table.model import Table
from bot.ui.screens import parts
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import Button, Screen, Style
from bot.ui.text import Words, words_in
from bot.ui.text.markup import lines


def opened_screen(words: Words, table: Table) -> Screen:
    there = [Button(words("button-open-link"), parts.channel_link(table))] if table.channel_id else []
    text = words("thread-opened", where=parts.whereabouts(words, table))
    return Screen(text, rows=[[*there, *go_to(words, Tap.HOME)]])


def thread_coming_screen(words: Words) -> Screen:
    return Screen(words("thread-coming"), rows=[go_to(words, Tap.HOME)])


def threads_coming_screen(table: Table) -> Screen:
    """Build the one public notice for all the tables that wait for a thread in this table's channel."""
    return Screen(words_in(table.options.language)("thread-queue"))


def no_thread_screen(table: Table) -> Screen:
    words = words_in(table.options.language)
    mentions = " ".join(f"<@{user}>" for user in table.players)
    hand = Button(words("button-hand"), Control(Tap.HAND, table.id), Style.PRIMARY)
    return Screen(lines(mentions, parts.whereabouts(words, table)), rows=[[hand]], ping=table.players)
