"""A day's puzzle is a goal and a twist from daily.toml, on a deal that the AI has solved."""

import tomllib
from functools import cache
from importlib import resources
from random import Random

from engine.ai.pursuit import Pursuer
from engine.cards import STANDARD, CardSet, Kind, shipped_sets
from engine.cards.challenge import Aim, Challenge, Goal, SetUp
from engine.cards.data import Data
from engine.challenges.routine import is_won_by_routine
from engine.challenges.twists import Change, challenge_set
from engine.mechanics.goals import is_met
from engine.rules.setup import new_game

MOST_TURNS = 15
SPARE_TURNS = 4
"""A player gets so many turns beyond par."""
PARS = range(6, MOST_TURNS - SPARE_TURNS + 1)
MOST_ATTEMPTS = 24
_ATTEMPTS_PER_GOAL = 4
_HEAD_START = 2


class Twist(Data):
    name: str
    set: str = STANDARD
    changes: tuple[Change, ...] = ()
    set_up: SetUp = SetUp()
    not_with: tuple[Aim, ...] = ()
    """These are goals that it would make trivial."""


class Quest(Data):
    aim: Aim
    counts: tuple[int, ...]
    of: tuple[str, ...] = ("",)
    """One is drawn. A hunt needs none: its quarry is any ghost of the last two stacks."""
    set: str = ""
    """This is the one set in which it makes sense."""
    ghosts: int = 2
    """This tells how many already lie on the stacks."""


class Recipes(Data):
    twist: tuple[Twist, ...]
    goal: tuple[Quest, ...]


@cache
def recipes() -> Recipes:
    text = resources.files(__package__).joinpath("daily.toml").read_text(encoding="utf-8")
    return Recipes.model_validate(tomllib.loads(text))


def solved_deal(day: int, attempt: int, seed: int) -> CardSet | None:
    """Return the cards to deal with `seed`, if the AI reaches their goal sooner than routine play does.

    The AI's one try sets the par, and the limit follows from it. `day` counts days. Keep it off the
    event loop.
    """
    twist, quest = _pairing(day, attempt)
    base = shipped_sets()[twist.set]
    challenge = _drawn(base, twist, quest, Random(seed))
    cards = challenge_set(base, twist.changes, challenge)
    game, _ = new_game(1, seed, cards)
    Pursuer().play_out(game)
    if not is_met(game, challenge.goal) or game.turn not in PARS or is_won_by_routine(cards, seed, game.turn):
        return None
    terms = {"par": game.turn, "turns": game.turn + SPARE_TURNS}
    return challenge_set(base, twist.changes, challenge.model_copy(update=terms))


def _pairing(day: int, attempt: int) -> tuple[Twist, Quest]:
    """Twists come round in order, and goals at another pace. A goal that keeps failing gives way."""
    twists, goals = recipes().twist, recipes().goal
    twist = twists[day % len(twists)]
    first = (day + day // len(twists)) % len(goals)
    fitting = [
        quest
        for quest in (*goals[first:], *goals[:first])
        if quest.set in ("", twist.set) and quest.aim not in twist.not_with
    ]
    return twist, fitting[attempt // _ATTEMPTS_PER_GOAL % len(fitting)]


def _drawn(base: CardSet, twist: Twist, quest: Quest, chance: Random) -> Challenge:
    """Put artifacts in the deck and ghosts on the stacks, so that the first turns already matter."""
    public = [base[card] for card in base.public_deck]
    artifacts = [card.id for card in public if card.kind is Kind.ARTIFACT]
    ghosts = [card for card in public if card.kind is Kind.GHOST]
    lying, of = [card.id for card in chance.sample(ghosts, quest.ghosts)], chance.choice(quest.of)
    if quest.aim is Aim.HUNT:
        of = chance.choice([card.id for card in ghosts if card.stack >= 2])
        lying = lying + [of] * max(quest.counts)
    set_up = SetUp(
        owned=twist.set_up.owned or tuple(chance.sample(artifacts, _HEAD_START)),
        ghosts=(*lying, *twist.set_up.ghosts),
        heroes=twist.set_up.heroes,
    )
    goal = Goal(aim=quest.aim, count=chance.choice(quest.counts), of=of)
    return Challenge(goal=goal, turns=PARS[-1], set_up=set_up, twist=twist.name)
