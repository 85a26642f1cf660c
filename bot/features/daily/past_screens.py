"""Past deals are listed a week at a time, and a try at one ends on a result that is not ranked."""

from collections.abc import Mapping
from datetime import date

from bot.features.daily.screens import against_par, goal_of
from bot.table.model import Status, Table
from bot.ui.screens.challenge import challenge_result_screen
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.paging import page_buttons
from bot.ui.screens.result import result_screen
from bot.ui.screens.screen import GOLD, Button, Embed, Menu, Option, Row, Screen, Style
from bot.ui.text import Words
from bot.ui.text.markup import lines, paragraphs
from bot.ui.text.zones import day_name
from engine import CardSet

DEALS_PER_PAGE = 7


def past_deals_screen(
    words: Words, deals: Mapping[date, CardSet], solved: set[date], page: int, pages: int
) -> Screen:
    """`solved` holds the days on which the reader's ranked try reached the goal."""
    options = [
        Option(_name(words, day, cards), str(day), goal_of(words, cards), "✅" if day in solved else None)
        for day, cards in deals.items()
    ]
    text = paragraphs(
        words("past-deals-about"),
        words("past-deals-solved") if solved & deals.keys() else "",
        "" if deals else words("past-deals-none"),
    )
    rows: list[Row] = [
        Menu(words("past-deals-choose"), Control(Tap.PAST_DEAL), options) if options else [],
        page_buttons(words, page, pages, lambda to: Control(Tap.PAST_DEALS, argument=str(to))),
        go_to(words, Tap.DAILY, Tap.HOME),
    ]
    return Screen(embed=Embed(words("go-past-deals"), text, colour=GOLD), rows=rows)


def past_ending_screen(words: Words, table: Table, day: date, seat: int | None) -> Screen:
    again = Button(words("button-past-deal-again"), Control(Tap.PAST_DEAL, argument=str(day)), Style.SUCCESS)
    onward = [again, *go_to(words, Tap.PAST_DEALS, Tap.HOME)]
    if table.status is not Status.FINISHED:
        return Screen(words("past-deal-closed"), rows=[onward])
    if table.cards.challenge is None:
        return result_screen(words, table, onward, seat)
    told = lines(against_par(words, table), words("past-deal-unranked"))
    return challenge_result_screen(words, table, told, onward)


def _name(words: Words, day: date, cards: CardSet) -> str:
    name = day_name(day, words.language)
    if (challenge := cards.challenge) is None:
        return name
    twist = words(f"twist-{challenge.twist}") if challenge.twist else ""
    return " · ".join(filter(None, (name, twist, words("challenge-par", par=challenge.par))))
