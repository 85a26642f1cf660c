"""Read and suggest the seats that are typed in slash commands."""

from collections.abc import Iterable

from bot.interactions.caller import Caller, Suggester
from bot.interactions.context import Context
from bot.table.model import Table
from bot.table.refusal import Refusal
from bot.ui.screens import parts
from bot.ui.screens.controls import Tap
from bot.ui.screens.screen import Button, Screen
from bot.ui.text.markup import plain
from bot.ui.text.matching import fold

SEAT = "seat"


def suggest_seats(*, of_ai: bool) -> Suggester:
    async def suggest(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
        table = await caller.find_table()
        labels = _labels(caller, table)
        found = _named(caller, table, typed) if typed.strip() else range(len(labels))
        return [(labels[at], _value(table, at)) for at in found if (table.seats[at].ai is not None) == of_ai]

    return suggest


async def seat_meant(ctx: Context, table: Table, typed: str, tap: Tap, *, of_ai: bool) -> int | None:
    """Find the seat that was typed. If several fit, offer them as buttons with `tap` and return None.

    A seat of the wrong kind is returned only if no other fits, so that the refusal can name the cause.
    """
    if not (named := _named(ctx, table, typed[:100])):
        raise Refusal("refuse-which-seat", name=plain(typed[:50]))
    if len(found := [at for at in named if (table.seats[at].ai is not None) == of_ai]) < 2:
        return (found or named)[0]
    words, labels = ctx.words, _labels(ctx, table)
    reason = words("refuse-several-seats", name=plain(typed[:50]))
    matches = [Button(labels[at], parts.control(table, tap, f"{SEAT}.{at}")) for at in found]
    cancel = Button(words("button-cancel"), parts.control(table, Tap.DISMISS))
    await ctx.reply.send_ephemeral(Screen(words("refusal", reason=reason), rows=[matches, [cancel]]))
    return None


def _labels(caller: Caller, table: Table) -> list[str]:
    """Label the seats with their numbers, so that no label is a name that two people share."""
    return [f"{at} · {name}" for at, name in enumerate(parts.seat_names(caller.words, table), 1)]


def _value(table: Table, place: int) -> str:
    """Refer to a person by their id, since a lobby's seats move up and a name may be a number."""
    user = table.seats[place].player
    return f"{SEAT}.{place + 1}" if user is None else f"<@{user}>"


def _named(caller: Caller, table: Table, typed: str) -> list[int]:
    """Find seats by a suggestion, or else by a number, mention or whole name, or else by part of a name."""
    places, wanted = range(len(table.seats)), _spelling(typed)
    names, labels = parts.seat_names(caller.words, table), _labels(caller, table)

    def spellings(at: int) -> set[str]:
        seat = table.seats[at]
        return {_spelling(str(each)) for each in (at + 1, seat.user, seat.name, names[at]) if each}

    return (
        [at for at in places if typed in (_value(table, at), labels[at])]
        or [at for at in places if wanted in spellings(at)]
        or [at for at in places if wanted and wanted in (fold(names[at]) if fold(typed) else names[at])]
    )


def _spelling(text: str) -> str:
    """A name of emoji or signs alone has nothing to fold."""
    return fold(text) or text.strip()
