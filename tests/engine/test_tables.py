import shutil
from functools import reduce

import pytest

from bot.club.study.endings import CLASSICS
from engine import Color, Game, best_move
from engine.position import Ending
from engine.search import levels, tables
from engine.search.analysis import best_lines, defence
from engine.search.kernel.layout import DECIDED
from engine.search.searcher import Searcher
from engine.search.shots import missed_shot
from engine.search.tables import making, reading
from engine.variants import ENGLISH, INTERNATIONAL
from tests.support.solver import placements, solve

FIRST_POSITION = "W:WK19,K23:B12,K28"


@pytest.fixture(scope="module")
def searcher(small_tables):
    return Searcher(small_tables)


def result(searcher, game):
    work = searcher.work(game.variant.board)
    assert reading.attach(work, searcher.tables, game.variant) >= game.position.total
    return reading.result(work, game)


@pytest.mark.parametrize(
    ("variant", "white", "black"),
    [(ENGLISH, "m", "m"), (ENGLISH, "KK", "K"), (INTERNATIONAL, "m", "m")],
)
def test_the_tables_agree_with_an_independent_solver(searcher, variant, white, black):
    solved, work = solve(variant, placements(variant, white, black)), searcher.work(variant.board)
    reading.attach(work, searcher.tables, variant)
    assert {sign for sign, _ in solved.values()} == {-1, 0, 1}
    for position, expected in solved.items():
        assert reading.result(work, Game(variant, (position,), ())) == expected, position


def test_the_master_wins_first_position_against_its_own_defence(searcher):
    game = Game.start("english", FIRST_POSITION)
    while not game.outcome:
        game = game.play(levels.choose(searcher, game, levels.FULL_STRENGTH, seed=1).move)
    assert game.outcome.winner is Color.WHITE
    assert game.positions[30].total == 4  # the defence moves its man, and keeps its king


def test_a_win_that_the_draw_rule_would_cut_short_is_a_draw(searcher):
    """Each wasted move is one that the tables still call a win, until too few plies are left."""
    game = Game.start("english", FIRST_POSITION)
    while result(searcher, game).sign:
        fresh = [
            move for move in game.legal_moves if game.after(move).position not in game.positions
        ]
        alone = {
            move: result(searcher, Game.start("english", game.after(move).fen)) for move in fresh
        }
        kept = [move for move in fresh if alone[move].sign == -result(searcher, game).sign]
        game = game.play(max(kept, key=lambda move: alone[move].plies))
    assert game.countdown.limit.ending is Ending.NO_PROGRESS
    assert result(searcher, Game.start("english", game.fen)).plies > game.countdown.plies_left > 0
    assert searcher.think(game, depth=2).score == 0


def test_a_move_that_repeats_for_the_third_time_does_not_win(searcher):
    shuffle = ["29-25", "1-5", "25-29", "5-1"] * 2
    game = reduce(Game.play, shuffle[:-1], Game.start("english", "W:WK29,K30:BK1"))
    thought = searcher.think(game, depth=2)
    assert (str(thought.move), thought.score) == ("5-1", 0)


def test_the_search_sees_a_win_through_an_exchange_into_the_tables(searcher):
    game = Game.start("english", "W:WK14,K15,K18:BK6,K28")
    assert searcher.think(game, depth=21).score > DECIDED
    assert searcher.think(game, depth=21, tables=False).score < DECIDED


def test_a_table_that_was_cut_off_is_not_used_and_is_made_again(tmp_path, small_tables):
    making.make(tmp_path, ENGLISH, 2)
    tables.path(tmp_path, ENGLISH, 3).with_suffix(".part").write_bytes(b"\x01" * 5000)
    assert tables.made(tmp_path, ENGLISH) == 2
    making.make(tmp_path, ENGLISH, 3)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["english-2", "english-3"]
    again = tables.path(tmp_path, ENGLISH, 3).read_bytes()
    assert again == tables.path(small_tables, ENGLISH, 3).read_bytes()


def test_the_search_reads_only_the_tables_that_it_is_given(small_tables, tmp_path, monkeypatch):
    monkeypatch.setenv("DAMES_CACHE", str(tmp_path))
    game, later = Game.start("english", "W:WK10:BK18"), Searcher(tables.usual_folder())
    assert not later.knows(game)
    shutil.copytree(small_tables, tables.usual_folder())
    assert later.knows(game)
    assert not Searcher().knows(game)


def test_best_move_keeps_a_long_win_by_the_tables_that_it_is_given(searcher, small_tables):
    game = Game.start("english", FIRST_POSITION)
    quickest = result(searcher, game).plies
    move = best_move(game, 0.001, tables=str(small_tables))
    assert result(searcher, game.after(move)) == (-1, quickest - 1)


def test_tables_do_not_fill_the_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(making, "SPARE_BYTES", 2**60)
    with pytest.raises(OSError, match="too little room"):
        making.make(tmp_path, ENGLISH, 2)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("classic", CLASSICS.values(), ids=CLASSICS)
def test_each_drill_has_the_result_that_it_asks_for(searcher, classic):
    """These tables are small: bench.endings checks the drills with more pieces."""
    game = Game.start(classic.variant, classic.fen)
    found = defence(searcher, game)
    held = game.position.total <= tables.made(searcher.tables, game.variant)
    assert (found and found.sign) == (classic.goal if held else None)


def test_a_missed_shot_is_no_puzzle_until_its_ending_is_known_to_be_won(searcher):
    missed = Game.start("english", "W:WK7,10,12,21:B1,3,K18,26").play("21-17")
    assert missed_shot(Searcher(), missed, 0) == ()
    assert missed_shot(searcher, missed, 0)[:2] == ("12-8", "3x12")


def test_the_best_lines_are_exact_where_the_tables_know(searcher):
    lines = best_lines(searcher, Game.start("english", "W:WK10:BK18"))
    assert [(line.chances, line.exact) for line in lines] == [(0.5, True), (0, True), (0, True)]
    assert str(lines[0].moves[0]) == "10-6"
    assert not any(line.exact for line in best_lines(searcher, Game.start()))
