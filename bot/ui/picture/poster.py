"""Draw a game's closing poster, with the verdict, the kings, the sources of points and the best turn."""

from collections.abc import Sequence

from PIL import Image

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.icons import Drawing
from bot.ui.picture.art.ornament import lantern, lotus, sparkle
from bot.ui.picture.art.paths import polygon
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.canvas import WIDTH, Box, Canvas, encode_lightly
from bot.ui.picture.emblems import DRAWINGS, emblem_of
from bot.ui.picture.lettering import length
from bot.ui.picture.names import card_name, drawable_text, seat_labels
from bot.ui.picture.parts.cards import name_size
from bot.ui.picture.parts.frames import FRAMES
from bot.ui.picture.parts.plates import RED, draw_plate
from bot.ui.picture.parts.skies import DEFEAT, TRIUMPH, Mood, sky
from bot.ui.picture.terms import Poster, PosterKing, PosterRival, PosterTurn, TurnCount
from bot.ui.text import Language, Words, words_in
from engine.cards import Kind

_MARGIN = 20
_INNER = WIDTH - 2 * _MARGIN
_VERDICT = 290
_STARS = 130
_RIVAL = 240
_TURNS = 190
_KINGS = 292
_KING = 230
_HEADINGS = 84
_ROW = 62
_NAME = 252
_TOTAL = 112
_BEST = 116
_FOOT = 56
_MOST_CARDS = 3


def _combination(pen: Pen) -> None:
    lotus(pen.at(0, 32, 1.08))


def _bonus(pen: Pen) -> None:
    sparkle(pen, colours.JADEITE)


# These are in the order of the fields of `Points`.
_SOURCES = (
    ("poster-ghosts", icons.ghost),
    ("poster-kings", icons.crown),
    ("poster-cards", icons.deck),
    ("poster-combinations", _combination),
    ("poster-bonus", _bonus),
)


def poster_picture(poster: Poster, language: Language) -> bytes:
    words, mood = words_in(language), TRIUMPH if poster.won else DEFEAT
    turns_top = _VERDICT + _STARS * bool(poster.stars)
    rival_top = turns_top + _TURNS * bool(poster.turns)
    kings_top = rival_top + _RIVAL * bool(poster.rival)
    points_top = kings_top + _KINGS * bool(poster.kings)
    best_top = points_top + _HEADINGS + len(poster.rows) * _ROW + 8
    foot_top = best_top + _BEST * bool(poster.best_turn)
    canvas = Canvas(Image.new("RGB", (WIDTH, foot_top + _FOOT), mood.ground))
    canvas.image.paste(sky(mood))
    labels = seat_labels(poster.names, len(poster.names), words, _KING - 30)
    _draw_verdict(canvas, poster, mood, words)
    for at, earned in enumerate(poster.stars):
        x = WIDTH / 2 + (at - (len(poster.stars) - 1) / 2) * 150
        canvas.draw(icons.star if earned else _missed_star, 130, x, _VERDICT + _STARS / 2 - 14)
    if poster.turns:
        _draw_turns(canvas.at(0, turns_top), poster.turns, mood, words)
    if poster.rival:
        _draw_rival(canvas.at(_MARGIN, rival_top), poster.rival, mood, words)
    for at, king in enumerate(poster.kings):
        spot = canvas.at((WIDTH - len(poster.kings) * _KING) / 2 + at * _KING, kings_top)
        _draw_king(spot, king, labels, mood, words)
    _draw_points(canvas.at(_MARGIN, points_top), poster, labels, mood, words)
    if poster.best_turn:
        _draw_best_turn(canvas.at(_MARGIN, best_top), poster.best_turn, labels, mood, words)
    canvas.write(words("poster-signature"), Box(0, foot_top + 2, WIDTH, _FOOT - 12), 32, colours.GOLD)
    return encode_lightly(canvas, quality=72)


def _draw_verdict(canvas: Canvas, poster: Poster, mood: Mood, words: Words) -> None:
    headline = drawable_text(poster.headline)
    if poster.champion is not None:
        champion = seat_labels(poster.names, len(poster.names), words, 420)[poster.champion]
        headline = f"{champion} {headline}"
    canvas.write(drawable_text(poster.occasion), Box(200, 18, WIDTH - 400, 56), 40, mood.text)
    room = Box(96, 84, WIDTH - 192, 128)
    size = min(112, int(room.width / length(headline)))  # It stays on one line, so that no name is split.
    canvas.at(3, 5).write(headline, room, size, mood.ground)
    canvas.write(headline, room, size, mood.headline)
    canvas.write(drawable_text(poster.detail), Box(110, 214, WIDTH - 220, 58), 44, mood.text)


def _missed_star(pen: Pen) -> None:
    pen.at(0, 4).shape(polygon(10, 50, 25), "#00000055", colours.MIST, 3)


def _draw_turns(canvas: Canvas, turns: TurnCount, mood: Mood, words: Words) -> None:
    """A numbered lantern stands for each turn that was allowed, and is lit if the turn was played."""
    step = min(150, _INNER / turns.allowed)
    for turn in range(1, turns.allowed + 1):
        spot = canvas.at(WIDTH / 2 + (turn - (turns.allowed + 1) / 2) * step, 64)
        lit = turn <= turns.taken
        spot.draw(_lit_lantern if lit else _dark_lantern, step)
        number = Box(-step * 0.3, -step * 0.25, step * 0.6, step * 0.48)
        spot.write(str(turn), number, round(step * 0.42), colours.INK if lit else colours.MIST)
        if turn == turns.par:
            spot.write(words("poster-par"), Box(-70, step / 2, 140, 44), 38, mood.headline)


