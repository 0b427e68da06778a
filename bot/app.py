"""The whole bot: its parts, wired together."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import discord

from bot.chat import installs
from bot.chat.courier import Courier
from bot.chat.delivery import Delivery
from bot.chat.features.analysis.commands import AnalysisCommands
from bot.chat.features.arbiter.commands import ArbiterCommands
from bot.chat.features.arbiter.errands import RulingErrands
from bot.chat.features.challenges.commands import ChallengeCommands
from bot.chat.features.challenges.errands import ChallengeErrands
from bot.chat.features.diagrams.commands import DiagramCommands
from bot.chat.features.endings.commands import EndingCommands
from bot.chat.features.games.commands import GameCommands
from bot.chat.features.games.errands import BoardErrands
from bot.chat.features.games.practice import Practising
from bot.chat.features.games.turns import Turns
from bot.chat.features.guide.commands import GuideCommands
from bot.chat.features.lessons.commands import LessonCommands
from bot.chat.features.library.commands import LibraryCommands
from bot.chat.features.notices.commands import NoticeCommands
from bot.chat.features.notices.errands import NoticeErrands
from bot.chat.features.offers.commands import OfferCommands
from bot.chat.features.problems.commands import ProblemCommands
from bot.chat.features.puzzles.commands import PuzzleCommands
from bot.chat.features.puzzles.desk import PuzzleDesk
from bot.chat.features.puzzles.errands import DailyErrands
from bot.chat.features.record.commands import RecordCommands
from bot.chat.features.reviews.commands import ReviewCommands
from bot.chat.features.seeks.commands import SeekCommands
from bot.chat.features.seeks.seating import Channels
from bot.chat.features.settings.commands import SettingsCommands
from bot.chat.features.solo.commands import SoloCommands
from bot.chat.features.tournaments.commands import TournamentCommands
from bot.chat.features.tournaments.errands import TournamentErrands
from bot.chat.features.tournaments.hall import Threads
from bot.chat.features.web.commands import WebCommands
from bot.chat.features.web.links import Links
from bot.chat.kit.focus import Focus
from bot.chat.link import Link
from bot.chat.outbox import Outbox
from bot.chat.presence import ChannelPresence, ServerPresence
from bot.chat.router import Router
from bot.chat.tree import Tree
from bot.club.advice import Adviser
from bot.club.arbiter import Arbiter
from bot.club.exports import Exports
from bot.club.fair_play import FairPlay
from bot.club.games.attendance import Attendance
from bot.club.games.challenges import Challenges
from bot.club.games.deadlines import Deadlines
from bot.club.games.keeper import Games
from bot.club.games.matches import Matches
from bot.club.games.opponent import Opponent
from bot.club.games.rematches import Rematches
from bot.club.games.seeks import Seeks
from bot.club.games.solo import Solo
from bot.club.library import Library
from bot.club.passes import Passes
from bot.club.puzzles.daily import Dailies
from bot.club.puzzles.keeper import Puzzles
from bot.club.reviews import Reviews
from bot.club.servers import Servers
from bot.club.study.analyst import Analyst
from bot.club.study.boards import Studies
from bot.club.study.endings import Endings
from bot.club.study.expiry import Expiry
from bot.club.study.passes import StudyPasses
from bot.club.study.problems import Problems
from bot.club.tournaments.director import Director
from bot.club.tournaments.keeper import Tournaments
from bot.runtime.background import Background
from bot.runtime.clock import PlayClock
from bot.runtime.computer.service import Computer
from bot.runtime.outages import Outages
from bot.runtime.throttle import Throttle
from bot.runtime.workshop import Workshop
from bot.web.actions import Actions
from bot.web.address import Address
from bot.web.rooms import Rooms
from bot.web.sockets import Sockets
from bot.web.study.analysis import AnalysisPage
from bot.web.study.desk import Desk, Visitor
from bot.web.study.drills import DrillPage
from bot.web.study.pages import StudyPages
from bot.web.study.puzzles import PuzzlePage
from data.store import Store
from data.study_passes import BOARD, ENDING, PUZZLE

log = logging.getLogger(__name__)


def _date() -> float:
    return discord.utils.utcnow().timestamp()


class Bot(discord.AutoShardedClient):
    def __init__(
        self,
        database: Path,
        shard_count: int | None = None,
        *,
        web: Address | None = None,
        computer: bool = True,
        tables: Path | None = None,
        always_sync: bool = False,
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=0.5,  # a server that comes later is unavailable until it does
            shard_count=shard_count,
        )
        self._always_sync = always_sync  # for a stand-in, which forgets the commands
        self._url = str(web.url) if web else None
        self._wire_runtime(database, computer, tables)
        self._wire_club()
        self._wire_study()
        self.web = self._wire_web(web) if web else None
        self._wire_delivery()
        self._wire_commands()
        self._wire_presence()

    def _wire_runtime(self, database: Path, computer: bool, tables: Path | None) -> None:
        self.store = Store(database)
        self.background = Background()
        self.clock = PlayClock(self.store, _date)
        self.outages = Outages(self.store, self.clock, self.background)
        self.computer = Computer(wanted=computer, tables=tables)
        self.workshop = Workshop(_date)
        self.throttle = Throttle(_date, burst=20, seconds_each=0.5)

    def _wire_club(self) -> None:
        store, clock, outages = self.store, self.clock, self.outages
        workshop, background = self.workshop, self.background
        self.servers = servers = Servers(store, _date)
        self.games = games = Games(store, clock, outages, workshop, background)
        self.challenges = Challenges(store, clock, outages, workshop, background, servers, games)
        self.fair_play = FairPlay(store, workshop, games)
        self.adviser = adviser = Adviser(self.computer, self.fair_play)
        self.opponent = Opponent(store, adviser, workshop, background, games)
        self.solo = Solo(store, adviser, self.opponent, workshop, servers, games)
        self.rematches = Rematches(store, self.challenges, self.solo)
        self.matches = Matches(store, clock, background, games)
        self.tournaments = Tournaments(store, workshop)
        self.arbiter = Arbiter(store, _date, games, self.tournaments)
        self.exports = Exports(store, workshop)
        self.passes = Passes(store, _date)
        self.attendance = Attendance()
        self.library = Library(store, clock, workshop, background, games)
        self.reviews = Reviews(store, adviser, _date)
        self.dailies = Dailies(store, clock, background, servers)

    def _wire_study(self) -> None:
        store, workshop, adviser, fair_play = (
            self.store,
            self.workshop,
            self.adviser,
            self.fair_play,
        )
        self.puzzles = Puzzles(store, fair_play, _date)
        self.studies = Studies(store, workshop, self.games, self.library, self.reviews, _date)
        self.analyst = Analyst(adviser, fair_play, _date)
        self.problems = Problems(store, workshop, adviser, fair_play, _date)
        self.endings = Endings(store, adviser, fair_play)
        self.study_passes = StudyPasses(store, self.passes, _date)
        self.expiry = Expiry(store, self.clock, self.background)

    def _wire_web(self, address: Address) -> Sockets:
        games, rematches, background = self.games, self.rematches, self.background
        rooms = Rooms(
            games,
            self.challenges,
            rematches,
            self.opponent,
            self.passes,
            self.attendance,
            self.workshop,
            background,
        )
        actions = Actions(games, self.solo, rematches, self.passes, self.throttle)
        studies, passes = self.studies, self.study_passes
        desks: dict[str, Callable[[Visitor], Desk]] = {
            BOARD: partial(
                AnalysisPage, studies, self.analyst, self.solo, self.passes, passes, self.workshop
            ),
            PUZZLE: partial(PuzzlePage, self.puzzles, studies, passes),
            ENDING: partial(DrillPage, self.endings),
        }
        pages = StudyPages(passes, desks, self.throttle, background)
        return Sockets(address, rooms, actions, pages, background)

    def _wire_delivery(self) -> None:
        store = self.store
        self.outbox = Outbox(self, self.background, _date)
        courier = Courier(self.outbox, self.servers, self.workshop)
        self.delivery = delivery = Delivery(store, courier, self.background)
        self.boards = BoardErrands(
            store,
            self.outbox,
            courier,
            self.background,
            self.servers,
            self.games,
            self.solo,
            self.attendance if self.web else None,
        )
        delivery.follow(
            ChallengeErrands(store, self.challenges, _date), self.challenges.changed, int
        )
        delivery.follow(RulingErrands(store), self.arbiter.ruled, int)
        cards = TournamentErrands(
            store, self.outbox, courier, self.background, self.servers, self.tournaments
        )
        delivery.follow(cards, self.tournaments.changed, int)
        delivery.follow(cards, cards.owed, int)
        delivery.follow(self.boards, self.games.changed, lambda state: state.id)
        delivery.follow(self.boards, self.boards.owed, int)
        notices = NoticeErrands(store, self.games, self.attendance)
        delivery.follow(notices, notices.owed, int)
        self.links = Links(self.study_passes, self._url)
        self.focus = Focus()
        self.puzzle_desk = PuzzleDesk(
            store, self.outbox, self.background, self.servers, self.puzzles, self.links, self.focus
        )
        delivery.follow(DailyErrands(store, self.servers, self.puzzle_desk), self.dailies.owed, int)

    def _wire_commands(self) -> None:
        store, servers, games, workshop = self.store, self.servers, self.games, self.workshop
        turns = Turns(self.delivery, self.adviser, self.opponent, self.solo)
        seeks = Seeks(store, games, self.challenges, Channels(self, self.outbox, self.outages))
        practising = Practising(games, self.focus, self.puzzle_desk, workshop)
        features = (
            ChallengeCommands(store, self.outbox, games, self.challenges, self.rematches, turns),
            SeekCommands(store, self.delivery, servers, games, seeks),
            NoticeCommands(store, self.outbox),
            WebCommands(games, self.passes, self._url),
            SoloCommands(games, self.solo, turns),
            GameCommands(games, self.boards, turns, workshop, self.throttle, practising),
            OfferCommands(store, games, turns),
            RecordCommands(store, servers, games, self.tournaments, workshop),
            TournamentCommands(store, servers, self.tournaments, self.exports, _date),
            ArbiterCommands(
                store, servers, self.library, self.tournaments, self.arbiter, self.exports
            ),
            LibraryCommands(self.library, workshop),
            ReviewCommands(self.library, self.reviews, self.studies, workshop),
            PuzzleCommands(store, servers, self.puzzles, self.dailies, self.puzzle_desk),
            AnalysisCommands(
                servers,
                self.library,
                self.studies,
                self.analyst,
                self.puzzles,
                turns,
                self.links,
                self.focus,
                workshop,
            ),
            LessonCommands(servers, self.adviser, turns, self.focus),
            EndingCommands(servers, self.endings, turns, self.links, self.focus),
            ProblemCommands(servers, self.library, self.problems, self.puzzles, self.puzzle_desk),
            DiagramCommands(servers, self.fair_play, workshop),
            SettingsCommands(servers),
            GuideCommands(servers, games, workshop),
        )
        self.router = Router(servers, self.delivery, self.throttle, self.background, features)
        self.tree = Tree(self, self.router, features)

    def _wire_presence(self) -> None:
        clock, outages, background, games = self.clock, self.outages, self.background, self.games
        link = Link(self, clock, outages, background)
        servers = ServerPresence(self, link, clock, outages, background, self.servers)
        channels = ChannelPresence(
            self, link, self.outbox, self.delivery, background, self.servers, games
        )
        self.deadlines = Deadlines(self.store, clock, background, games, channels)
        threads = Threads(self, self.store, self.outbox, link, games)
        self.director = Director(self.store, clock, background, games, self.tournaments, threads)
        self.router.called.subscribe(servers.called)
        self.router.called.subscribe(threads.called)
        link.up.subscribe(lambda _: self.director.alarm.ring())
        link.up.subscribe(lambda _: background.start(self.delivery.sweep()))
        link.up.subscribe(lambda _: background.start(self.opponent.resume()))
        # discord.py calls a client's on_* attributes.
        for part in (link, servers, channels):
            for name in vars(type(part)):
                if name.startswith("on_"):
                    setattr(self, name, getattr(part, name))

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        # An on_interaction listener would cost each slash command a task of its own.
        if event == "interaction" and args[0].type is discord.InteractionType.component:
            self.background.start(self.router.tap(args[0]))
        super().dispatch(event, *args, **kwargs)

    async def setup_hook(self) -> None:
        self.store.open()
        self.clock.load()
        self.servers.load()
        await self.outages.load()
        await self.fair_play.load()
        await self.delivery.load()
        if self.web:
            await self.passes.load()
            await self.web.start()
        await self.tree.sync_changes(self.store, always=self._always_sync)
        for line in installs.report(self.application or await self.application_info()):
            log.info(line)

    async def connect(self, *, reconnect: bool = True) -> None:
        self.background.start(self.clock.tick())
        await super().connect(reconnect=reconnect)

    async def close(self) -> None:
        await self.stop_parts()
        await super().close()

    async def stop_parts(self) -> None:
        if self.web:
            await self.web.stop()
        await self.background.stop()
        await self.clock.stop()
        self.computer.close()
        self.workshop.close()
        await self.store.close()
