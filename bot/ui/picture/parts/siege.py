"""A siege adds to the board the lamps, each king's threat beneath its stack, and the open hands."""

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.canvas import MARGIN, Box, Canvas
from bot.ui.picture.parts.plates import FLAT_DARK, RED, draw_plate
from bot.ui.picture.parts.stacks import STACK_STEP, STACK_WIDTH
from bot.ui.text import Words
from engine.cards import CardSet, Kind, Pile
from engine.variants.siege import coming_threat, kings_to_act
from engine.variants.siege.threats import BY_STACK
from engine.views import View

THREATS_HEIGHT = 48
HAND_LINE = 38
_MOST_POWERS = 6
_SPACING = 11


def lamp(pen: Pen) -> None:
    pen.line("M0 -52 L0 52", colours.GOLD, 7)
    pen.shape(box(-20, -42, 20, 40, 4), colours.GILT, width=3)
    pen.oval(0, -1, 46, 33, colours.LACQUER, colours.GOLD)
    pen.oval(0, -1, 21, 31, colours.FLAME[::-1], None)


def draw_threats(canvas: Canvas, view: View, words: Words) -> None:
    """Draw each king's threat. The one that comes after this turn is red."""
    coming = coming_threat(view) if view.ending is None else None
    for stack in kings_to_act(view, 0):
        spot = canvas.at(MARGIN + stack * STACK_STEP, 0)
        lamps = coming.lamps if coming and coming.stack == stack else 0
        finish = RED if coming and coming.stack == stack else FLAT_DARK._replace(text=colours.MIST)
        room = STACK_WIDTH - (104 if lamps else 20)
        draw_plate(spot, Box(0, 0, STACK_WIDTH, THREATS_HEIGHT), finish)
        spot.write(words(f"picture-{BY_STACK[stack]}"), Box(10, 3, room, THREATS_HEIGHT - 6), 34, finish.text)
        if lamps:
            spot.draw(lamp, 40, STACK_WIDTH - 74, THREATS_HEIGHT / 2)
            spot.write(f"-{lamps}", Box(STACK_WIDTH - 54, 3, 48, THREATS_HEIGHT - 6), 40, finish.text)


def draw_open_hand(canvas: Canvas, cards: CardSet, hand: Pile, width: int, colour: str) -> None:
    """Draw a hand's powers, with one line for the cards that exorcise and one for those that only buy."""
    for line, kind in enumerate((Kind.ARTIFACT, Kind.ITEM)):
        held = [cards.power[card] for card in hand if (cards[card].kind is Kind.ITEM) == (kind is Kind.ITEM)]
        spot = canvas.at(0, line * HAND_LINE)
        spot.draw(icons.KIND_MARKS[kind], 26, 21, HAND_LINE / 2)
        _draw_powers(spot.at(35, 0), sorted(held, reverse=True), width - 41, colour)


def _draw_powers(canvas: Canvas, powers: list[int], room: int, colour: str) -> None:
    """Draw the powers with lines between them, or a phone would show one long number."""
    written = [str(power) for power in powers] or ["-"]
    if len(written) > _MOST_POWERS:
        written[_MOST_POWERS - 1 :] = ["+"]
    digit, x = min(20.0, (room - _SPACING * len(written)) / len("".join(written))), 0.0
    for text in written:
        if x:
            canvas.rule(Box(x - 1, 6, 2, HAND_LINE - 12), colours.OLD_GOLD)
        canvas.write(
            text, Box(x + _SPACING / 2 - 1, 0, digit * len(text) + 2, HAND_LINE), int(digit * 1.7), colour
        )
        x += digit * len(text) + _SPACING
