"""A ruling, as its channel is told it and as the log has it."""

from functools import partial

from bot.chat.delivery.pending import PendingMessage
from bot.chat.games.views import result
from bot.chat.kit.controls import pager
from bot.chat.kit.post import Post, lines, literal, timestamp
from bot.chat.kit.taps import Tap
from bot.club.paging import ListPage
from bot.locales import Words
from data.admin import rulings
from data.admin.rulings import Ruling
from data.games import history
from data.games.state import GameInfo, GameState, Place
from data.sql import Sql
from data.store import Store

A_PAGE = 3  # with the longest names and reasons, a message holds no more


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
    def __init__(self, store: Store) -> None:
        self._store = store

    def lagging(self, db: Sql) -> list[int]:
        return rulings.lagging(db)

    def pending(self, subject_id: int) -> list[PendingMessage]:
        return [self._message(*owed) for owed in rulings.owed(self._store.read, subject_id)]

    def _message(self, channel_id: int, ruling: Ruling) -> PendingMessage:
        return PendingMessage(
            name=f"ruling {ruling.id} {channel_id}",
            place=Place(ruling.guild_id, channel_id),
            language=ruling.language,
            post=partial(announcement, ruling=ruling, corrected=self._corrected(ruling)),
            done=lambda _: self._store.jot(rulings.note_posted, ruling.id, channel_id),
        )

    def _corrected(self, ruling: Ruling) -> GameState | None:
        """Its game, if that has new ratings which no board will show."""
        found = history.readable(self._store.read, [ruling.game_id or 0])
        return next((each for each in found if each.counted and each.boards[0].closed), None)
