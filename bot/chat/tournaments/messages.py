"""What a tournament's channel is owed: its card as it is now, and its bulletins."""

from functools import partial

from bot.chat.delivery.outbox import Outbox, Priority
from bot.chat.delivery.pending import PendingMessage
from bot.chat.delivery.redraws import Redraws
from bot.chat.delivery.sender import Sender
from bot.chat.kit.errors import best_effort
from bot.chat.tournaments import views
from bot.club.servers import Servers
from bot.club.tournaments.service import Tournaments
from bot.locales import words_in
from bot.runtime.background import Background
from bot.runtime.events import Event
from data.games.state import Place
from data.sql import Sql
from data.store import Store
from data.tournaments import tournaments
from data.tournaments.state import Bulletin, News, Tournament


def _place(tournament: Tournament) -> Place:
    return Place(tournament.info.guild_id, tournament.info.channel_id)


def _waits(tournament: Tournament, news: Bulletin) -> bool:
    """A round is announced once it has its threads to link to."""
    opening = any(p.unopened and p.leg == 1 for p in tournament.of_round(news.round))
    return news.kind == News.ROUND and opening and not tournament.info.over


def _outdated(tournament: Tournament, news: Bulletin) -> bool:
    info = tournament.info
    if news.kind == News.ROUND:
        return info.over or news.round < info.round
    return news.kind == News.LACKS and not info.lacks


class TournamentMessages:
    def __init__(
        self,
        store: Store,
        outbox: Outbox,
        sender: Sender,
        background: Background,
        servers: Servers,
        kept: Tournaments,
    ) -> None:
        self.owed: Event[int] = Event()
        self._store = store
        self._outbox = outbox
        self._sender = sender
        self._servers = servers
        self._tournaments = kept
        self._redraws = Redraws(background, self._redraw)

    def lagging(self, db: Sql) -> list[int]:
        return tournaments.lagging(db)

    def pending(self, subject_id: int) -> list[PendingMessage]:
        if not (tournament := tournaments.load(self._store.read, subject_id)):
            return []
        info = tournament.info
        card = [self._card(tournament)] if info.shown < info.revision else []
        return card + [
            self._bulletin(tournament, n) for n in tournament.bulletins if not _waits(tournament, n)
        ]

    def _card(self, tournament: Tournament) -> PendingMessage:
        info, posted = tournament.info, tournament.info.message_id
        noted = (info.id, info.revision)
        return PendingMessage(
            name=f"card {info.id} {info.shown} {info.channel_id}",
            place=_place(tournament),
            language=info.language,
            post=partial(views.card, tournament=tournament),
            edits=posted,
            instead=partial(self._redraws.want, info.id) if posted else None,
            done=lambda message_id: self._store.jot(tournaments.note_card, *noted, message_id),
        )

    def _bulletin(self, tournament: Tournament, news: Bulletin) -> PendingMessage:
        return PendingMessage(
            name=f"bulletin {news.id} {tournament.info.channel_id}",
            place=_place(tournament),
            language=tournament.info.language,
            post=None
            if _outdated(tournament, news)
            else partial(views.bulletin, tournament=tournament, news=news),
            done=lambda _: self._store.jot(tournaments.remove_bulletin, news.id),
        )

    async def _redraw(self, tournament_id: int) -> None:
        await self._outbox.turn(Priority.NEWS)
        tournament = await self._tournaments.load(tournament_id)
        info = tournament.info
        if info.shown >= info.revision or not info.message_id:
            return
        place = _place(tournament)
        words = words_in(self._servers.language(place.guild_id, info.language))
        with best_effort("edit a card"):
            if await self._sender.redraw(
                place, info.message_id, partial(views.card, words, tournament)
            ):
                noted = (info.revision, info.message_id)
                await self._store.jot(tournaments.note_card, tournament_id, *noted)
            else:
                await self._store.jot(tournaments.lose_card, tournament_id)
        self.owed.emit(tournament_id)  # it may have to be tried again, or posted afresh
