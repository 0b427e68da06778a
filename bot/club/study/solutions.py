"""A problem as its author gives it: a position and a typed solution, or a game of a PDN file."""

from contextlib import suppress
from typing import NamedTuple

from bot.club.common import Refusal
from bot.club.games.play import set_up
from engine import Game, Move, MoveError, PdnError, Tree, work
from engine.pdn.lexer import split_games
from engine.pdn.raw import Kind
from engine.pdn.tags import find_tag, player_in, winner_in
from engine.pdn.trees import TreeRecord

MOST_PLIES = 61
LONGEST_TEXT = 1000
MAX_TITLE = 100
STEPS = 2000  # solvers' moves are played in a transaction, so no tangle may be near the line


class Given(NamedTuple):
    start: Game
    line: tuple[Move, ...]  # the solver's move comes last; none if the computer is to find it
    title: str = ""
    tree: Tree | None = None


class BadSolution(Exception):
    def __init__(self, game: Game, text: str, error: MoveError) -> None:
        self.game, self.text, self.error = game, text, error


class _Tangled(Exception):
    pass


def _with_forced_reply(game: Game, text: str) -> Game | None:
    """Books leave out a reply that is a forced capture, and give the solver's next move."""
    fitting = []
    for reply in game.legal_moves:
        if reply.captured or len(game.legal_moves) == 1:
            with suppress(MoveError):
                fitting.append(game.play(reply).play(text))
    return fitting[0] if len(fitting) == 1 else None


def _played(start: Game, text: str) -> Game:
    try:
        games = split_games(f'[FEN "{start.fen}"]\n{text}'.encode())
    except PdnError:
        raise Refusal("solution-unreadable") from None
    written = [move for raw in games for move, kind in raw.moves if kind is not Kind.SETUP]
    game = start
    for move in written or [text]:
        try:
            game = game.play(move)
        except MoveError as error:
            onward = _with_forced_reply(game, move) if game.turn is not start.turn else None
            if not onward:
                raise BadSolution(game, move, error) from None
            game = onward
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
    """The winner solves: where the loser moves first, the problem starts after that move."""
    tags, tree, error = record
    if error or not tree:
        assert error
        raise error
    whole = tree.game()
    if not find_tag(tags, "FEN") or any(map(tree.was_set_up, tree.root.end.line)):
        raise Refusal("problem-no-position")
    skipped = int(len(whole.moves) > 1 and winner_in(tags, whole.variant) is whole.at(0).turn.other)
    start = set_up(whole.variant.name, whole.at(skipped).fen)
    names = (find_tag(tags, "Event"), player_in(tags, start.turn))
    title = next((name for name in names if name.strip("?- ")), "")[:MAX_TITLE]
    return Given(start, _to_solvers_last(whole.moves[skipped:]), title, tree)


def require_playable(start: Game, line: tuple[Move, ...]) -> None:
    """By the rules, which a file may have gone past, and with little work whatever is tried."""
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
