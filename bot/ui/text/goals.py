"""Describe a challenge's goal and twist, and how far the player has come."""

from bot.ui.text.catalogue import Words
from bot.ui.text.markup import lines, plain
from bot.ui.text.symbols import STACK_NUMBERS
from engine import CardSet, View
from engine.cards.challenge import Aim, Goal
from engine.mechanics.goals import is_met, progress

GOAL, TWIST = "🏁", "🌀"


def star(earned: bool) -> str:
    """Return a challenge's star, which differs from the star that stands for points."""
    return "★" if earned else "☆"


def goal_text(words: Words, cards: CardSet, goal: Goal, made: int | None = None) -> str:
    name = ""
    if goal.aim is Aim.HUNT:
        quarry = cards.by_id(goal.of)  # Its stack is named too, since it may lie under other ghosts.
        name = f"{words.name(quarry)} {STACK_NUMBERS[quarry.stack]}"
    elif goal.aim is Aim.COLLECT:
        name = cards.tags[goal.of].symbol + words.name(cards.tags[goal.of])
    shown = str(goal.count) if made is None else f"**{made}/{goal.count}**"
    return words(f"goal-{goal.aim}", count=goal.count, shown=shown, name=plain(name))


def with_progress(words: Words, view: View, goal: Goal) -> str:
    return goal_text(words, view.cards, goal, None if goal.can_only_be_lost else progress(view, goal))


def twist_text(words: Words, cards: CardSet, *, in_full: bool = True) -> str:
    if not (twist := cards.challenge.twist if cards.challenge else ""):
        return ""
    name = words(f"twist-{twist}")
    return f"{TWIST} " + (
        words("twist", name=name, rule=words(f"about-twist-{twist}")) if in_full else f"**{name}**"
    )


def heading(words: Words, view: View, title: str) -> str:
    """Return the heading of a challenge's panel, with its title and the par."""
    challenge = view.cards.challenge
    assert challenge is not None
    par = words("challenge-par", par=challenge.par) if challenge.par else ""
    return " · ".join(filter(None, (title, par)))


def standing_text(words: Words, view: View) -> str:
    """Tell how a challenge stands, if the game has one. The stars are left out while a question is open."""
    if (challenge := view.cards.challenge) is None:
        return ""
    if is_met(view, challenge.goal):
        clock = words("challenge-met")
    elif view.turn == challenge.turns:
        clock = words("challenge-last-turn")
    else:
        clock = words("challenge-clock", turn=view.turn, turns=challenge.turns)
    stars = [
        f"{star(is_met(view, goal) and not goal.can_only_be_lost)} {with_progress(words, view, goal)}"
        for goal in challenge.stars
        if view.question is None and (is_met(view, goal) or not goal.can_only_be_lost)
    ]
    goal = f"{GOAL} {with_progress(words, view, challenge.goal)}"
    return lines(" · ".join(stars), f"{goal} · {clock}")
