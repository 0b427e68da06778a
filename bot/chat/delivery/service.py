"""Brings whatever lags up to date: at once, after a failure, at start and on reconnecting."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.chat.delivery.pending import MessageSource, PendingMessage
from bot.chat.delivery.sender import ChannelGone, Forbidden, Sender
from bot.chat.kit.call import Call
from bot.chat.kit.errors import UNDELIVERED
from bot.runtime.background import Background, log_failure
from bot.runtime.events import Event, Payload
from data.store import Store

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 1, 60


class Subject(NamedTuple):
    """A game, a challenge or a daily puzzle. One task at a time runs its errands, in order."""

    source: MessageSource
    id: int


def _log(error: Exception) -> None:
    if isinstance(error, UNDELIVERED):
        log.warning("Discord did not take a message, which will be retried: %s", error)
    else:
        log_failure("A message must wait", error)


class Delivery:
    def __init__(self, store: Store, sender: Sender, background: Background) -> None:
        self.channel_gone: Event[int] = Event()
        self._sources: list[MessageSource] = []
        self._store = store
        self._sender = sender
        self._background = background
        self._lanes: WeakValueDictionary[Subject, asyncio.Lock] = WeakValueDictionary()
        self._changed_by: dict[object, list[Subject]] = {}  # for each task that answers a call
        self._held: dict[object, set[Subject]] = {}  # until that call's reply has had its try
        self._forbidden: defaultdict[int, set[Subject]] = defaultdict(set)  # by channel
        self._failures: Counter[Subject] = Counter()
        self._retries: dict[Subject, asyncio.TimerHandle] = {}

    def follow(
        self, source: MessageSource, event: Event[Payload], id_of: Callable[[Payload], int]
    ) -> None:
        """Within one answer, sources are delivered in the order in which they were followed."""
        if source not in self._sources:
            self._sources.append(source)
        event.subscribe(lambda payload: self._nudge(Subject(source, id_of(payload))))

    async def _lagging(self) -> list[Subject]:
        return [
            Subject(source, subject_id)
            for source in self._sources
            for subject_id in sorted(set(await self._store.query(source.lagging)))
        ]

    async def load(self) -> None:
        """The last process may have stopped between a post and its record."""
        for source, subject_id in await self._lagging():
            for message in source.pending(subject_id):
                self._sender.doubt(message)

    async def sweep(self) -> None:
        waiting = {subject for subjects in self._forbidden.values() for subject in subjects}
        for subject in await self._lagging():
            if subject not in waiting:
                self._start(subject)

    def _nudge(self, subject: Subject) -> None:
        task = asyncio.current_task()
        changed = self._changed_by.get(task)
        if changed is None:
            self._start(subject)
        elif subject not in changed:
            changed.append(subject)
            self._held[task].add(subject)

    def _start(self, subject: Subject) -> None:
        self._background.start(self._deliver(subject))

    def try_again_in(self, channel_id: int) -> None:
        """The bot's permissions there may have changed."""
        for subject in self._forbidden.pop(channel_id, ()):
            self._start(subject)

    @asynccontextmanager
    async def answering(self, call: Call) -> AsyncIterator[list[Subject]]:
        """What this task changes is delivered through the call, as is what the channel is owed."""
        task = asyncio.current_task()
        changed = self._changed_by.setdefault(task, [])
        held = self._held.setdefault(task, set())
        try:
            yield changed
            del self._changed_by[task]
            owed = self._forbidden.pop(call.place.channel_id, set()).union(changed)
            for subject in sorted(owed, key=lambda s: (self._sources.index(s.source), s.id)):
                await self._deliver(subject, call)
                held.discard(subject)
        finally:
            self._changed_by.pop(task, None)
            del self._held[task]
        if call.place.guest:
            self._sender.keep(call)

    async def flush(self, call: Call) -> None:
        """Deliver what the call has changed so far, without waiting for its end."""
        for subject in self._changed_by[asyncio.current_task()]:
            await self._deliver(subject, call)

    async def _deliver(self, subject: Subject, call: Call | None = None) -> None:
        async with self._lanes.setdefault(subject, asyncio.Lock()):
            if retry := self._retries.pop(subject, None):
                retry.cancel()
            if await self._run_all(subject, call):
                self._failures.pop(subject, None)
            else:
                self._retry(subject)

    async def _left_to_a_call(self, subject: Subject) -> bool:
        await self._store.settle()  # a change can be read before its event is out
        return any(subject in held for held in self._held.values())

    async def _run_all(self, subject: Subject, call: Call | None) -> bool:
        """The caller's channel comes first, and one channel's failure holds up no other."""
        here, failed = call and call.place.channel_id, set()
        try:
            pending = subject.source.pending(subject.id)
        except Exception as error:
            _log(error)
            return False
        if pending and not call and await self._left_to_a_call(subject):
            return True
        for message in sorted(pending, key=lambda each: each.place.channel_id != here):
            try:
                if message.place not in failed:
                    await self._run(subject, message, call)
            except Exception as error:
                _log(error)
                failed.add(message.place)
        return not failed

    async def _run(self, subject: Subject, message: PendingMessage, call: Call | None) -> None:
        channel_id = message.place.channel_id
        try:
            await self._sender.run(message, call)
        except (Forbidden, ChannelGone) as error:
            if message.refused:
                await message.refused()
            elif isinstance(error, Forbidden):
                log.info("A message waits for a command in channel %d: %s", channel_id, error)
                self._forbidden[channel_id].add(subject)
            else:
                await message.done(None)
                self.channel_gone.emit(channel_id)

    def _retry(self, subject: Subject) -> None:
        delay = min(FIRST_RETRY_SECONDS * 2 ** self._failures[subject], LONGEST_RETRY_SECONDS)
        self._failures[subject] += delay < LONGEST_RETRY_SECONDS
        self._retries[subject] = asyncio.get_running_loop().call_later(delay, self._start, subject)
