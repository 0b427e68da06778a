"""A player's record on one server, and erasing it everywhere."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from bot.club.common import Refusal
from bot.club.games import play
from bot.club.games.service import Games, Seen
from bot.club.paging import ListPage
from bot.club.study.puzzle_choice import LADDER
from bot.club.tournaments.service import Tournaments
from data.games import fixtures, history
from data.games.state import GameState, Place, Player
from data.lobby import challenges
from data.records import ratings
from data.records.ratings import Standing
from data.sql import Sql
from data.store import Store
from data.study import puzzles
from data.tournaments import tournaments
from engine.rating import CENTRE

GAMES_A_PAGE = 7  # each line holds a name and a link, and a message 2,000 characters
GRAPHED_GAMES = 100


@dataclass(frozen=True)
class Profile:
    player: Player
    ranks: list[tuple[int, Standing]]  # the most played variant first, and puzzles last
    results: Counter[str]  # of "win", "draw" and "loss"
    streak: list[str]  # the latest results, while they are alike
    against_caller: Counter[str]
    level_beaten: int | None
    puzzle_streak: int
    curve: list[float]  # the rating in the first of `ranks`, game by game
    titles: list[str]  # the tournaments that they won


def _rank(db: Sql, standing: Standing) -> int:
    """0 for somebody who is not on the world's leaderboard."""
    if standing.guild_id != ratings.WORLD:
        return ratings.rank(db, standing)
    listed = ratings.is_listed(db, standing.user_id)
    return ratings.rank(db, replace(standing, guild_id=ratings.LISTED)) if listed else 0


def profile(db: Sql, guild_id: int, player: Player, caller_id: int) -> Profile:
    standings = ratings.of_player(db, guild_id, player.id)
    standings.sort(key=lambda standing: standing.variant.startswith(LADDER))
    played = history.results(db, guild_id, player.id)
    results = [game.result for game in played]
    curve = [
        g.rating for g in played if g.rating and standings and g.variant == standings[0].variant
    ]
    return Profile(
        player,
        [(_rank(db, standing), standing) for standing in standings],
        Counter(results),
        list(takewhile(lambda result: result == results[-1], reversed(results))),
        Counter(game.result for game in played if game.opponent_id == caller_id),
        history.level_beaten(db, guild_id, player.id),
        puzzles.streak(db, player.id, guild_id),
        [CENTRE, *curve][-GRAPHED_GAMES:] if curve else [],
        tournaments.won_by(db, guild_id, player.id),
    )


def games_of(db: Sql, place: Place, user_id: int, number: int) -> tuple[ListPage, list[GameState]]:
    """Alone with the bot, a player sees their live games of every server."""
    whose, all_live = (place.guild_id, user_id), place.with_the_bot
    page = ListPage.nearest(number, history.count(db, *whose, all_live=all_live), GAMES_A_PAGE)
    return page, history.page(db, *whose, page.size, page.offset, all_live=all_live)


async def forget(store: Store, games: Games, entered: Tournaments, player: Player) -> None:
    # First, so that no new game can begin for them.
    await store.write(challenges.remove_all_of, player.id)
    await entered.leave_all(player.id)
    await store.write(fixtures.end_matches_of, player.id)
    for game_id in await store.query(history.live_games, player.id):
        with suppress(Refusal):  # it ended meanwhile
            await games.act(Seen(game_id), player.id, partial(play.resign, player=player))
    await store.write(history.erase, player.id)
    await store.scrub()
    games.player_erased.emit(player.id)
    await entered.announce_erasure()
