"""Read the campaign's chapters, from campaign.toml."""

import tomllib
from functools import cache
from importlib import resources

from engine.cards import CardSet, card_set_from_json
from engine.cards.challenge import Challenge
from engine.cards.data import Data
from engine.challenges.twists import Change, challenge_set


class Chapter(Data):
    id: str
    """People's stars are stored under it, so it never changes."""
    set: str
    """This is a copy in pinned/, so that rebalancing a shipped set breaks no chapter."""
    seed: int
    changes: tuple[Change, ...] = ()
    challenge: Challenge

    @property
    def cards(self) -> CardSet:
        return _cards(self.id)

    @property
    def number(self) -> int:
        return list(chapters()).index(self.id) + 1


@cache
def chapters() -> dict[str, Chapter]:
    """Return the chapters by id, in order."""
    return {
        each["id"]: Chapter.model_validate(each) for each in tomllib.loads(_read("campaign.toml"))["chapter"]
    }


@cache
def _cards(chapter_id: str) -> CardSet:
    chapter = chapters()[chapter_id]
    base = card_set_from_json(_read(f"pinned/{chapter.set}.json"))
    return challenge_set(base, chapter.changes, chapter.challenge)


def _read(name: str) -> str:
    return resources.files(__package__).joinpath(name).read_text(encoding="utf-8")
