"""`python -m bench.release COMMIT`: a move's cost here, beside its cost in another commit."""

import asyncio
import gc
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.load import RATE, in_turns
from bench.traffic import Figures, drive, seeded


def check_out(commit, folder):
    archive = subprocess.check_output(["git", "archive", commit], cwd=Path(__file__).parents[1])
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)


async def compare(commit, folder):
    async with seeded(1000) as ours, seeded(1000) as theirs:
        await ours[0].start()
        await theirs[0].start(PYTHONPATH=folder)
        gc.freeze()  # or this process's pauses would be timed as the bots'
        rounds = await in_turns(lambda *bot: drive(*bot[:2], RATE, 5), (ours, theirs), 12)
    here, there = map(Figures.of_all, rounds)
    print(f"here: {here}\n{commit}: {there}")
    print(f"CPU {here.cpu_ms / there.cpu_ms:.2f}x, median {here.median_ms / there.median_ms:.2f}x")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        check_out(sys.argv[1], folder)
        asyncio.run(compare(sys.argv[1], folder))
