"""Published figures, and files kept beside the checkout: tests skip when a file is absent."""

import json
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[3] / "shared"

# Perft from depth 1, as published by Rein Halbersma's DCTL (github.com/rhalbersma/dctl).
# A FEN of None is the usual start.
PERFT = [
    ("english", None, [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564]),
    ("international", None, [9, 81, 658, 4265, 27117, 167140, 1049442, 6483961]),
    ("international", "B:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46:BK17,K24",
     [14, 55, 1168, 5432, 87195, 629010, 9041010]),
    ("international", "W:W25,27,28,30,32,33,34,35,37,38:B12,13,14,16,18,19,21,23,24,26",
     [6, 12, 30, 73, 215, 590, 1944, 6269, 22369, 88050, 377436, 1910989, 9872645]),
    ("international", "W:WK31-50:BK1-20",
     [17, 79, 352, 1399, 7062, 37589, 217575, 1333217, 8558321]),
    ("international", "W:W6,7,8,9,10:B41,42,43,44,45", [9, 81, 795, 7578, 86351, 936311, 11448262]),
    ("brazilian", None, [7, 49, 302, 1469, 7473, 37628, 187302, 907830, 4431766, 21560022]),
    ("russian", None, [7, 49, 302, 1469, 7482, 37986, 190146, 929899, 4570586, 22444032]),
    ("italian", None, [7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860875, 17761384]),
    ("canadian", None, [11, 121, 1222, 10053, 79049, 584100, 4369366]),
    ("frisian", None, [9, 81, 658, 3874, 21265, 102431, 540126, 2825779, 15605069]),
    ("spanish", None, [7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860866, 17743464]),
    ("pool", None, [7, 49, 302, 1469, 7482, 37986, 190146, 929896, 4570534, 22435955]),
    ("antidraughts", None, [9, 81, 658, 4265, 27117, 167140, 1049442, 6483961]),
]  # fmt: skip


def shared_bytes(name):
    if not (SHARED / name).exists():
        pytest.skip(f"{name} is not beside the checkout")
    return (SHARED / name).read_bytes()


def perft_cases(variant):
    return [(fen, counts) for name, fen, counts in PERFT if name == variant]


def positions(variant):
    cases = map(json.loads, shared_bytes("rules/positions.jsonl").splitlines())
    return [case for case in cases if case["variant"] == variant]
