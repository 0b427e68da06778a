"""The one guard against help on a live game between people."""

from collections.abc import Iterable
from functools import partial

from bot.club.common import Refusal
from bot.club.core import Core
from bot.club.games.service import Games
from data.games import history, positions
from engine import Game
from engine.board import Board
from engine.position import Position

OPENING_PLIES = 6  # every game shares its first positions with countless others
RECENT_POSITIONS = 3
AHEAD_PLIES = 4  # past a live position, where help would still bear on it


def _telling(game: Game, plies: int) -> list[Position]:
    """The positions that help would bear on. An opening is exempt only if it was played out."""
    usual = game.positions[0] == game.variant.start
    opening = range(min(OPENING_PLIES + 1, len(game.positions)) if usual else 0)
    first = next((ply for ply in opening if game.was_set_up(ply)), len(opening))
    return list(game.positions[first:][-plies - 1 :])


def _keys(board: Board, asked: Iterable[Position]) -> set[str]:
    """Give the keys of some positions, and of the same with the colours changed."""
    return {positions.key(board, each) for at in asked for each in (at, at.flipped(board))}


def _around(live: Game) -> set[str]:
    """A position, those just before it, and those that each of its moves would give."""
    ahead = (live.after(move).position for move in live.board_moves)
    near = (*live.positions[-RECENT_POSITIONS:], *ahead)
    return {positions.key(live.variant.board, position) for position in near}


def _resembles(live: Game, asked: Game) -> bool:
    """Say whether a game starts or ends near a live game's position.

    It may be a few plies on, or have a man added far away.
    """
    board, now = live.variant.board, live.position
    if asked.variant.board.playable != board.playable or not _telling(live, 0):
        return False
    ends = {asked.positions[0], asked.position} & set(_telling(asked, len(asked.moves)))
    most = min(2 * AHEAD_PLIES, now.total)  # in an ending, every position is a few squares away
    return any(now.distance(each) <= most for at in ends for each in (at, at.flipped(board)))


class FairPlay:
    def __init__(self, core: Core, games: Games) -> None:
        self._store = core.store
        self._cpu = core.cpu
        self._games = games

    async def require(
        self, player_id: int, game: Game, *, plies: int = 0, reply: bool = False
    ) -> None:
        """Call this before any help on the game's last position, and on `plies` before it.

        Nobody is helped on a live game's position, since a friend could ask. Its own players are
        not helped on the positions around it either, nor on a set-up that looks like it. The
        computer's `reply` in a game from the usual start does not wait for strangers: nobody could
        have steered it onto their position.
        """
        if not (asked := _telling(game, plies)):
            return
        keys = _keys(game.variant.board, asked)
        usual = game.positions[0] == game.variant.start
        anybodys = not (reply and usual) and await self._store.scan(positions.any_live, keys)
        alike = None if usual or reply else game
        if anybodys or await self._near_their_own(player_id, keys, alike):
            raise Refusal("position-live")

    async def require_line(self, player_id: int, game: Game) -> None:
        """Refuse help on an analysis board whose line passes through a live game's position."""
        recent, passed = (
            _keys(game.variant.board, _telling(game, plies))
            for plies in (AHEAD_PLIES, len(game.moves))
        )
        anybodys = bool(recent) and await self._store.scan(positions.any_live, recent)
        if anybodys or await self._near_their_own(player_id, passed, game):
            raise Refusal("position-live")

    async def require_not_theirs(self, player_id: int, game: Game) -> None:
        """Refuse only if a position is near one of the player's own live games.

        It is for an exercise, which a stranger's game must not take away from everybody.
        """
        if await self._near_their_own(player_id, _keys(game.variant.board, [game.position])):
            raise Refusal("position-live")

    async def _near_their_own(
        self, player_id: int, keys: set[str], alike: Game | None = None
    ) -> bool:
        for game_id in await self._store.scan(history.live_games, player_id):
            state = await self._games.find(game_id)
            if not state or state.solo:
                continue
            near = await self._cpu.attempt(player_id, partial(_around, state.game), always=True)
            if keys & near or (alike and _resembles(state.game, alike)):
                return True
        return False
