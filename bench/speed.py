"""The rules and the picture, each beside a rival in the same run."""

import random
import statistics
import time
from io import BytesIO

import draughts
from PIL import Image

import engine
import render
from render import board, shapes
from render.scene import Look, Scene

DEPTH, ROUNDS = 6, 21


def timed(work, *arguments):
    started = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - started, result


def peer_perft(position, depth):
    moves = position.legal_moves
    if depth == 1:
        return len(moves)
    total = 0
    for move in moves:
        position.push(move)
        total += peer_perft(position, depth - 1)
        position.pop()
    return total


def supersampled_afresh(game):
    """The same picture with nothing kept: every cell drawn large, then shrunk and saved."""
    size = game.variant.board.size
    cell = board.BOARD_PIXELS // size * board.SUPERSAMPLING
    image = Image.new("RGB", (cell * size,) * 2, shapes.draw_cell(Look(False), 1).getpixel((0, 0)))
    for (row, col), look, label in Scene.of(game).cells():
        drawn = shapes.draw_cell(look, cell)
        board.write_label(drawn, look, label)
        image.paste(drawn, (col * cell, row * cell))
    image.resize((board.BOARD_PIXELS,) * 2, Image.Resampling.LANCZOS).save(BytesIO(), "PNG")


def compare_perft():
    speeds, ratios = [], []
    for _ in range(ROUNDS):  # in turns, because a machine's speed drifts
        ours, leaves = timed(engine.perft, "international", DEPTH)
        theirs, same = timed(peer_perft, draughts.StandardBoard(), DEPTH)
        assert leaves == same
        speeds.append(leaves / ours)
        ratios.append(theirs / ours)
    speed, ratio = map(statistics.median, (speeds, ratios))
    print(f"perft {DEPTH}: {speed:,.0f} leaves/s, {ratio:.2f}x py-draughts")


def compare_pictures(variant):
    rng = random.Random(1)
    games = [engine.Game.start(variant)]
    while len(games) < 400:
        last = games[-1]
        games.append(games[0] if last.outcome else last.play(rng.choice(last.legal_moves)))
    times, pictures = zip(*(timed(render.board_png, game) for game in games), strict=True)
    ours = statistics.mean(times)  # the tile cache starts empty, and filling it counts
    afresh = statistics.mean(timed(supersampled_afresh, game)[0] for game in games[::20])
    largest = max(map(len, pictures)) / 1000
    print(f"{variant}: {ours * 1000:.1f} ms, {afresh / ours:.0f}x afresh, {largest:.0f} KB at most")


if __name__ == "__main__":
    compare_perft()
    compare_pictures("english")
    compare_pictures("international")
