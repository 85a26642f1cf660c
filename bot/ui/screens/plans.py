"""A suggested move in words: what it scores, why it is good, and what can follow it in the same turn."""

from collections.abc import Sequence

from bot.ui.screens.payment import action_text, move_name
from bot.ui.text import Words
from bot.ui.text.markup import lines, plain, subtext
from bot.ui.text.points import signed
from bot.ui.text.reasons import reason_text
from engine import View
from engine.ai.lines import TurnPlan
from engine.ai.reasons import Ground
from engine.rules.ledger import Part

_MOST_NAMED = 5


def first_move_text(words: Words, view: View, plan: TurnPlan) -> str:
    return f"**{plain(action_text(words, view, plan.action))}** {_points(view, plan.parts)}".strip()


def sequel_text(words: Words, view: View, plan: TurnPlan, *, at_best: bool = False) -> str:
    """Name the payments that can follow. `at_best` says that the player may have made others."""
    if not plan.then:
        return ""
    moves = [
        f"{plain(move_name(words, view, play.target))} {_points(view, play.parts)}".strip()
        for play in plan.then[:_MOST_NAMED]
    ]
    told = " → ".join(moves + ["…"] * (len(plan.then) > _MOST_NAMED))
    return words("plan-at-best" if at_best else "plan-then", moves=told)


def reasons_text(words: Words, view: View, grounds: Sequence[Ground]) -> str:
    return lines(*(f"• {reason_text(words, view.cards, ground)}" for ground in grounds))


def hint_text(words: Words, view: View, plan: TurnPlan, grounds: Sequence[Ground]) -> str:
    return lines(
        f"💡 {first_move_text(words, view, plan)}",
        reasons_text(words, view, grounds),
        subtext(sequel_text(words, view, plan)),
    )


def _points(view: View, parts: Sequence[Part]) -> str:
    points = sum(part.points for part in parts)
    return signed(points) if points and not view.switches.together else ""
