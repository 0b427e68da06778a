"""A game as an animated GIF. Each frame holds only the cells that changed."""

from collections.abc import Iterator

from PIL import GifImagePlugin, Image

from engine import Color, Game, Move, movegen
from engine.board import Cell
from render import board
from render.scene import Look, Scene, Style

MOVE_MS, JUMP_MS, END_MS = 1000, 500, 4000
MAX_BYTES = 9_000_000  # Discord takes 10 MiB
TRANSPARENT = 255  # beyond the colours in use
KEEP_PREVIOUS = 1  # the GIF disposal method


def _scenes(game: Game, bottom: Color, every: int) -> Iterator[tuple[Scene, int]]:
    """Each frame and its duration. With `every` above 1, only some positions, and no jumps."""
    variant = game.variant
    yield Scene(variant, game.positions[0], bottom=bottom), MOVE_MS
    for ply, (before, move) in enumerate(zip(game.positions, game.moves, strict=False), start=1):
        last = ply == len(game.moves)
        if ply % every and not last:
            continue
        for stop in range(2 if every == 1 else len(move.path), len(move.path) + 1):
            whole = stop == len(move.path)
            part = move if whole else Move(move.path[:stop], move.captured[: stop - 1])
            scene = Scene(
                variant,
                movegen.apply(before, movegen.to_route(variant.board, part)),
                arrows=((part, Style.LAST),),
                victims=tuple((square, before.turn.other) for square in part.captured),
                bottom=bottom,
            )
            yield scene, JUMP_MS if not whole else END_MS if last else MOVE_MS


def _patch(changed: dict[Cell, tuple[Look, str]], pixels: int) -> tuple[Image.Image, Cell]:
    rows, columns = zip(*changed, strict=True)
    top, left = min(rows), min(columns)
    size = ((max(columns) - left + 1) * pixels, (max(rows) - top + 1) * pixels)
    image = Image.new("P", size, TRANSPARENT)
    for (row, column), (look, label) in changed.items():
        image.paste(
            board.tile(look, label, pixels), ((column - left) * pixels, (row - top) * pixels)
        )
    return image, (board.BORDER + left * pixels, board.BORDER + top * pixels)


def _chunks(game: Game, bottom: Color, every: int) -> Iterator[bytes]:
    pixels = board.BOARD_PIXELS // game.variant.board.size
    shown: dict[Cell, tuple[Look, str]] = {}
    for scene, duration in _scenes(game, bottom, every):
        cells = {cell: (look, label) for cell, look, label in scene.cells()}
        if shown:
            wanted = dict.fromkeys(shown, (Look(dark=False), "")) | cells
            changed = {cell: look for cell, look in wanted.items() if shown.get(cell) != look}
            image, offset = _patch(changed or cells, pixels)
        else:
            image, offset = board.draw(scene), (0, 0)
            yield from GifImagePlugin.getheader(image, info={"loop": 0, "optimize": False})[0]
        yield from GifImagePlugin.getdata(
            image, offset, duration=duration, disposal=KEEP_PREVIOUS, transparency=TRANSPARENT
        )
        shown = cells
    yield b";"


def game_gif(game: Game, *, bottom: Color = Color.WHITE) -> bytes:
    """A frame for each move and each jump. A game too long to upload skips positions evenly."""
    every = 1
    while True:
        gif = bytearray()
        for chunk in _chunks(game, Color(bottom), every):
            gif += chunk
            if len(gif) > MAX_BYTES:
                break
        else:
            return bytes(gif)
        every *= 3
