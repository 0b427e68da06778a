import random
import subprocess
import sys
import zlib
from io import BytesIO
from itertools import product

import pytest
from PIL import Image, ImageChops

from engine import Color, Game
from engine.variants import VARIANTS
from render import board_png, palette
from render.board import BOARD_PIXELS, BORDER, draw, scene_png
from render.scene import Scene
from tests.support.strategies import random_game


def cell(game, square, **options):
    board = game.variant.board
    side = BOARD_PIXELS // board.size
    row, col = board.cells[square]
    x, y = BORDER + col * side, BORDER + row * side
    picture = Image.open(BytesIO(board_png(game, **options))).convert("RGB")
    return picture.crop((x, y, x + side, y + side))


def share(image, color):
    counts = {found: count for count, found in image.getcolors()}
    return counts.get(color, 0) / (image.width * image.height)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_fullest_board_is_a_small_png(variant):
    game = Game.start(variant)
    png = board_png(game.play(game.legal_moves[0]))
    assert Image.open(BytesIO(png)).size == (736, 736)
    assert len(png) < 50_000


def test_the_picture_is_the_same_without_isa_l():
    program = (
        "import sys; sys.modules['isal'] = None; import engine, render;"
        "sys.stdout.buffer.write(render.board_png(engine.Game.start()))"
    )
    slow = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout
    pictures = [Image.open(BytesIO(png)).tobytes() for png in (slow, board_png(Game.start()))]
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_png_joined_from_kept_rows_is_the_drawn_picture_with_a_true_checksum(variant):
    game = random_game(variant, random.Random(1), 40)
    for ply, bottom in product(range(0, len(game.moves), 5), Color):
        scene = Scene.of(game.at(ply), bottom, plies=2)
        png, drawn = scene_png(scene), draw(scene)
        decoded = Image.open(BytesIO(png))
        assert (decoded.getpalette(), decoded.tobytes()) == (drawn.getpalette(), drawn.tobytes())
        # Pillow forgives a wrong checksum; zlib and browsers do not.
        assert len(zlib.decompress(png[png.index(b"IDAT") + 4 : -16])) == 737 * 736
        assert len(png) < 50_000


def test_pieces_stand_on_their_squares_and_kings_are_crowned():
    game = Game.start("english", "B:W21,K30:B1,K4")
    assert share(cell(game, 21), palette.IVORY) > 0.2
    assert share(cell(game, 1), palette.EBONY) > 0.2
    assert share(cell(game, 15), palette.DARK) > 0.9
    crowned = [sq for sq in (1, 4, 21, 30) if share(cell(game, sq), palette.GOLD) > 0.03]
    assert crowned == [4, 30]


def test_the_path_the_victims_and_the_piece_that_must_capture_are_marked():
    game = Game.start("english", "B:W14,22,30,32:B9,12").play("9x25")
    assert all(share(cell(game, sq), palette.GOLD) > 0.05 for sq in (9, 18, 25))
    red = [sq for sq in range(1, 33) if share(cell(game, sq), palette.RED) > 0.05]
    assert red == [14, 22, 30]


def test_a_number_shows_under_an_arrow():
    game = Game.start("international", "W:WK46:B1").play("46-5")
    assert share(cell(game, 28).crop((22, 22, 50, 50)), palette.LIGHT) > 0.1


def test_the_board_turns_only_when_asked():
    game = Game.start()
    assert not ImageChops.difference(cell(game, 1), cell(game.play("9-13"), 1)).getbbox()
    assert share(cell(game, 1, bottom=Color.BLACK), palette.IVORY) > 0.2
