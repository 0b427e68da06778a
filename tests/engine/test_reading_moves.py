"""Moves and positions as people type them."""

import pytest

from engine import AmbiguousMove, Game, IllegalMove, InvalidMove
from engine.errors import FenError
from engine.spelling import completions

TRIPLE = "B:W23,31,32:B19"


@pytest.mark.parametrize(
    ("variant", "fen", "typed", "played"),
    [
        ("russian", None, "с3-b4", "c3-b4"),
        ("russian", None, "Е3-D4", "e3-d4"),
        ("russian", None, "а3-В4", "a3-b4"),
        ("russian", None, "ed4", "e3-d4"),
        ("russian", None, "1. сb4!", "c3-b4"),
        ("brazilian", None, "g-h4", "g3-h4"),
        ("russian", "B:Wf4:Bg5", "g:e3", "g5:e3"),
        ("russian", "B:Wf4,d2:Bg5", "gхе3хс1", "g5:e3:c1"),
        ("international", None, "3329", "33-29"),
        ("international", None, "1.3228", "32-28"),
        ("international", None, "1. 31 27", "31-27"),
        ("english", None, "913", "9-13"),
        ("english", None, "0913", "9-13"),
        ("english", None, "9.13", "9-13"),
        ("international", "B:W50:B6,17", "(17-21)", "17-21"),
        ("international", "B:W50:B6,17", "(17-21 forcé)", "17-21"),
        ("international", "B:W50:B6,17", "2... (17-21 !)", "17-21"),
        ("international", "B:W50:B6,17", "2.*06-11", "6-11"),
        ("international", TRIPLE, "19*26", "19x28x37x26"),
        ("international", TRIPLE, "19283726", "19x28x37x26"),
        ("international", TRIPLE, "19x26x23x32x31", "19x28x37x26"),
        ("international", TRIPLE, "19x26x23x31x32", "19x28x37x26"),
        ("international", TRIPLE, "19x28 28x37 37x26", "19x28x37x26"),
        ("international", "W:WK4:B13,20,32,37", "4x15x13x20x32", "4x27x38x15"),
    ],
)
def test_a_move_as_it_is_typed(variant, fen, typed, played):
    game = Game.start(variant, fen)
    assert game.variant.write(game.play(typed).moves[-1]) == played


def test_a_short_form_that_fits_two_moves_says_so():
    with pytest.raises(AmbiguousMove) as caught:
        Game.start("russian", "W:Wc3,Kc5:Bh8").play("cb4")
    assert (caught.value.reason, len(caught.value.candidates)) == ("too-short", 2)
    with pytest.raises(AmbiguousMove):
        Game.start("international", "W:WK1,K11:B35").play("112")


def test_a_short_form_is_refused_for_the_piece_that_was_meant():
    with pytest.raises(IllegalMove) as caught:
        Game.start("russian").play("cd2")
    assert (caught.value.reason, caught.value.square) == ("occupied", "d2")


@pytest.mark.parametrize("typed", ["15", "9", "c", "32829", "9-13 or 9-14", "(9-13) (9-14)"])
def test_what_is_no_move_is_not_made_into_one(typed):
    with pytest.raises(InvalidMove):
        Game.start("english", "B:W32:B1,9").play(typed)


@pytest.mark.parametrize(
    ("variant", "typed", "offered"),
    [
        ("russian", "с", ["c3-b4", "c3-d4"]),
        ("russian", "cb", ["c3-b4"]),
        ("russian", "ed4", ["e3-d4"]),
        ("international", "322", ["32-27", "32-28"]),
        ("international", "(3228", ["32-28"]),
        ("english", "091", ["9-13", "9-14"]),
    ],
)
def test_suggestions_follow_a_short_form(variant, typed, offered):
    game = Game.start(variant)
    found = completions(game.variant.board, game.legal_moves, typed)
    assert sorted(map(game.variant.write, found)) == offered


