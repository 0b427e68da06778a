"""From a challenge to a game."""

import random
from dataclasses import dataclass

from bot.services.common import ChannelBusy, Place, Player, Refusal
from bot.services.core import Core
from data import challenges, games
from data.challenges import Challenge
from data.games import GameRow, Match
from engine import Color, Game

LIFETIME = 10 * 60


@dataclass(frozen=True, kw_only=True)
class Terms:
    """What the challenger asked for; None leaves a choice to the defaults."""

    language: str
    opponent_id: int | None = None
    variant: str | None = None
    color: str | None = None  # white, black or random
    rated: bool = True


def pick_color(wish: str | None, default: Color) -> Color:
    return random.choice(list(Color)) if wish == "random" else Color(wish or default)


async def require_free(core: Core, channel_id: int) -> None:
    match = await games.latest(core.store.read, channel_id)
    if match and match.row.live:
        raise ChannelBusy(match)


async def issue(core: Core, place: Place, player: Player, terms: Terms) -> Challenge:
    if not place.guild_id:
        raise Refusal("server-only")
    if terms.opponent_id == player.id:
        raise Refusal("challenge-self")
    game = Game.start(terms.variant or "english")
    challenge = Challenge(
        guild_id=place.guild_id,
        channel_id=place.channel_id,
        challenger_id=player.id,
        challenger_name=player.name,
        opponent_id=terms.opponent_id,
        color=pick_color(terms.color, game.turn),
        variant=game.variant.name,
        rated=terms.rated,
        language=terms.language,
        deadline=core.now() + LIFETIME,
    )
    await require_free(core, place.channel_id)
    async with core.store.transaction() as db:
        challenge = await challenges.add(db, challenge)
    core.alarm.wake_by(challenge.deadline)
    return challenge


async def note_message(core: Core, challenge: Challenge, message_id: int) -> None:
    async with core.store.jotting() as db:
        await challenges.set_message(db, challenge.id, message_id)


async def _waiting(core: Core, place: Place, challenge_id: int) -> Challenge:
    challenge = await challenges.get(core.store.read, challenge_id)
    if (
        not challenge
        or challenge.channel_id != place.channel_id
        or challenge.deadline <= core.now()
    ):
        raise Refusal("challenge-gone")
    return challenge


def _require_invited(challenge: Challenge, player: Player) -> None:
    if player.id == challenge.challenger_id:
        raise Refusal("challenge-own")
    if challenge.opponent_id not in (None, player.id):
        raise Refusal("challenge-not-yours")


async def accept(
    core: Core, place: Place, player: Player, challenge_id: int
) -> tuple[Challenge, Match]:
    async with core.lock(place.channel_id):
        challenge = await _waiting(core, place, challenge_id)
        _require_invited(challenge, player)
        await require_free(core, place.channel_id)
        challenger = Player(challenge.challenger_id, challenge.challenger_name)
        white, black = (challenger, player) if challenge.color == "white" else (player, challenger)
        row = GameRow(
            guild_id=place.guild_id,
            channel_id=place.channel_id,
            variant=challenge.variant,
            white_id=white.id,
            white_name=white.name,
            black_id=black.id,
            black_name=black.name,
            rated=challenge.rated,
            language=challenge.language,
            started_at=core.now(),
        )
        async with core.store.transaction() as db:
            await challenges.remove(db, challenge.id)
            return challenge, await games.add(db, row)


async def decline(core: Core, place: Place, player: Player, challenge_id: int) -> Challenge:
    async with core.lock(place.channel_id):
        challenge = await _waiting(core, place, challenge_id)
        _require_invited(challenge, player)
        if challenge.opponent_id is None:
            raise Refusal("challenge-not-yours")
        await _remove(core, challenge)
    return challenge


async def cancel(core: Core, place: Place, player: Player, challenge_id: int) -> Challenge:
    async with core.lock(place.channel_id):
        challenge = await _waiting(core, place, challenge_id)
        if player.id != challenge.challenger_id:
            raise Refusal("challenge-cancel-not-yours")
        await _remove(core, challenge)
    return challenge


async def _remove(core: Core, challenge: Challenge) -> None:
    async with core.store.transaction() as db:
        await challenges.remove(db, challenge.id)


async def lapse_due(core: Core) -> float | None:
    for challenge in await challenges.due(core.store.read, core.now()):
        async with core.lock(challenge.channel_id):
            if await challenges.get(core.store.read, challenge.id):
                await _remove(core, challenge)
                core.background.start(core.announcer.challenge_lapsed(challenge))
    return await challenges.next_deadline(core.store.read)
