"""What a game's boards are owed: the newest revision, a reminder, and its offers."""

from collections.abc import Iterator
from functools import partial

from bot.chat.delivery.outbox import Outbox, Priority
from bot.chat.delivery.pending import PendingMessage
from bot.chat.delivery.redraws import Redraws
from bot.chat.delivery.sender import Sender
from bot.chat.games import views
from bot.chat.games.offers import offer_messages
from bot.chat.kit.errors import best_effort
from bot.chat.kit.post import Post
from bot.club.common import DAY, Refusal
from bot.club.games.attendance import Attendance
from bot.club.games.service import Games
from bot.club.games.solo import Solo
from bot.club.servers import Servers
from bot.locales import Words, words_in
from bot.runtime.background import Background
from bot.runtime.events import Event
from data.games import boards, offers
from data.games.boards import Posted
from data.games.state import Board, CalledOff, GameState, OfferStatus
from data.sql import Sql
from data.store import Store

ANSWERED = (OfferStatus.ACCEPTED, OfferStatus.DECLINED)
GUEST_WAITS_SECONDS = 30 * DAY  # for a command that could carry a result


class BoardMessages:
    def __init__(
        self,
        store: Store,
        outbox: Outbox,
        sender: Sender,
        background: Background,
        servers: Servers,
        games: Games,
        solo: Solo,
        attendance: Attendance | None,  # None while the touch board is off
    ) -> None:
        self.owed: Event[int] = Event()  # a game that has errands, though it did not change
        self._sender = sender
        self._attendance = attendance
        self._redraws = Redraws(background, self._redraw)
        self._store = store
        self._outbox = outbox
        self._servers = servers
        self._games = games
        self._solo = solo
        self._new_turns: dict[int, GameState] = {}
        games.changed.subscribe(self._note)
        if attendance:
            attendance.left.subscribe(self.owed.emit)

    def _note(self, state: GameState) -> None:
        """A plain new turn owes its board and nothing else, so it need not be read again."""
        self._new_turns.pop(state.id, None)
        if state.live and state.clock.since is None and not (state.offers or state.paused):
            self._new_turns[state.id] = state

    def lagging(self, db: Sql) -> list[int]:
        return boards.lagging(db) + offers.lagging(db)

    def pending(self, subject_id: int) -> list[PendingMessage]:
        try:
            state = self._new_turns.pop(subject_id, None) or self._games.get(subject_id)
        except Refusal:  # erased, or set aside
            return []
        # An offer that was answered goes first, as its tap is waiting. Others follow the board.
        answered = [offer for offer in state.offers if offer.status in ANSWERED]
        return [
            *offer_messages(self._store, state, answered),
            *(message for board in state.boards for message in self._owed(state, board)),
            *offer_messages(self._store, state, [o for o in state.offers if o not in answered]),
        ]

    def _owed(self, state: GameState, board: Board) -> Iterator[PendingMessage]:
        if board.closed:
            return
        about = f"{state.id} {state.revision} {board.channel_id}"
        where = (state.id, board.channel_id, state.revision)
        message = partial(
            PendingMessage,
            place=board.place,
            language=board.language or state.language,
            single_reader=bool(state.level),
        )
        moving = board.serves(state.game.turn)
        if board.shown < state.revision:
            yield message(
                name=f"board {about}",
                post=None if self._untold(state, board) else partial(self.post, state, board),
                done=partial(self.shown, state, board),
                instead=partial(self._redraws.want, state.id)
                if self._silent(state, board)
                else None,
                priority=Priority.GAME if state.live else Priority.NEWS,
            )
        elif board.called < state.revision and not (state.level or self._attended(state)):
            yield message(
                name=f"call {about}",
                post=partial(views.call, state=state, board=board) if moving else None,
                done=lambda _: self._store.jot(boards.note_called, *where),
                priority=Priority.GAME,
            )
        if state.live and state.clock.reminded and board.reminded < state.revision:
            yield message(
                name=f"reminder {about}",
                post=partial(self._reminder, state, board) if moving and not board.guest else None,
                done=lambda _: self._store.jot(boards.note_reminded, *where),
            )

    def _untold(self, state: GameState, board: Board) -> bool:
        """Discord forbids writing in a direct message unasked, and a guest gives up in the end."""
        if board.guest and state.ended_at:
            return self._games.now().date - state.ended_at > GUEST_WAITS_SECONDS
        return board.place.with_the_bot and state.called_off is CalledOff.LAPSED

    def _reminder(self, state: GameState, board: Board, words: Words) -> Post:
        return views.reminder(words, state, board, self._games.now(state))

    def _attended(self, state: GameState) -> bool:
        return self._attendance is not None and self._attendance.attended(state)

    def _silent(self, state: GameState, board: Board) -> bool:
        """Whether an edit will do, as nobody needs calling."""
        waiting = state.live and self._attendance and not board.serves(state.game.turn)
        return bool(board.message_id and (waiting or self._attended(state)))

    async def _redraw(self, game_id: int) -> None:
        await self._outbox.turn(Priority.REDRAW)
        state = self._games.get(game_id)
        for board in state.boards:
            if board.shown < state.revision and self._silent(state, board):
                await self._edit(state, board, board.message_id or 0)
        self.owed.emit(game_id)  # the player may have left meanwhile, or the edit have failed

    async def _edit(self, state: GameState, board: Board, message_id: int) -> None:
        build = partial(self.post, state, board, words_in(self.language(state, board)))
        with best_effort("edit a board"):
            if await self._sender.redraw(board.place, message_id, build):
                await self.shown(state, board, message_id, edited=True)
            else:
                await self._store.jot(boards.lose_message, state.id, board.channel_id, message_id)

    def post(self, state: GameState, board: Board, words: Words) -> Post:
        now, web = self._games.now(state), self._attendance is not None
        return views.board(words, state, board, now, self._solo.outlook(state), web=web)

    async def shown(
        self, state: GameState, board: Board, message_id: int | None, *, edited: bool = False
    ) -> None:
        words = words_in(self.language(state, board))
        caption = views.caption(words, state) if state.live else None
        outdated = await self._games.shown(state, board, Posted(message_id, caption, edited))
        # A sweep can find a turn in the database before its event: the note is then out of date.
        self._new_turns.pop(state.id, None)
        if outdated and outdated.message_id:
            tidy = self._servers.preferences(board.guild_id).tidy
            self._outbox.retire(board.place, outdated.message_id, outdated.caption, delete=tidy)

    def language(self, state: GameState, board: Board) -> str:
        return self._servers.language(board.guild_id, board.language or state.language)
