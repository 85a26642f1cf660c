from engine.ai import STRATEGIES
from engine.simulation.games import play_game
from engine.simulation.tuning import START, tune
from engine.state import Score
from tests.engine.positions import CARDS


def test_tuning_climbs_towards_the_weights_that_score_more():
    played = play_game([STRATEGIES["baseline"]] * 2, 1, CARDS)

    def run(jobs):
        """This is a stand-in for play in which only `thunder` matters, and 2 is best."""
        scores = [
            tuple(Score(round(-40 * abs(seat.weights.thunder - 2)), 0, 0, 0, 0) for seat in job.strategies)
            for job in jobs
        ]
        return [played._replace(result=played.result._replace(scores=each)) for each in scores]

    *_, tuned = tune(START, 30, 1, CARDS, run)
    assert abs(tuned.thunder - 2) < 0.2 < abs(START.thunder - 2)
    assert tuned.victory == START.victory
