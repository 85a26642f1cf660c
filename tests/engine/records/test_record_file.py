"""These tests cover records as files, and `fadao replay`."""

import json
import unicodedata
from itertools import pairwise
from pathlib import Path

import pytest
from typer.testing import CliRunner

import engine
from bot.cli import app
from engine.cards import shipped_sets
from engine.records import (
    RecordError,
    RecordSeat,
    Script,
    Summary,
    parse_record,
    played_turns,
    record_of,
    record_text,
    summarise,
    verify,
)
from engine.records.format import MOST_BYTES, MOST_MOVES
from tests.support.finishing import sensible

FIXTURE = Path(__file__).parent / "fixtures" / "format-1.json"
TEXT = FIXTURE.read_text(encoding="utf-8")


def whole_script(seats, seed, cards=None):
    script = Script(cards or engine.standard_set(), seats, seed, seat_bonus=True)
    game, actions = script.deal(), []
    while game.ending is None:
        actions.append(sensible(engine.view(game, game.active)))
        engine.apply(game, actions[-1])
    return script._replace(actions=tuple(actions)), game


def refusal(data):
    with pytest.raises(RecordError) as error:
        verify(parse_record(data if isinstance(data, bytes) else json.dumps(data).encode()))
    return str(error.value)


def first(record, verb):
    return next((number, move) for number, move in enumerate(record["moves"], 1) if move["do"] == verb)


@pytest.fixture
def record():
    return json.loads(TEXT)


@pytest.mark.parametrize("seats", [1, 2, 5])
def test_a_record_survives_a_reader_whose_numbers_are_floats(seats):
    script, _ = whole_script(seats, seed=2**127 + 1)
    text = record_text(record_of(script, [RecordSeat()] * seats))

    again = verify(parse_record(json.dumps(json.loads(text, parse_int=float)).encode()))

    assert again.cards.digest == script.cards.digest
    assert again[1:] == script[1:]


def test_a_record_carries_a_set_of_format_2():
    script, game = whole_script(2, seed=3, cards=shipped_sets()["ghost-festival"])

    again = verify(parse_record(record_text(record_of(script, [RecordSeat()] * 2)).encode()))

    scores = [line[-1] for line in summarise(played_turns(again)).scores]
    assert (again.cards, any(game.merit)) == (script.cards, True)
    assert scores == [score.total for score in engine.result(game).scores]


def test_a_running_game_has_no_record():
    script, _ = whole_script(2, seed=1)
    with pytest.raises(ValueError, match="only a finished game"):
        record_of(script._replace(actions=script.actions[:-1]), [RecordSeat()] * 2)


def test_a_format_1_record_plays_on_the_cards_that_it_carries(record):
    run = CliRunner().invoke(app, ["replay", str(FIXTURE), "--turns"])

    assert run.exit_code == 0
    assert f"All {len(record['moves'])} moves are legal" in run.output
    assert f"小明: {record['result']['scores'][0]}" in run.output
    assert run.output.count("Turn ") == record["result"]["turns"]


def test_the_command_fails_with_the_cause(tmp_path):
    run = CliRunner().invoke(app, ["replay", str(tmp_path / "absent.json")])

    assert run.exit_code == 1
    assert "cannot be read" in run.output


def test_names_cannot_steer_the_terminal(tmp_path, record):
    record["seats"][0]["name"] = "\x1b[2Jx\n"
    (tmp_path / "r.json").write_text(json.dumps(record))

    assert "\\x1b[2Jx\\n" in CliRunner().invoke(app, ["replay", str(tmp_path / "r.json")]).output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "gb18030"])
def test_a_record_saved_by_notepad_reads_the_same(encoding):
    assert parse_record(TEXT.replace("\n", "\r\n").encode(encoding)) == parse_record(TEXT.encode())


