"""The touch board, which the bot serves itself. docs/web.md describes it."""

from collections.abc import Callable
from functools import partial

from bot.club.core import Core
from bot.club.games import GameServices
from bot.club.lobby import LobbyServices
from bot.club.study import StudyServices
from bot.club.study.exercises import ENDING, LESSON, PUZZLE
from bot.web.address import Address
from bot.web.analysis_page import AnalysisPage
from bot.web.exercise_page import ExercisePage
from bot.web.game_page import GamePage, Rooms
from bot.web.server import WebServer
from bot.web.visitors import Page, Visitor
from data.links import BOARD, GAME


def setup(
    address: Address, core: Core, games: GameServices, lobby: LobbyServices, study: StudyServices
) -> WebServer:
    rooms = Rooms(games, lobby, core.links, core.cpu, core.background)
    exercise = partial(ExercisePage, study, core.links)
    pages: dict[str, Callable[[Visitor], Page]] = {
        GAME: partial(GamePage, rooms),
        BOARD: partial(AnalysisPage, study, games.solo, core.links, core.cpu),
        **dict.fromkeys((PUZZLE, LESSON, ENDING), exercise),
    }
    return WebServer(address, pages, core.links, core.throttle, core.background)
