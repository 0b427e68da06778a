"""A database and messages from an earlier release, under this one."""

import re

import pytest

from bot.demo.world import user
from tests.data.test_formats import ALICE, ALICE_7, BOB_7, CHANNEL, SERVER, SERVER_7, write_format
from tests.support.pages import Socket
from tests.support.rig import Table


@pytest.fixture
async def table(rig):
    write_format(rig.database, 1)
    rig.world.guilds[str(SERVER)] = rig.world.guilds["200"]
    table = Table(rig, CHANNEL - 10_000, guild=str(SERVER))
    table.players = [user(ALICE, "Alice"), user(ALICE + 1, "Bob")]
    await rig.start()
    return table


def old_message(table, custom_id):
    button = {"type": 2, "style": 1, "label": "Old", "custom_id": custom_id}
    return table.rig.world.post(
        table.channel, {"components": [{"type": 1, "components": [button]}]}
    )


# What the release of format 7 gave Alice for her seat in game 3, with a key of zeros.
SEAT_7 = "1-f4865700-XUgRR3qfg0K-hd4xBG1yhFQr.z1k8Qdd_ssWXPG9Za79igN-T"


async def test_a_live_game_goes_on_by_its_posted_menu_and_the_next_is_ranked(rig, table):
    alice, bob = table.players
    moved = await table.tap(alice, old_message(table, "dames:move:2:2:0"), "46x28x14")
    assert "a joué" in moved["data"]["content"]
    await table.say(bob, "/resign")
    await table.open()
    await table.say(alice, "/move 9-13")
    await table.say(bob, "/resign")
    ranked = await table.say(bob, "/dames leaderboard")
    assert re.search(r"🥇 Alice .* 2 V, 0 N, 0 D", ranked["data"]["content"])


async def test_an_offer_that_was_waiting_is_answered_by_its_posted_button(rig, table):
    offer = old_message(table, "dames:answer:2:2:white:draw:yes")
    await table.tap(table.players[1], offer)
    await rig.until(lambda: rig.saying("Partie nulle"))
    assert ("a accepté" in offer["content"], offer["components"]) == (True, [])


async def test_a_button_with_no_move_in_it_or_an_unknown_one_leads_to_the_board(rig, table):
    for custom_id in ("dames:move:2:2:0", "dames:fly:2"):
        told = await table.tap(table.players[0], old_message(table, custom_id))
        assert "`/dames board`" in told["data"]["content"]
    assert rig.query("SELECT revision FROM games WHERE id = 2") == [(2,)]


async def test_a_club_of_format_7_plays_on_by_its_links_and_its_commands(rig, web, session):
    key = f"REPLACE INTO meta VALUES ('link_key', '{bytes(32).hex()}')"
    write_format(rig.database, 7, key, "UPDATE passes SET expires = 4102444800")
    rig.world.guilds[str(SERVER_7)] = rig.world.guilds["200"]
    for (channel_id,) in rig.query("SELECT DISTINCT channel_id FROM boards"):
        rig.world.add_channel(str(channel_id), "kept", guild_id=str(SERVER_7))
    table = Table(rig, 0, guild=str(SERVER_7))
    alice, bob = table.players = [user(ALICE_7, "Alice"), user(BOB_7, "Bob")]
    await rig.start(**web)
    page = await Socket.open(session, f"{web['DAMES_WEB_URL']}/#{SEAT_7}")
    assert "game 1 of 2" in page.state["note"]
    await page.move()

    await table.open()
    await table.say(alice, "/move 9-13")
    await table.say(bob, "/resign")
    ranked = await table.say(bob, "/dames leaderboard")
    assert re.search(r"🥇 Alice .* 2 W, 0 D, 0 L", ranked["data"]["content"])
