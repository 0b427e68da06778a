"""Typed moves that are, or may be, for a private board and not for the channel's game."""

from contextlib import suppress
from functools import partial

from discord import ButtonStyle as Style

from bot.chat.games.taps import Play, Practise
from bot.chat.kit import phrases
from bot.chat.kit.call import Call
from bot.chat.kit.controls import LONGEST_IN_ID
from bot.chat.kit.focus import Focus, Practice
from bot.chat.kit.post import Post, lines
from bot.chat.study.puzzles import PuzzleDesk
from bot.club.common import Refusal
from bot.club.games.service import Games
from bot.runtime.cpu_queue import CpuQueue
from data.games.state import GameState
from engine import Game, Move, MoveError


def _for_a_button(move: Move) -> str:
    whole = str(move)
    return whole if len(whole) <= LONGEST_IN_ID else f"{move.path[0]}x{move.path[-1]}"


class Practising:
    def __init__(self, games: Games, focus: Focus, puzzles: PuzzleDesk, cpu: CpuQueue) -> None:
        self._games = games
        self._focus = focus
        self._puzzles = puzzles
        self._cpu = cpu
        games.changed.subscribe(self._put_aside_at_start)

    def _put_aside_at_start(self, state: GameState) -> None:
        if not state.revision:
            for color in state.colors:
                for board in state.boards:
                    self._focus.clear(state.seat(color).id or 0, board.channel_id)

    def put_aside(self, call: Call) -> None:
        self._focus.clear(call.player.id, call.place.channel_id)

    def own_turn(self, call: Call) -> GameState | None:
        with suppress(Refusal):
            state = self._games.latest_in(call.place)
            if state.live and state.mover.id == call.player.id:
                return state
        return None

    async def board(self, call: Call) -> Practice | None:
        with suppress(Refusal):
            find = self._focus.of(call)
            if found := await find(call) if find else self._puzzles.open_for(call):
                over = await self._cpu.attempt(call.player.id, lambda: found.game.outcome)
                return None if over else found
        return None

    async def _read(self, call: Call, game: Game, typed: str) -> Move:
        return (await self._cpu.attempt(call.player.id, partial(game.play, typed))).moves[-1]

    async def question(self, call: Call, typed: str) -> Post | None:
        """Before a move meant for a private board, even an illegal one, is played in the game."""
        if not (self._focus.of(call) and (state := self.own_turn(call))):
            return None
        if not (practice := await self.board(call)):
            return None
        try:
            there = here = await self._read(call, state.game, typed)
        except MoveError:
            return None
        with suppress(MoveError):
            here = await self._read(call, practice.game, typed)
        words, in_game = call.words, Play(state.id, state.revision, text=_for_a_button(there))
        choices = [
            in_game.button(words("in-game"), Style.primary),
            Practise(_for_a_button(here)).button(words("in-private")),
        ]
        return Post(words("which-board", move=state.game.variant.write(there)), [choices])

    async def play(self, call: Call, typed: str, *, explain: bool) -> bool:
        """Whether it was answered. An illegal move is no miss, and no slip."""
        if not (practice := await self.board(call)):
            return False
        try:
            move = await self._read(call, practice.game, typed)
        except MoveError as error:
            if explain:
                why = phrases.refused_move(call.words, practice.game, error)
                await call.reply_privately(
                    Post(lines(why, "-# " + call.words("about-private-board")))
                )
            return explain
        await practice.play(call, practice.game.variant.write(move))
        return True
