"""A ruling, as its channel is told it and as the log has it."""

from functools import partial

from bot.chat.core import Chat
from bot.chat.delivery.pending import PendingMessage
from bot.chat.games.views import result
from bot.chat.kit.call import MessageKind
from bot.chat.kit.controls import pager
from bot.chat.kit.post import Post, lines, literal, timestamp
from bot.chat.kit.taps import Tap
from bot.club.admin import AdminServices
from bot.club.games.service import Games
from bot.club.paging import ListPage
from bot.locales import Words
from data.admin.rulings import Ruling
from data.common import Place
from data.games.state import GameInfo


def _sentence(words: Words, ruling: Ruling) -> str:
    said = words(
        f"ruling-{ruling.kind}",
        author=literal(ruling.author_name) or words("former-player"),
        player=literal(ruling.player_name) or words("former-player"),
        game=f"#{ruling.game_id}",
        tournament=f"#{ruling.tournament_id}",
        amount=ruling.amount,
    )
    return lines(said, ruling.reason and f"> {literal(ruling.reason)}")


def announcement(words: Words, ruling: Ruling, corrected: GameInfo | None) -> Post:
    text = lines(f"⚖️ {_sentence(words, ruling)}", result(words, corrected) if corrected else None)
    return Post(text, [[OpenLog(ruling.id).button(words("button-log"))]])


def log(words: Words, page: ListPage, rulings: list[Ruling]) -> Post:
    rows = [f"{timestamp(each.made_at, 'f')} {_sentence(words, each)}" for each in rulings]
    text = lines(f"### {words('button-log')}", *rows or [words("log-empty")])
    return Post(text, [pager(words, page, TurnLog)])


class OpenLog(Tap, action="log"):
    ruling_id: int  # so that each announcement can be found again by its controls


class TurnLog(Tap, action="log-page"):
    page: int


class RulingMessages:
    """The rulings that a server's channels are still to be told of."""

    kind = MessageKind.RULING

    def __init__(self, chat: Chat, club: AdminServices, games: Games) -> None:
        self._log = club.log
        self._games = games
        club.arbiter.ruled.subscribe(
            lambda place: chat.delivery.nudge(self.kind, place.guild_id, place.channel_id)
        )

    async def lagging(self) -> list[int]:
        return await self._log.lagging()

    async def pending(self, subject_id: int) -> list[PendingMessage]:
        return [await self._message(*owed) for owed in await self._log.owed(subject_id)]

    async def _message(self, channel_id: int, ruling: Ruling) -> PendingMessage:
        state = await self._games.find(ruling.game_id) if ruling.game_id else None
        # A game that had ended has new ratings, which no board will show.
        corrected = state if state and state.counted and state.boards[0].closed else None
        return PendingMessage(
            name=f"ruling {ruling.id} {channel_id}",
            place=Place(ruling.guild_id, channel_id),
            language=ruling.language,
            post=partial(announcement, ruling=ruling, corrected=corrected),
            done=lambda _: self._log.posted(ruling, channel_id),
        )
