"""`/move` on a private board."""

from tests.bot.club import answer, private


async def typed(club, move, who=None):
    return private(await club.run(who or club.alice, "move", move=move))


async def test_an_analysis_board_takes_typed_moves_from_where_it_was_last_shown(club):
    message = answer(await club.run(club.alice, "study board"))
    assert "`1. 11-15`" in await typed(club, "11 15")
    assert "`1. 11-15 22-18`" in await typed(club, "c3-d4")
    assert "Capturing is compulsory" in await typed(club, "9-13")
    suggested = await club.alice.autocomplete(club.channel, "move", "move", "")
    assert [choice["value"] for choice in suggested] == ["15x22"]
    assert "No game" in await typed(club, "15x22", club.bob)

    await club.tap(club.alice, message, "9-13", "◀")
    assert "`1. 10-14`\nWhite to move · in a variation" in await typed(club, "10-14")


async def test_a_board_with_no_move_left_takes_none(club):
    await club.run(club.alice, "study board", position="W:W22:B18")
    assert "22x15" in await typed(club, "22x15")
    assert "No game" in await typed(club, "15-11")


async def test_a_lesson_takes_a_typed_move_and_names_the_rule_that_a_wrong_one_breaks(club):
    await club.run(club.alice, "study learn")
    assert "You can play `22-17`, `22-18`" in await typed(club, "22-26")
    assert "✅" in await typed(club, "2218")


async def test_the_last_board_shown_gets_the_move_and_an_open_puzzle_is_not_missed(club, query):
    await club.run(club.alice, "dames puzzle")
    await club.run(club.alice, "study board")
    assert "Analysis board" in await typed(club, "9-13")
    assert query("SELECT ply, clean FROM attempts") == [(0, None)]

    await club.run(club.alice, "dames puzzle")
    suggested = await club.alice.autocomplete(club.channel, "move", "move", "")
    assert "Puzzle" in await typed(club, suggested[0]["value"])


async def test_a_game_comes_first_and_a_move_in_it_puts_the_board_aside(club, query):
    await club.start()
    await club.run(club.alice, "study board")
    await club.play("9-13")
    assert "opponent's turn" in await typed(club, "10-14")
    assert query("SELECT edits FROM studies") == [(0,)]

    await club.run(club.alice, "study board")
    assert "opponent's turn" in await typed(club, "22-18")
    assert "Analysis board" in await typed(club, "10-14")
