"""Each AI player is a function of a view and its own seed, never of the game's secrets."""

from engine.ai.findings import better_move
from engine.ai.hints import Hint, HintReason, hint
from engine.ai.levels import Level, Strategy
from engine.ai.players import STRATEGIES, decide
from engine.ai.rivals import Rival

__all__ = ["STRATEGIES", "Hint", "HintReason", "Level", "Rival", "Strategy", "better_move", "decide", "hint"]
