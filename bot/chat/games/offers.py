"""Draw offers and takeback requests: their commands, their buttons and their messages."""

from collections.abc import Iterator
from functools import partial

from discord import ButtonStyle as Style

from bot.chat.delivery.outbox import RequestPriority
from bot.chat.delivery.pending import PendingMessage
from bot.chat.games.solo import ComputerTurns
from bot.chat.games.taps import Answer, AskDraw, AskTakeback, View
from bot.chat.kit import phrases
from bot.chat.kit.call import Call, MessageKind
from bot.chat.kit.commands import command, on
from bot.chat.kit.post import Post, lines, literal, mention
from bot.club.games import GameServices, offers, wording
from bot.club.games.boards import Boards
from bot.club.games.service import Seen
from bot.locales import Words
from data.games.state import ChannelBoard, GameState, Offer, OfferKind, OfferStatus


class OfferCommands:
    def __init__(self, club: GameServices, turns: ComputerTurns) -> None:
        self._games = club.games
        self._boards = club.boards
        self._turns = turns

    @command()
    async def draw(self, call: Call) -> None:
        await self._ask(call, OfferKind.DRAW, await self._games.live_in(call.place))

    @command()
    async def takeback(self, call: Call) -> None:
        await self._ask(call, OfferKind.TAKEBACK, await self._games.live_in(call.place))

    @on(AskDraw)
    @on(AskTakeback)
    async def tap_offer(self, call: Call, tap: AskDraw | AskTakeback) -> None:
        await self._ask(call, OfferKind(tap.action), Seen(tap.game_id, tap.revision))

    async def _ask(self, call: Call, kind: OfferKind, seen: Seen) -> None:
        call.reply_with(MessageKind.BOARD)
        player_id = call.player.id
        step = partial(offers.make, player_id=player_id, kind=kind)
        state = await self._games.act(seen, player_id, step)
        if state.apart and state.live:
            await call.reply_privately(Post(call.words("offer-sent")))
        if state.solo and kind is OfferKind.DRAW:
            answered = await self._turns.await_answer(call, state.id)
            if answered and (await self._games.get(state.id)).live:
                await call.reply_privately(Post(call.words("computer-plays-on")))

    @on(Answer)
    async def answer(self, call: Call, tap: Answer) -> None:
        asked, player_id = Offer(tap.color, tap.kind, tap.revision), call.player.id
        call.reply_with(MessageKind.BOARD)
        await self._boards.offer_tapped(tap.game_id, asked, call.tapped)
        step = partial(offers.answer, player_id=player_id, asked=asked, yes=tap.said == "yes")
        await self._games.act(Seen(tap.game_id), player_id, step)


def offer_post(words: Words, state: GameState, offer: Offer) -> Post:
    if offer.status is not OfferStatus.OPEN:
        about = offer.color if offer.status is OfferStatus.LAPSED else offer.color.other
        name = literal(wording.name(words, state, about))
        return Post(words(f"{offer.kind}-{offer.status}", player=name))
    opponent = state.seat(offer.color.other).id or 0
    who = {"player": phrases.player(words, state, offer.color), "opponent": mention(opponent)}
    answer = partial(Answer, state.id, offer.revision, offer.color, offer.kind)
    buttons = [
        answer("yes").button(words("accept"), Style.success),
        answer("no").button(words("decline"), Style.danger),
    ]
    text = lines(words(f"{offer.kind}-asked", **who), "-# " + words(f"{offer.kind}-lapses"))
    return Post(text, [buttons], ping=[opponent])


def echo(words: Words, state: GameState, offer: Offer) -> Post:
    """Repeat an offer's answer on its author's own board."""
    view = View(state.id, offer.revision).button(words("button-view"))
    return Post(offer_post(words, state, offer).text, [[view]])


async def _heard(boards: Boards, game_id: int, offer: Offer, message_id: int | None) -> None:
    await boards.offer_heard(game_id, offer)


def offer_messages(
    boards: Boards, state: GameState, among: list[Offer]
) -> Iterator[PendingMessage]:
    for offer in among:
        if offer.shown != offer.status:
            board = state.board_of(offer.color.other)
            to_ask = offer.status is OfferStatus.OPEN and not state.solo  # the computer needs none
            post = partial(offer_post, state=state, offer=offer)
            yield _message(state, offer, board)(
                post=post if (to_ask or offer.message_id) and not board.closed else None,
                edits=offer.message_id,
                done=partial(boards.offer_shown, state.id, offer),
            )
        if offer.unheard:
            board = state.board_of(offer.color)
            yield _message(state, offer, board)(
                post=None if board.closed else partial(echo, state=state, offer=offer),
                done=partial(_heard, boards, state.id, offer),
            )


def _message(state: GameState, offer: Offer, board: ChannelBoard) -> partial[PendingMessage]:
    return partial(
        PendingMessage,
        name=f"offer {state.id} {offer.revision} {offer.color} {offer.kind} {board.channel_id}",
        place=board.place,
        language=board.language or state.language,
        priority=RequestPriority.GAME,
    )
