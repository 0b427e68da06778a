"""No help on a live game between people."""

from functools import reduce

import pytest

from bot.runtime.computer.jobs import ChosenMove
from engine import Game
from engine.variants import VARIANTS
from tests.support.club import labels, private

pytestmark = pytest.mark.usefixtures("worker")

OPENING = "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20"
REFUSED = "cannot help there"


def after(moves):
    return reduce(Game.play, moves.split(), Game.start())


@pytest.fixture
async def live(club):
    """Alice is to move in a rated game. What follows happens in another channel."""
    await club.start()
    await club.play(OPENING)
    theirs, club.channel = club.channel, club.guild.create_text_channel("elsewhere")
    return theirs


async def review(club, who, moves):
    file = ("game.pdn", f'[GameType "21"] {moves}'.encode())
    result = await club.run(who, "dames review", file=file)
    return result.followups[0].content if result.followups else private(result)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_flipped_position_has_the_same_squares_from_the_other_side(variant):
    last = len(variant.board.cells)
    one = Game.start(variant.name, "W:W14,K1:B18").position
    other = Game.start(variant.name, f"B:W{last - 17}:B{last - 13},K{last}").position
    assert one.flipped(variant.board) == other


async def test_nobody_may_set_up_a_live_position_until_the_game_has_ended(club, live, query):
    game = after(OPENING)
    flipped = Game.from_position(game.variant, game.position.flipped(game.variant.board))
    assert REFUSED in private(await club.challenge_bot(club.alice, position=game.fen))
    for terms in (
        {"position": game.fen},
        {"position": flipped.fen},
        {"position": game.fen, "variant": "pool"},
    ):
        assert REFUSED in private(await club.run(club.carol, "dames solo", **terms))
    assert REFUSED in await review(club, club.carol, f"{OPENING} 9-14")
    await club.alice.slash(live, "resign")
    await club.run(club.carol, "dames solo", position=game.fen)
    assert query("SELECT start_fen FROM games WHERE level") == [(game.fen,)]


async def test_its_players_get_no_help_a_move_before_or_after_it_either(club, live):
    before, next_ = after(OPENING.rpartition(" ")[0]), after(f"{OPENING} 9-14")
    for game in (before, next_):
        assert REFUSED in private(await club.run(club.alice, "dames solo", position=game.fen))
    await club.run(club.carol, "dames solo", position=next_.fen)
    assert "Hint" in labels(club.last)


async def test_a_solo_game_that_is_steered_onto_it_waits_for_it_to_move_on(club, live, query):
    await club.run(club.carol, "dames solo", position=after(OPENING.rpartition(" ")[0]).fen)
    await club.play("24-20", [club.carol])
    assert "waits until that game moves on" in club.last.content
    await club.env.advance_time(250)
    assert query("SELECT count(*) FROM moves WHERE game_id = 2") == [(1,)]
    await club.alice.slash(live, "move", move="9-14")
    await club.env.advance_time(100)
    assert query("SELECT count(*) FROM moves WHERE game_id = 2") == [(2,)]


async def test_a_strangers_solo_game_that_meets_it_by_chance_goes_on(club, live, worker, query):
    moves = OPENING.split()
    replies = iter(after(OPENING).moves[::2])
    real, worker.do = worker.do, lambda job: ChosenMove(next(replies), 0)
    await club.run(club.carol, "dames solo", color="white")
    await club.play(" ".join(moves[1:-1:2]), [club.carol])
    worker.do = real
    await club.play(moves[-1], [club.carol])
    assert query("SELECT count(*) FROM moves WHERE game_id = 2") == [(len(moves) + 1,)]


async def test_a_hint_is_refused_once_people_reach_the_position(club, live):
    await club.run(club.carol, "dames solo", position=after(f"{OPENING} 9-14").fen)
    await club.alice.slash(live, "move", move="9-14")
    assert REFUSED in private(await club.run(club.carol, "dames hint"))


async def test_an_opening_is_everybodys_but_may_not_be_set_up(club):
    await club.start()
    await club.play("11-15")
    club.channel = club.guild.create_text_channel("elsewhere")
    assert REFUSED in private(await club.run(club.bob, "dames solo", position=after("11-15").fen))
    assert "accuracy" in await review(club, club.bob, "11-15 23-19")
    await club.run(club.alice, "dames solo", color="black")
    assert "💡" in private(await club.run(club.alice, "dames hint"))
    await club.play("11-15")
    assert club.last.content.count("played") == 2
