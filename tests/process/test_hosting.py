import asyncio
import socket

import pytest

from tests.rig import TOKEN


async def test_sigterm_stops_cleanly_and_the_token_is_never_logged(rig):
    await rig.start(DAMES_LOG_LEVEL="debug")
    rig.process.terminate()
    assert await asyncio.wait_for(rig.process.wait(), 15) == 0
    assert "permissions=309237697536" in rig.log
    assert "Stopped" in rig.log
    assert TOKEN not in rig.log
    assert "Traceback" not in rig.log


@pytest.mark.parametrize("command", ["run", "check"])
async def test_a_rejected_token_gets_advice(rig, command):
    status, output = await rig.finished(command, DISCORD_TOKEN="wrong.token")
    assert (status, "Reset Token" in output) == (78, True)
    assert "Traceback" not in output
    assert "wrong.token" not in output


async def test_no_network_gets_advice(rig):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        rig.world.url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        status, output = await rig.finished("run")
    assert (status, "Cannot reach Discord" in output) == (75, True)
    assert "Traceback" not in output


async def test_a_second_process_is_refused(rig, table):
    status, output = await rig.finished("run")
    assert (status, "another Dames process" in output) == (78, True)
    assert "Traceback" not in output
    assert await table.move()


async def test_check_verifies_everything_beside_a_running_bot(rig, table):
    status, output = await rig.finished("check")
    assert status == 0
    assert "is sound" in output
    assert "https://discord.com/oauth2/authorize?client_id=100" in output


async def test_check_names_a_file_that_is_no_database(rig):
    rig.database.write_text("shopping list " * 100)
    status, output = await rig.finished("check")
    assert (status, "not a database" in output) == (78, True)


async def test_a_live_backup_restores(rig, table):
    assert (await rig.finished("backup", "copy.db"))[0] == 0
    assert "already exists" in (await rig.finished("backup", "copy.db"))[1]
    saved = table.game
    await table.move()
    await rig.kill()
    for file in rig.folder.glob("dames.db*"):
        file.unlink()
    (rig.folder / "copy.db").rename(rig.database)
    await rig.start()
    assert table.stored() == (saved, True)
    table.game = saved
    assert await table.move()


async def test_the_version_is_printed(rig):
    assert await rig.finished("--version") == (0, "dames 1.0.0\n")
