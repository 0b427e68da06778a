"""The page of a classic ending."""

from dataclasses import replace

from bot.club.common import Refusal
from bot.club.games import wording
from bot.club.study import endings
from bot.club.study.endings import Drilling, Endings
from bot.web import frames
from bot.web.study import exercises
from bot.web.study.desk import Visitor
from bot.web.study.exercises import Exercise


class DrillPage:
    def __init__(self, drills: Endings, visitor: Visitor) -> None:
        self._endings = drills
        self._visitor = visitor
        self._words, self._send = visitor.words, visitor.connection.send
        self._whose = (visitor.held.user_id, visitor.held.subject)

    def _shown(self, drilling: Drilling) -> Exercise:
        words, name = self._words, drilling.classic.name
        countdown = None if drilling.over else wording.countdown(words, drilling.game)
        return Exercise(
            id=0,
            game=drilling.game,
            side=drilling.side,
            over=drilling.over,
            title=words(f"classic-{name}"),
            player=self._visitor.held.name,
            opponent=words("puzzle-opponent"),
            status=endings.status(words, replace(drilling, slip=None)),
            note=countdown or words(f"classic-{name}-idea"),
            allowed=["restart"] if drilling.over else ["hint", "restart"],
        )

    async def _tell(self, drilling: Drilling) -> None:
        await self._send(exercises.state(self._words, self._shown(drilling)))

    async def open(self) -> None:
        drilling = self._endings.current(*self._whose)
        await self._send(exercises.introduction(self._words, self._shown(drilling)))
        await self._tell(drilling)

    async def take(self, frame: frames.Frame) -> None:
        match frame:
            case frames.Play(revision=revision, move=text):
                before = self._shown(self._endings.current(*self._whose))
                drilling = await self._endings.play(*self._whose, revision // 2, text)
                await exercises.tell_move(
                    self._visitor.connection, self._words, before, self._shown(drilling)
                )
                if drilling.slip:
                    await self._send(exercises.taken_back(endings.status(self._words, drilling)))
                elif drilling.game == before.game:  # the page was behind the chat
                    raise Refusal("game-moved-on")
            case frames.Hint():
                drilling, move = await self._endings.hint(*self._whose)
                await self._tell(drilling)
                await self._send(exercises.hint(self._shown(drilling), move.path if move else ()))
            case frames.Ask(what="restart"):
                await self._tell(await self._endings.begin(*self._whose, afresh=True))
            case _:
                raise frames.Malformed
