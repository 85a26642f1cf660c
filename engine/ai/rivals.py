"""The rivals are named AI players. Each has a strength at or between the levels, and a taste in cards."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from engine.actions import Action
from engine.ai.levels import LEVELS, Level, whim
from engine.ai.tastes import Liking, Taste
from engine.views import View


class Rival(StrEnum):
    """The rivals are listed from the weakest to the strongest."""

    COWHERD = "cowherd"
    EARTH_GOD = "earth-god"
    JI_GONG = "ji-gong"
    XIAOQIAN = "xiaoqian"
    YAN_CHIXIA = "yan-chixia"
    WHITE_SNAKE = "white-snake"
    JUDGE_CUI = "judge-cui"
    YAMA = "yama"

    @property
    def rung(self) -> int:
        """Return the place on the ladder, counted from 1 at the bottom."""
        return list(Rival).index(self) + 1

    @property
    def above(self) -> "Rival | None":
        return next(iter(list(Rival)[self.rung :]), None)


@dataclass(frozen=True, slots=True)
class Character:
    """This strategy plays as its level does, but for its liking."""

    level: Level
    liking: Liking
    lapses: float = 0.0
    """This share of its turns is played at the level below, which puts its strength between the two."""

    @property
    def levels(self) -> tuple[Level, ...]:
        """Return the levels at which it plays, the weaker first."""
        return (list(Level)[list(Level).index(self.level) - 1], self.level) if self.lapses else (self.level,)

    def __call__(self, view: View, chance: Random) -> Action:
        level = self.levels[0] if whim(view, "lapse", view.turn) < self.lapses else self.level
        return replace(LEVELS[level], liking=self.liking)(view, chance)


RIVALS: dict[Rival, Character] = {
    Rival.COWHERD: Character(Level.EASY, Liking(Taste.BARGAINS, 6.0)),
    Rival.EARTH_GOD: Character(Level.NORMAL, Liking(Taste.ITEMS, 3.5), lapses=0.3),
    Rival.JI_GONG: Character(Level.NORMAL, Liking(Taste.TRICKS, 2.0)),
    Rival.XIAOQIAN: Character(Level.TOUGH, Liking(Taste.QUICK_DECK, 3.5), lapses=0.5),
    Rival.YAN_CHIXIA: Character(Level.TOUGH, Liking(Taste.WEAPONS, 2.5)),
    Rival.WHITE_SNAKE: Character(Level.HARD, Liking(Taste.SPELLS, 3.0), lapses=0.4),
    Rival.JUDGE_CUI: Character(Level.HARD, Liking(Taste.POINTS, 2.0)),
    # The learned forecast knows no liking and has three parts of the say, so this lean counts for a quarter.
    Rival.YAMA: Character(Level.MASTER, Liking(Taste.LUXURIES, 8.0)),
}


def rival_at(level: Level) -> Rival:
    """Return the rival who always plays at this level."""
    return next(rival for rival, character in RIVALS.items() if character.levels == (level,))


def level_of(player: Level | Rival) -> Level:
    """Return the highest level at which an AI plays, which tells how long it may think."""
    return RIVALS[player].level if isinstance(player, Rival) else player
