"""`/dames notify`."""

from functools import partial

from bot.chat.delivery.outbox import Outbox
from bot.chat.delivery.pending import PendingMessage
from bot.chat.kit import phrases
from bot.chat.kit.call import Call
from bot.chat.kit.commands import command, on
from bot.chat.kit.post import Post, lines
from bot.chat.kit.taps import Tap
from bot.club.common import Refusal
from bot.club.games import wording
from bot.club.games.attendance import Attendance
from bot.club.games.clocks import CONTROLS
from bot.club.games.service import Games
from bot.locales import Words
from bot.runtime.events import Event
from data.games import inboxes
from data.games.inboxes import Inbox
from data.games.state import GameState, Place
from data.sql import Sql
from data.store import Store


class StopNotices(Tap, action="quiet"):
    """Stops the direct messages. Its fields only tell one message from another."""

    game_id: int
    revision: int


class NoticeCommands:
    def __init__(self, store: Store, outbox: Outbox) -> None:
        self._store = store
        self._outbox = outbox

    @command()
    async def notify(self, call: Call, off: bool = False) -> None:
        if off:
            await self._store.write(inboxes.remove, call.player.id)
        else:
            channel_id = await self._outbox.inbox_of(call.player.id)
            inbox = Inbox(call.player.id, channel_id, call.words.language)
            await self._store.write(inboxes.put, inbox)
        await call.reply_privately(Post(call.words("notify-off" if off else "notify-on")))

    @on(StopNotices)
    async def stop(self, call: Call, tap: StopNotices) -> None:
        await self.notify(call, off=True)


def _matched(state: GameState) -> bool:
    return state.sought and not state.revision


def _notice(words: Words, state: GameState) -> Post:
    opponent = phrases.player(words, state, state.game.turn.other)
    link = phrases.link(state.turn_board._replace(message_id=None))  # it may not be posted yet
    said = words("notice-matched" if _matched(state) else "notice-turn", opponent=opponent)
    stop = StopNotices(state.id, state.revision).button(words("button-quiet"))
    return Post(lines(said, link, "-# " + wording.terms(words, state)), [[stop]])


class NoticeMessages:
    def __init__(self, store: Store, games: Games, attendance: Attendance) -> None:
        self.owed: Event[int] = Event()
        self._store = store
        self._games = games
        self._attendance = attendance
        games.changed.subscribe(self._look)

    def _look(self, state: GameState) -> None:
        if self._inbox(state):
            self.owed.emit(state.id)

    def _inbox(self, state: GameState) -> Inbox | None:
        due = state.live and not state.paused and (CONTROLS[state.time].daily or _matched(state))
        return inboxes.get(self._store.read, state.mover.id) if due else None

    def lagging(self, db: Sql) -> list[int]:
        return inboxes.lagging(db)

    def pending(self, subject_id: int) -> list[PendingMessage]:
        try:
            state = self._games.get(subject_id)
        except Refusal:  # erased, or set aside
            return []
        turn, inbox = (state.id, state.revision), self._inbox(state)
        if not inbox or inboxes.is_told(self._store.read, *turn):
            return []
        message = PendingMessage(
            name=f"notice {state.id} {state.revision} {inbox.channel_id}",
            place=Place(0, inbox.channel_id),
            language=inbox.language,
            post=None if self._attendance.attended(state) else partial(_notice, state=state),
            done=lambda _: self._store.jot(inboxes.note_told, *turn),
            refused=partial(self._store.jot, inboxes.remove, inbox.user_id),
        )
        return [message]
