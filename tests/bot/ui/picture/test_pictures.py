from dataclasses import replace
from io import BytesIO
from itertools import cycle

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app
from bot.ui.picture import (
    SUFFIX,
    StandingRow,
    board_picture,
    canvas,
    card_picture,
    replay_picture,
    score_chart,
    standings_picture,
)
from bot.ui.picture.samples import mid_game
from bot.ui.text import Language, words_in
from bot.ui.text.emblem_names import FESTIVAL_KINGS
from engine import CardSet, new_game, standard_set, view
from engine.cards import Ability, Effect, Kind, festival_set, shipped_pools
from engine.cards.abilities import TRIGGERS
from engine.cards.vocabulary import Boons
from engine.state import NO_BOONS, Ending

CARDS = standard_set()
NAMES = ["Player 1", "Player 2", "AI 1", "AI 2", "AI 3"]
ENGLISH = Language.ENGLISH
GHOST = min(CARDS.ghosts)
FOR_SALE = tuple(dict.fromkeys(card for card in CARDS.public_deck if card not in CARDS.ghosts))


@pytest.fixture(scope="module")
def table():
    """Build one stack of each sort: cleared, a bare king, ghosts on a king, a ghost on a fallen king."""
    stacks = ((), CARDS.kings[1:2], (CARDS.kings[2], GHOST, GHOST), (GHOST,))
    return replace(
        mid_game(CARDS),
        stacks=stacks,
        market=(None, *FOR_SALE[:4]),
        heroes_up=(True, False, True),
        boons=NO_BOONS,
        active=0,
        last_round=None,
    )


def size_of(picture):
    with Image.open(BytesIO(picture)) as image:
        image.load()
        assert image.format == Image.registered_extensions()[f".{SUFFIX}"]
        return image.size


def test_hands_do_not_affect_the_board():
    game, _ = new_game(2, seed=4)
    boards = {board_picture(view(game, seat), NAMES, ENGLISH) for seat in (None, 0, 1)}
    player = game.players[0]
    cards = player.deck + player.hand
    player.hand, player.deck = tuple(sorted(cards[:5])), cards[5:]
    assert boards == {board_picture(view(game, 0), NAMES, ENGLISH)}


@pytest.mark.parametrize(
    "change",
    [
        {"active": 1},
        {"turn": 99},
        {"deck_count": 101},
        {"heroes_up": (True, True, True)},
        {"market": FOR_SALE[:5]},
        {"stacks": ((), CARDS.kings[1:2], (CARDS.kings[2], GHOST), (GHOST,))},
        {"stacks": ((), CARDS.kings[1:2], (GHOST, GHOST), (GHOST,))},
        {"seat_bonus": (0, 0, 9)},
        {"boons": Boons(discount=2)},
        {"boons": Boons(weaken=-2)},
        {"boons": Boons(reach=True)},
        {"last_round": Ending.DECK},
        {"ending": Ending.KINGS},
    ],
    ids=lambda change: next(iter(change)),
)
def test_each_public_fact_shows(table, change):
    assert board_picture(replace(table, **change), NAMES, ENGLISH) != board_picture(table, NAMES, ENGLISH)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("cards", [CARDS, festival_set()], ids=["standard", "festival"])
def test_every_card_is_named_in_full_and_legibly_on_the_board(cards, language, written):
    seen, words = mid_game(cards), words_in(language)
    for_sale = sorted(set(cards.public_deck) - cards.ghosts)
    heroes = [card.index for card in cards if card.kind is Kind.HERO]
    ghosts = cycle(sorted(cards.ghosts))
    for at in range(6):
        stacks = tuple((king, next(ghosts)) if at else (king,) for king in cards.kings)
        market, called = (for_sale * 2)[5 * at : 5 * at + 5], (heroes * 2)[at : at + 3]
        laid = replace(seen, stacks=stacks, market=tuple(market), heroes=tuple(called))
        assert len(board_picture(laid, NAMES, language)) <= 62_000
    assert {words.name(card) for card in cards if card.cost} <= written.keys()
    assert not {text: px for text, px in written.items() if px < (9 if max(text) > "ÿ" else 7.5)}


def test_the_most_crowded_board_keeps_its_names_and_its_budget(written):
    names = ["W" * 32, "鬱" * 32, "😀" * 32, "لاعب", "Player " * 4]
    crowded = replace(mid_game(CARDS, players=5), market=FOR_SALE[:10])
    picture = board_picture(crowded, names, ENGLISH)
    assert len(picture) <= 62_000
    assert {"WWWWW…", "鬱鬱鬱鬱鬱…", "Player 3", "Player 4"} <= written.keys()
    assert {CARDS[card].names.english for card in FOR_SALE[:10]} <= written.keys()


def test_namesakes_are_told_apart_in_every_picture(table, written):
    names = ["Ann", "Ann", "\u3164"]
    for draw in (
        lambda: board_picture(table, names, ENGLISH),
        lambda: replay_picture(table, [()] * 3, names, ENGLISH),
        lambda: score_chart([[1]] * 3, names, ENGLISH),
    ):
        written.clear()
        draw()
        assert {"1. Ann", "2. Ann", "3. Player 3"} <= written.keys()


def changed(entry, fields):
    abilities = {
        key: tuple(Ability(key, *effect) for effect in fields[key]) for key in fields.keys() & TRIGGERS
    }
    return entry.model_copy(update=fields | abilities)


def edited(**changes):
    """Return the standard set with those fields changed on every card that has them."""

    def edit(entry):
        return changed(entry, {key: value for key, value in changes.items() if hasattr(entry, key)})

    groups = ("starter", "market", "ghost", "king", "hero")
    return CardSet(
        CARDS.file.model_copy(update={g: tuple(map(edit, getattr(CARDS.file, g))) for g in groups})
    )


