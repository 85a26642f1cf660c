"""Pictures of the game. Each function is pure, safe in a worker thread, and returns an encoded file."""

from bot.ui.picture.board import board_picture, replay_picture
from bot.ui.picture.canvas import SUFFIX
from bot.ui.picture.chart import score_chart
from bot.ui.picture.emblems import EMBLEMS
from bot.ui.picture.legend import combinations_picture, legend_picture
from bot.ui.picture.spreads import card_picture, card_sheet, hand_picture
from bot.ui.picture.standings import StandingRow, standings_picture

__all__ = [
    "EMBLEMS",
    "SUFFIX",
    "StandingRow",
    "board_picture",
    "card_picture",
    "card_sheet",
    "combinations_picture",
    "hand_picture",
    "legend_picture",
    "replay_picture",
    "score_chart",
    "standings_picture",
]
