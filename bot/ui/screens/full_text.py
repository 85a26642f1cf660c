"""Describe the table in words. They say all that the picture does, and also what each card does."""

from bot.table.model import Scene
from bot.ui.screens import parts
from bot.ui.screens.screen import CINNABAR, Embed
from bot.ui.text import Words, symbols
from bot.ui.text import cards as card_text
from bot.ui.text.markup import lines
from bot.ui.text.siege import lamps_text
from engine import Verb, View
from engine.rules.scoring import score
from engine.rules.targets import hero_targets, targets

Field = tuple[str, str]


def table_in_words(words: Words, scene: Scene) -> Embed:
    view = scene.view
    return Embed(
        title=words("board-title", round=view.round),
        text=lamps_text(words, view),
        fields=[
            stacks_field(words, view),
            market_field(words, view),
            heroes_field(words, view),
            seats_field(words, scene),
        ],
        footer=words("board-cards-left", count=view.deck_count),
        colour=CINNABAR,
    )


def stacks_field(words: Words, view: View) -> Field:
    entries = []
    needs = {target.place: target.need for target in targets(view) if target.verb is Verb.EXORCISE}
    for place, stack in enumerate(view.stacks):
        number, king = symbols.STACK_NUMBERS[place], view.cards[view.cards.kings[place]]
        if not stack:
            entries.append(f"{number} {words('stack-cleared')}")
            continue
        head, *rules = card_text.line(words, view.cards, stack[-1], needs.get(place)).split("\n")
        mark = symbols.OPEN_TARGET if place == view.open_stack else ""
        entries += [f"{number}{mark} {head}", *rules]
        ghosts_beneath = len(stack) - 1 - (king.index in stack)
        if stack[-1] != king.index:
            fallen = king.index not in stack
            beneath = words(
                "stack-beneath-fallen" if fallen else "stack-beneath",
                ghosts=ghosts_beneath,
                king=f"{card_text.plain_name(words, king)} {card_text.numbers(king)}",
            )
            entries.append(f"↳ {beneath}")
    return words("board-stacks"), "\n".join(entries)


def market_field(words: Words, view: View) -> Field:
    needs = {target.card: target.need for target in targets(view) if target.verb is Verb.BUY}
    entries = [
        card_text.line(words, view.cards, card, need, view.market.count(card)) for card, need in needs.items()
    ]
    return words("board-market"), lines(*entries) or words("no-cards")


def heroes_field(words: Words, view: View) -> Field:
    needs = {target.card: target.need for target in hero_targets(view)}
    return words("board-heroes"), "\n".join(
        card_text.line(words, view.cards, hero, needs[hero])
        if face_up
        else words("hero-face-down", name=card_text.plain_name(words, view.cards[hero]))
        for hero, face_up in zip(view.heroes, view.heroes_up, strict=True)
    )


def seats_field(words: Words, scene: Scene) -> Field:
    view = scene.view

    def standing(seat: int) -> str:
        if view.hands:
            return card_text.in_words(words, view.cards, view.hands[seat])
        return f"{symbols.POINTS}{score(view, seat).total}"

    return words("board-hands" if view.hands else "board-scores"), "\n".join(
        f"{'👉' if seat == view.active else '▫️'} {name} {standing(seat)}"
        for seat, name in enumerate(parts.safe_names(words, scene.table))
    )
