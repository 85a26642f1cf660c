"""How the game stands, in a few lines: the scores, how near the end is, the next target and the auras."""

from collections.abc import Collection

from bot.tables.model import Scene
from bot.ui.screens.parts import safe_names
from bot.ui.text import Words, symbols
from bot.ui.text import cards as card_text
from bot.ui.text.markup import lines, plain, subtext
from engine import Verb, View
from engine.rules.scoring import score
from engine.rules.targets import Target, target_at


def standing_text(words: Words, scene: Scene, on_offer: Collection[Target] = ()) -> str:
    view = scene.view
    return lines(
        " · ".join([words("standing-round", round=view.round), *_scores(words, scene)]),
        subtext(_end(words, view)),
        subtext(_next_target(words, view, on_offer)),
        card_text.in_force_text(words, view),
    )


def _scores(words: Words, scene: Scene) -> list[str]:
    view, names = scene.view, safe_names(words, scene.table)
    if view.altar is not None:
        return [words("standing-lamps", lamps=view.altar.lamps, most=view.altar.most_lamps)]
    if view.seat is not None:
        names[view.seat] = words("standing-you")
    return [
        f"{name}\N{NO-BREAK SPACE}{symbols.POINTS}{score(view, seat).total}"
        for seat, name in enumerate(names)
    ]


def _end(words: Words, view: View) -> str:
    """A challenge and a last round have a line of their own about their end."""
    if view.cards.challenge is not None or view.last_round is not None:
        return ""
    kings = sum(king in stack for king, stack in zip(view.cards.kings, view.stacks, strict=True))
    if view.switches.endless:
        return words("standing-kings-to-win", kings=kings)
    return words("standing-end", kings=kings, cards=view.deck_count)


def _next_target(words: Words, view: View, on_offer: Collection[Target]) -> str:
    if view.open_stack is None:
        return ""
    target = target_at(view, Verb.EXORCISE, view.open_stack)
    if target in on_offer:
        return ""
    card = view.cards[target.card]
    return words(
        "standing-target",
        card=card_text.bold(words, card),
        stack=symbols.STACK_NUMBERS[target.place],
        need=target.need,
        accepted=plain(card_text.accepted(words, view.cards, card)),
    )
