"""Playing, by command or by tap: moves, views, resigning and aborting."""

from dataclasses import replace
from functools import partial

from discord import ButtonStyle as Style

from bot.chat.games import controls, views
from bot.chat.games.boards import BoardMessages
from bot.chat.games.solo import ComputerTurns
from bot.chat.games.taps import Here, OpenBoard, Piece, Play, Practise, ReallyResign, Resign, View
from bot.chat.games.typed_moves import Practising
from bot.chat.kit.call import Call
from bot.chat.kit.commands import command, on
from bot.chat.kit.errors import best_effort
from bot.chat.kit.links import address
from bot.chat.kit.post import Post, lines
from bot.chat.kit.taps import NeverMind, link_button
from bot.club.common import Refusal
from bot.club.games import play
from bot.club.games.play import MoveRefused
from bot.club.games.service import Games, Seen
from bot.club.passes import VALID_DAYS, Passes
from bot.locales import words_in
from bot.runtime.cpu_queue import CpuQueue
from bot.runtime.throttle import Throttle
from engine import Game
from engine.spelling import completions


class GameCommands:
    def __init__(
        self,
        games: Games,
        boards: BoardMessages,
        turns: ComputerTurns,
        cpu: CpuQueue,
        throttle: Throttle,
        practising: Practising,
    ) -> None:
        self._games = games
        self._boards = boards
        self._turns = turns
        self._cpu = cpu
        self._throttle = throttle
        self._practising = practising

    async def _to_move_in(self, call: Call) -> Game | None:
        """The channel's game if it is the caller's turn, or else their private board."""
        found = self._practising.own_turn(call) or await self._practising.board(call)
        return found.game if found else None

    async def _legal_moves(self, call: Call, typed: str) -> list[tuple[str, str]]:
        if not (game := await self._to_move_in(call)):
            return []
        legal = await self._cpu.attempt(call.player.id, lambda: game.legal_moves)
        # The label is the move alone: phones sometimes submit it in place of the value.
        written = map(game.variant.write, completions(game.variant.board, legal, typed))
        return [(text, text) for text in written]

    @command(None, move=_legal_moves)
    async def move(self, call: Call, move: str) -> None:
        """What the channel's game refuses may be meant for a private board."""
        if question := await self._practising.question(call, move):
            await call.reply_privately(question)
            return
        try:
            await self._play(call, self._games.live_in(call.place), move)
        except MoveRefused:
            if not await self._practising.play(call, move, explain=False):
                raise
        except Refusal as refusal:
            idle = refusal.key in ("no-game", "not-playing")
            waiting = refusal.key in ("not-your-turn", "game-paused")
            if not ((idle or waiting) and await self._practising.play(call, move, explain=idle)):
                raise

    @on(Practise)
    async def tap_practise(self, call: Call, tap: Practise) -> None:
        if not await self._practising.play(call, tap.text, explain=True):
            await call.update(Post(call.words("nothing-changed")))

    @on(Play)
    async def tap_move(self, call: Call, tap: Play) -> None:
        await self._play(call, Seen(tap.game_id, tap.revision), tap.text)

    async def _play(self, call: Call, seen: Seen, text: str | None) -> None:
        player_id = call.player.id
        await self._games.act(seen, player_id, partial(play.move, player_id=player_id, wanted=text))
        self._throttle.charge(player_id, -1)  # fast play is no flood
        self._practising.put_aside(call)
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

    @on(Here)
    async def tap_here(self, call: Call, tap: Here) -> None:
        player_id = call.player.id
        state = await self._games.act(
            Seen(tap.game_id), player_id, partial(play.arrive, player_id=player_id)
        )
        moving = play.side(state, player_id) is state.game.turn
        await call.reply_privately(Post(call.words("here-move" if moving else "here-wait")))

    @on(View)
    async def tap_view(self, call: Call, tap: View) -> None:
        state = self._games.visible(
            call.place, tap.game_id
        )  # a reminder's button outlives its game
        draw = partial(views.own_view, call.words, state, call.player.id)
        await call.reply_privately(await self._cpu.attempt(call.player.id, draw))

    @command(None)
    async def resign(self, call: Call) -> None:
        await self._resign(call, self._games.live_in(call.place))

    async def _resign(self, call: Call, seen: Seen) -> None:
        await self._games.act(seen, call.player.id, partial(play.resign, player=call.player))

    @on(Resign)
    async def tap_resign(self, call: Call, tap: Resign) -> None:
        state = await self._games.current(Seen(tap.game_id, tap.revision), call.player.id)
        play.side(state, call.player.id)
        confirm = ReallyResign(state.id).button(call.words("resign-yes"), Style.danger)
        keep = NeverMind().button(call.words("resign-no"))
        await call.reply_privately(Post(call.words("resign-sure"), [[confirm, keep]]))

    @on(ReallyResign)
    async def confirm_resign(self, call: Call, tap: ReallyResign) -> None:
        await self._resign(call, Seen(tap.game_id))
        with best_effort("close a confirmation"):
            await call.update(Post(call.words("resigned")))

    @on(NeverMind)
    async def never_mind(self, call: Call, tap: NeverMind) -> None:
        await call.update(Post(call.words("nothing-changed")))

    @command()
    async def board(self, call: Call) -> None:
        state = self._games.latest_in(call.place)
        board = state.board_in(call.place.channel_id) or state.boards[0]
        words = words_in(self._boards.language(state, board))
        build = partial(self._boards.post, state, board, words)
        post = await self._cpu.attempt(call.player.id, build)
        message_id = await call.reply(replace(post, ping=()))
        # A reply that only its caller sees cannot stand for anybody else's board.
        if not call.private_only or (state.level and state.color_of(call.player.id)):
            await self._boards.shown(state, board, message_id)

    @command()
    async def abort(self, call: Call) -> None:
        moderator = call.interaction.permissions.manage_messages
        step = partial(play.abort, player=call.player, moderator=moderator)
        await self._games.act(self._games.live_in(call.place), call.player.id, step)


class WebCommands:
    def __init__(self, games: Games, passes: Passes, url: str | None) -> None:
        self._games = games
        self._passes = passes
        self._url = url

    @on(OpenBoard)
    async def open_board(self, call: Call, tap: OpenBoard) -> None:
        if not self._url:
            raise Refusal("web-off")
        state, words = self._games.visible(call.place, tap.game_id), call.words
        token = await self._passes.issue(state, call.player.id)
        link = address(self._url, words, token)
        role = "seat" if state.color_of(call.player.id) else "watch"
        caveat = words("link-guest") if call.place.guest and role == "seat" else None
        terms = "-# " + words("link-terms", days=VALID_DAYS)
        text = lines(words(f"link-{role}", link=link), caveat, terms)
        await call.reply_privately(Post(text, [[link_button(words(f"button-{role}"), link)]]))
