"""`python -m engine.search` compiles the search into its cache."""

from engine import Game, best_move

best_move(Game.start(), 0.01)
