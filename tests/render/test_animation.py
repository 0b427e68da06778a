import random
from io import BytesIO

from PIL import Image, ImageChops

from engine import Game
from render import animation, board_png, game_gif
from tests.support.strategies import random_game


def last_frame(data):
    image = Image.open(BytesIO(data))
    image.seek(image.n_frames - 1)
    return image.convert("RGB")


def test_each_jump_is_a_frame():
    game = Game.start("english", "B:W14,22,32:B9,12").play("9x25").play("32-28")
    assert Image.open(BytesIO(game_gif(game))).n_frames == 4


def test_eighty_moves_fit_a_megabyte_and_end_on_the_final_board():
    game = random_game("international", random.Random(2), 80)
    while game.legal_moves and game.legal_moves[0].captured:
        game = game.play(game.legal_moves[0])
    gif = game_gif(game)
    assert len(gif) < 1_000_000
    assert not ImageChops.difference(last_frame(gif), last_frame(board_png(game))).getbbox()


def test_a_game_too_long_to_upload_is_thinned_and_keeps_its_end(monkeypatch):
    game = random_game("english", random.Random(2), 1000)
    whole = game_gif(game)
    monkeypatch.setattr(animation, "MAX_BYTES", len(whole) * 2 // 3)
    thinned = game_gif(game)
    assert len(thinned) <= animation.MAX_BYTES
    assert not ImageChops.difference(last_frame(thinned), last_frame(whole)).getbbox()
