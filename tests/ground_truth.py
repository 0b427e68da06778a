"""Reference files kept beside the checkout. Tests that need them skip when they are absent."""

import json
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def shared_bytes(name):
    if not (SHARED / name).exists():
        pytest.skip(f"{name} is not beside the checkout")
    return (SHARED / name).read_bytes()


def perft_cases(variant):
    cases = json.loads(shared_bytes("rules/perft.json"))
    return [case for case in cases if case["variant"] == variant]


def positions(variant):
    cases = map(json.loads, shared_bytes("rules/positions.jsonl").splitlines())
    return [case for case in cases if case["variant"] == variant]
