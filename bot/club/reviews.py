"""Reviews of finished games."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from bot.club.advice import Adviser
from bot.club.common import Refusal
from bot.club.library import Subject
from bot.club.puzzles import missed
from bot.runtime.computer.service import Urgency
from bot.runtime.throttle import Throttle
from data import reviews
from data.state import Player
from data.store import Store
from engine import Game
from engine.search import review, shots
from engine.search.verdicts import Review, Verdict

MAX_PLIES = 400

Progress = Callable[[float], Awaitable[None]]  # is told the share done


def obstacle(game: Game) -> Refusal | None:
    """Why a finished game cannot be reviewed."""
    if not 2 <= len(game.moves) <= MAX_PLIES:
        return Refusal("review-length", plies=MAX_PLIES)
    return None


class Reviews:
    def __init__(self, store: Store, adviser: Adviser, date: Callable[[], float]) -> None:
        self._store = store
        self._adviser = adviser
        self._throttle = Throttle(date, burst=3, seconds_each=120, key="review-limit")
        self._being_made: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def warm(self) -> bool:
        return self._adviser.warm

    async def _require_reviewable(self, player: Player, subject: Subject) -> None:
        game = subject.game
        if subject.stored and subject.stored.live:
            raise Refusal("review-live")
        if refusal := obstacle(game):
            raise refusal
        await self._adviser.require(player.id, game, plies=len(game.moves))

    async def known(self, player: Player, subject: Subject) -> Review | None:
        """If it has been made, and may be shown now."""
        with suppress(Refusal):
            await self._require_reviewable(player, subject)
            return self._stored(subject.game)
        return None

    async def of(self, player: Player, subject: Subject, progress: Progress) -> Review:
        await self._require_reviewable(player, subject)
        made = await self._stored_or_new(player, subject.game, progress)
        if subject.stored and any(verdict.shot for verdict in made.verdicts):
            await self._store.write(missed.hand_out, subject.stored.id, made)
        return made

    def _stored(self, game: Game) -> Review | None:
        return reviews.get(self._store.read, game, self._adviser.shortfall(game))

    async def _stored_or_new(self, player: Player, game: Game, progress: Progress) -> Review:
        if stored := self._stored(game):
            return stored
        self._throttle.spend(player.id)
        await progress(0)
        # Both players often ask at once.
        async with self._being_made.setdefault(reviews.key(game), asyncio.Lock()):
            if stored := self._stored(game):
                return stored
            try:
                made = await self._make(player, game, progress)
            except Refusal:
                self._throttle.charge(player.id, -1)  # the failure is not theirs
                raise
            await self._store.write(reviews.put, made)
            return made

    async def _make(self, player: Player, game: Game, progress: Progress) -> Review:
        """One job a move, so that the computer's own moves never wait for a whole review."""
        made = Review(game, [], self._adviser.shortfall(game))
        run = partial(self._adviser.run, player.id, Urgency.REVIEW)
        later: Verdict | None = None
        for ply in reversed(range(len(game.positions))):
            later = await run(partial(review.judge, whole=game, ply=ply, later=later))
            made.verdicts.insert(0, later)
            await progress(len(made.verdicts) / len(game.positions))
        for ply in made.moments():
            made.verdicts[ply] = await run(partial(review.explain, review=made, ply=ply))
        for ply, verdict in enumerate(made.verdicts):
            if verdict.name:
                shot = await run(partial(shots.missed_shot, whole=game, ply=ply))
                made.verdicts[ply] = verdict._replace(shot=shot)
        return made