@pytest.mark.parametrize(
    ("text", "turn"),
    [
        ("W:W27,28,K32:B12,18:H0:F1:+0+0", "W"),
        ("W: W27 28 K 32 : B12 18", "W"),
        ("?:W27,28,K32:B12,18", "W"),
        ("Blancs : 27 28 D32 Noirs : 12 18", "W"),
        ("Noirs\u00a0: 12, 18.\nBlancs\u00a0: 27, 28, dame 32.", "W"),
        ("Blancs : pions en 27 et 28, dame en 32 ; Noirs : 12, 18. Trait aux Noirs", "B"),
        ("Les Noirs jouent et gagnent. Blancs (3) : 27 28 32D - Noirs (2) : 12 18", "B"),
        ("Blancs : 27-28-D32 Noirs : 12-18, aux Noirs de jouer", "B"),
        ("Blancs : 27 à 28, 32(D) Noirs : 2 pions : 12 18 (les Blancs jouent)", "W"),
        ("Blancs : 32 (dame), 27, 28. Noirs : 12, 18", "W"),
        ("Blancs : 27 32 (D) 28 Noirs : 12 18", "W"),
        ("Blancs : 32 D, 27, 28. Noirs : 12, 18", "W"),
        ("Blancs : 27 28 (dame 32) Noirs : 12 18", "W"),
        ("Blancs : 2 pions en 27 et 28, 1 dame en 32. Noirs : 12, 18", "W"),
        ("Blancs : 1 dame en 32 et 2 pions en 27 et 28. Noirs : 12, 18", "W"),
        ("White: 27 28 32 (king) Black: 12 18", "W"),
        ("White: 27, 28 king 32. Black: 12, 18", "W"),
        ("White: 27 28 32 K. Black: 12 18", "W"),
        ("White: 27 28 K32 Black: 12 18", "W"),
        ("WHITE: men on 27-28, king on 32. BLACK: 12 and 18. Black to play and win.", "B"),
        ("Black to move: White 27, 28, 32K; Black 12, 18", "B"),
        ("White: 27 28 kings 32 Black (to move): 12 18", "B"),
    ],
)
def test_a_position_as_it_is_printed(text, turn):
    assert Game.start("international", text).fen == f"{turn}:W27,28,K32:B12,18"


@pytest.mark.parametrize(
    ("pieces", "read"),
    [("2 kings on 5 and 6", "K5,K6"), ("2, kings 5 6", "2,K5,K6"), ("2 king 5", "2,K5")],
)
def test_a_number_before_kings_is_a_count_or_a_square(pieces, read):
    assert Game.start("english", f"White: 21 Black: {pieces}").fen == f"W:W21:B{read}"


def test_d4_is_a_square_or_a_king_by_the_notation_around_it():
    assert Game.start("russian", "Blancs : d4 Dс1 Noirs : d8").fen == "W:Wd4,Kc1:Bd8"
    assert Game.start("english", "Blancs : D4 Noirs : 12").fen == "W:WK4:B12"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Blancs : 27-32 Noirs : 12-18", "range-or-list"),
        ("Blancs : 27 28", "unreadable"),
        ("Blancs : 27 28 32 (dames) Noirs : 12", "unreadable"),
        ("Blancs : 27 tour 28 Noirs : 12", "unreadable"),
        ("Blancs : 27 Noirs : 12 Blancs : 28", "unreadable"),
        ("Blancs : 2728 Noirs : 12", "unreadable"),
        ("Blancs : 27 Noirs : 51", "no-such-square"),
    ],
)
def test_a_printed_position_in_doubt_names_the_cause(text, reason):
    with pytest.raises(FenError) as caught:
        Game.start("international", text)
    assert caught.value.reason == reason


def test_ranges_from_the_edge_of_the_board_are_in_no_doubt():
    assert Game.start("international", "White: 31-50 Black: 1-20") == Game.start("international")
