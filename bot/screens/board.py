"""The board. What it shows, and which buttons are enabled, depends on public facts alone."""

from bot.screens import parts
from bot.screens.controls import Selection, Tap
from bot.screens.parts import control
from bot.screens.picker import is_private, question_prompt, question_rows
from bot.screens.screen import CINNABAR, Button, Embed, Row, Screen, Style
from bot.tables.model import Scene, Table
from bot.text import Words, log, symbols, words_in
from bot.text import cards as card_text
from bot.text.markup import last_lines, plain
from engine import Verb, View
from engine.rules.scoring import score
from engine.rules.targets import Target, targets

Targets = dict[tuple[Verb, int], Target]


def board_screen(words: Words, scene: Scene) -> Screen:
    table, view = scene.table, scene.view
    player = table.seats[view.active].player
    if player is not None:
        content = words("board-nudge" if table.nudges else "board-your-turn", mention=f"<@{player}>")
    elif table.players:
        content = words("board-ai-thinking", name=parts.safe_names(words, table)[view.active])
    else:
        content = words("board-deserted")
    common = [
        parts.hand_button(words, table),
        parts.end_turn_button(words, scene),
        parts.undo_button(words, scene),
        *parts.reference_buttons(words, table),
    ]
    rows = [*_move_rows(words, scene), common, [*parts.hint_buttons(words, table), *_seat_row(words, table)]]
    return Screen(
        content,
        board_embed(words, scene),
        rows,
        parts.board_picture(words, scene),
        ping=player if table.ping else None,
    )


def board_embed(words: Words, scene: Scene) -> Embed:
    view = scene.view
    open_targets = {(target.verb, target.place): target for target in targets(view)}
    turns = log.turns_of(scene.table.log)
    this_turn = log.account(words, view.cards, turns[-1].events) if turns else []
    return Embed(
        title=words("board-title", round=view.round),
        text="\n".join(_announcements(words, scene)),
        fields=[
            (words("board-before"), parts.recent_turns(words, scene)),
            (words("board-stacks"), _stacks(words, view, open_targets)),
            (words("board-market"), _market(words, view, open_targets)),
            (words("board-heroes"), _heroes(words, view)),
            (words("board-scores"), _scores(words, scene)),
            (words("board-this-turn"), last_lines(this_turn, 700)),
        ],
        footer=words("board-cards-left", count=view.deck_count),
        colour=CINNABAR,
    )


def old_board_screen(scene: Scene, turns: range) -> Screen:
    """What a board shrinks to when the next is posted. Turn 0 is the lobby."""
    words = words_in(scene.table.options.language)
    names = parts.safe_names(words, scene.table)
    lines = [words("board-began", order=" → ".join(names))] if 0 in turns else []
    told = [turn for turn in log.turns_of(scene.table.log) if turn.number in turns]
    lines += [log.recap(words, scene.view.cards, turn, names) for turn in told]
    return Screen(last_lines(lines, 1900) or words("board-moved"))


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


def _stacks(words: Words, view: View, open_targets: Targets) -> str:
    entries = []
    for place, stack in enumerate(view.stacks):
        number, king = symbols.STACK_NUMBERS[place], view.cards[view.cards.kings[place]]
        if not stack:
            entries.append(f"{number} {words('stack-cleared')}")
            continue
        target = open_targets.get((Verb.EXORCISE, place))
        head, *rules = card_text.line(words, view.cards, stack[-1], target and target.need).split("\n")
        mark = f" {words('stack-open')}" if place == view.open_stack else ""
        entries += [f"{number} {head}{mark}", *rules]
        ghosts_beneath = len(stack) - 1 - (king.index in stack)
        if stack[-1] != king.index:
            fallen = king.index not in stack
            beneath = words(
                "stack-beneath-fallen" if fallen else "stack-beneath",
                ghosts=ghosts_beneath,
                king=f"{card_text.plain_name(words, king)} {card_text.numbers(king)}",
            )
            entries.append(f"-# {beneath}")
    return "\n".join(entries)


def _market(words: Words, view: View, open_targets: Targets) -> str:
    for_sale = [target for (verb, _), target in open_targets.items() if verb is Verb.BUY]
    lines = [card_text.line(words, view.cards, target.card, target.need) for target in for_sale]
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


def _move_rows(words: Words, scene: Scene) -> list[Row]:
    table, view = scene.table, scene.view
    if table.seats[view.active].player is None:
        return []
    if view.question is not None:
        return [] if is_private(view.question) else question_rows(words, scene)
    open_targets = {(target.verb, target.place): target for target in targets(view)}

    def button(verb: Verb, place: int, label: str, style: Style, emoji: str | None = None) -> Button:
        tap = control(table, Tap.TARGET, Selection(verb, place))
        return Button(label, tap, style, emoji, disabled=(verb, place) not in open_targets)

    def exorcise(place: int) -> Button:
        target = open_targets.get((Verb.EXORCISE, place))
        label = words("button-exorcise", stack=symbols.STACK_NUMBERS[place])
        if place == view.open_stack or (target is not None and not target.needs_thunder):
            return button(Verb.EXORCISE, place, label, Style.DANGER)
        return button(Verb.EXORCISE, place, label, Style.PLAIN, symbols.THUNDER if target else None)

    return [
        [exorcise(place) for place, stack in enumerate(view.stacks) if stack],
        [
            button(Verb.BUY, place, words("button-buy", name=words.name(view.cards[card])), Style.PRIMARY)
            for place, card in enumerate(view.market)
            if card is not None
        ],
        [
            button(
                Verb.HERO,
                place,
                words.name(view.cards[hero]),
                Style.PLAIN,
                symbols.KINDS[view.cards[hero].kind],
            )
            for place, hero in enumerate(view.heroes)
        ],
    ]


def _seat_row(words: Words, table: Table) -> list[Button]:
    buttons = []
    if table.nudges:
        buttons.append(Button(words("button-skip"), control(table, Tap.SKIP), Style.DANGER))
        buttons.append(Button(words("button-replace"), control(table, Tap.REPLACE), Style.DANGER))
    if (claim := table.claim) is not None:
        buttons.append(
            Button(words("button-allow"), control(table, Tap.VOTE, f"{claim.user}.1"), Style.SUCCESS)
        )
        buttons.append(Button(words("button-refuse"), control(table, Tap.VOTE, f"{claim.user}.0")))
    return buttons
