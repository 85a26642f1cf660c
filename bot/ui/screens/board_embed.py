"""The table in words. It says all that the picture does, and what each card does besides."""

from bot.tables.model import Scene
from bot.ui.screens import parts
from bot.ui.screens.picker import is_private, question_prompt
from bot.ui.screens.screen import CINNABAR, Embed
from bot.ui.text import Words, log, symbols
from bot.ui.text import cards as card_text
from bot.ui.text.markup import last_lines, plain
from engine import EventKind, Verb, View
from engine.rules.scoring import score
from engine.rules.targets import Target, targets


def open_targets(view: View) -> dict[tuple[Verb, int], Target]:
    return {(target.verb, target.place): target for target in targets(view)}


def board_embed(words: Words, scene: Scene) -> Embed:
    view = scene.view
    turns = log.turns_of(scene.table.log)
    events = [event for turn in turns[-1:] for event in turn.events if event.kind is not EventKind.REVEALED]
    this_turn = log.account(words, view.cards, events)
    return Embed(
        title=words("board-title", round=view.round),
        text="\n".join(_announcements(words, scene)),
        fields=[
            (words("board-before"), parts.recent_turns(words, scene)),
            (words("board-stacks"), stacks_text(words, view)),
            (words("board-market"), market_text(words, view)),
            (words("board-heroes"), _heroes(words, view)),
            (words("board-scores"), _scores(words, scene)),
            (words("board-this-turn"), last_lines(this_turn, 700)),
        ],
        footer=words("board-cards-left", count=view.deck_count),
        colour=CINNABAR,
    )


def _announcements(words: Words, scene: Scene) -> list[str]:
    table, view = scene.table, scene.view
    names = parts.safe_names(words, table)
    lines = [parts.last_round_notice(words, scene)]
    if table.skipped_turn and view.turn - table.skipped_turn < max(2, view.seat_count):
        lines.append(words("board-skipped", name=names[(table.skipped_turn - 1) % view.seat_count]))
    if table.claim is not None:
        lines.append(words("board-claim", name=plain(table.claim.name), seat=names[table.claim.seat]))
    if is_private(view.question):
        lines.append(words("board-choosing", name=names[view.active]))
    elif view.question is not None:
        lines.append(question_prompt(words, view))
    lines.append(card_text.boons_text(words, view.boons))
    return [line for line in lines if line]


def stacks_text(words: Words, view: View) -> str:
    entries, within_rules = [], open_targets(view)
    for place, stack in enumerate(view.stacks):
        number, king = symbols.STACK_NUMBERS[place], view.cards[view.cards.kings[place]]
        if not stack:
            entries.append(f"{number} {words('stack-cleared')}")
            continue
        target = within_rules.get((Verb.EXORCISE, place))
        head, *rules = card_text.line(words, view.cards, stack[-1], target and target.need).split("\n")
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
    return "\n".join(entries)


def market_text(words: Words, view: View) -> str:
    needs = {target.card: target.need for target in targets(view) if target.verb is Verb.BUY}
    lines = [
        card_text.line(words, view.cards, card, need, view.market.count(card)) for card, need in needs.items()
    ]
    return "\n".join(lines) or words("no-cards")


def _heroes(words: Words, view: View) -> str:
    return "\n".join(
        card_text.line(words, view.cards, hero)
        if face_up
        else words("hero-face-down", name=card_text.plain_name(words, view.cards[hero]))
        for hero, face_up in zip(view.heroes, view.heroes_up, strict=True)
    )


def _scores(words: Words, scene: Scene) -> str:
    view = scene.view
    return "\n".join(
        f"{'👉' if seat == view.active else '▫️'} {name} {symbols.POINTS}{score(view, seat).total}"
        for seat, name in enumerate(parts.safe_names(words, scene.table))
    )
