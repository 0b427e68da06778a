from hypothesis import strategies as st

from engine import Game
from engine.variants import VARIANTS


def random_game(variant, rng, plies):
    game = Game.start(variant)
    while len(game.moves) < plies and not game.outcome:
        game = game.play(rng.choice(game.legal_moves))
    return game


games = st.builds(
    random_game,
    st.sampled_from(list(VARIANTS)),
    st.randoms(use_true_random=True),
    st.integers(0, 160),
)
