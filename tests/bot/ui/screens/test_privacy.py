from pathlib import Path

import pytest

from bot.features.privacy.screens import erasure_confirmation, privacy_screen
from bot.runtime.setting_values import MOST_BACKUP_DAYS
from bot.ui.screens.controls import Control, Tap
from bot.ui.text import Language, words_in


@pytest.mark.parametrize("language", Language)
def test_players_are_told_how_long_backups_keep_them_and_can_erase_from_there(language):
    privacy, erasure = privacy_screen(words_in(language)), erasure_confirmation(words_in(language))
    assert all(f" {MOST_BACKUP_DAYS} " in screen.embed.text for screen in (privacy, erasure))
    assert privacy.custom_ids == [Control(tap).custom_id for tap in (Tap.ASK_TO_ERASE, Tap.HOME)]


def test_the_policy_states_the_same_time():
    policy = (Path(__file__).parents[4] / "docs/privacy.md").read_text(encoding="utf-8")
    assert f"{MOST_BACKUP_DAYS} days" in policy
