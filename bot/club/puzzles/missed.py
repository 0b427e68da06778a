"""The shots that a review found to have been missed become their players' puzzles."""

from data import history, own_puzzles
from data.own_puzzles import OwnPuzzle
from data.sql import Sql
from engine.search.verdicts import Review


def hand_out(db: Sql, game_id: int, review: Review) -> None:
    """The game is read again, since a player may have been erased while it was reviewed."""
    for state in history.readable(db, [game_id]):
        for ply, verdict in enumerate(review.verdicts):
            game = review.game.at(ply)
            if verdict.shot and (user_id := state.seat(game.turn).id):
                shot = OwnPuzzle(
                    guild_id=state.guild_id,
                    user_id=user_id,
                    variant=state.variant,
                    fen=game.fen,
                    line=" ".join(verdict.shot),
                    game_id=game_id,
                )
                own_puzzles.add_missed(db, shot)
