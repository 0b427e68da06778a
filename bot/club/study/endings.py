"""Drills of classic endings, against the tables' best play."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import NamedTuple

from bot.club.common import Refusal
from bot.club.games.adviser import Adviser
from bot.club.games.fair_play import FairPlay
from bot.locales import Words
from bot.runtime.computer.service import JobPriority
from data.store import Store
from data.study import drills
from data.study.drills import Drill
from engine import Color, Game, Move, MoveError
from engine.search.analysis import Defence, defence

WIN, DRAW, LOSS = 1, 0, -1
HOLD_MOVES = 16  # a draw is held after this many, which is the rule against three kings on 10x10


class Classic(NamedTuple):
    name: str  # it is stored, and in buttons' ids
    variant: str
    fen: str
    goal: int


CLASSICS = {
    classic.name: classic
    for classic in (
        Classic("single-corner", "english", "W:WK22:BK4", WIN),
        Classic("double-corner", "english", "W:WK10:BK18", DRAW),
        Classic("two-kings", "english", "W:WK22,K23:BK1", WIN),
        Classic("three-kings", "english", "W:WK15,K18,K19:BK5,K28", WIN),
        Classic("payne-win", "english", "B:WK22,K26:B13,K14,K15", WIN),
        Classic("payne-draw", "english", "W:WK22,K26:B13,K14,K15", DRAW),
        Classic("first-position", "english", "W:WK19,K23:B12,K28", WIN),
        Classic("opposition", "international", "W:W47:B3", WIN),
        Classic("two-runners", "international", "W:WK1:B16,25", WIN),
        Classic("cornered", "international", "W:WK44,K45:BK6", WIN),
        Classic("long-diagonal", "international", "W:WK46:BK6,K15,K35", DRAW),
        Classic("ambush", "international", "W:WK2,K3,K19:BK16", WIN),
        Classic("net", "international", "W:WK20,K22,K50:BK26", WIN),
        Classic("in-the-open", "international", "W:WK50:BK3,K4,K5", DRAW),
    )
}
VARIANTS = tuple(dict.fromkeys(classic.variant for classic in CLASSICS.values()))


@dataclass(frozen=True)
class Drilling:
    classic: Classic
    drill: Drill
    game: Game
    slip: tuple[Move, int] | None = None  # a move that was just taken back, and what it gave

    @property
    def side(self) -> Color:
        return self.game.positions[0].turn

    @property
    def moves_left(self) -> int:
        return HOLD_MOVES - (len(self.game.moves) + 1) // 2

    @property
    def over(self) -> bool:
        """No slip is ever kept, so any end is a success."""
        return bool(self.game.outcome) or (self.classic.goal == DRAW and self.moves_left <= 0)


def of_variant(variant: str) -> Iterator[Classic]:
    return (classic for classic in CLASSICS.values() if classic.variant == variant)


def status(words: Words, drilling: Drilling) -> str:
    won = "yes" if drilling.game.outcome and drilling.game.outcome.winner else "no"
    if drilling.slip:
        move, result = drilling.slip
        key = "drill-slip-draw" if result == DRAW else "drill-slip-loss"
        return words(key, move=drilling.game.variant.write(move))
    if drilling.over:
        return words("drill-over", won=won, slips=drilling.drill.slips)
    if drilling.classic.goal == DRAW:
        return words("drill-hold", side=drilling.side, moves=drilling.moves_left)
    return words("drill-win", side=drilling.side)


class Endings:
    def __init__(self, store: Store, adviser: Adviser, fair_play: FairPlay) -> None:
        self._store = store
        self._adviser = adviser
        self._fair_play = fair_play

    def passed(self, user_id: int) -> set[str]:
        self._adviser.require_on()
        return drills.passed(self._store.read, user_id)

    def current(self, user_id: int, name: str) -> Drilling:
        if not (classic := CLASSICS.get(name)):
            raise Refusal("unknown-control")
        drill = drills.get(self._store.read, user_id, name)
        start = Game.start(classic.variant, classic.fen)
        return Drilling(classic, drill, reduce(Game.play, drill.moves.split(), start))

    async def begin(self, user_id: int, name: str, *, afresh: bool = False) -> Drilling:
        """One that was left unfinished goes on."""
        drilling = self.current(user_id, name)
        await self._ask(user_id, drilling.game.at(0))  # better to hear now that it cannot be played
        if afresh or drilling.over:
            return await self._save(replace(drilling, game=drilling.game.at(0)), slips=0)
        return drilling

    async def play(self, user_id: int, name: str, ply: int, text: str) -> Drilling:
        """A move that lets the result slip is taken back."""
        drilling = self.current(user_id, name)
        if drilling.over or ply != len(drilling.game.moves):
            return drilling
        await self._fair_play.require_not_theirs(user_id, drilling.game)
        try:
            game, slips = drilling.game.play(text), drilling.drill.slips
        except MoveError:  # from a message of an earlier try
            return drilling
        if game.outcome:
            result, onward = WIN if game.outcome.winner else DRAW, game
        else:
            reply = await self._ask(user_id, game)
            result, onward = -reply.sign, game.play(reply.move)
        if result < drilling.classic.goal:
            return await self._save(replace(drilling, slip=(game.moves[-1], result)), slips + 1)
        return await self._save(replace(drilling, game=onward), slips)

    async def hint(self, user_id: int, name: str) -> tuple[Drilling, Move | None]:
        drilling = self.current(user_id, name)
        if drilling.over:
            return drilling, None
        best = await self._ask(user_id, drilling.game)
        if (now := self.current(user_id, name)).game != drilling.game:  # they moved meanwhile
            return now, None
        return await self._save(drilling, drilling.drill.slips + 1), best.move

    async def _ask(self, user_id: int, game: Game) -> Defence:
        self._adviser.require_on()
        await self._fair_play.require_not_theirs(user_id, game)
        found = await self._adviser.run(user_id, JobPriority.ADVICE, partial(defence, game=game))
        if not found:
            raise Refusal("tables-missing")
        return found

    async def _save(self, drilling: Drilling, slips: int) -> Drilling:
        moves, passed = " ".join(map(str, drilling.game.moves)), drilling.drill.passed
        drill = replace(drilling.drill, moves=moves, slips=slips, passed=passed or drilling.over)
        await self._store.write(drills.put, drill)
        return replace(drilling, drill=drill)
