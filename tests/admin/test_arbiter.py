import re

from engine import read_pdn
from tests.support.club import moves, private

DAY = 86400


def ratings(query):
    rows = "SELECT name, round(value, 6), round(deviation, 6), wins, draws, losses FROM ratings"
    return {name: rest for name, *rest in query(rows)}


async def test_only_an_arbiter_rules_and_never_in_their_own_game(club, judge):
    role = club.guild.create_role("Referee")
    referee = club.member("Ref", roles=[role])
    await club.start(judge, club.bob)
    await club.play("9-13", (judge,))
    assert "Only an arbiter" in private(await club.run(referee, "arbiter void"))
    for command, options in [("void", {}), ("pause", {}), ("time", {"minutes": 5})]:
        assert "their own game" in private(await club.run(judge, f"arbiter {command}", **options))
    await club.run(judge, "dames settings", arbiter_role=role)
    await club.run(referee, "arbiter result", result="white", reason="@everyone *late*")
    ruling, board = club.channel.history()[-2:]
    assert (
        "**Ref** gave the win in game #1 to **Bob**.\n> @\u200beveryone \\*late\\*"
        in ruling.content
    )
    assert "arbiter's decision" in board.content and "(+162)" in board.content
    assert "**Ref** gave the win" in private(await club.run(club.carol, "arbiter log"))


async def test_a_corrected_result_gives_the_ratings_that_the_right_one_would_have(
    club, judge, query
):
    await club.win(club.alice, club.bob)
    after_one = ratings(query)
    await club.win(club.bob, club.alice)
    as_played = ratings(query)
    await club.run(judge, "arbiter result", result="white")
    assert "**Alice** 17" in club.last.content
    assert ratings(query)["Alice"][2:] == [2, 0, 0]
    assert "already its result" in private(await club.run(judge, "arbiter result", result="white"))
    await club.run(judge, "arbiter result", result="black")
    assert ratings(query) == as_played
    await club.run(judge, "arbiter void")
    assert ratings(query) == after_one
    await club.run(judge, "arbiter result", result="black")
    assert ratings(query) == as_played

    await club.run(judge, "arbiter void", game="1")
    alice = ratings(query)["Alice"]
    assert (round(as_played["Alice"][0] - alice[0]), alice[2:]) == (162, [0, 0, 1])
    await club.run(judge, "arbiter void", game="2")
    assert ratings(query) == {}


async def test_a_pause_stops_the_clock_through_a_restart_and_time_can_be_added(club, judge):
    await club.start(time="fischer-5-5")
    await club.play("9-13")
    await club.env.advance_time(100)
    await club.run(judge, "arbiter pause")
    assert "paused the game" in club.last.content and not moves(club.last)
    assert "paused" in private(await club.run(club.bob, "move", move="22-18"))
    await club.restart()
    await club.env.advance_time(10 * DAY)
    await club.run(judge, "arbiter resume")
    assert "⚫ 5:00 · ⚪ 3:20" in club.last.content
    await club.run(judge, "arbiter time", minutes=2, player=club.bob)
    await club.env.advance_time(300)
    await club.play("22-18", [club.bob])
    assert re.search("⚫ 5:00 · ⚪ 0:2[45]", club.last.content)


async def test_a_barred_player_plays_casual_games_and_gives_the_points_back(club, judge, query):
    await club.win(club.alice, club.bob)
    await club.win(club.alice, judge)
    own = ratings(query)["Admin"]
    for _ in range(2):
        await club.run(judge, "arbiter bar", player=club.alice, refund=True)
        assert (ratings(query)["Bob"][0], ratings(query)["Admin"]) == (1500, own)
    assert "162 rating points" in club.channel.history()[-2].content
    asked = await club.run(club.alice, "dames forget")
    await club.alice.click(asked.response.message, label="Erase me")
    assert "Alice" not in private(await club.run(judge, "arbiter log"))
    await club.win(club.alice, club.carol)
    assert "casual" in club.last.content and "Carol" not in ratings(query)
    await club.run(judge, "arbiter unbar", player=club.alice)
    await club.win(club.alice, club.carol)
    assert "Carol" in ratings(query)


async def test_the_export_has_a_servers_games_or_a_players(club, judge):
    await club.win(club.alice, club.bob)
    await club.win(club.carol, club.bob)
    await club.run(judge, "arbiter void")
    for options, results in [({}, ["1-0", "*"]), ({"player": club.alice}, ["1-0"])]:
        (sent,) = (await club.run(judge, "arbiter export", **options)).response.attachments
        records = read_pdn(club.env.backend.cdn.get(sent.url))
        assert [record.tags["Result"] for record in records] == results


async def test_a_tournament_is_paused_with_its_games_and_its_winner_corrected(club, night, judge):
    await night.start(2, time="fischer-3-2")
    ((thread, *_),) = night.games()
    await club.run(judge, "arbiter pause")
    assert any("**Admin** paused tournament" in each.content for each in thread.history())
    await club.env.advance_time(DAY)
    assert "with its tournament" in private(await judge.slash(thread, "arbiter resume"))
    await club.run(judge, "arbiter resume")
    await night.play_out()
    await judge.slash(thread, "arbiter result", result="white")
    assert (await night.standings())[0].startswith("🥇 Bob")
    for player, won in [(club.alice, False), (club.bob, True)]:
        assert (
            "tournament won" in (await club.run(player, "dames profile")).response.content
        ) is won


async def test_a_knockouts_next_game_is_paired_again_until_it_is_finished(club, night, judge):
    await night.start(4, format="knockout")
    (semi, loser, _), _ = night.games()
    await night.play_round()
    ((final, *_),) = night.games()
    await judge.slash(semi, "arbiter result", result="black")
    assert "no longer part" in final.history()[-1].content
    assert night.games()[0][1:] == (loser, club.bob)
    await night.play_out()
    refused = await judge.slash(semi, "arbiter result", result="white")
    assert "already been finished" in private(refused)
