"""This draws the charts of the balance report."""

from PIL import Image

from bot.balance.bars import Bar, Panel, sheet
from bot.balance.report import label
from engine.simulation.balance import Balance, lowest_use
from engine.simulation.rates import Rate
from engine.simulation.targets import zones
from engine.state import Ending

_KEY = "Green: the target. Whiskers: 95% intervals."


def charts_of(balance: Balance) -> dict[str, Image.Image]:
    return {"games": _games(balance), "seats": _seats(balance), "cards": _cards(balance)}


def _bar(name: str, rate: Rate) -> Bar:
    return Bar(name, rate.share, f"{rate.share:.1%}", rate.interval)


def _games(balance: Balance) -> Image.Image:
    tables, zone = balance.tables, zones(balance.cards)
    each = [Bar(f"{t.players} players", t.turns_each.value, f"{t.turns_each.value:g}") for t in tables]
    in_all = [Bar(f"{t.players} players", t.median_length, f"{t.median_length:g}") for t in tables]
    longest = max(bar.value for bar in each) * 1.2
    panels = [
        Panel("Turns for each player, median game", each, longest, zone["turns-each"]),
        Panel("Turns in all, median game", in_all, zone["turns-in-all"].most * 1.25, zone["turns-in-all"]),
    ]
    for ending, target in ((Ending.KINGS, "king-endings"), (Ending.DECK, "deck-endings")):
        bars = [_bar(f"{t.players} players", t.endings[ending]) for t in tables if t.players >= 3]
        if bars:
            panels.append(Panel(f"Games ended by the {ending}", bars, 1, zone[target]))
    return sheet("Length and endings", _KEY, panels, 100)


def _seats(balance: Balance) -> Image.Image:
    panels = []
    for table in balance.tables:
        fair = 1 / table.players
        for rules, wins, target in (
            ("printed rules", table.seat_wins, "seats"),
            ("seat bonus", table.seat_wins_with_bonus, "seats-with-bonus"),
        ):
            bars = [_bar(f"seat {seat}", rate) for seat, rate in enumerate(wins, 1)]
            gap = zones(balance.cards)[target].most
            panels.append(Panel(f"{table.players} players, {rules}", bars, 0.75, (fair - gap, fair + gap)))
    return sheet("Wins by seat", _KEY, panels, 70)


def _cards(balance: Balance) -> Image.Image:
    bars = [_bar(label(balance.cards[card]), rate) for card, rate in lowest_use(balance.tables).items()]
    half, zone = (len(bars) + 1) // 2, zones(balance.cards)["card-use"]
    panels = [
        Panel("Less used", bars[:half], 1, zone),
        Panel("More used", bars[half:], 1, zone),
    ]
    note = f"Share of the games that offer it, at its worst player count. {_KEY}"
    return sheet("Cards bought, exorcised or used", note, panels, 190)
