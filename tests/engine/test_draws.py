"""Each draw limit, from both sides: the game is on one ply before it, and drawn at it."""

import random

import pytest

from engine import Color, Ending, Game, Outcome


def play(game, moves):
    for move in moves.split():
        game = game.play(move)
    return game


def shuffle(game, plies):
    """Move kings for so many plies, with no capture on offer and no position met twice."""
    rng = random.Random(1)

    def calm(after):
        fresh = after.positions.count(after.position) == 1
        return fresh and after.board_moves and not after.board_moves[0].captured

    def search(game, left):
        if not left:
            return game
        kings = game.variant.board.squares(game.position.kings)
        options = [game.after(move) for move in game.board_moves if move.path[0] in kings]
        rng.shuffle(options)
        ends = (search(after, left - 1) for after in options if calm(after))
        return next(filter(None, ends), None)

    return search(game, plies)


def then_a_capture(game):
    """A king is offered, and taken."""
    offers = (game.play(move) for move in game.legal_moves)
    offer = next(after for after in offers if after.legal_moves[0].captured)
    return offer.play(offer.legal_moves[0])


def assert_drawn_after(game, plies, reason):
    end = shuffle(game, plies)
    assert end.at(len(end.moves) - 1).outcome is None
    assert end.outcome == Outcome(None, reason)


@pytest.mark.parametrize(
    ("variant", "fen", "plies", "reason"),
    [
        ("english", "B:WK29,K30:BK3,K4", 80, Ending.NO_PROGRESS),
        ("international", "W:WK47,K48:BK3,K4", 50, Ending.NO_PROGRESS),
        ("international", "W:WK47,K48,K49,K50:BK4", 50, Ending.NO_PROGRESS),
        ("international", "W:WK47,K48,K49:BK1", 32, Ending.LONE_KING),
        ("international", "W:WK47,36,46:BK1", 32, Ending.LONE_KING),
        ("international", "W:WK47,46:BK1", 10, Ending.LONE_KING),
        ("international", "W:WK47:BK1", 10, Ending.LONE_KING),
        ("canadian", "W:WK68,K69:BK3,K4", 50, Ending.NO_PROGRESS),
        ("italian", "W:WK29,K30:BK3,K4", 80, Ending.NO_PROGRESS),
        ("spanish", "W:WK2,K3:BK29,K30", 40, Ending.NO_PROGRESS),
        ("russian", "W:WKc1,Ke1:BKb8,Kd8", 30, Ending.NO_PROGRESS),
        ("brazilian", "W:WKc1,a1:BKb8", 10, Ending.LONE_KING),
        ("pool", "B:WK29,K30,K31:BK1", 26, Ending.LONE_KING),
        ("frisian", "W:WK47,K48:BK1", 14, Ending.LONE_KING),
        ("frisian", "W:WK47:BK1", 4, Ending.LONE_KING),
    ],
)
def test_each_limit_draws_on_its_last_ply(variant, fen, plies, reason):
    assert_drawn_after(Game.start(variant, fen), plies, reason)


def test_the_third_occurrence_draws():
    game = play(Game.start("english", "B:WK29:BK4"), "4-8 29-25 8-4 25-29 4-8 29-25 8-4")
    assert game.outcome is None
    assert game.play("25-29").outcome == Outcome(None, Ending.REPETITION)


def test_a_mans_move_restarts_the_count_of_king_moves():
    game = play(Game.start("english", "B:WK29,K30:BK3,K4,5"), "4-8 29-25 5-9")
    assert_drawn_after(game, 80, Ending.NO_PROGRESS)


def test_a_mans_move_does_not_restart_a_lone_kings_count():
    game = play(Game.start("international", "W:WK47,46:BK1"), "46-41 1-6 41-36")
    assert_drawn_after(game, 7, Ending.LONE_KING)


def test_the_sixteen_move_count_survives_a_capture():
    game = Game.start("international", "W:WK47,K48,46:BK1")
    assert_drawn_after(then_a_capture(shuffle(game, 28)), 2, Ending.LONE_KING)
    assert_drawn_after(then_a_capture(shuffle(game, 4)), 10, Ending.LONE_KING)


def test_a_win_on_the_last_allowed_ply_stands():
    end = then_a_capture(shuffle(Game.start("international", "B:WK47,46:BK1"), 8))
    assert (len(end.moves), end.outcome) == (10, Outcome(Color.WHITE, Ending.NO_PIECES))


@pytest.mark.parametrize(
    ("variant", "fen", "counting"),
    [
        ("russian", "W:WKc1,Ke1,Kg1:BKb8", {30, 60}),
        ("russian", "W:WKc1,e1,g1:BKh8", {30, 10, 60}),
        ("russian", "W:WKc1,e1,g1:BKb8,d8,f8", {30, 120}),
        ("spanish", "W:WK1,K2,K3:BK29", {40, 24}),
        ("spanish", "W:WK2,K3,K4:BK30", {40}),
    ],
)
def test_endgame_counts_run_only_in_their_own_positions(variant, fen, counting):
    game = Game.start(variant, fen)
    board, limits = game.variant.board, game.variant.limits
    assert {limit.plies for limit in limits if limit.applies(board, game.position)} == counting


def test_italian_draws_on_the_fourth_occurrence():
    game = play(Game.start("italian", "W:WK29:BK4"), "29-25 4-8 25-29 8-4 " * 2 + "29-25 4-8 25-29")
    assert game.outcome is None
    assert game.play("8-4").outcome == Outcome(None, Ending.REPETITION)
