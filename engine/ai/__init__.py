"""AI players. Each is a function of a view and its own seed, never of the game's secrets."""

from engine.ai.findings import better_move
from engine.ai.hints import Hint, HintReason, hint
from engine.ai.levels import STRATEGIES, Level, Strategy, decide

__all__ = ["STRATEGIES", "Hint", "HintReason", "Level", "Strategy", "better_move", "decide", "hint"]
