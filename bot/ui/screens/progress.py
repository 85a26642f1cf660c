"""Show how a finished game went, with the chart, its story in words, and the best turns."""

from collections.abc import Sequence
from functools import partial

from bot.table.model import Table
from bot.ui import picture
from bot.ui.screens import parts
from bot.ui.screens.screen import Picture
from bot.ui.text import Words
from bot.ui.text import cards as card_text
from engine.cards import Card
from engine.records import BestTurn, Summary

_CARDS_NAMED = 3


def chart_picture(words: Words, table: Table, summary: Summary) -> Picture:
    names, join = parts.seat_names(words, table), words("list-separator").join
    lines = [
        words("alt-chart-line", name=name, scores=join(map(str, scores)))
        for name, scores in zip(names, summary.scores, strict=True)
    ]
    return Picture(
        "chart",
        ("chart", table.id, words.language, *names),
        partial(picture.score_chart, summary.scores, names, words.language),
        words("alt-chart", lines=words("clause-separator").join(lines)),
    )


def chart_in_words(words: Words, table: Table, summary: Summary) -> str:
    if len(table.seats) == 1:
        (scores,) = summary.scores
        halfway = (number for number, points in enumerate(scores, 1) if 2 * points >= scores[-1])
        return words("progress-solo", round=next(halfway)) if scores[-1] > 0 else ""
    names, leaders, change = parts.safe_names(words, table), summary.leaders, summary.last_lead_change
    if (leader := leaders[-1]) is None:
        return words("progress-level")
    if change == 1:
        return words("progress-led-throughout", name=names[leader])
    if (other := leaders[change - 2]) is None:
        return words("progress-pulled-ahead", name=names[leader], round=change)
    return words("progress-overtook", name=names[leader], other=names[other], round=change)


def best_turns(words: Words, table: Table, summary: Summary) -> str:
    return "\n".join(
        _best_turn(words, table, f"**{name}**", best)
        for name, best in zip(parts.safe_names(words, table), summary.best_turns, strict=True)
    )


def _best_turn(words: Words, table: Table, name: str, best: BestTurn | None) -> str:
    if best is None:
        return words("best-turn-none", name=name)
    cards = [] if table.mode.sealed_until() else [table.cards[card] for card in best.cards]
    return turn_in_words(words, name, best.points, best.round, cards)


def turn_in_words(words: Words, name: str, points: int, in_round: int | None, cards: Sequence[Card]) -> str:
    if in_round is None:
        return words("best-turn-points", name=name, points=points)
    if not cards:
        return words("best-turn-without-cards", name=name, points=points, round=in_round)
    won = list(dict.fromkeys(card_text.plain_name(words, card) for card in cards))
    named = words("list-separator").join(won[:_CARDS_NAMED]) + "…" * (len(won) > _CARDS_NAMED)
    return words("best-turn", name=name, points=points, round=in_round, cards=named)
