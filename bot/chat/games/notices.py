"""`/dames notify`, and the direct message for a daily game's turn or for a seek that is met."""

from functools import partial

from bot.chat.core import Chat
from bot.chat.delivery.pending import PendingMessage
from bot.chat.kit import phrases
from bot.chat.kit.call import Call, MessageKind
from bot.chat.kit.commands import command, on
from bot.chat.kit.post import Post, lines
from bot.chat.kit.taps import Tap
from bot.club.games import GameServices, wording
from bot.club.games.inboxes import Inboxes, just_matched
from bot.locales import Words
from data.common import Place
from data.games.inboxes import Inbox
from data.games.state import GameState


class StopNotices(Tap, action="quiet"):
    """Stops the direct messages. Its fields only tell one message from another."""

    game_id: int
    revision: int


class NoticeCommands:
    def __init__(self, chat: Chat, inboxes: Inboxes) -> None:
        self._outbox = chat.outbox
        self._inboxes = inboxes

    @command()
    async def notify(self, call: Call, off: bool = False) -> None:
        if off:
            await self._inboxes.close(call.player.id)
        else:
            channel_id = await self._outbox.inbox_of(call.player.id)
            inbox = Inbox(call.player.id, channel_id, call.words.language)
            await self._inboxes.open(inbox)
        await call.reply_privately(Post(call.words("notify-off" if off else "notify-on")))

    @on(StopNotices)
    async def stop(self, call: Call, tap: StopNotices) -> None:
        await self.notify(call, off=True)


def _notice(words: Words, state: GameState) -> Post:
    opponent = phrases.player(words, state, state.game.turn.other)
    link = phrases.link(state.turn_board._replace(message_id=None))  # it may not be posted yet
    said = words("notice-matched" if just_matched(state) else "notice-turn", opponent=opponent)
    stop = StopNotices(state.id, state.revision).button(words("button-quiet"))
    return Post(lines(said, link, "-# " + wording.terms(words, state)), [[stop]])


class NoticeMessages:
    kind = MessageKind.NOTICE

    def __init__(self, chat: Chat, club: GameServices) -> None:
        self._games = club.games
        self._inboxes = club.inboxes
        self._attendance = club.attendance
        club.inboxes.due.subscribe(partial(chat.delivery.nudge, self.kind))

    async def lagging(self) -> list[int]:
        return await self._inboxes.lagging()

    async def pending(self, subject_id: int) -> list[PendingMessage]:
        state = await self._games.find(subject_id)
        if not state or not (inbox := await self._inboxes.owed(state)):
            return []
        message = PendingMessage(
            name=f"notice {state.id} {state.revision} {inbox.channel_id}",
            place=Place(0, inbox.channel_id),
            language=inbox.language,
            post=None if self._attendance.attended(state) else partial(_notice, state=state),
            done=lambda _: self._inboxes.told(state),
            refused=partial(self._inboxes.close, inbox.user_id),
        )
        return [message]
