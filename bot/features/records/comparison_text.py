"""These functions tell where a game's margin came from, and what each player built."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.ui.text import Words, abilities, symbols
from bot.ui.text import cards as card_text
from bot.ui.text.markup import lines, plain, subtext
from engine import CardSet
from engine.records import Summary
from engine.records.comparison import DeckStrength, PointSource, SeatAccount

_CLEARLY_STRONGER = 1.1
_CLEARLY_MORE = 2
_STAGES = 3
_MOST_NAMED = 3


class Side(NamedTuple):
    seat: int
    name: str
    """It is safe as markup."""
    account: SeatAccount


Sides = list[Side]
"""The reader comes first, and then the rival with the most points, if there is any."""


def margin_text(words: Words, sides: Sides) -> str:
    own, *others = sides
    if not others:
        return words("review-alone", points=own.account.total)
    margin = own.account.total - others[0].account.total
    return words("review-margin", way=way_of(margin), points=abs(margin), name=others[0].name)


def way_of(margin: int) -> str:
    return "ahead" if margin > 0 else "behind" if margin else "level"


def sources_text(words: Words, sides: Sides) -> str:
    """Account for every point, so that the differences add up to the margin."""
    told = []
    for source in PointSource:
        if any(points := [side.account.points[source] for side in sides]):
            gap = f" · **{points[0] - points[1]:+}**" if points[1:] and points[0] != points[1] else ""
            told.append(_row(words, words(f"review-source-{source}"), points) + gap)
    return lines(words("review-sources"), _legend(words, sides), *told)


def cause_text(words: Words, cards: CardSet, sides: Sides, halfway_round: int) -> str:
    """Name what gave the leader most of the lead, and what in the two decks lay behind that."""
    if len({side.account.total for side in sides}) == 1:
        return ""
    leader, other = sorted(sides, key=lambda side: -side.account.total)
    ahead, behind = leader.account, other.account

    def lead(*sources: PointSource) -> int:
        return sum(ahead.points[source] - behind.points[source] for source in sources)

    prey, printed = lead(PointSource.KINGS, PointSource.GHOSTS), lead(PointSource.CARDS)
    combined = lead(PointSource.BONUSES, PointSource.EFFECTS)
    if (most := max(prey, printed, combined)) <= 0:
        return ""
    if most == prey:
        return _by_exorcising(words, leader, other, prey, halfway_round)
    if most == combined and (scorers := _scorers(words, cards, ahead)):
        return words("review-by-combining", name=leader.name, points=combined, cards=scorers)
    if most == printed:
        first, second = (len(each.artifacts + each.items) for each in (ahead, behind))
        return words("review-by-buying", name=leader.name, points=printed, value=first, other=second)
    return ""


def _by_exorcising(words: Words, leader: Side, other: Side, points: int, halfway_round: int) -> str:
    ahead, behind = leader.account, other.account
    stronger = ahead.halfway.force >= _CLEARLY_STRONGER * behind.halfway.force
    told = [
        words(
            "review-by-stronger-deck" if stronger else "review-by-play",
            name=leader.name,
            points=points,
            round=halfway_round,
            value=round(ahead.halfway.force),
            other=round(behind.halfway.force),
        )
    ]
    if stronger and ahead.banished >= behind.banished + _CLEARLY_MORE:
        told.append(
            words("review-banished-more", name=leader.name, value=ahead.banished, other=behind.banished)
        )
    elif stronger and len(behind.items) >= len(ahead.items) + _CLEARLY_MORE:
        told.append(
            words("review-more-items", name=other.name, value=len(behind.items), other=len(ahead.items))
        )
    return words("sentence-separator").join(told)


def stages_text(words: Words, sides: Sides, summary: Summary) -> str:
    """Give the points that each side made in each third of the game."""
    rounds, told = len(summary.scores[0]), []
    for before, last in pairwise(sorted({rounds * stage // _STAGES for stage in range(_STAGES + 1)})):
        totals = [(0, *summary.scores[side.seat]) for side in sides]
        label = words("review-rounds", first=before + 1, last=last, count=last - before)
        told.append(_row(words, label, [each[last] - each[before] for each in totals]))
    return lines(words("review-stages"), _legend(words, sides), *told)


def decks_text(words: Words, sides: Sides, halfway_round: int) -> str:
    accounts = [side.account for side in sides]
    return lines(
        words("review-plans"),
        _row(words, words("review-artifacts"), [len(each.artifacts) for each in accounts]),
        _row(words, words("review-items"), [len(each.items) for each in accounts]),
        _row(words, words("review-banished"), [each.banished for each in accounts]),
        _row(words, words("review-heroes"), [each.heroes for each in accounts]),
        _row(words, words("review-kings"), [each.kings for each in accounts]),
        _row(words, words("review-ghosts"), [each.ghosts for each in accounts]),
        words("review-decks", round=halfway_round),
        *_deck_rows(words, [side.account.halfway for side in sides]),
        words("review-final-decks"),
        *_deck_rows(words, [side.account.final for side in sides]),
    )


def _deck_rows(words: Words, decks: Sequence[DeckStrength]) -> list[str]:
    return [
        _row(words, words("review-size"), [deck.size for deck in decks]),
        _row(words, words("review-force"), [round(deck.force) for deck in decks]),
        _row(words, words("review-purse"), [round(deck.purse) for deck in decks]),
    ]


def highlights_text(words: Words, cards: CardSet, account: SeatAccount) -> str:
    """Name the cards that made one player's game, and a bonus that was nearly reached."""
    told = []
    if strongest := sorted(account.artifacts, key=cards.power.__getitem__, reverse=True)[:_MOST_NAMED]:
        told.append(words("review-strongest", cards=card_text.in_words(words, cards, tuple(strongest))))
    if account.school is not None:
        school, count = account.school
        told.append(
            words("review-school", school=plain(abilities.tag_label(words, cards, school)), count=count)
        )
    if scorers := _scorers(words, cards, account):
        told.append(words("review-scorers", cards=scorers))
    if (missed := account.near_miss) is not None:
        told.append(
            words(
                "review-near-miss",
                card=card_text.plain_name(words, cards[missed.card]),
                points=missed.points,
                rule=plain(abilities.threshold(words, cards, missed.rule)),
                lacking=missed.lacking,
            )
        )
    return lines(*told)


def _scorers(words: Words, cards: CardSet, account: SeatAccount) -> str:
    return words("list-separator").join(
        f"{card_text.plain_name(words, cards[card])}\N{NO-BREAK SPACE}{symbols.POINTS}{points}"
        for card, points in account.scorers[:_MOST_NAMED]
        if points > 0
    )


def _row(words: Words, label: str, values: Sequence[int]) -> str:
    return words("review-row", label=label, values=words("review-versus").join(map(str, values)))


def _legend(words: Words, sides: Sides) -> str:
    return subtext(words("review-legend", name=sides[1].name)) if len(sides) > 1 else ""
