"""The values that every service speaks in."""

from typing import NamedTuple

from data.games import Match
from engine import MoveError


class Player(NamedTuple):
    id: int
    name: str


class Place(NamedTuple):
    guild_id: int  # 0 in a direct message
    channel_id: int


class Refusal(Exception):
    """A request that changes nothing. `key` names the message that tells the player why."""

    def __init__(self, key: str, **facts: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.facts = facts


class ChannelBusy(Exception):
    def __init__(self, match: Match) -> None:
        self.match = match


class MoveRefused(Exception):
    def __init__(self, match: Match, error: MoveError) -> None:
        self.match = match
        self.error = error
