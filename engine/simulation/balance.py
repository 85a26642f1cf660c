"""Measure a card set by self-play."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import median
from typing import NamedTuple

from engine.actions import QuestionKind
from engine.ai import STRATEGIES, Level
from engine.ai.levels import Weighted
from engine.cards import CardSet, Pile, Pool
from engine.simulation.duels import Duels, games_of_each_pair, play_duels
from engine.simulation.games import SimulatedGame
from engine.simulation.greed import Greedy
from engine.simulation.loops import CLIMBS, Loop, best_of, search_draws, search_loops
from engine.simulation.matches import Match, match_jobs, play_match
from engine.simulation.rates import Estimate, Rate, median_of, ratio_of
from engine.simulation.reading import Reading, read_tables
from engine.simulation.runner import Runner, run_here
from engine.simulation.seats import levelling_bonus, totals_of
from engine.simulation.sources import Source, catalogue_of
from engine.state import MAX_PLAYERS, Ending
from engine.variants import SeatBonus

PLAYER_COUNTS = range(2, MAX_PLAYERS + 1)

LEVELS = {
    name: level for name, level in STRATEGIES.items() if isinstance(level, Weighted) and name != Level.MASTER
}
"""These levels put a price on each card, which a plan can then change."""

_GAMES_PER_LOOP_DRAW = 8  # With this, the usual 400 games for each figure search 50 draws.

# These are the shares of four-king solo games that should reach each of the three best ranks.
_SOLO_SHARES = (0.05, 0.25, 0.60)


class Section(StrEnum):
    GAMES = "games"
    GREEDY = "greedy"
    PLANS = "plans"
    READING = "reading"  # Only a pool has it. It needs the plans, and so plays them too.
    LOOP = "loop"
    SOLO = "solo"


class Study(NamedTuple):
    """This holds what to measure."""

    games: int
    """So many games are played for each figure."""
    seed: int
    level: str = Level.TOUGH.value
    sections: Collection[Section] = tuple(Section)
    player_counts: Sequence[int] = PLAYER_COUNTS

    @property
    def loop_draws(self) -> int:
        return max(1, self.games // _GAMES_PER_LOOP_DRAW)

    def sections_for(self, cards: Source) -> set[Section]:
        asked = set(self.sections)
        if not isinstance(cards, Pool):
            return asked - {Section.READING}
        return asked | {Section.PLANS} if Section.READING in asked else asked

    def jobs(self, cards: Source) -> int:
        """Return how many jobs `measure` runs."""
        jobs = {
            Section.GAMES: self.games * len(self.player_counts),
            Section.PLANS: sum(games_of_each_pair(cards, self.games).values()),
            Section.LOOP: self.loop_draws if isinstance(cards, Pool) else CLIMBS,
        }
        return sum(jobs.get(section, self.games) for section in self.sections_for(cards))


class TableFigures(NamedTuple):
    """This holds the figures for one player count."""

    players: int
    lengths: list[int]
    """This holds each game's turns in all, sorted."""
    dead_turns: Rate
    endings: dict[Ending, Rate]
    seat_wins: list[Rate]
    bonus: tuple[int, ...]
    """This is the set's seat bonus."""
    seat_wins_with_bonus: list[Rate]
    fairest_bonus: tuple[int, ...]
    """This is the row that would have levelled these very games."""
    trio_lengths: dict[Pile, Estimate]
    """This holds the median length with each trio of heroes."""
    use: dict[int, Rate]
    """For each card, this counts the games that took it, of those that offered it."""
    hero_use: dict[int, Estimate]
    """For each hero, this counts the turns that used it, of those in which it was present."""
    questions: Estimate
    """This is the number of questions in a turn."""
    questions_by_kind: dict[str, float]
    trims: Estimate
    """This is the share of turns with a trim."""
    leader_wins: Rate
    """This is a share of the games that had one leader at half time."""
    most_exorcisms: int

    @property
    def median_length(self) -> float:
        return median(self.lengths)

    @property
    def turns_each(self) -> Estimate:
        """Return the turns of the seat that gets fewest, in the median game."""
        return median_of(length // self.players for length in self.lengths)

    @property
    def trio_shifts(self) -> list[Estimate]:
        """Return how far each trio of heroes moves the median length, as a share of it."""
        usual = self.median_length
        return [
            Estimate(*(end / usual for end in trio)).distance_from(1) for trio in self.trio_lengths.values()
        ]


class SoloFigures(NamedTuple):
    four_kings: Rate
    turns: list[int]
    """These are the lengths of the games that felled all four, sorted."""

    @property
    def thresholds(self) -> tuple[int, ...]:
        """Return what these games suggest for the set's `solo_turns`."""
        return tuple(self.turns[int(share * len(self.turns))] for share in _SOLO_SHARES if self.turns)


@dataclass(slots=True)
class Balance:
    """A section that was not asked for is left empty."""

    cards: CardSet
    tables: Sequence[TableFigures] = ()
    greedy_wins: Rate | None = None
    duels: Duels | None = None
    loop: Loop | None = None
    solo: SoloFigures | None = None
    is_pool: bool = False
    """If so, `cards` is its catalogue, and every figure is over random draws."""
    reading: Reading | None = None
    loops_by_draw: Sequence[Loop] = ()


def measure(cards: Source, study: Study, run: Runner = run_here) -> Balance:
    balance = Balance(catalogue_of(cards), is_pool=isinstance(cards, Pool))
    level, games, seed = LEVELS[study.level], study.games, study.seed
    study = study._replace(sections=study.sections_for(cards))
    if Section.GAMES in study.sections:
        balance.tables = [_self_play(cards, study, players, run) for players in study.player_counts]
    if Section.GREEDY in study.sections:
        balance.greedy_wins = play_match([Greedy(level), level], games, seed, cards, run).wins[0]
    if Section.PLANS in study.sections:
        balance.duels = play_duels(cards, level, games, seed, run)
        if Section.READING in study.sections and isinstance(cards, Pool):
            balance.reading = read_tables(cards, balance.duels, level, games, seed, run)
    if Section.LOOP in study.sections:
        if isinstance(cards, Pool):
            balance.loops_by_draw = loops = search_draws(cards, study.loop_draws, seed, run)
        else:
            loops = search_loops(cards, seed, run)
        balance.loop = best_of(loops)
    if Section.SOLO in study.sections:
        alone = play_match([level], games, seed, cards, run)
        won = sorted(record.result.turns for record in alone.records if record.result.ending is Ending.KINGS)
        balance.solo = SoloFigures(alone.endings[Ending.KINGS], won)
    return balance


def _self_play(cards: Source, study: Study, players: int, run: Runner) -> TableFigures:
    has_bonus = any(SeatBonus.points(catalogue_of(cards), players))
    jobs = match_jobs([LEVELS[study.level]] * players, range(study.games), study.seed, cards, has_bonus)
    return table_of(Match(players, tuple(run(jobs))), catalogue_of(cards))


def table_of(match: Match, cards: CardSet) -> TableFigures:
    players, records = match.entrants, match.records
    by_trio = defaultdict[Pile, list[int]](list)
    for record in records:
        by_trio[record.heroes].append(record.result.turns)
    won = Counter(r.result.winner if r.winner_with_bonus is None else r.winner_with_bonus for r in records)
    asked = Counter(str(kind) for record in records for _, kind in record.questions)
    led = [r for r in records if r.half_time.count(max(r.half_time)) == 1]
    return TableFigures(
        players=players,
        lengths=sorted(record.result.turns for record in records),
        dead_turns=match.dead_turns,
        endings=match.endings,
        seat_wins=match.seat_wins,
        bonus=SeatBonus.points(cards, players),
        seat_wins_with_bonus=[Rate(won[seat], len(records)) for seat in range(players)],
        fairest_bonus=levelling_bonus(totals_of(records)),
        trio_lengths={trio: median_of(lengths) for trio, lengths in sorted(by_trio.items())},
        use=_use(records),
        hero_use=_hero_use(records),
        questions=ratio_of([(len(record.questions), record.result.turns) for record in records]),
        questions_by_kind={kind: count / match.turns for kind, count in asked.most_common()},
        trims=ratio_of([(_turns_with_trim(record), record.result.turns) for record in records]),
        leader_wins=Rate(sum(r.half_time[r.result.winner] == max(r.half_time) for r in led), len(led)),
        most_exorcisms=max(record.most_exorcisms for record in records),
    )


def lowest_use(tables: Iterable[TableFigures]) -> dict[int, Rate]:
    """Return each card's use at the player count where it is lowest, the least used card first."""
    rates = sorted((pair for table in tables for pair in table.use.items()), key=lambda pair: pair[1].share)
    lowest: dict[int, Rate] = {}
    for card, rate in rates:
        lowest.setdefault(card, rate)
    return lowest


def _use(records: Sequence[SimulatedGame]) -> dict[int, Rate]:
    offered = Counter(card for record in records for card in record.offered)
    taken = Counter(card for record in records for card in record.taken)
    return {card: Rate(taken[card], offered[card]) for card in sorted(offered)}


def _hero_use(records: Sequence[SimulatedGame]) -> dict[int, Estimate]:
    return {
        hero: ratio_of([(r.hero_uses.count(hero), r.result.turns) for r in records if hero in r.heroes])
        for hero in sorted({hero for record in records for hero in record.heroes})
    }


def _turns_with_trim(record: SimulatedGame) -> int:
    return len({turn for turn, kind in record.questions if kind == QuestionKind.TRIM})
