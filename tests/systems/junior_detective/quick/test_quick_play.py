"""The quick kit keeps the box's odds, its secrets and its pace."""

from collections import Counter
from random import Random

import pytest

from pnp.pipeline.loading import LoadedGame
from pnp.settings.part import WHOLE
from pnp.settings.printer import Settings
from pnp.systems.junior_detective.board.check import board_marks
from pnp.systems.junior_detective.design.pacing import race
from pnp.systems.junior_detective.model import EFFECTS, SleuthCard
from pnp.systems.junior_detective.quick.choosing import chosen_cases
from pnp.systems.junior_detective.quick.clue_book import ROW_HEIGHTS, Sayings, clue_book
from pnp.systems.junior_detective.quick.sleuth_table import sleuth_table
from pnp.systems.junior_detective.quick.small_town import small_board
from tests.support.commands import built, pnp, proved
from tests.support.games import write


@pytest.fixture(scope="module")
def loaded():
    return LoadedGame("junior-detective")


@pytest.mark.parametrize("seed", range(20))
def test_the_table_has_a_deck_s_odds_to_the_nearest_throw(seed):
    chance = Random(seed)
    effects = chance.choices(EFFECTS, k=chance.randint(1, 36))
    table = sleuth_table([SleuthCard(effect=each, title="-", text="-") for each in effects])
    throws = [run.effect for row in table for run in row for _ in range(run.first, run.last + 1)]
    assert [(row[0].first, row[-1].last) for row in table] == [(1, 6)] * 6 and len(throws) == 36
    for effect in EFFECTS:
        assert abs(throws.count(effect) - 36 * effects.count(effect) / len(effects)) < 1


def test_the_default_cases_run_from_gentle_to_hard(loaded):
    grades = [finding.difficulty for finding in chosen_cases(loaded.game, WHOLE)]
    assert grades == ["easy", "easy", "medium", "medium", "hard"]


def test_the_clue_book_names_every_suspect_about_as_often_and_says_all_that_could_be_said(loaded):
    game = loaded.game
    with loaded.builder(Settings()) as builder:
        book, sayings = clue_book(game, builder, chosen_cases(game, WHOLE)), Sayings(game, builder)
        printed = Counter(words_of(row.saying) for row in book.rows)
        counts = {
            each: printed[words_of(sayings.drawn(each, ROW_HEIGHTS[0]))] for each in sayings.all
        }
    assert min(counts.values()) >= 1
    suspects = [counts[number] for number in game.suspects]
    assert max(suspects) - min(suspects) <= 1


def test_no_card_has_the_clue_book_s_first_or_last_number(loaded):
    with loaded.builder(Settings()) as builder:
        book = clue_book(loaded.game, builder, chosen_cases(loaded.game, WHOLE))
    assert not {book.rows[0].number, book.rows[-1].number} & set(book.numbers.values())


def words_of(drawing):
    """Their outlines, which tell one line from another."""
    return repr([node for node in drawing.nodes if hasattr(node, "path")])


@pytest.mark.slow
def test_the_small_board_is_sound_and_bots_finish_every_case_on_it(loaded):
    board = small_board(loaded.game, loaded.source)
    cases = [finding.case for finding in chosen_cases(loaded.game, WHOLE)]
    game = loaded.game.model_copy(update={"board": board, "cases": cases})
    assert board_marks(game, loaded.source) == []
    assert small_board(game, loaded.source) is board
    assert board.hq.name == loaded.game.board.hq.name
    assert all(each.winner is not None for each in race(game, Random(1)))


@pytest.mark.slow
def test_a_class_of_thirty_six_with_eight_witnesses_fits_and_proves(tmp_path):
    brief = {
        "format": 1,
        "brief": "junior-detective",
        "title": "Class Mystery",
        "suspects": [f"{a}{b}" for a in "BDKLMT" for b in ("ia", "eo", "ara", "en", "ilo", "una")],
        "witnesses": [{"name": f"Coach {n}", "location": f"Room {n}"} for n in range(1, 9)],
        "cases": 5,
    }
    game = tmp_path / "class"
    assert (
        pnp("design", write(tmp_path / "brief.yaml", brief), "--out", game, "--seed", 1).exit_code
        == 0
    )
    kit = built(game, tmp_path, "--as", "quick", "--paper", "letter")
    assert (kit.manifest["sheets"], len(kit.faces("witness-card"))) == (12, 8)
    assert min(box[2] for box in kit.faces("suspect-board")["1"]["zones"].values()) > 25
    assert proved(kit.folder, "--game", game).status == 0