def test_a_custom_set_at_the_limits(table, written):
    effects = tuple(Effect(kind, 99) for kind in ("gain", "weaken", "dread"))
    cards = edited(
        **dict.fromkeys(("power", "price", "ward", "points"), 99),
        name="W" * 24,
        zh="魑" * 24,
        emblem="",
        thunder=True,
        effects=effects,
        on_enter=effects,
        accepts=("item", "artifact", "gourd", "ruyi", "bell", "lamp"),
    )
    seen = replace(table, cards=cards, boons=Boons(weaken=-9))
    for language in (ENGLISH, Language.SIMPLIFIED):
        assert len(board_picture(seen, NAMES, language)) <= 200_000
        assert len(replay_picture(seen, [FOR_SALE[:5]] * 3, NAMES, language)) <= 200_000
    assert {"W" * 24, "魑" * 24, "99", "108"} <= written.keys()


def test_the_board_has_one_size_no_taller_than_wide_and_keeps_its_budget(table):
    views = [
        *(view(new_game(players, seed=1)[0]) for players in range(1, 6)),
        table,
        replace(table, market=FOR_SALE[:6]),
        replace(table, market=FOR_SALE[:10]),
        replace(table, market=(None,) * 5, stacks=((),) * 4, ending=Ending.KINGS),
    ]
    boards = [board_picture(seen, NAMES, ENGLISH) for seen in views]
    assert set(map(size_of, boards)) == {(600, 589)}
    assert max(map(len, boards)) <= 62_000


def test_a_replay_groups_copies_once_a_hand_outgrows_its_line(table, written):
    replay_picture(table, [(), (0,) * 5, (0,) * 31], NAMES, ENGLISH)
    assert {"No cards in hand", "Gourd", "Gourd ×31"} <= written.keys()
    assert "Gourd ×5" not in written


@pytest.mark.parametrize("language", Language)
def test_the_other_pictures_keep_their_budget(language):
    pictures = [
        replay_picture(mid_game(CARDS, players=5), [FOR_SALE[:5]] * 5, NAMES, language),
        score_chart([list(range(seat, 300, 5 + seat)) for seat in range(5)], NAMES, language),
        card_picture(CARDS, CARDS.kings[-1], language),
    ]
    assert max(map(len, pictures)) <= 200_000


def test_an_ordinary_board_or_replay_is_encoded_once_and_only_a_crowded_picture_again(monkeypatch):
    qualities, encode = [], canvas.encode
    monkeypatch.setattr(canvas, "encode", lambda *given: qualities.append(given[1]) or encode(*given))
    seen = mid_game(CARDS, players=5)
    board_picture(seen, NAMES, ENGLISH)
    replay_picture(seen, [seen.hand] * 5, NAMES, ENGLISH)
    assert len(qualities) == 2
    assert len(canvas.encode_lightly(canvas.Canvas(Image.effect_noise((960, 960), 40)))) <= 200_000
    assert len(qualities) > 3


def test_a_replay_shows_every_hand(table, written):
    hands = [FOR_SALE[5:11], (), CARDS.starter_deck[:1]]
    size_of(replay_picture(table, hands, NAMES, ENGLISH))
    assert {CARDS[card].names.english for hand in hands for card in hand} <= written.keys()


@pytest.mark.parametrize("scores", [[[]], [[0]], [[3, 9], [4]], [list(range(s, 3000, 20)) for s in range(5)]])
def test_a_chart_names_each_final_score(scores, written):
    size_of(score_chart(scores, NAMES, ENGLISH))
    assert {str(line[-1] if line else 0) for line in scores} | {"Player 1"} <= written.keys()


def test_a_chart_s_axis_reaches_down_to_a_score_below_zero(written):
    score_chart([[-5, -900], [0, 30]], NAMES, ENGLISH)
    assert {"-1000", "0", "200"} <= written.keys()


def test_someone_who_withdrew_from_a_league_has_no_place(written):
    standings_picture([StandingRow(0, 1, "Ann", "2–1", 3, "4", 5, withdrawn=True)], "League", ENGLISH)
    assert "-" in written
    assert "0" not in written


def test_the_command_writes_a_board_and_the_sheet(tmp_path):
    outcome = CliRunner().invoke(app, ["pictures", str(tmp_path / "new"), "--language", "zh-TW"])
    assert outcome.exit_code == 0
    widths = {file.stem: size_of(file.read_bytes())[0] for file in (tmp_path / "new").iterdir()}
    assert widths.keys() == {"board-zh-TW", "cards-zh-TW"}


@pytest.mark.parametrize(
    ("arguments", "blamed"),
    [
        (["out", "--cards", "absent.toml"], "--cards"),
        (["out", "--cards", "file"], "--cards"),
        (["file"], "FOLDER"),
    ],
)
def test_the_command_explains_a_bad_argument(tmp_path, monkeypatch, arguments, blamed):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").write_text("not a card set")
    outcome = CliRunner().invoke(app, ["pictures", *arguments])
    assert outcome.exit_code == 2
    assert blamed in outcome.output
    assert not (tmp_path / "out").exists()


def test_a_draw_with_the_festivals_four_kings_is_still_called_hundred_ghosts(written):
    pool = shipped_pools()["hundred-ghosts"]
    draw = pool.draw_of(pool.draw(0))._replace(kings=tuple(FESTIVAL_KINGS))
    board_picture(mid_game(pool.set_of(draw)), ["Ann", "Bo", "Cy"], Language.ENGLISH)
    assert "Hundred Ghosts" in written
    assert "Ghost Festival" not in written
