import asyncio

import discord

from data.common import Place, Player
from tests.support.club import labels, private


async def test_only_the_opponent_accepts_a_draw(club, query):
    await club.start()
    await club.play("9-13 22-18")
    await club.alice.click(club.last, label="Offer a draw")
    assert club.pings() == [club.bob.id]
    assert "your opponent" in private(await club.alice.click(club.last, label="Accept"))
    assert "not playing" in private(await club.carol.click(club.last, label="Accept"))
    await club.bob.click(club.last, label="Accept")
    assert "**Draw** by agreement" in club.last.content
    assert query("SELECT draws FROM ratings") == [(1,), (1,)]


async def test_two_offers_make_a_draw(club):
    await club.start()
    await club.play("9-13 22-18")
    await club.run(club.alice, "dames draw")
    await club.run(club.bob, "dames draw")
    assert "**Draw** by agreement" in club.last.content


async def test_an_offer_lapses_with_the_position_and_cannot_be_repeated_at_once(club):
    await club.start()
    await club.play("9-13 24-20")
    await club.run(club.alice, "dames draw")
    offer = club.last
    await club.play("5-9 28-24")
    (lapsed,) = [message for message in club.channel.history() if message.id == offer.id]
    assert ("has lapsed" in lapsed.content, labels(lapsed)) == (True, [])
    assert "a moment ago" in private(await club.run(club.alice, "dames draw"))
    await club.play("1-5 32-28 10-14 23-19")
    await club.run(club.alice, "dames draw")
    await club.bob.click(club.last, label="Decline")
    assert "**Bob** declined the draw" in club.last.content
    assert "a moment ago" in private(await club.run(club.alice, "dames draw"))


async def test_a_draw_offer_stands_through_its_authors_move_and_no_further(club):
    await club.start()
    await club.play("9-13 24-20")
    await club.run(club.bob, "dames draw")
    await club.run(club.alice, "dames takeback")
    await club.play("5-9")
    assert "offers a draw" not in club.last.content
    await club.play("28-24", [club.bob])
    await club.run(club.alice, "dames draw")
    await club.play("1-5")
    assert "**Alice** offers a draw" in club.last.content
    await club.bob.click(club.last, label="Accept the draw")
    assert "**Draw** by agreement" in club.last.content
    assert "played" not in club.last.content
    assert [each for each in club.channel.history() if labels(each)] == [club.last]


async def test_two_taps_on_rematch_at_once_make_one_challenge(club, query):
    await club.win(club.alice, club.bob)
    bot, bob = club.env.bot, Player(club.bob.id, "Bob")
    asked = (await bot.games.games.get(1), Place(club.guild.id, club.channel.id), bob)
    taps = [bot.lobby.rematches.ask(*asked) for _ in range(2)]
    _, second = await asyncio.gather(*taps, return_exceptions=True)
    assert (second.key, query("SELECT count(*) FROM challenges")) == ("rematch-waiting", [(1,)])


async def test_a_takeback_restores_the_position_the_clocks_and_the_counters(club):
    await club.start(variant="international", position="W:WK47,46:BK1", time="fischer-5-5")
    assert "no move" in private(await club.run(club.alice, "dames takeback"))
    await club.play("47-42 1-6")
    before = club.last
    for player, move in ((club.alice, "42-48"), (club.bob, "6-11")):
        await club.env.advance_time(40)
        await club.play(move, [player])
    await club.alice.click(club.last, label="Take back")
    await club.bob.click(club.last, label="Accept")
    assert ("taken back" in club.last.content, "played" in club.last.content) == (True, False)
    for line in ("Draw in **4** moves", "⚪ 5:00 · ⚫ 5:05"):
        assert line in before.content
        assert line in club.last.content
    assert club.last.attachments[0].description == before.attachments[0].description
    await club.play("42-47")


async def test_a_rematch_swaps_colours(club, query):
    await club.win(club.alice, club.bob, time="10m")
    final = club.last
    assert "not playing" in private(await club.carol.click(final, label="Rematch"))
    await club.bob.click(final, label="Rematch")
    assert "already waiting" in private(await club.bob.click(final, label="Rematch"))
    await club.alice.click(final, label="Rematch")
    assert query("SELECT black_name, time FROM games") == [("Alice", "10m"), ("Bob", "10m")]
    assert query("SELECT * FROM challenges") == []


async def test_a_player_aborts_before_both_have_moved_and_a_moderator_at_any_time(club, query):
    await club.start()
    await club.play("9-13")
    await club.run(club.bob, "dames abort")
    await club.start()
    await club.play("9-13 22-18")
    assert "only a moderator" in private(await club.run(club.bob, "dames abort"))
    assert "not playing" in private(await club.run(club.carol, "dames abort"))
    role = club.guild.create_role("Mod", permissions=discord.Permissions(manage_messages=True))
    moderator = club.member("Mod", roles=[role])
    await club.run(moderator, "dames abort")
    assert "**Mod** aborted the game" in club.last.content
    await club.start(moderator)
    await club.play("9-13 22-18", (moderator, club.bob))
    assert "cannot abort their own" in private(await club.run(moderator, "dames abort"))
    assert query("SELECT reason, ended_at > 0 FROM games") == [(None, 1), (None, 1), (None, None)]
    assert query("SELECT * FROM ratings") == []


async def test_a_position_makes_a_casual_game_and_a_bad_one_is_explained(club, query):
    bad = await club.run(club.alice, "dames challenge", position="W:W14:B14")
    assert "two pieces on 14" in private(bad)
    over = await club.run(club.alice, "dames challenge", position="W:W29:B22,25")
    assert "already over" in private(over)
    await club.start(position="W:W21-24:B1-4")
    assert query("SELECT rated, white_name FROM games") == [(0, "Alice")]
