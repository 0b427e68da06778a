"""`/move` on a private board."""

from tests.support.club import answer, private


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


async def test_a_finished_lesson_does_not_hand_its_moves_to_an_older_puzzle(club, query):
    await club.run(club.alice, "dames puzzle")
    legal = await club.alice.autocomplete(club.channel, "move", "move", "")
    await club.run(club.alice, "study learn")
    await typed(club, "22-18")
    await typed(club, legal[0]["value"])
    assert query("SELECT ply, clean FROM attempts") == [(0, None)]


async def test_an_erased_board_takes_no_move(club):
    await club.run(club.alice, "study board")
    await club.alice.click(answer(await club.run(club.alice, "dames forget")), label="Erase me")
    assert "No game" in await typed(club, "9-13")


async def test_a_move_that_fits_the_game_while_a_board_is_open_is_asked_about(club, query):
    await club.start()
    await club.run(club.alice, "study board")
    asked = answer(await club.run(club.alice, "move", move="9 13"))
    assert "Where do you want to play `9-13`?" in asked.content
    assert "`1. 9-13`" in (await club.tap(club.alice, asked, "On my private board")).content
    assert "`1. 9-13 22-17`" in await typed(club, "22-17")
    asked = answer(await club.run(club.alice, "move", move="11-15"))
    assert "compulsory" in private(await club.alice.click(asked, label="On my private board"))
    assert query("SELECT revision FROM games") == [(0,)]

    asked = answer(await club.run(club.alice, "move", move="10-14"))
    await club.alice.click(asked, label="In my game")
    assert "played `10-14`" in club.last.content


async def test_a_new_game_and_each_move_in_it_put_the_board_aside(club, query):
    await club.run(club.alice, "study board")
    await club.start()
    await club.play("9-13 22-18")
    await club.run(club.alice, "study board", position="B:W32:B1")
    asked = answer(await club.run(club.alice, "move", move="10-14"))
    await club.alice.click(asked, label="In my game")
    assert "opponent's turn" in await typed(club, "1-5")
    assert query("SELECT edits FROM studies") == [(0,), (0,)]

    await club.run(club.alice, "study board")
    assert "opponent's turn" in await typed(club, "22-18")
    assert "Analysis board" in await typed(club, "10-14")
