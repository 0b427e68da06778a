"""The capture search: against a naive one, on tangled positions, and at its limits."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from threading import Event

import pytest

from engine import (
    AmbiguousMove,
    Color,
    Ending,
    Game,
    IllegalMove,
    Outcome,
    movegen,
    notation,
    read_pdn,
    work,
    write_pdn,
)
from engine.board import bits
from engine.captures import Hunter, preferred
from engine.effort import Laborious, briefly
from engine.errors import FenError
from engine.pdn.reader import PdnFile
from engine.pdn.replay import replay
from engine.position import Position
from engine.variants import VARIANTS
from tests.support.strategies import random_game

BEFORE_TANGLE = "B:WK50,22:B7,11,12,18,19,20,23,24,27,29,32,42,43,44"
THREE_KINGS = "W:WK8,K37,K47:B7,10,11,13,17,19,22,24,27,28,30,31,33,39,40,42,44"
LATTICE = "8,9,10,11,12,20,21,22,23,24,32,33,34,35,36,44,45,46,47,48,56,57,58,59,60"


@pytest.fixture(autouse=True)
def forgetful():
    movegen._costly.clear()
    yield
    movegen._costly.clear()


@pytest.fixture
def low_limit(monkeypatch):
    """No position is known to pass the real one."""
    monkeypatch.setattr(work, "MAX_WORK", 1000)


def every_route(variant, position):
    """Each finished capture, in every order and by every landing square."""

    def extend(hunter, path, victims, king):
        for victim, landings in hunter.jumps(path[-1], sum(victims), king):
            steps = [((*path, to), (*victims, victim), hunter.king_on(to, king)) for to in landings]
            longer = [route for step in steps for route in extend(hunter, *step)]
            yield from longer or [(p, v, hunter.crowns(p[-1], k)) for p, v, k in steps]

    own = bits(position.pieces(position.turn))
    hunters = [Hunter(variant, position, bit, work.Meter(10**9)) for bit in own]
    return [route for h in hunters for route in extend(h, (h.start,), (), h.is_king)]


def crowded(variant, rng):
    """A few white pieces, mostly kings, among black ones that stand away from the edges."""
    board = variant.board
    inner = [
        board.bit[s]
        for s, cell in board.cells.items()
        if 0 < min(cell) <= max(cell) < board.size - 1
    ]
    black = rng.sample(inner, rng.randint(4, 8 if variant.orthogonal_captures else board.size + 1))
    white = rng.sample([bit for bit in board.square if bit not in black], 3)
    kings = sum(white[:2] + black[: rng.randint(0, 4)]) if rng.random() < 0.8 else 0
    kings |= sum(white) & board.crown_row[Color.WHITE]
    return Position(sum(white), sum(black), kings, Color.WHITE)


def passes(path, stops):
    landings = iter(path[1:-1])
    return all(stop in landings for stop in stops)


@pytest.mark.parametrize("swept", [False, True])
@pytest.mark.parametrize("name", VARIANTS)
def test_the_search_agrees_with_a_naive_one(name, swept, monkeypatch):
    if swept:
        monkeypatch.setattr(movegen, "PATIENCE", 0)
        monkeypatch.setattr(notation, "PATIENCE", 0)
    variant, rng = VARIANTS[name], random.Random(name)
    for _ in range(60):
        position = crowded(variant, rng)
        routes = every_route(variant, position)
        if not routes:
            continue
        game = Game(variant, (position,), ())
        allowed = {
            movegen.to_move(variant.board, r) for r in preferred(variant, routes, position.kings)
        }
        assert (set(game.legal_moves), len(game.legal_moves)) == (allowed, len(allowed)), game
        assert {movegen.to_route(variant.board, move) for move in game.legal_moves} <= set(routes)
        ways = [way for r in routes if (way := movegen.to_move(variant.board, r)) in allowed]
        for way in rng.sample(ways, min(len(ways), 3)):
            assert way.path[1:-1] == () or game.play(str(way)).moves == (way,), game
            start, stops = way.path[0], way.path[1:-1:2]
            wanted = {m for m in ways if m.path[0] == start and passes(m.path, stops)}
            assert (
                set(notation.pausing_on(variant, position, game.legal_moves, start, stops))
                == wanted
            )


def test_a_forced_move_into_a_tangle_is_played():
    game = Game.start("frisian", BEFORE_TANGLE).play("23x21")
    assert game.outcome is None
    assert (len(game.legal_moves), {len(move.captured) for move in game.legal_moves}) == (25, {14})
    for move in game.legal_moves:
        assert game.play(str(move)).outcome == Outcome(Color.WHITE, Ending.NO_PIECES)


@pytest.mark.parametrize(
    ("variant", "fen", "moves", "victims"),
    [
        ("frisian", THREE_KINGS, 29, 16),
        ("canadian", f"W:WK2:B{LATTICE}", 2, 24),
        ("canadian", f"W:WK1,K2,K3,K4,K5,K6:B{LATTICE}", 19, 21),
    ],
)
def test_tangled_positions_have_their_moves(variant, fen, moves, victims):
    game = Game.start(variant, fen)
    assert [len(move.captured) for move in game.legal_moves] == [victims] * moves
    for move in game.legal_moves:
        assert notation.traced(game.variant, game.position, move.path) == move


def test_in_a_tangle_a_route_may_be_typed_in_part():
    game = Game.start("frisian", THREE_KINGS)
    move = game.legal_moves[0]
    assert move in game.matching((*move.path[:-1:4], move.path[-1]))


def test_stops_that_cannot_be_checked_leave_the_choice_to_the_player(monkeypatch):
    game = Game.start("frisian", THREE_KINGS)
    move = game.legal_moves[0]
    monkeypatch.setattr(work, "MAX_WORK", 0)
    assert move in game.matching((move.path[0], move.path[8], move.path[-1]))
    with pytest.raises(AmbiguousMove) as caught:
        game.play(f"{move.path[0]}x50x{move.path[-1]}")
    assert move in caught.value.candidates


def test_in_a_tangle_an_illegal_move_still_says_why():
    game = Game.start("frisian", THREE_KINGS)
    begun = "x".join(map(str, game.legal_moves[0].path[:3]))
    for text, reason in (
        (begun, "capture-continues"),
        ("47-41", "more-value"),
        ("47-50", "capture-required"),
    ):
        with pytest.raises(IllegalMove) as caught:
            game.play(text)
        assert caught.value.reason == reason


def test_a_move_into_a_position_past_the_limit_ends_the_game_with_no_result(low_limit):
    game = Game.start("frisian", BEFORE_TANGLE).play("23x21")
    assert (game.outcome, game.legal_moves) == (Outcome(None, Ending.TOO_COMPLEX), ())
    text = write_pdn(game)
    assert '[Result "*"]' in text
    (record,) = read_pdn(text.encode())
    assert (record.game, record.error) == (game, None)
    with briefly(), pytest.raises(FenError) as caught:
        Game.start("frisian", game.fen)
    assert caught.value.reason == "too-complex"


def test_long_work_is_declined_briefly_and_then_remembered():
    before = Game.start("frisian", BEFORE_TANGLE)
    with briefly(), pytest.raises(Laborious):
        before.play("23x21")
    with ThreadPoolExecutor(1) as pool:
        game = pool.submit(before.play, "23x21").result()
    with briefly():
        for _ in range(10):
            assert Game.start("frisian", game.fen).legal_moves == game.legal_moves


def test_diagnosis_does_not_hide_long_work():
    game = Game.start("frisian", THREE_KINGS)
    with briefly(), pytest.raises(Laborious):
        game.play("x".join(map(str, game.legal_moves[0].path[:3])))


def test_searches_of_middling_size_add_up():
    with briefly(), pytest.raises(Laborious):
        work.Meter().spend(work.ORDINARY + 300)
        work.Meter().spend(work.ORDINARY + 300)
    with briefly():
        work.Meter().spend(work.ORDINARY + 300)


@pytest.mark.parametrize("name", VARIANTS)
def test_ordinary_games_are_never_laborious(name):
    with briefly():
        for seed in range(3):
            assert write_pdn(random_game(name, random.Random(seed), 150))


def test_a_task_started_briefly_is_free_once_the_block_ends():
    with briefly():
        context = copy_context()
    assert context.run(Game.start, "frisian", THREE_KINGS).legal_moves


def test_a_search_on_one_thread_does_not_hold_up_another_game(monkeypatch):
    slow, searching, done = Game.start("frisian"), Event(), Event()
    real = movegen.legal_moves

    def held(variant, position):
        if variant is slow.variant:
            searching.set()
            assert done.wait(10)
        return real(variant, position)

    monkeypatch.setattr(movegen, "legal_moves", held)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(lambda: slow.legal_moves)
        searching.wait()
        assert len(Game.start("english").legal_moves) == 7
        done.set()
        assert len(waiting.result()) == 9


def test_a_pdn_game_stops_at_its_limit_of_work_whatever_is_remembered():
    (raw,) = PdnFile(f'[FEN "{BEFORE_TANGLE}"] 23x21 50x1'.encode()).games
    for _ in range(2):
        error = replay(raw, VARIANTS["frisian"], steps=1000).error
        assert (error.reason, error.ply) == ("too-long", 2)
        Game.start("frisian", BEFORE_TANGLE).play("23x21")


def test_a_tangle_does_not_hide_its_variant():
    (record,) = read_pdn(f'[FEN "W:WK1,K2,K3,K4,K5,K6:B{LATTICE}"] *'.encode() * 4)[:1]
    assert (record.game.variant.name, record.error) == ("canadian", None)