def test_a_record_pasted_from_a_chat_with_its_accents_taken_apart_reads_the_same():
    pasted = f"```json\n{unicodedata.normalize('NFD', TEXT)}```"

    assert TEXT not in pasted
    assert parse_record(pasted.encode()) == parse_record(TEXT.encode())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"pay": []}, "the payment makes 0"),
        ({"pay": ["nothing"]}, 'the set has no card "nothing"'),
        ({"pay": ["gourd"] * 6}, "the hand does not hold"),
        ({"place": 9}, "no card lies in that place"),
        ({"place": 0}, "greater than or equal to 1"),
        ({"place": None}, "needs a place"),
        ({"card": "gourd"}, "holds"),
        ({"turn": 99}, "missing or repeated"),
        ({"do": "steal"}, '"steal"'),
        ({"picks": [1]}, "only choose"),
        ({"do": "end-turn"}, "takes no place"),
        ({"price": 1}, "no such field"),
    ],
)
def test_a_bad_move_is_named(record, change, cause):
    number, move = first(record, "buy")
    move.update(change)

    message = refusal(record)

    assert message.startswith((f"move {number} (", f"move {number},"))
    assert cause in message


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda r: r["moves"].pop(), "the game is not over"),
        (lambda r: r["moves"].append(r["moves"][-1]), "the game is already over"),
        (lambda r: r.update(moves=[{}] * (MOST_MOVES + 1)), f"the most is {MOST_MOVES}"),
        (lambda r: r.update(seed="0x1"), "move "),
        (lambda r: r.update(seed=1.7e38), "seed: must be hexadecimal"),
        (lambda r: r.update(format=2, novelty=1), "reads format 1, not 2"),
        (lambda r: r["moves"][0].update(pay=[1] * 501), "pay: there are 501, and the most is 500"),
        (lambda r: r["cards"].update(market=[{}] * 9000), "market: there are 9000, and the most is 500"),
        (lambda r: r.update(moves=[{"pay": [1] * 400}] * 800), "more than 300,000 values"),
        (lambda r: r["cards"].update(name="\u0301\u0316" * 9000), "18,000 characters, and the most is 500"),
        (lambda r: r.update(rules=2), "plays version 1, not 2"),
        (lambda r: r["options"].update(variants=["co-op"]), 'has no "co-op"'),
        (lambda r: r.update(seats=[{}] * 6), "seats"),
        (lambda r: r.pop("result"), "result: missing"),
        (lambda r: r["result"].update(scores=[999, 0]), "result, scores"),
        (lambda r: r["result"]["ranking"].reverse(), "result, ranking"),
        (lambda r: r["cards"]["king"][0].update(ward=1), "cards_digest"),
        (lambda r: r["cards"]["hero"][0].update(effects=["draw 999999999"]), "out of range"),
        (lambda r: r["cards"]["hero"][0].update(effects=[""]), "cards, hero 1, effects 1"),
        (lambda r: r["cards"]["hero"][0].update(id="gourd"), "the same id"),
    ],
)
def test_a_damaged_record_is_refused_with_the_cause(record, damage, cause):
    damage(record)
    assert cause in refusal(record)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"[]", "no record"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not text"),
        (b"[" * 100_000, "too deeply"),
        (b" " * (MOST_BYTES + 1), "larger than 4 MB"),
        (b'{"game": "fadao", "game": "fadao"}', "given twice"),
        (b'{"game": "\\ud800"}', "half of a character"),
        (b'{"game": ' + b"9" * 5000 + b"}", "5000 digits"),
        (b'{"game": "fadao",\n oops}', "line 2, column 2"),
        (TEXT[: TEXT.index('"cards_digest"')].encode(), "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_is_refused_with_the_cause(data, cause):
    assert cause in refusal(data)


def test_the_summary_agrees_with_the_result():
    script, game = whole_script(3, seed=5)

    summary, result = summarise(played_turns(script)), engine.result(game)

    assert [line[-1] for line in summary.scores] == [score.total for score in result.scores]
    assert {len(line) for line in summary.scores} == {game.round}
    assert summary.leaders[-1] == result.winner
    for line, best in zip(summary.scores, summary.best_turns, strict=True):
        gains = [later - earlier for earlier, later in pairwise(line)]
        assert (best.points, best.round) == (max(gains), gains.index(max(gains)) + 2)


def test_the_lead_changes_last_where_the_winner_takes_it():
    assert Summary(((1, 2, 9, 9), (0, 3, 4, 8)), ()).last_lead_change == 3
    assert Summary(((1, 2), (2, 3)), ()).last_lead_change == 1


def test_a_level_score_is_no_lead():
    summary = Summary(((1, 2), (1, 3)), ())
    assert (summary.leaders, summary.last_lead_change) == ([None, 1], 2)


def forfeited_record():
    script, _ = whole_script(2, seed=5)
    script = script._replace(actions=script.actions[:60], forfeits=(1,))
    return json.loads(record_text(record_of(script, [RecordSeat()] * 2)))


def test_a_forfeited_game_has_a_record_that_replays(tmp_path):
    record = forfeited_record()
    (tmp_path / "game.json").write_text(json.dumps(record))

    told = CliRunner().invoke(app, ["replay", str(tmp_path / "game.json")]).output

    assert (record["format"], record["forfeits"], record["result"]["ranking"]) == (1, [2], [1, 2])
    assert "All 60 moves are legal" in told
    assert "the game was forfeited" in told


@pytest.mark.parametrize(
    ("forfeits", "cause"),
    [([], "not over"), ([1], "result, ranking"), ([3], "another of the 2"), ([2, 2], "another of the 2")],
)
def test_false_forfeits_are_refused(forfeits, cause):
    assert cause in refusal(forfeited_record() | {"forfeits": forfeits})


def test_a_game_that_was_played_out_has_no_forfeits():
    assert "played to its end" in refusal(json.loads(TEXT) | {"forfeits": [1]})
