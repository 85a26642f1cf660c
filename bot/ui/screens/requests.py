"""Show what the table is being asked, with the two buttons that answer. One request is shown at a time."""

from collections.abc import Set
from typing import NamedTuple

from bot.table import consent, endings, rests
from bot.table.model import Table, Vote
from bot.ui.screens import parts
from bot.ui.screens.controls import Tap
from bot.ui.screens.paging import listed_name
from bot.ui.screens.screen import Button, Style
from bot.ui.text import Words


class Asked(NamedTuple):
    text: str = ""
    buttons: tuple[Button, ...] = ()
    seats: tuple[int, ...] = ()
    """These seats have yet to answer."""


def is_asking(table: Table) -> bool:
    return any(
        each is not None
        for each in (table.requests.claim, table.requests.stop_vote, table.requests.pause_vote)
    )


def open_request(words: Words, table: Table) -> Asked:
    if (claim := table.requests.claim) is not None:
        name, seat = listed_name(words, claim.name, own=False), parts.safe_names(words, table)[claim.seat]
        answers = words("button-allow"), words("button-refuse")
        return Asked(
            words("board-claim", name=name, seat=seat),
            _buttons(table, Tap.VOTE, f"{claim.user}.{{}}.{claim.number}", answers),
            tuple(at for at, each in enumerate(table.seats) if each.player not in (None, *claim.agreed)),
        )
    if (vote := table.requests.stop_vote) is not None:
        seats, asker, others = _standing(words, table, vote, endings.voters(table))
        answers = words("button-agree-to-stop"), words("button-play-on")
        buttons = _buttons(table, Tap.STOP_VOTE, f"{vote.number}.{{}}", answers, Style.DANGER)
        return Asked(words("stop-asked", name=asker, others=others), buttons, seats)
    if (vote := table.requests.pause_vote) is not None:
        seats, asker, others = _standing(words, table, vote, rests.pause_voters(table))
        answers = words("button-agree-to-pause"), words("button-play-on")
        buttons = _buttons(table, Tap.PAUSE_VOTE, f"{vote.number}.{{}}", answers)
        return Asked(words("pause-asked", name=asker, others=others, pace=table.options.pace), buttons, seats)
    return Asked()


def _standing(words: Words, table: Table, vote: Vote, voters: Set[int]) -> tuple[tuple[int, ...], str, str]:
    """Return the seats that have yet to agree, the asker's name, and the names of those seats."""
    names, seats = parts.safe_names(words, table), tuple(consent.awaited(vote, voters))
    return seats, names[vote.agreed[0]], words("list-separator").join(names[at] for at in seats)


def _buttons(
    table: Table, tap: Tap, argument: str, labels: tuple[str, str], style: Style = Style.SUCCESS
) -> tuple[Button, Button]:
    """Build the buttons for yes and no. `argument` is a format string with a field for the answer."""
    yes, no = (parts.control(table, tap, argument.format(answer)) for answer in (1, 0))
    return Button(labels[0], yes, style), Button(labels[1], no)
