"""What a player can do against the computer: start a game, have a hint, and change level."""

from functools import partial
from typing import NamedTuple

from bot.club.advice import Adviser
from bot.club.common import Refusal
from bot.club.games import play
from bot.club.games.clocks import SOLO
from bot.club.games.keeper import Games, Seen
from bot.club.games.opponent import Opponent
from bot.club.games.play import Terms
from bot.club.servers import Servers
from bot.runtime.workshop import Workshop
from data import history
from data.state import COMPUTER_ID, Board, GameState, Place, Player
from data.store import Store
from engine import Color, Move
from engine.search import levels

COMPUTER = Player(COMPUTER_ID, "")
DEFAULT_LEVEL = 2
RUN = 3  # wins or losses in a row, after which another level is suggested


class Outlook(NamedTuple):
    """What a board needs to know of the computer."""

    on: bool
    doing: str  # the message for when it is to move
    next_level: int | None
    lacks_tables: bool = False  # for the ending that it is playing


class Solo:
    def __init__(
        self,
        store: Store,
        adviser: Adviser,
        opponent: Opponent,
        workshop: Workshop,
        servers: Servers,
        games: Games,
    ) -> None:
        self._store = store
        self._adviser = adviser
        self._opponent = opponent
        self._workshop = workshop
        self._servers = servers
        self._games = games

    async def start(self, place: Place, player: Player, terms: Terms, level: int) -> GameState:
        variant = self._servers.variant(place, terms.variant)
        game = await self._workshop.attempt(player.id, partial(play.set_up, variant, terms.fen))
        await self._adviser.require(player.id, game)
        color = terms.side(game.turn if terms.fen else Color.WHITE)
        state = play.begin(
            game,
            {color: player, color.other: COMPUTER},
            (Board.at(place),),
            self._games.now(),
            time=SOLO,
            language=terms.language,
            custom=bool(terms.fen),
            level=level,
            series=terms.series,
        )
        return await self._games.begin(state)

    async def hintable(self, seen: Seen, player: Player) -> GameState:
        state = await self._games.current(seen, player.id)
        if not state.level:
            raise Refusal("hint-between-people")
        play.require_turn(state, player.id)
        await self._adviser.require(player.id, state.game)
        return state

    async def hint(self, state: GameState) -> Move:
        return (await self._opponent.assess(state)).move

    def outlook(self, state: GameState) -> Outlook:
        on, doing = self._adviser.on, self._opponent.doing(state.id)
        lacks = bool(on and state.level and state.live) and self._adviser.lacks_tables(state.game)
        return Outlook(on, doing, self._next_level(state), lacks)

    def _next_level(self, state: GameState) -> int | None:
        """The level to try, if this game ends a run of wins or of losses at its own."""
        if not (state.level and state.outcome and state.outcome.winner) or state.start_fen:
            return None
        won = state.outcome.winner is state.bottom
        level = state.level + (1 if won else -1)
        run = history.solo_results(self._store.read, state, RUN)
        return level if level in levels.LEVELS and run == [(state.level, won)] * RUN else None
