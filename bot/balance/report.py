"""A balance measurement as Markdown."""

from collections.abc import Iterable, Sequence

from engine.cards import Card, Pile
from engine.simulation.balance import Balance, Table, lowest_use
from engine.simulation.rates import Rate
from engine.simulation.targets import Check, checks
from engine.state import PLAYED_OUT

_LEAST_USED_SHOWN = 5

# What each target asks, and how its figure is written.
_TARGETS = {
    "turns-each": ("Turns for each player in the median game: at least {}", "g"),
    "turns-in-all": ("Turns in all in the median game: at most {}", "g"),
    "dead-turns": ("Dead turns: at most {}", ".1%"),
    "stalls": ("Games ended by the stall rule: at most {}", ".1%"),
    "deck-endings": ("Games ended by the deck, 3-5 players: at least {}", ".1%"),
    "king-endings": ("Games ended by the kings, 3-5 players: at least {}", ".1%"),
    "hero-trios": ("A trio of heroes moves the median length: at most {}", ".1%"),
    "seats": ("A seat's gap from its fair share, printed rules: at most {}", ".1%"),
    "seats-with-bonus": ("The same with the seat bonus: at most {}", ".1%"),
    "card-use": ("Every card is bought, exorcised or used where offered: at least {}", ".1%"),
    "plans": ("Every plan wins against each other plan: at least {}", ".1%"),
}


def label(card: Card) -> str:
    """Cards may share a name; their power tells them apart."""
    return f"{card.names.english} {card.power}" if card.power else card.names.english


def report(balance: Balance) -> str:
    sections = {
        "Targets": _table(["Target", "Worst case", "Met"], map(_target, checks(balance))),
        "Length and endings": _endings(balance),
        "Seats": _seats(balance),
        "Trios of heroes": _trios(balance),
        "Least used cards": _least_used(balance),
        "Plans": _plans(balance),
        "Solo": _solo(balance),
    }
    return "\n\n".join(f"## {title}\n\n{body}" for title, body in sections.items())


def _table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (head, ["---"] * len(head), *rows))


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def _target(check: Check) -> list[str]:
    wording, style = _TARGETS[check.name]
    limit = format(check.limit, style).replace(".0%", "%")
    return [wording.format(limit), format(check.worst, style), "yes" if check.met else "**no**"]


def _endings(balance: Balance) -> str:
    return _table(
        ["Players", "Median turns", "Dead turns", *(f"Ending: {ending}" for ending in PLAYED_OUT)],
        [[t.players, f"{t.median_length:g}", t.dead_turns, *t.endings.values()] for t in balance.tables],
    )


def _seats(balance: Balance) -> str:
    def shares(rates: list[Rate]) -> str:
        return ", ".join(f"{100 * rate.share:.1f}" for rate in rates)

    def row(table: Table) -> list[object]:
        reach = max(rate.interval[1] - rate.share for rate in table.seat_wins)
        wins = f"{shares(table.seat_wins)} (±{100 * reach:.1f})"
        with_bonus = shares(table.seat_wins_with_bonus)
        return [table.players, wins, _listed(table.bonus), with_bonus, _listed(table.fairest_bonus)]

    head = ["Players", "Wins by seat, %", "Seat bonus", "Wins with it, %", "Fairest bonus for these games"]
    return _table(head, map(row, balance.tables))


def _trios(balance: Balance) -> str:
    def described(table: Table, trio: Pile) -> str:
        return f"{table.trio_lengths[trio]:g}: {', '.join(label(balance.cards[hero]) for hero in trio)}"

    def row(table: Table) -> list[object]:
        trios = sorted(table.trio_lengths, key=table.trio_lengths.__getitem__)
        return [table.players, len(trios), described(table, trios[0]), described(table, trios[-1])]

    return _table(["Players", "Trios seen", "Shortest median", "Longest median"], map(row, balance.tables))


def _least_used(balance: Balance) -> str:
    lowest = list(lowest_use(balance.tables).items())[:_LEAST_USED_SHOWN]
    return _table(
        ["Card", "Share of the games that offer it, at its worst player count"],
        [[label(balance.cards[card]), rate] for card, rate in lowest],
    )


def _plans(balance: Balance) -> str:
    duels = _table(
        ["Plan", "Against", "Games", "Wins"],
        [[*pair, rate.trials, rate] for pair, rate in balance.duels.items()],
    )
    decks = _table(
        ["Mean final deck", "Cards", "Power of an artifact", "Thunder cards", "Points on cards"],
        [[plan, *(f"{figure:.1f}" for figure in deck)] for plan, deck in balance.profiles.items()],
    )
    return f"{duels}\n\n{decks}"


def _solo(balance: Balance) -> str:
    solo = balance.solo
    return _table(
        ["Games", "All four kings", "The set's `solo_turns`", "Turns of the fastest 5%, 25% and 60%"],
        [
            [
                solo.four_kings.trials,
                solo.four_kings,
                *map(_listed, (balance.cards.file.solo_turns, solo.thresholds)),
            ]
        ],
    )
