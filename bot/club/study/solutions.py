"""A problem as its author gives it: a position and a typed solution, or a game of a PDN file."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from bot.club.common import Refusal
from bot.club.games.play import set_up
from data.study.own_puzzles import DRAW, WIN
from engine import Color, Game, Move, MoveError, Tree, work
from engine.pdn.tags import find_tag, is_draw, player_in, winner_in
from engine.pdn.tokens import TOKEN
from engine.pdn.trees import TreeRecord
from engine.spelling import SQUARE

MOST_PLIES = 61
LONGEST_TEXT = 1000
MAX_TITLE = 100
LONE_CROSS = re.compile(r"([-x×:]\w{1,3}[!?]*)\s+[x×]\s+(?=\w{1,3}[-x×:]\w)")  # a forced reply
STEPS = 2000  # solvers' moves are played in a transaction, so no tangle may be near the line


class Given(NamedTuple):
    start: Game
    line: tuple[Move, ...]  # the solver's move comes last; none if the computer is to find it
    title: str = ""
    tree: Tree | None = None
    goal: str | None = None  # none if the computer is to tell


class BadSolution(Exception):
    def __init__(self, game: Game, text: str, error: MoveError) -> None:
        self.game, self.text, self.error = game, text, error


class _Tangled(Exception):
    pass


def just_won(played: Game) -> bool:
    """Say whether the last move won the game. Such a move is accepted beside the author's."""
    return bool(played.outcome and played.outcome.winner is played.turn.other)


def _with_forced_reply(game: Game, text: str) -> Game | None:
    """Play the solver's next move after a forced reply, which books leave out."""
    fitting = []
    for reply in game.legal_moves:
        if reply.captured or len(game.legal_moves) == 1:
            with suppress(MoveError):
                fitting.append(game.play(reply).play(text))
    return fitting[0] if len(fitting) == 1 else None


def _written(text: str) -> Iterator[tuple[str, bool]]:
    """Each move, and whether it is in brackets. Unlike in a file, no number is taken for prose,
    and a semicolon starts no comment.
    """
    depth, half = 0, ""
    for token in TOKEN.finditer(LONE_CROSS.sub(r"\1 ", text.replace(";", ","))):
        kind, word = token.lastgroup, token[0]
        depth = max(depth + (kind == "open") - (kind == "close"), 0)
        if kind in ("digits", "stray") and len(word) <= 2:
            half, word = ("", f"{half} {word}") if half else (word, "")
        elif half and kind != "word":
            break
        if word and kind in ("move", "digits", "stray"):
            yield word, depth > 0
    if half:
        yield half, False


def _after(game: Game, solver: Color, text: str) -> Game:
    try:
        return game.play(text)
    except MoveError as error:
        if game.turn is not solver and (onward := _with_forced_reply(game, text)):
            return onward
        raise BadSolution(game, text, error) from None


def _one_more_hop(game: Game, move: str, following: str) -> bool:
    """Say whether the following text goes on with a capture that cannot stop where it does."""
    if SQUARE.findall(move)[-1:] != SQUARE.findall(following)[:1]:
        return False
    try:
        game.play(move)
    except MoveError:
        return game.turn is game.positions[0].turn or not _with_forced_reply(game, move)
    return False


def _played(start: Game, text: str) -> Game:
    """Play a typed solution.

    A move in brackets is the reply if it can be, and otherwise a remark.
    """
    game, left = start, [*_written(text)][::-1] or [(text, False)]
    while left:
        move, bracketed = left.pop()
        while left and not left[-1][1] and _one_more_hop(game, move, left[-1][0]):
            move += f" {left.pop()[0]}"
        if not bracketed:
            game = _after(game, start.turn, move)
        elif game.turn is not start.turn:
            with suppress(MoveError):
                game = game.play(move)
    return game


def _to_solvers_last(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    if len(moves) > MOST_PLIES + 1:
        raise Refusal("solution-too-long", moves=(MOST_PLIES + 1) // 2)
    return moves if len(moves) % 2 else moves[:-1]


def typed(variant: str, position: str, solution: str | None) -> Given:
    start = set_up(variant, position)
    if solution and len(solution) > LONGEST_TEXT:
        raise Refusal("solution-too-long", moves=(MOST_PLIES + 1) // 2)
    return Given(start, _to_solvers_last(_played(start, solution).moves) if solution else ())


def from_record(record: TreeRecord) -> Given:
    """Read a file's game as a problem.

    The winner solves: if the loser moves first, the problem starts after that move.
    """
    tags, tree, error = record
    if error or not tree:
        assert error
        raise error
    whole = tree.game()
    if not find_tag(tags, "FEN") or any(map(tree.was_set_up, tree.root.end.line)):
        raise Refusal("problem-no-position")
    skipped = int(
        len(whole.moves) in range(2, MOST_PLIES + 2, 2)
        and winner_in(tags, whole.variant) is whole.at(0).turn.other
    )
    start = set_up(whole.variant.name, whole.at(skipped).fen)
    names = (find_tag(tags, "Event"), player_in(tags, start.turn))
    title = next((name for name in names if name.strip("?- ")), "")[:MAX_TITLE]
    goal = DRAW if is_draw(tags) else WIN if winner_in(tags, whole.variant) is start.turn else None
    return Given(start, _to_solvers_last(whole.moves[skipped:]), title, tree, goal)


def require_playable(start: Game, line: tuple[Move, ...]) -> None:
    """Refuse a line that goes past a draw by the rules, or where a try would be long work."""
    try:
        with work.allowing(STEPS, _Tangled):
            game = Game.start(start.variant.name, start.fen)
            for move in line:
                for tried in game.legal_moves:
                    game.play(tried)
                game = game.play(move)
    except _Tangled:
        raise Refusal("fen-too-complex") from None
    except MoveError:
        raise Refusal("solution-past-draw") from None
