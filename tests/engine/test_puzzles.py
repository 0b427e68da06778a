from collections import Counter

import pytest

from engine.puzzles import VARIANTS, collection
from engine.search.training.mine import mine


def assert_is_a_shot(puzzle):
    start, end = puzzle.after(0), puzzle.after(len(puzzle.line))
    assert 4 <= len(start.legal_moves) <= 100, puzzle
    assert not start.legal_moves[0].captured, puzzle
    assert end.turn is not start.turn, puzzle
    assert all(reply.captured for reply in end.moves[1::2]), puzzle
    assert len(end.moves[-1].captured) > 1 or end.moves[-1].promotes, puzzle
    assert not any(move.captured for move in end.legal_moves), puzzle


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_puzzle_replays_through_the_rules_and_is_a_shot(variant):
    for puzzle in collection(variant).values():
        assert_is_a_shot(puzzle)


@pytest.mark.parametrize("variant", VARIANTS)
def test_there_are_enough_from_easy_to_hard_and_none_twice(variant):
    puzzles = collection(variant).values()
    least = 2000 if variant in ("english", "international") else 500
    assert len({puzzle.line for puzzle in puzzles}) == len(puzzles) >= least
    moves = Counter(min((len(puzzle.line) + 1) // 2, 4) for puzzle in puzzles)
    assert min(moves[2], moves[3]) >= 50
    assert 4 * moves[4] >= len(puzzles)


def test_the_miner_adds_the_same_new_shot_each_time_and_keeps_the_shipped_ones(
    compiled_search, monkeypatch
):
    monkeypatch.setattr("engine.search.training.mine.BATCH", 2)
    shipped = set(collection("english").values())
    mined = mine("english", count=1, seed=2)
    [added] = set(mined) - shipped
    assert_is_a_shot(added)
    assert len({puzzle.id for puzzle in mined}) == len(shipped) + 1
    assert mine("english", count=1, seed=2) == mined
