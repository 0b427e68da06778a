"""Moves, typed or tapped. A typed one may be for the channel's game, or for a private board."""

from functools import partial

from discord import ButtonStyle as Style

from bot.chat.core import Chat
from bot.chat.games import controls, views
from bot.chat.games.solo import ComputerTurns
from bot.chat.games.taps import Piece, Play, Practise
from bot.chat.kit import phrases
from bot.chat.kit.call import Call, MessageKind
from bot.chat.kit.commands import command, on
from bot.chat.kit.controls import LONGEST_IN_ID
from bot.chat.kit.focus import PrivateBoard
from bot.chat.kit.post import Post, lines
from bot.club.common import Refusal
from bot.club.games import play
from bot.club.games.play import MoveRefused
from bot.club.games.service import Games, Seen
from bot.locales import Words
from data.games.state import GameState
from engine import Game, Move, MoveError
from engine.spelling import completions


def _for_a_button(move: Move) -> str:
    whole = str(move)
    return whole if len(whole) <= LONGEST_IN_ID else f"{move.path[0]}x{move.path[-1]}"


def _own_turn(state: GameState | None, call: Call) -> bool:
    return state is not None and state.mover.id == call.player.id and not state.paused


def _which_board(words: Words, state: GameState, there: Move, here: Move) -> Post:
    in_game = Play(state.id, state.revision, 0, _for_a_button(there))
    choices = [
        in_game.button(words("in-game"), Style.primary),
        Practise(_for_a_button(here)).button(words("in-private")),
    ]
    return Post(words("which-board", move=state.game.variant.write(there)), [choices])


class MoveCommands:
    def __init__(self, chat: Chat, games: Games, turns: ComputerTurns) -> None:
        self._focus = chat.focus
        self._cpu = chat.cpu
        self._games = games
        self._turns = turns
        games.changed.subscribe(self._clear_focus_at_start)

    def _clear_focus_at_start(self, state: GameState) -> None:
        if not state.revision:
            for color in state.colors:
                for board in state.boards:
                    self._focus.clear(state.seat(color).id or 0, board.channel_id)

    async def _private_board(self, call: Call) -> PrivateBoard | None:
        if not (found := await self._focus.board(call)):
            return None
        over = await self._cpu.attempt(call.player.id, lambda: found.game.outcome)
        return None if over else found

    async def _read(self, call: Call, game: Game, typed: str) -> Move | MoveError:
        try:
            return await self._cpu.attempt(call.player.id, partial(game.read, typed), always=True)
        except MoveError as error:
            return error

    async def _legal_moves(self, call: Call, typed: str) -> list[tuple[str, str]]:
        state = await self._games.playing_in(call.place)
        if not (found := state if _own_turn(state, call) else await self._private_board(call)):
            return []
        legal = await self._cpu.attempt(call.player.id, lambda: found.game.legal_moves)
        # The label is the move alone: phones sometimes submit it in place of the value.
        variant = found.game.variant
        written = map(variant.write, completions(variant.board, legal, typed))
        return [(text, text) for text in written]

    @command(None, move=_legal_moves)
    async def move(self, call: Call, move: str) -> None:
        """Play on the board where the move is legal, and ask if it may be meant for either."""
        state = await self._games.playing_in(call.place)
        there = None
        if state and _own_turn(state, call):
            there = await self._read(call, state.game, move)
        sure = isinstance(there, Move) and not self._focus.noted(call)
        private = None if sure else await self._private_board(call)
        here = await self._read(call, private.game, move) if private else None
        if private and state and isinstance(there, Move):
            either = (there, here if isinstance(here, Move) else there)
            await call.reply_privately(_which_board(call.words, state, *either))
        elif private and (isinstance(here, Move) or not (state and state.color_of(call.player.id))):
            await self._play_privately(call, private, move)
        elif state:  # if the move is not for the game either, this says why
            await self._play(call, Seen(state.id, state=state), move)
        else:
            raise Refusal("no-game")

    @on(Practise)
    async def tap_practise(self, call: Call, tap: Practise) -> None:
        if private := await self._private_board(call):
            await self._play_privately(call, private, tap.text)
        else:
            await call.update(Post(call.words("nothing-changed")))

    async def _play_privately(self, call: Call, private: PrivateBoard, typed: str) -> None:
        """Play a legal move. An illegal one is explained, and counts as no miss or slip."""
        move = await self._read(call, private.game, typed)
        if isinstance(move, Move):
            await private.play(call, private.game.variant.write(move))
        else:
            why = phrases.refused_move(call.words, private.game, move)
            await call.reply_privately(Post(lines(why, "-# " + call.words("about-private-board"))))

    @on(Play)
    async def tap_move(self, call: Call, tap: Play) -> None:
        if tap.text is None:
            raise Refusal("unknown-control")
        await self._play(call, Seen(tap.game_id, tap.revision), tap.text)

    async def _play(self, call: Call, seen: Seen, move: str) -> None:
        call.reply_with(MessageKind.BOARD)
        await self._games.move(seen, call.player.id, move)
        self._focus.clear(call.player.id, call.place.channel_id)
        await self._turns.await_move(call, seen.game_id)

    @on(MoveRefused)
    async def explain_move(self, call: Call, refusal: MoveRefused) -> None:
        await call.reply_privately(views.refused_move(call.words, refusal.state, refusal.error))

    @on(Piece)
    async def tap_piece(self, call: Call, tap: Piece) -> None:
        state = await self._games.current(Seen(tap.game_id, tap.revision), call.player.id)
        play.require_turn(state, call.player.id)
        moves = [move for move in state.game.legal_moves if move.path[0] == tap.square]
        question = call.words("where-to", square=state.game.variant.label(moves[0].path[0]))
        await call.reply_privately(Post(question, controls.turn(call.words, state, moves)))