def _lit_lantern(pen: Pen) -> None:
    lantern(pen, colours.TALISMAN)


def _dark_lantern(pen: Pen) -> None:
    pen.oval(0, -1, 42, 32, "#00000055", colours.MIST)


def _draw_rival(canvas: Canvas, rival: PosterRival, mood: Mood, words: Words) -> None:
    """The rival has the last word. One who was beaten bears a red seal."""
    draw_plate(canvas, Box(0, 0, _INNER, _RIVAL - 14), mood.plain._replace(edge=colours.OLD_GOLD))
    canvas.draw(FRAMES[Kind.HERO].halo, 210, 124, _RIVAL / 2 - 7)
    canvas.centre(icons.render(DRAWINGS[rival.rival], 196), 124, _RIVAL / 2 - 7)
    seal = Box(_INNER - 214, 16, 194, 66)
    room = (seal.x if rival.beaten else _INNER) - 264
    canvas.write(rival.name, Box(250, 20, room, 58), 48, mood.headline, "left")
    canvas.write(rival.saying, Box(250, 92, _INNER - 274, 118), 44, mood.plain.text, prose=True)
    if rival.beaten:
        draw_plate(canvas, seal, RED._replace(edge=colours.GOLD))
        canvas.write(words("poster-rival-beaten"), seal, 44, RED.text)


def _draw_king(canvas: Canvas, king: PosterKing, labels: Sequence[str], mood: Mood, words: Words) -> None:
    """A king that was taken blazes above its taker's name, and one that got away lurks in the moonlight."""
    taken = king.taken_by is not None
    canvas.draw(FRAMES[Kind.KING if taken else Kind.GHOST].halo, 196, _KING / 2, 92)
    portrait = icons.icon if taken else icons.faded
    canvas.centre(portrait(emblem_of(king.card), 168), _KING / 2, 92)
    canvas.write(card_name(king.card, words), Box(8, 180, _KING - 16, 58), name_size(words) - 3, mood.text)
    finish = mood.bright if taken else mood.plain
    draw_plate(canvas, Box(5, 238, _KING - 10, 50), finish)
    taker = words("poster-at-large") if king.taken_by is None else labels[king.taken_by]
    canvas.write(taker, Box(15, 241, _KING - 30, 44), 34, finish.text)


def _draw_points(canvas: Canvas, poster: Poster, labels: Sequence[str], mood: Mood, words: Words) -> None:
    """There is a row for each seat, and a column for each source that gave anyone points."""
    sources = [source for source in range(len(_SOURCES)) if any(row.points[source] for row in poster.rows)]
    width = (_INNER - _NAME - _TOTAL - 16) / max(1, len(sources))
    cells = {source: Box(_NAME + 16 + at * width, 4, width, _ROW - 12) for at, source in enumerate(sources)}
    total = Box(_INNER - _TOTAL, 2, _TOTAL - 12, _ROW - 8)
    for source, cell in cells.items():
        message, symbol = _SOURCES[source]
        _draw_heading(canvas, symbol, words(message), cell, mood)
    _draw_heading(canvas, icons.star, words("poster-total"), total, mood)
    for at, row in enumerate(poster.rows):
        line, finish = canvas.at(0, _HEADINGS + at * _ROW), mood.bright if row.winner else mood.plain
        draw_plate(line, Box(0, 0, _INNER, _ROW - 4), finish)
        if row.winner:
            line.draw(icons.trophy, 42, 36, _ROW / 2 - 2)
        left = 64 if row.winner else 20
        line.write(labels[row.seat], Box(left, 6, _NAME + 16 - left, _ROW - 16), 38, finish.text, "left")
        for source, cell in cells.items():
            line.write(str(row.points[source] or "-"), cell, 40, finish.text)
        line.write(str(sum(row.points)), total, 54, colours.BLOOD if row.winner else mood.headline)


def _draw_heading(canvas: Canvas, symbol: Drawing, text: str, column: Box, mood: Mood) -> None:
    canvas.draw(symbol, 44, column.x + column.width / 2, 26)
    canvas.write(text, Box(column.x + 2, 47, column.width - 4, 36), 30, mood.text)


def _draw_best_turn(
    canvas: Canvas, best: PosterTurn, labels: Sequence[str], mood: Mood, words: Words
) -> None:
    cards, middle = best.cards[:_MOST_CARDS], _BEST / 2 - 2
    draw_plate(canvas, Box(0, 0, _INNER, _BEST - 4), mood.plain._replace(edge=colours.OLD_GOLD))
    room = _INNER - 210 - 100 * len(cards)
    who = [labels[best.seat]] if len(labels) > 1 else []
    when = [] if best.round is None else [words("picture-round", number=best.round)]
    title = Box(24, 10 if who or when else middle - 23, room, 46)
    canvas.write(words("poster-best-turn"), title, 38, mood.headline, "left")
    canvas.write(" · ".join(who + when), Box(24, 56, room, 44), 34, mood.plain.text, "left")
    for at, card in enumerate(cards):
        canvas.draw(FRAMES[card.kind].halo, 98, room + 80 + 100 * at, middle)
        canvas.draw(emblem_of(card), 88, room + 80 + 100 * at, middle)
    canvas.write(f"+{best.points}", Box(_INNER - 170, 14, 150, _BEST - 32), 76, mood.headline, "right")
