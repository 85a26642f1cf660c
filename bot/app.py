"""The one list of the features that make up the bot."""

from bot.core import Feature
from bot.features.campaign.feature import CampaignFeature
from bot.features.card_sets.feature import CardSetsFeature
from bot.features.daily.feature import DailyFeature
from bot.features.league.feature import LeagueFeature
from bot.features.night.feature import NightFeature
from bot.features.privacy.feature import PrivacyFeature
from bot.features.queue.feature import QueueFeature
from bot.features.ratings.feature import RatingsFeature
from bot.features.records.feature import RecordsFeature
from bot.features.siege.feature import SiegeFeature

FEATURES: tuple[type[Feature], ...] = (
    CardSetsFeature,
    RatingsFeature,
    RecordsFeature,
    PrivacyFeature,
    DailyFeature,
    CampaignFeature,
    SiegeFeature,
    QueueFeature,
    NightFeature,
    LeagueFeature,
)
