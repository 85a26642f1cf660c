"""Pictures of the game. Each function is pure, safe in a worker thread, and returns an encoded file."""

from bot.picture.board import board_picture, replay_picture
from bot.picture.canvas import SUFFIX
from bot.picture.chart import score_chart
from bot.picture.emblems import EMBLEMS
from bot.picture.spreads import card_picture, card_sheet, hand_picture

__all__ = [
    "EMBLEMS",
    "SUFFIX",
    "board_picture",
    "card_picture",
    "card_sheet",
    "hand_picture",
    "replay_picture",
    "score_chart",
]
