import os
import random
import subprocess
import sys
from collections import Counter
from functools import reduce

import numpy as np
import pytest

from engine import Color, Game, best_move, perft
from engine.search import book, levels
from engine.search.kernel import evaluation, moves
from engine.search.kernel.layout import WIN
from engine.search.kernel.perft import perft as kernel_perft
from engine.search.rules import general_rules, network_rules, rules_for, set_root, width
from engine.search.searcher import Searcher, encode
from engine.search.training import selfplay
from engine.search.training.fit import Network
from engine.variants import VARIANTS
from tests.support.ground_truth import perft_cases, positions

pytestmark = pytest.mark.usefixtures("compiled_search")


@pytest.fixture
def searcher():
    return Searcher()


def set_up(searcher, game):
    work = searcher.work(game.variant.board)
    set_root(work, game.variant.board, game.position)
    return rules_for(game.variant), work


def count(searcher, game, depth):
    return kernel_perft(*set_up(searcher, game), depth)


def play_out(game, choose):
    while not game.outcome:
        game = game.play(choose(game).move)
    return game.outcome


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_kernel_counts_as_the_rules_do(searcher, variant):
    assert count(searcher, Game.start(variant), 5) == perft(variant, 5)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_kernel_matches_the_published_counts(searcher, variant):
    for fen, counts in perft_cases(variant):
        assert count(searcher, Game.start(variant, fen), len(counts)) == counts[-1]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_kernel_matches_the_reference_positions(searcher, variant):
    for case in positions(variant):
        game = Game.start(variant, case["fen"])
        rules, work = set_up(searcher, game)
        slots = range(moves.list_root(rules, work))
        found = [(work["code"][slot], work["taken"][slot].tobytes()) for slot in slots]
        expected = [encode(game.variant.board, move) for move in game.legal_moves]
        assert sorted(found) == sorted(expected), case["fen"]


@pytest.mark.parametrize("variant", ["english", "canadian"])
def test_the_kernel_scores_as_the_network_that_was_fitted(searcher, variant):
    game, rng = Game.start(variant), np.random.default_rng(1)
    network, sample = (
        Network(game.variant, rng),
        np.zeros(1, selfplay.sample(width(game.variant.board))),
    )
    rules, work = network_rules(game.variant, network.rounded()), searcher.work(game.variant.board)
    scores = []
    while len(game.moves) < 30:
        game = game.play(game.legal_moves[rng.integers(len(game.legal_moves))])
        set_root(work, game.variant.board, game.position)
        scores.append(evaluation.evaluate_root(rules, work))
        selfplay.record(rules, work, sample[0], scores[-1])
        assert network.error(sample) < 0.01**2
    assert len(set(scores)) > 10


def test_a_tangle_of_captures_does_not_hold_the_search(searcher):
    fen = "B:WK8,K37,K47:B7,10,11,13,17,19,22,24,27,28,30,31,33,39,40,42,44"
    game = Game.start("frisian", fen)
    assert searcher.think(game, nodes=1).move in game.legal_moves


def test_a_frisian_king_that_must_rest_is_not_moved(searcher):
    moves = ["46-41", "1-6", "41-36", "6-11", "36-47", "11-16"]
    game = reduce(Game.play, moves, Game.start("frisian", "W:WK46,50:B1,2,3"))
    assert searcher.think(game, depth=3).move.path[0] == 50


def test_best_move_finds_a_sacrifice():
    trap = Game.start("international").play("33-28").play("18-22").play("39-33")
    assert str(best_move(trap, 0.2)) == "22-27"


def test_a_finished_game_has_no_best_move():
    with pytest.raises(ValueError, match="over"):
        best_move(Game.start("english", "W:W29:B22,25"))


@pytest.mark.parametrize(
    ("variant", "fen", "nodes"),
    [
        ("english", "W:WK29,K30:BK1", 200_000),
        ("international", "W:WK46,K47,K48,K49:BK1", 2_000_000),
    ],
)
def test_won_endings_are_finished_before_the_draw_rules(searcher, variant, fen, nodes):
    def choose(game):
        return searcher.think(game, nodes=nodes if game.turn is Color.WHITE else 100_000)

    assert play_out(Game.start(variant, fen), choose).winner is Color.WHITE


def test_a_losing_side_takes_a_repetition(searcher):
    game = Game.start("english", "B:WK29,K30,K31:BK1")
    for move in ("1-5", "29-25", "5-1", "25-29", "1-5", "29-25"):
        game = game.play(move)
    thought = searcher.think(game, depth=6)
    assert (str(thought.move), thought.score) == ("5-1", 0)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_fitted_weights_beat_material_and_advancement(searcher, variant):
    plain, points = general_rules(VARIANTS[variant]), 0
    for seed in range(12):
        color = list(Color)[seed % 2]
        searcher.reset(seed)

        def choose(game, color=color):
            return searcher.think(
                game, nodes=1000, noise=5, rules=None if game.turn is color else plain
            )

        winner = play_out(Game.start(variant), choose).winner
        points += 0.5 if winner is None else winner is color
    assert points >= 8


def test_a_seeded_search_repeats_whatever_was_searched_before(searcher):
    def think(nodes):
        searcher.reset(0)
        return searcher.think(Game.start("international"), nodes=nodes)

    first = think(5_000)
    think(100_000)
    assert think(5_000) == first


@pytest.mark.parametrize("variant", ["english", "international"])
@pytest.mark.parametrize("level", levels.LEVELS)
def test_games_vary_from_the_first_move(searcher, level, variant):
    start, setting = Game.start(variant), levels.LEVELS[level]
    played = Counter(levels.choose(searcher, start, setting, seed).move for seed in range(30))
    assert len(played) >= 3
    assert max(played.values()) < 20


@pytest.mark.parametrize("variant", book.VARIANTS)
def test_every_move_of_the_book_is_legal(variant):
    assert len(book.entries(variant)) > 200
    for fen, sound in book.entries(variant).items():
        assert sorted(map(str, book.moves(Game.start(variant, fen)))) == sorted(sound)


@pytest.mark.parametrize("seed", range(3))
def test_the_beginner_finishes_a_won_game(searcher, seed):
    rng = random.Random(seed)

    def choose(game):
        if game.turn is Color.BLACK:
            return searcher.think(game, depth=3)
        return levels.choose(searcher, game, levels.LEVELS[1]._replace(seconds=0.05), rng.random())

    assert play_out(Game.start("english", "W:WK29,K30,K31,K32:BK1"), choose).winner is Color.WHITE


def test_a_varied_opening_does_not_walk_into_a_shot(searcher):
    game = Game.start("international").play("33-28").play("18-22")
    played = {str(levels.choose(searcher, game, levels.LEVELS[6], seed).move) for seed in range(30)}
    assert "39-33" not in played


def test_a_win_is_scored_by_its_distance(searcher):
    assert searcher.think(Game.start("english", "B:W14:B9"), depth=4).score == WIN - 1


def test_starting_the_bot_loads_no_numba_and_an_unwritable_cache_has_a_fallback(tmp_path):
    (tmp_path / "file").touch()
    program = (
        "import sys, bot.host.cli, bot.app, engine.search.cache as c;"
        "assert 'numba' not in sys.modules and 'numpy' not in sys.modules; print(c.folder())"
    )
    environment = os.environ | {"DAMES_CACHE": str(tmp_path / "file" / "cache")}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert "dames-cache-" in printed
