"""Several games between two players. Each begins once the channel has the result of the last."""

import random
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from bot.club.common import Refusal
from bot.club.games import play
from bot.club.games.service import ChannelBusy, Games
from bot.club.records import ratings
from bot.runtime.alarm import Alarm
from bot.runtime.background import Background
from bot.runtime.clock import PlayClock
from data.games import fixtures
from data.games.state import Board, Fixture, GameState, Player
from data.sql import Sql
from data.store import Store
from engine import Color, ballots

MOST_GAMES = 20


def require_ballots_fit(variant: str) -> None:
    if variant != ballots.VARIANT:
        raise Refusal("ballots-english")


def length(games: int | None, variant: str, *, with_ballots: bool, from_position: bool) -> int:
    if games is not None and not 1 <= games <= MOST_GAMES:
        raise Refusal("match-length", games=MOST_GAMES)
    if not with_ballots:
        return games or 1
    require_ballots_fit(variant)
    if from_position:
        raise Refusal("ballots-position")
    if games and games % 2:
        raise Refusal("ballots-even")
    return games or 2


def draw_ballot(used: Collection[int] = ()) -> int:
    return random.choice([number for number in ballots.deck() if number not in used])


def first_fixture(games: int, *, with_ballots: bool) -> Fixture | None:
    if games == 1:
        return None
    return Fixture(1, draw_ballot() if with_ballots else None, games, sequel=True)


def score(state: GameState) -> dict[Color, int]:
    """Counting this game, if it has a result: 2 for a win, and 1 for a draw."""
    assert state.fixture
    points = {Color.WHITE: state.fixture.white, Color.BLACK: state.fixture.black}
    if not state.outcome:
        return points
    return {c: points[c] + round(2 * ratings.score_of(state, c)) for c in Color}


def goes_on(state: GameState) -> bool:
    """A game with no result ends its match."""
    fixture = state.fixture
    return bool(fixture and fixture.sequel and not state.called_off)


def _take_sequel(db: Sql, game_id: int) -> None:
    if not fixtures.end_sequel(db, game_id):
        raise Refusal("old-game")


class Matches:
    def __init__(
        self, store: Store, clock: PlayClock, background: Background, games: Games
    ) -> None:
        self._store = store
        self._games = games
        self._alarm = Alarm(clock, background, self._begin_due)
        games.concluded.subscribe(self._look)

    def _look(self, _: GameState) -> None:
        if fixtures.awaiting_sequel(self._store.read):
            self._alarm.ring()

    async def _begin_due(self) -> None:
        for game_id in fixtures.awaiting_sequel(self._store.read):
            # If another game has slipped into the channel, the match goes on after it.
            with suppress(ChannelBusy, Refusal):
                last = self._games.get(game_id)
                if goes_on(last):
                    await self._games.begin(
                        await self._next(last), partial(_take_sequel, game_id=game_id)
                    )
                else:
                    await self._store.write(fixtures.end_sequel, game_id)

    async def _next(self, last: GameState) -> GameState:
        assert last.fixture
        number, ballot, games = last.fixture.number + 1, last.fixture.ballot, last.fixture.games
        match_id, points, now = last.fixture.match_id or last.id, score(last), self._games.now()
        if ballot and number % 2:
            ballot = draw_ballot(fixtures.ballots_used(self._store.read, match_id))
        players = {c.other: Player(last.seat(c).id or 0, last.seat(c).name) for c in Color}
        pair = (players[Color.WHITE].id, players[Color.BLACK].id)
        casual = await self._store.query(ratings.why_casual, last.guild_id, pair, now.date)
        fixture = Fixture(number, ballot, games, match_id, sequel=number < games)
        return play.begin(
            play.opening(last.variant, ballot) if ballot else last.game.at(0),
            players,
            (Board.at(last.boards[0].place),),
            now,
            time=last.time,
            language=last.language,
            custom=bool(last.start_fen),
            rated=last.rated and not casual,
            series=last.series_id,
            fixture=fixture._replace(white=points[Color.BLACK], black=points[Color.WHITE]),
        )
