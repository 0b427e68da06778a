"""The worker's process: `python -m bot.runtime.computer IDLE_SECONDS [TABLES_FOLDER]`.

It ends with the bot, or after that long without a job.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from bot.runtime.computer.wire import LOADED, THREADS, Message, MessageWriter, received
from engine.search import cache, tables

NICENESS = 10


def _listen(requests: SimpleQueue[Message]) -> None:
    """Queue the bot's requests, and end this process when their pipe closes with the bot."""
    # Not sys.stdin: an idle exit would find its lock held by this thread.
    for request in received(os.fdopen(os.dup(0), "rb")):
        requests.put(request)
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)  # with any child, such as the compiler
    os._exit(0)


def _run(*module: str) -> None:
    """Run a module in a child process, which gives its memory back when it ends."""
    command = [sys.executable, "-P", "-m", *module]
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=False)


def _prepare_the_rest(folder: Path | None) -> None:
    """Compile for the 12x12 board and make the tables, which a first game need not wait for."""
    if not cache.stamp(wide=True).exists():
        _run("engine.search", "--wide")
    if folder and not tables.complete(folder):
        _run("engine.search.tables", str(folder))


def _serve(
    requests: SimpleQueue[Message], replies: MessageWriter, idle_seconds: float, folder: Path | None
) -> None:
    if not cache.stamp().exists():
        _run("engine.search")
    from engine.search.searcher import Searcher

    preparing = threading.Thread(target=_prepare_the_rest, args=(folder,))
    preparing.start()
    own = threading.local()

    def do(request: Message) -> None:
        try:
            if not hasattr(own, "searcher"):
                own.searcher = Searcher(folder)
            result = pickle.loads(request.body)(own.searcher)
            replies.send(Message(request.ticket, pickle.dumps(result)))
        except Exception:
            replies.send(Message(request.ticket, error=traceback.format_exc()))

    replies.send(Message(LOADED))
    with ThreadPoolExecutor(THREADS, "search") as pool:
        while True:
            try:
                pool.submit(do, requests.get(timeout=idle_seconds))
            except Empty:
                if not preparing.is_alive():
                    return


def main() -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(NICENESS)  # before any thread, as Linux gives each its own
    replies = MessageWriter(os.fdopen(os.dup(1), "wb"))
    os.dup2(2, 1)  # a stray print goes to the log, and not among the replies
    requests: SimpleQueue[Message] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    idle_seconds, *folder = sys.argv[1:]
    _serve(requests, replies, float(idle_seconds), Path(*folder) if folder else None)


if __name__ == "__main__":
    main()
