"""Events. One is only a nudge, and a crash may lose it: its work can be found in the database."""

import logging
from collections.abc import Callable
from typing import Generic, TypeVar

log = logging.getLogger(__name__)

Payload = TypeVar("Payload")


class Event(Generic[Payload]):
    def __init__(self) -> None:
        self._subscribers: list[Callable[[Payload], object]] = []

    def subscribe(self, subscriber: Callable[[Payload], object]) -> None:
        """Add a subscriber. It is called at once, so it must start a task for anything slow."""
        self._subscribers.append(subscriber)

    def emit(self, payload: Payload) -> None:
        for subscriber in self._subscribers:
            try:
                subscriber(payload)
            except Exception:  # what was committed stands, and the others must still hear of it
                log.exception("A subscriber failed")
