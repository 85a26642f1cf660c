"""The engine plays 鬼戏·法驾道引, with no Discord, database or clock. The names below are public."""

from engine.actions import END_TURN, Action, Verb, choose
from engine.cards import CardSet, CardSetError, read_card_set, standard_set
from engine.errors import IllegalAction, Reason
from engine.events import Event, EventKind
from engine.rules.legal import legal_actions
from engine.rules.moves import apply
from engine.rules.scoring import Result, result
from engine.rules.setup import new_game
from engine.saving import SavedGame, load, save
from engine.state import Game
from engine.views import View, view

__all__ = [
    "END_TURN",
    "Action",
    "CardSet",
    "CardSetError",
    "Event",
    "EventKind",
    "Game",
    "IllegalAction",
    "Reason",
    "Result",
    "SavedGame",
    "Verb",
    "View",
    "apply",
    "choose",
    "legal_actions",
    "load",
    "new_game",
    "read_card_set",
    "result",
    "save",
    "standard_set",
    "view",
]
