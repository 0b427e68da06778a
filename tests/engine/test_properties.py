from hypothesis import given
from hypothesis import strategies as st

from engine import Game, MoveError
from engine.errors import FenError
from tests.support.strategies import games

move_like = st.from_regex(r"[a-j]?[0-9]{1,2}([-x: ][a-j]?[0-9]{1,2}){0,4}", fullmatch=True)


@given(games)
def test_pieces_are_conserved(game):
    for before, move, after in zip(game.positions, game.moves, game.positions[1:], strict=False):
        us, them = before.turn, before.turn.other
        assert after.pieces(us).bit_count() == before.pieces(us).bit_count()
        assert after.pieces(them).bit_count() == before.pieces(them).bit_count() - len(
            move.captured
        )
        assert not after.white & after.black
        assert not after.kings & ~(after.white | after.black)


@given(games)
def test_notation_round_trips(game):
    for move in game.legal_moves:
        assert game.play(game.variant.write(move)) == game.play(move)


@given(games)
def test_fen_round_trips(game):
    assert Game.start(game.variant.name, game.fen).position == game.position


@given(games, st.text() | move_like)
def test_any_text_is_a_legal_move_or_a_move_error(game, text):
    try:
        assert game.play(text).moves[-1] in game.legal_moves
    except MoveError as error:
        assert set(error.candidates) <= set(game.legal_moves)


@given(st.text() | st.text("WBK:,-0123456789a."))
def test_any_text_is_a_position_or_a_fen_error(text):
    try:
        assert Game.start("english", text).fen
    except FenError as error:
        assert str(error).startswith("bad FEN")
