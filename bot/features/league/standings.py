"""League points and the tie-breaks give the order of the standings."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.features.league.model import FORFEIT, League, LeagueMatch

WIN = 12
"""It divides evenly among one, two, three or four opponents."""


class Standing(NamedTuple):
    rank: int | None
    """It is None for someone who has withdrawn, who keeps their results but has no place."""
    player: int
    points: int
    opposition: Fraction
    """This is the average of the points of the opponents that they met."""
    head_to_head: int
    """This counts their wins less their losses against those who are level on points and opposition."""
    score: int
    rounds: int
    """This counts their rounds that have a result, byes included."""
    wins: int
    losses: int
    """This counts the games in which they got no points."""


def points_for(places: Sequence[int]) -> list[int]:
    """Give each player a share of `WIN` for each opponent beaten, and half a share for each who is level."""

    def halves(own: int) -> int:
        return sum(1 + _beats(own, other) for other in places) - 1

    most = 2 * (len(places) - 1)
    return [0 if own == FORFEIT else WIN * halves(own) // most if most else WIN for own in places]


def standings(league: League) -> list[Standing]:
    """The best come first and the withdrawn last. Those whom no tie-break parts share a rank."""
    points, score, rounds, wins, losses = (Counter[int]() for _ in range(5))
    met: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
    for match in (match for each in league.rounds for match in each.matches):
        if (result := match.result) is None:
            continue
        gained = dict(zip(match.players, points_for(result.places), strict=True))
        points.update(gained)
        # A forfeit scores nothing, since an AI may have played much of that game.
        scored = zip(match.players, result.places, result.scores, strict=False)
        score.update({player: stars for player, place, stars in scored if place != FORFEIT})
        rounds.update(match.players)
        wins.update(player for player in match.players if gained[player] == WIN)
        losses.update(player for player in match.players if gained[player] == 0)
        for player, other, outcome in _duels(match, result.places):
            met[player].append((other, outcome))

    players = range(len(league.entrants))
    level = [
        (points[player], Fraction(sum(points[other] for other, _ in met[player]), len(met[player]) or 1))
        for player in players
    ]
    keys = [
        (
            *level[player],
            sum(won for other, won in met[player] if level[other] == level[player]),
            score[player],
        )
        for player in players
    ]
    order = sorted(players, key=lambda each: (not league.entrants[each].withdrawn, keys[each]), reverse=True)
    ranks: dict[object, int] = {}
    return [
        Standing(
            None if league.entrants[player].withdrawn else ranks.setdefault(keys[player], place),
            player,
            *keys[player],
            rounds[player],
            wins[player],
            losses[player],
        )
        for place, player in enumerate(order, 1)
    ]


def leaders(league: League) -> list[int]:
    """List the players in first place, provided that they have any points."""
    return [row.player for row in standings(league) if row.rank == 1 and row.points]


def _duels(match: LeagueMatch, places: Sequence[int]) -> list[tuple[int, int, int]]:
    placed = list(zip(match.players, places, strict=True))
    return [
        (one, other, _beats(own, theirs)) for one, own in placed for other, theirs in placed if one != other
    ]


def _beats(own: int, other: int) -> int:
    """Return 1 if the first place beats the second, -1 for the reverse, and 0 if they are level."""
    one, two = (own == FORFEIT, own), (other == FORFEIT, other)
    return (one < two) - (one > two)
