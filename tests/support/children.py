"""Starts the bot as a real process: in a fresh interpreter, or much sooner by a fork."""

import asyncio
import multiprocessing
import os
import subprocess
import sys

DAMES = "import runpy; runpy.run_module('bot')"
CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()


def _run(program, arguments, folder, environment, output, reimport):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    log = os.open(output, os.O_WRONLY | os.O_APPEND)
    for stream in (1, 2):
        os.dup2(log, stream)
    if reimport:
        for name in list(sys.modules):
            if name.split(".")[0] in ("bot", "data") and name != "bot.locales":
                del sys.modules[name]
    sys.argv = ["-c", *arguments]
    exec(program, {"__name__": "__main__"})


class Child:
    """`python -c program`, which appends what it prints to the file `output`.

    Unless it is `fresh`, it is forked from a process that has imported the bot and done no more.
    With `reimport` the bot's modules are then loaded anew, so that the program can change a
    constant before another module imports it.
    """

    def __init__(self, program, arguments, folder, environment, output, *, fresh, reimport=False):
        if fresh or not CAN_FORK:
            command = [sys.executable, "-c", program, *arguments]
            with output.open("a") as log:
                process = subprocess.Popen(
                    command, cwd=folder, env=environment, stdout=log, stderr=log
                )
            self._status = process.poll
        else:
            context = multiprocessing.get_context("forkserver")
            context.set_forkserver_preload(["bot.host.cli"])
            given = (program, arguments, folder, environment, output, reimport)
            process = context.Process(target=_run, args=given, daemon=True)
            process.start()
            self._status = lambda: process.exitcode
        self.pid, self.terminate, self.kill = process.pid, process.terminate, process.kill

    @property
    def returncode(self):
        return self._status()

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def wait(self):
        while self.returncode is None:
            await asyncio.sleep(0.005)
        return self.returncode
