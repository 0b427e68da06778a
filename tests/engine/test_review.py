from engine import Color, Game
from engine.search.review import Review, explain, judge, steps
from engine.search.searcher import Searcher


def review(variant, moves):
    game, searcher = Game.start(variant), Searcher()
    for move in moves.split():
        game = game.play(move)
    return Review(game, [judge(searcher, *step) for step in steps(game)])


def test_walking_into_a_shot_is_the_blunder_and_the_forced_moves_after_it_are_not_blamed():
    made = review(
        "international", "33-28 18-22 39-33 22-27 32x21 16x27 31x22 19-23 28x19 17x30 35x24 20x29"
    )
    assert made.verdicts[2].name == "blunder"
    assert 2 in made.moments()
    explained = explain(Searcher(), made, 2)
    assert explained.allowed[0] == "22-27"
    assert explained.better[0] == made.verdicts[2].better[0] != "39-33"
    assert len(explained.better) >= 5
    assert [made.verdicts[ply].loss for ply in (6, 9)] == [None, None]
    assert made.accuracy(Color.WHITE) < made.accuracy(Color.BLACK)
    assert made.verdicts[-1].chances < 0.25


def test_a_sound_opening_has_no_fault():
    made = review("english", "11-15 23-19 8-11 22-17 4-8 17-13")
    assert [verdict.name for verdict in made.verdicts] == [None] * 7
