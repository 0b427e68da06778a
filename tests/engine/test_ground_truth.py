"""The generator against published perft counts, and reference positions where they are at hand."""

import pytest

from engine import Game, Move, perft
from engine.variants import VARIANTS
from tests.support.ground_truth import perft_cases, positions

MOST_LEAVES = 200_000


@pytest.mark.parametrize("variant", VARIANTS)
def test_perft_matches_the_published_counts(variant):
    cases = perft_cases(variant)
    assert cases
    for fen, published in cases:
        counts = [count for count in published if count <= MOST_LEAVES]
        depths = range(1, len(counts) + 1)
        assert [perft(variant, depth, fen) for depth in depths] == counts


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_position_has_exactly_its_moves_and_any_route_may_be_typed(variant):
    cases = positions(variant)
    assert cases
    for case in cases:
        game = Game.start(variant, case["fen"])
        routes = [
            Move(tuple(m["path"]), tuple(m["captured"]), m["promotes"]) for m in case["moves"]
        ]
        assert set(game.legal_moves) == set(routes), case["fen"]
        assert len(game.legal_moves) == len(set(routes)), case["fen"]
        for route in routes:
            assert game.play(str(route)).moves == (route,), case["fen"]
