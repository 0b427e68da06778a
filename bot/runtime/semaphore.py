"""A semaphore whose waiters go in order of priority, then of arrival."""

import asyncio
import heapq
import itertools


class PrioritySemaphore:
    def __init__(self, places: int) -> None:
        self._free = places
        self._queue: list[tuple[int, int, asyncio.Future[None]]] = []
        self._tickets = itertools.count()

    @property
    def waiting(self) -> int:
        return len(self._queue)

    async def enter(self, priority: int = 0) -> None:
        """Wait for a place. The lowest number goes first."""
        if self._free:
            self._free -= 1
            return
        turn: asyncio.Future[None] = asyncio.Future()
        heapq.heappush(self._queue, (priority, next(self._tickets), turn))
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():  # the place had just been handed over
                self.leave()
            raise

    def leave(self) -> None:
        while self._queue:
            _, _, turn = heapq.heappop(self._queue)
            if not turn.done():
                turn.set_result(None)
                return
        self._free += 1
