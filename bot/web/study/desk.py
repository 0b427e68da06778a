"""What every study page has."""

from dataclasses import dataclass
from typing import Protocol

from bot.locales import Words
from bot.web import frames
from bot.web.connection import Connection
from data.study_passes import StudyPass


@dataclass(frozen=True, eq=False)
class Visitor:
    connection: Connection
    held: StudyPass
    words: Words

    async def lead_to(self, token: str) -> None:
        await self.connection.send({"type": "go", "token": token})


class Desk(Protocol):
    """Answers one page. A refusal is raised, and reaches the page as a notice."""

    async def open(self) -> None: ...

    async def take(self, frame: frames.Frame) -> None: ...
