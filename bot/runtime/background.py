"""Tasks that nobody waits for."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from data.sql import StoreError

log = logging.getLogger(__name__)


def log_failure(what: str, error: BaseException) -> None:
    """Log an error, with a traceback unless it is the disk's, which is for the host to mend."""
    if isinstance(error, StoreError):
        log.warning("%s: %s", what, error)
    else:
        log.error(what, exc_info=error)


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Future[Any]] = set()
        self._stopped = False

    def start(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[object]:
        task = asyncio.create_task(work)
        self.watch(task)
        return task

    def watch(self, task: asyncio.Future[Any]) -> None:
        """Log its failure, and cancel it when the bot stops."""
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        if self._stopped:
            task.cancel()

    def _finished(self, task: asyncio.Future[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_failure("A background task failed", error)

    async def stop(self) -> None:
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
