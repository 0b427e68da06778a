"""What the bot and its worker send each other, down the worker's standard input and output."""

import os
import pickle
import threading
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, NamedTuple

THREADS = min(2, os.cpu_count() or 1)  # jobs that the worker does at once
LOADED = 0  # the ticket of its first reply, which says that it takes jobs


class Message(NamedTuple):
    ticket: int
    body: bytes = b""  # a job or its result, pickled apart so that a bad one fails alone
    error: str = ""


class MessageWriter:
    """Writes whole messages to a pipe, from any thread."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self._lock = threading.Lock()

    def send(self, message: Message) -> None:
        """Write a message. If the other end is gone it is dropped; the reader finds that out."""
        with self._lock, suppress(OSError, ValueError):
            self._stream.write(pickle.dumps(message))
            self._stream.flush()


def received(stream: IO[bytes]) -> Iterator[Message]:
    """The messages that come down a pipe, until its other end is gone."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            yield pickle.load(stream)
