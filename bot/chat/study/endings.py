"""`/study endings`."""

from functools import partial
from typing import Annotated

from bot.chat.games.solo import ComputerTurns
from bot.chat.kit.call import Call
from bot.chat.kit.commands import OneOf, command, on
from bot.chat.kit.focus import Focus, Practice
from bot.chat.kit.links import Links
from bot.chat.study import ending_views
from bot.chat.study.taps import EndingHint, EndingMove, ListEndings, OpenEnding, RestartEnding
from bot.club.servers import Servers
from bot.club.study.endings import VARIANTS, Drilling, Endings
from bot.club.study.lessons import course_for
from data.study_passes import ENDING
from engine import Move

Drilled = Annotated[str, OneOf("variant", VARIANTS)]


class EndingCommands:
    def __init__(
        self, servers: Servers, endings: Endings, turns: ComputerTurns, links: Links, focus: Focus
    ) -> None:
        self._servers = servers
        self._endings = endings
        self._turns = turns
        self._links = links
        self._focus = focus

    @command("study")
    async def endings(self, call: Call, variant: Drilled | None = None) -> None:
        chosen = course_for(self._servers.variant(call.place, variant))
        await call.reply_privately(
            ending_views.listing(call.words, chosen, self._endings.passed(call.player.id))
        )

    @on(ListEndings)
    async def list_endings(self, call: Call, tap: ListEndings) -> None:
        await call.update(
            ending_views.listing(call.words, tap.variant, self._endings.passed(call.player.id))
        )

    async def _show(self, call: Call, drilling: Drilling, hint: Move | None = None) -> None:
        self._focus.note(call, partial(self._find, drilling.classic.name))
        link = await self._links.to(call, ENDING, drilling.classic.name)
        await call.show(ending_views.drill(call.words, drilling, link, hint))

    async def _find(self, name: str, call: Call) -> Practice | None:
        drilling = self._endings.current(call.player.id, name)
        play = partial(self._play, name, len(drilling.game.moves))
        return None if drilling.over else Practice(drilling.game, play)

    @on(OpenEnding)
    @on(RestartEnding)
    async def open_ending(self, call: Call, tap: OpenEnding | RestartEnding) -> None:
        await call.defer()  # so that this message stays what is edited, whatever is said meanwhile
        await self._turns.warn_if_cold(call)
        afresh = isinstance(tap, RestartEnding)
        await self._show(
            call, await self._endings.begin(call.player.id, tap.name or "", afresh=afresh)
        )

    @on(EndingMove)
    async def move(self, call: Call, tap: EndingMove) -> None:
        await self._play(tap.name, tap.ply, call, tap.text or "")

    async def _play(self, name: str, ply: int, call: Call, move: str) -> None:
        await self._show(call, await self._endings.play(call.player.id, name, ply, move))

    @on(EndingHint)
    async def hint(self, call: Call, tap: EndingHint) -> None:
        await self._show(call, *await self._endings.hint(call.player.id, tap.name))
