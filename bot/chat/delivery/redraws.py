"""Keeps a message in step with something that changes faster than Discord takes edits."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.club.common import Refusal
from bot.runtime.background import Background

PACE_SECONDS = 2  # Discord takes about five edits in five seconds in a channel


class Redraws:
    """Redraws a message at once, and then at most once an interval, however often it changes."""

    def __init__(self, background: Background, redraw: Callable[[int], Awaitable[None]]) -> None:
        self._background = background
        self._redraw = redraw
        self._wanted: dict[int, bool] = {}  # for each being paced, whether it lags again

    def want(self, subject_id: int) -> None:
        if subject_id not in self._wanted:
            self._background.start(self._keep_up(subject_id))
        self._wanted[subject_id] = True

    async def _keep_up(self, subject_id: int) -> None:
        try:
            while self._wanted[subject_id]:
                self._wanted[subject_id] = False
                with suppress(Refusal):  # erased, or set aside
                    await self._redraw(subject_id)
                await asyncio.sleep(PACE_SECONDS)
        finally:
            del self._wanted[subject_id]
