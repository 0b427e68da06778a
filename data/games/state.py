"""A stored game, as values. The migrations say what each column means."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine import Color, Game, Outcome, ballots
from engine.variants import VARIANTS

COMPUTER_ID = 0


class Player(NamedTuple):
    id: int
    name: str


class Place(NamedTuple):
    guild_id: int  # 0 outside the bot's servers
    channel_id: int
    guest: bool = False  # the bot is there through somebody's account, and can only answer
    site_id: int = 0  # the server of a guest's channel, for links

    @property
    def with_the_bot(self) -> bool:
        """In its own direct messages."""
        return not (self.guild_id or self.guest)


class Seat(NamedTuple):
    id: int | None  # None: erased at the player's wish
    name: str
    rating: float | None = None  # after a rated result
    change: float | None = None


class Clock(NamedTuple):
    white: float  # seconds in hand at the start of the turn
    black: float
    allowed: float  # for this turn
    since: float | None = None  # in play time; it does not run until a board shows the turn
    reminded: bool = False

    def of(self, color: Color) -> float:
        return self.white if color is Color.WHITE else self.black

    def having(self, color: Color, seconds: float) -> "Clock":
        return (
            self._replace(white=seconds) if color is Color.WHITE else self._replace(black=seconds)
        )


class CalledOff(StrEnum):
    """Why a game ended with no result."""

    ABORTED = "aborted"
    LAPSED = "lapsed"
    UNREACHABLE = "unreachable"  # its channel was deleted or locked, or the bot was removed
    TOO_COMPLEX = "too-complex"
    UNREADABLE = "unreadable"
    ABSENT = "absent"  # neither player of a tournament's game showed up
    CANCELLED = "cancelled"  # with its tournament, or its pairing
    VOIDED = "voided"


class Pause(StrEnum):
    GAME = "game"
    TOURNAMENT = "tournament"


class Fixture(NamedTuple):
    """A game's place in a match or a tournament."""

    number: int
    ballot: int | None = None
    games: int = 0
    match_id: int | None = None
    sequel: bool = False
    tournament_id: int | None = None
    pairing_id: int | None = None
    # The rest is not stored with it.
    event: str = ""
    white: int = 0  # the match's points so far, of whoever has that colour now
    black: int = 0


class Board(NamedTuple):
    """One place where a game is shown."""

    guild_id: int
    channel_id: int
    thread: bool = False
    shown: int = -1
    reminded: int = -1
    message_id: int | None = None
    locked: bool = False
    closed: bool = False
    called: int = -1
    guest: bool = False
    site_id: int = 0
    side: str | None = None  # a colour, where each player has a board of their own
    language: str | None = None  # that player's

    @classmethod
    def at(cls, place: Place) -> "Board":
        return cls(place.guild_id, place.channel_id, guest=place.guest, site_id=place.site_id)

    @property
    def place(self) -> Place:
        return Place(self.guild_id, self.channel_id, self.guest, self.site_id)

    def serves(self, color: Color) -> bool:
        return self.side in (None, color)


class OfferKind(StrEnum):
    DRAW = "draw"
    TAKEBACK = "takeback"


class OfferStatus(StrEnum):
    OPEN = "open"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    LAPSED = "lapsed"


class Offer(NamedTuple):
    color: Color
    kind: OfferKind
    revision: int
    status: OfferStatus = OfferStatus.OPEN
    shown: str | None = None
    message_id: int | None = None
    unheard: bool = False  # declined on another board than its author's, which is still to say so


@dataclass(frozen=True, kw_only=True)
class GameInfo:
    """Who played, on what terms, and how it ended: all that a list of games needs."""

    id: int = 0
    guild_id: int
    variant: str
    start_fen: str | None = None
    white: Seat
    black: Seat
    level: int | None = None
    rated: bool
    language: str
    time: str
    started_at: float
    ended_at: float | None = None
    outcome: Outcome | None = None
    called_off: CalledOff | None = None
    aborter: Player | None = None
    series: int | None = None  # the first game's id, if this is a rematch

    @property
    def series_id(self) -> int:
        return self.series or self.id

    @property
    def live(self) -> bool:
        return self.ended_at is None

    @property
    def counted(self) -> bool:
        """Whether its result is in somebody's rating."""
        return self.white.rating is not None or self.black.rating is not None

    @property
    def bottom(self) -> Color:
        """The side shown at the bottom: White, unless the computer has it."""
        return Color.BLACK if self.white.id == COMPUTER_ID else Color.WHITE

    @property
    def colors(self) -> tuple[Color, Color]:
        """In the order in which names and scores are given."""
        first = VARIANTS[self.variant].first
        return first, first.other

    def seat(self, color: Color) -> Seat:
        return self.white if color is Color.WHITE else self.black

    def color_of(self, user_id: int) -> Color | None:
        return next((color for color in Color if self.seat(color).id == user_id), None)


@dataclass(frozen=True, kw_only=True)
class GameState(GameInfo):
    game: Game
    clock: Clock
    clocks_before: tuple[float, ...] = ()  # the mover's, before each move: a takeback restores it
    wake_at: float
    revision: int = 0
    version: int = 0
    taken_back: bool = False
    offers: tuple[Offer, ...] = ()  # each player's latest of each kind
    boards: tuple[Board, ...]
    fixture: Fixture | None = None
    present: bool = False
    paused: Pause | None = None
    sought: bool = False

    @property
    def played(self) -> int:
        """The plies that the players chose, which a ballot's are not."""
        return len(self.game.moves) - (ballots.PLIES if self.fixture and self.fixture.ballot else 0)

    @property
    def tournament_id(self) -> int | None:
        return self.fixture.tournament_id if self.fixture else None

    @property
    def in_tournament(self) -> bool:
        return bool(self.tournament_id)

    @property
    def mover(self) -> Seat:
        return self.seat(self.game.turn)

    @property
    def computer_to_move(self) -> bool:
        return self.live and self.mover.id == COMPUTER_ID

    @property
    def apart(self) -> bool:
        """Whether each player has a board of their own."""
        return len(self.boards) > 1

    @property
    def turn_board(self) -> Board:
        """Where the next move is awaited."""
        return self.board_of(self.game.turn)

    def board_of(self, color: Color) -> Board:
        return next(board for board in self.boards if board.serves(color))

    def bottom_on(self, board: Board) -> Color:
        return Color(board.side) if board.side else self.bottom

    def board_in(self, channel_id: int) -> Board | None:
        return next((board for board in self.boards if board.channel_id == channel_id), None)

    def offer(self, color: Color, kind: OfferKind) -> Offer | None:
        return next((o for o in self.offers if (o.color, o.kind) == (color, kind)), None)
