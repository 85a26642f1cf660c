"""From a draft to the start, and people's coming and going."""

import secrets
from collections.abc import Collection

from bot.club.league.model import MOST_PLAYERS, MOST_SWISS_ROUNDS, Entrant, Format, League, Stage, Terms
from bot.tables.model import Person
from bot.tables.refusal import Refusal
from engine.piles import replaced


def require_stage(league: League, *stages: Stage) -> None:
    if not league.is_open or league.stage is Stage.OVER:
        raise Refusal("refuse-league-over")
    if league.stage not in stages:
        raise Refusal("refuse-league-begun" if league.stage is Stage.RUNNING else "refuse-stale")


def set_terms(league: League, terms: Terms) -> League:
    require_stage(league, Stage.DRAFT, Stage.SIGN_UP)
    if league.entrants and terms.pace is not league.terms.pace:
        raise Refusal("refuse-league-pace")
    return _within_limit(league.but(terms=terms))


def move(league: League, channel_id: int, parent_id: int) -> League:
    """From a channel that is gone."""
    if league.channel_id is not None:
        return league
    return league.but(channel_id=channel_id, parent_id=parent_id, posts=league.posts + 1)


def open_sign_up(league: League) -> League:
    require_stage(league, Stage.DRAFT, Stage.SIGN_UP)
    return league.but(stage=Stage.SIGN_UP)


def sign_up(league: League, person: Person) -> League:
    require_stage(league, Stage.SIGN_UP)
    if league.player(person.id) is not None:
        return league
    return _within_limit(league.but(entrants=(*league.entrants, Entrant(user=person.id, name=person.name))))


def withdraw(league: League, users: Collection[int]) -> League:
    """Before the start they are struck off. After it their results stay, and they cannot return."""
    require_stage(league, Stage.SIGN_UP, Stage.RUNNING)
    for user in users:
        if league.stage is Stage.SIGN_UP:
            league = league.without(user)
        elif (player := league.player(user)) is not None:
            gone = league.entrants[player].but(withdrawn=True)
            league = league.but(entrants=replaced(league.entrants, player, gone))
    return league


def remove(league: League, organiser: int, user: int) -> League:
    if user != organiser and league.player(user) in league.opponents_of(organiser):
        raise Refusal("refuse-league-own-game")
    return withdraw(league, [user])


def start(league: League) -> League:
    require_stage(league, Stage.SIGN_UP)
    terms, players = league.terms, len(league.entrants)
    if players < 2:
        raise Refusal("refuse-league-too-few")
    length = swiss_length(terms, players) if terms.format is Format.SWISS else 0
    if terms.size == 2 and length > (most := players - 1 + players % 2):
        raise Refusal("refuse-league-too-long", players=players, most=most)
    return league.but(stage=Stage.RUNNING, length=length, seed=secrets.randbits(48))


def swiss_length(terms: Terms, players: int) -> int:
    """Unless the organiser has chosen, each round may halve those who are unbeaten."""
    return terms.rounds or min(MOST_SWISS_ROUNDS, (players - 1).bit_length())


def _within_limit(league: League) -> League:
    if len(league.entrants) > (most := MOST_PLAYERS[league.terms.format]):
        raise Refusal("refuse-league-full", most=most)
    return league
