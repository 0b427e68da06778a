"""What a feature tells delivery: the messages that Discord is owed, found from the database."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol

from bot.chat.delivery.outbox import RequestPriority
from bot.chat.kit.call import MessageKind
from bot.chat.kit.post import Post
from bot.locales import Words
from data.common import Place


@dataclass(frozen=True, kw_only=True)
class PendingMessage:
    """One message to post or to edit. A new one needs controls: it is found again by their ids."""

    name: str  # the same at every try, and for no other message
    place: Place
    language: str  # unless the server has chosen one
    post: Callable[[Words], Post] | None  # None: there is nothing to say, only `done` to do
    done: Callable[[int | None], Awaitable[object]]  # records it, with its message's id
    edits: int | None = None  # the message to change: it keeps no picture but the post's
    instead: Callable[[], None] | None = None  # to do in its place, unless a call awaits a reply
    refused: Callable[[], Awaitable[object]] | None = None  # to do if it is, rather than wait
    single_reader: bool = False  # it has one reader, so a reply that is forced private will do
    priority: RequestPriority = RequestPriority.NEWS


class MessageSource(Protocol):
    kind: MessageKind

    async def lagging(self) -> list[int]:
        """Find the ids of all that is owed a message."""

    async def pending(self, subject_id: int) -> list[PendingMessage]:
        """List what is owed for one of them now, in order."""
