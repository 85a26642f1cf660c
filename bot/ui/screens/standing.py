"""Tell how the game stands, in one line for the panel and in full for Look."""

from bot.table.model import Scene
from bot.ui.screens import happenings
from bot.ui.screens.parts import safe_names
from bot.ui.text import Words, goals, symbols
from bot.ui.text import cards as card_text
from bot.ui.text.hand import schools_text
from bot.ui.text.markup import lines, paragraphs, plain
from bot.ui.text.siege import threat_text
from engine import Verb, View
from engine.rules.scoring import score
from engine.rules.targets import target_at
from engine.variants.siege import altar_in


def standing_line(words: Words, scene: Scene) -> str:
    return " · ".join([words("standing-round", round=scene.view.round), *_scores(words, scene)])


def overview_text(words: Words, scene: Scene) -> str:
    """Tell the scores, how near the end is, the next target, the auras and the viewer's own cards."""
    view = scene.view
    in_force = card_text.in_force_text(words, view)
    return paragraphs(
        lines(
            standing_line(words, scene),
            goals.twist_text(words, view.cards),
            goals.standing_text(words, view),
            happenings.last_round(words, scene),
            _end(words, view),
            _next_target(words, view),
            threat_text(words, view),
        ),
        in_force and lines(words("standing-in-force"), in_force),
        _own_cards(words, view),
    )


def _own_cards(words: Words, view: View) -> str:
    if view.seat is None:
        return ""
    player = view.players[view.seat]
    piles = words("standing-piles", hand=len(view.hand), deck=player.deck_count, discard=len(player.discard))
    return lines(words("standing-own"), piles, schools_text(words, view, view.seat))


def _scores(words: Words, scene: Scene) -> list[str]:
    view, names = scene.view, safe_names(words, scene.table)
    if altar := altar_in(view):
        return [words("standing-lamps", lamps=altar.lamps, most=altar.most_lamps)]
    if view.seat is not None:
        names[view.seat] = words("standing-you")
    return [
        f"{name}\N{NO-BREAK SPACE}{symbols.POINTS}{score(view, seat).total}"
        for seat, name in enumerate(names)
    ]


def _end(words: Words, view: View) -> str:
    """Tell how near the end is. A challenge and a last round have a line of their own for that."""
    if view.cards.challenge is not None or view.last_round is not None:
        return ""
    kings = sum(king in stack for king, stack in zip(view.cards.kings, view.stacks, strict=True))
    if view.switches.endless:
        return words("standing-kings-to-win", kings=kings)
    return words("standing-end", kings=kings, cards=view.deck_count)


def _next_target(words: Words, view: View) -> str:
    if view.open_stack is None:
        return ""
    target = target_at(view, Verb.EXORCISE, view.open_stack)
    card = view.cards[target.card]
    return words(
        "standing-target",
        card=card_text.bold(words, card),
        stack=symbols.STACK_NUMBERS[target.place],
        need=target.need,
        accepted=plain(card_text.accepted(words, view.cards, card)),
    )
