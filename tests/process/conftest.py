import pytest

from tests.rig import Rig, Table


@pytest.fixture
async def rig(tmp_path):
    async with Rig(tmp_path) as rig:
        yield rig


@pytest.fixture
async def table(rig):
    """A running bot with a game under way. A traceback in its log fails the test."""
    table = Table(rig, 0)
    await rig.start()
    await table.open()
    await table.move()
    yield table
    assert "Traceback" not in rig.log, rig.log
