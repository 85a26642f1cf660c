"""This writes a balance measurement as Markdown."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import inf

from engine.cards import Card, CardSet, Pile
from engine.simulation.balance import Balance, SoloFigures, TableFigures, lowest_use
from engine.simulation.duels import UNBIASED, Duels
from engine.simulation.loops import Loop
from engine.simulation.rates import Estimate, Rate
from engine.simulation.reading import Reading
from engine.simulation.targets import Check, checks
from engine.state import PLAYED_OUT

_LEAST_USED_SHOWN = 8
_FAVOURITES_SHOWN = 4
_SHIFTS_SHOWN = 3

# Each target has the words for what it measures, and the format of its figure.
_TARGETS = {
    "turns-each": ("Turns for each player in the median game", "g"),
    "turns-in-all": ("Turns in all in the median game", "g"),
    "dead-turns": ("Dead turns", ".1%"),
    "stalls": ("Games ended by the stall rule", ".1%"),
    "deck-endings": ("Games ended by the deck, 3-5 players", ".1%"),
    "king-endings": ("Games ended by the kings, 3-5 players", ".1%"),
    "hero-trios": ("A trio of heroes moves the median length", ".1%"),
    "seats": ("A seat's gap from its fair share, printed rules", ".1%"),
    "seats-with-bonus": ("The same with the seat bonus", ".1%"),
    "card-use": ("Every card is bought, exorcised or used where offered", ".1%"),
    "hero-use": ("Turns that use a hero, for each one present", ".1%"),
    "questions": ("Questions a turn", ".2f"),
    "trims": ("Turns with a trim", ".1%"),
    "leader": ("The leader at half time wins, two players", ".1%"),
    "greedy": ("Exorcising greedily wins against choosing freely", ".1%"),
    "plans": ("Every plan wins against the other plans", ".1%"),
    "plans-unbiased": ("Every plan wins against a player with none", ".1%"),
    "reading": ("Picking a plan for the draw wins against a fixed order of favourites", ".1%"),
    "loyalty": ("A plan's purchases among its own cards", ".1%"),
    "loop": ("Exorcisms in one turn by the best looping deck", "g"),
}


def label(card: Card) -> str:
    """Cards may share a name; their power tells them apart."""
    return f"{card.names.english} {card.power}" if card.power else card.names.english


def deck_in_words(cards: CardSet, deck: Pile) -> str:
    return ", ".join(f"{copies} × {label(cards[card])}" for card, copies in Counter(deck).most_common())


def report(balance: Balance) -> str:
    cards, sections = balance.cards, {}
    if judged := checks(balance):
        rows = [_target(cards, check) for check in judged.values()]
        sections["Targets"] = _table(["Target", "Worst case", "Where", "Met"], rows)
    if balance.tables:
        sections["Length and endings"] = _endings(balance)
        sections["Seats"] = _seats(balance)
        sections["Questions and leads"] = _flow(balance)
        sections["Heroes"] = f"{_heroes(balance)}\n\n{_trios(balance)}"
        sections["Least used cards"] = _least_used(balance)
    if wins := balance.greedy_wins:
        sections["Exorcising greedily"] = _table(
            ["Games", "Wins against choosing freely"], [[wins.trials, wins]]
        )
    if balance.duels:
        sections["Plans"] = _plans(cards, balance.duels, by_pair=not balance.is_pool)
    if balance.reading:
        sections["Reading the table"] = _reading(balance.reading)
    if balance.loop:
        sections["The best looping deck"] = _loop(cards, balance.loop) + _by_draw(balance.loops_by_draw)
    if balance.solo:
        sections["Solo"] = _solo(cards, balance.solo)
    return "\n\n".join(f"## {title}\n\n{body}" for title, body in sections.items())


def _table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = ([str(cell).replace("|", r"\|") for cell in row] for row in (head, ["---"] * len(head), *rows))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def _figure(figure: Estimate, style: str = ".1%") -> str:
    value, low, high = (format(number, style) for number in figure)
    return value if low == high or figure.high == inf else f"{value} ({low.removesuffix('%')}–{high})"


def _target(cards: CardSet, check: Check) -> list[str]:
    target, figure, players, about = check.worst
    wording, style = _TARGETS[target]
    least, most = (format(limit, style).replace(".0%", "%") for limit in check.zone)
    zone = f"{least.removesuffix('%')}–{most}"
    if check.zone.most == inf:
        zone = f"at least {least}"
    elif check.zone.least == -inf:
        zone = f"at most {most}"
    where = [
        f"{players} players" if players else None,
        label(cards[about]) if isinstance(about, int) else about,
    ]
    verdict = "yes" if check.met_outright else "within the interval" if check.met else "**no**"
    return [f"{wording}: {zone}", _figure(figure, style), ", ".join(filter(None, where)), verdict]


def _flow(balance: Balance) -> str:
    def row(table: TableFigures) -> list[object]:
        kinds = ", ".join(f"{kind} {rate:.2f}" for kind, rate in table.questions_by_kind.items())
        asked = [_figure(table.questions, ".2f"), kinds, _figure(table.trims)]
        return [table.players, *asked, table.leader_wins, table.most_exorcisms]

    asked = ["Questions a turn", "By kind", "Turns with a trim"]
    head = ["Players", *asked, "The leader at half time wins", "Most exorcisms in a turn"]
    return _table(head, map(row, balance.tables))


def _heroes(balance: Balance) -> str:
    def row(hero: int) -> list[str]:
        uses = [_figure(t.hero_use[hero]) if hero in t.hero_use else "never dealt" for t in balance.tables]
        return [label(balance.cards[hero]), *uses]

    head = ["Turns that use the hero", *(f"{table.players} players" for table in balance.tables)]
    return _table(head, map(row, balance.cards.heroes))


def _endings(balance: Balance) -> str:
    return _table(
        ["Players", "Median turns", "Dead turns", *(f"Ending: {ending}" for ending in PLAYED_OUT)],
        [[t.players, f"{t.median_length:g}", t.dead_turns, *t.endings.values()] for t in balance.tables],
    )


def _seats(balance: Balance) -> str:
    def shares(rates: list[Rate]) -> str:
        return ", ".join(f"{100 * rate.share:.1f}" for rate in rates)

    def row(table: TableFigures) -> list[object]:
        reach = max(rate.interval[1] - rate.share for rate in table.seat_wins)
        wins = f"{shares(table.seat_wins)} (±{100 * reach:.1f})"
        with_bonus = shares(table.seat_wins_with_bonus)
        return [table.players, wins, _listed(table.bonus), with_bonus, _listed(table.fairest_bonus)]

    head = ["Players", "Wins by seat, %", "Seat bonus", "Wins with it, %", "Fairest bonus for these games"]
    return _table(head, map(row, balance.tables))


def _trios(balance: Balance) -> str:
    def described(table: TableFigures, trio: Pile) -> str:
        return f"{table.trio_lengths[trio].value:g}: {', '.join(label(balance.cards[hero]) for hero in trio)}"

    def row(table: TableFigures) -> list[object]:
        trios = sorted(table.trio_lengths, key=table.trio_lengths.__getitem__)
        return [table.players, len(trios), described(table, trios[0]), described(table, trios[-1])]

    return _table(["Players", "Trios seen", "Shortest median", "Longest median"], map(row, balance.tables))


def _least_used(balance: Balance) -> str:
    lowest = list(lowest_use(balance.tables).items())[:_LEAST_USED_SHOWN]
    return _table(
        ["Card", "Share of the games that offer it, at its worst player count"],
        [[label(balance.cards[card]), rate] for card, rate in lowest],
    )


def _plans(cards: CardSet, duels: Duels, *, by_pair: bool) -> str:
    wins = duels.wins | {(b, a): Rate(r.trials - r.hits, r.trials) for (a, b), r in duels.wins.items()}
    rivals = [*duels.profiles, UNBIASED]
    grid = [[plan, *(wins.get((plan, rival), "") for rival in rivals)] for plan in duels.profiles]
    if not by_pair:
        rivals = ["the other plans", UNBIASED]
        grid = [[plan, duels.against_the_rest(plan), wins[plan, UNBIASED]] for plan in duels.profiles]
    decks = [
        [
            plan,
            _figure(profile.loyalty),
            f"{profile.lean:.1f}",
            f"{profile.deck_size:.1f}",
            ", ".join(label(cards[card]) for card, _ in profile.bought.most_common(_FAVOURITES_SHOWN)),
        ]
        for plan, profile in duels.profiles.items()
    ]
    head = ["Plan", "Purchases among its own cards", "Lean, in points", "Final deck", "Bought most"]
    return f"{_table(['Wins of … against', *rivals], grid)}\n\n{_table(head, decks)}"


def _reading(reading: Reading) -> str:
    def row(plan: str) -> list[str]:
        shifts = sorted(reading.opinions[plan].shifts.items(), key=lambda pair: -pair[1])
        ends = shifts[:_SHIFTS_SHOWN], shifts[: -_SHIFTS_SHOWN - 1 : -1]
        return [plan, *(", ".join(f"{name} {points:+.1f}" for name, points in end) for end in ends)]

    head = ["Plan, the fixed order's favourite first", "Gains most points with", "Loses most with"]
    return f"The reader wins {reading.wins}.\n\n{_table(head, map(row, reading.favourites))}"


def _by_draw(loops: Sequence[Loop]) -> str:
    most = _listed(sorted(loop.most for loop in loops))
    return f"\n\nThe most in each of {len(loops)} draws: {most}." if loops else ""


def _loop(cards: CardSet, loop: Loop) -> str:
    head = [
        "Deck",
        "Kings already won",
        "Most exorcisms in a turn",
        f"In each of {len(loop.exorcisms)} deals",
    ]
    return _table(head, [[deck_in_words(cards, loop.deck), loop.cleared, loop.most, _listed(loop.exorcisms)]])


def _solo(cards: CardSet, solo: SoloFigures) -> str:
    head = ["Games", "All four kings", "The set's `solo_turns`", "Turns of the fastest 5%, 25% and 60%"]
    row = [solo.four_kings.trials, solo.four_kings, _listed(cards.file.solo_turns), _listed(solo.thresholds)]
    return _table(head, [row])
