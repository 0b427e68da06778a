"""Who acts, and where: the two values that every feature speaks in."""

from typing import NamedTuple


class Player(NamedTuple):
    id: int
    name: str


class Place(NamedTuple):
    """A channel. It is in one of the bot's servers, or alone with the bot, or has it as a guest."""

    guild_id: int  # 0 unless `in_server`
    channel_id: int
    guest: bool = False  # the bot is there through somebody's account, and can only answer
    site_id: int = 0  # the server of a guest's channel, for links

    @property
    def in_server(self) -> bool:
        return self.guild_id != 0

    @property
    def with_the_bot(self) -> bool:
        """Whether it is the bot's own direct messages with somebody."""
        return not (self.in_server or self.guest)
