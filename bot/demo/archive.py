"""Keeps the stand-in's threads, recent messages and their files in a folder, between runs."""

import asyncio
import json
import logging
from collections import Counter
from pathlib import Path

from bot.demo.world import Json, World

log = logging.getLogger(__name__)

RECENT = 60  # messages a channel
LINGER_SECONDS = 0.1  # a move changes several messages, and they share one save


def _recent(world: World) -> list[Json]:
    counts: Counter[str] = Counter()
    kept = []
    for message in reversed(world.messages.values()):
        counts[message["channel_id"]] += 1
        if counts[message["channel_id"]] <= RECENT:
            kept.append(message)
    return kept[::-1]


def _write_whole(path: Path, data: bytes) -> None:
    """Write a file under another name and rename it, so that a kill leaves no half of one."""
    draft = path.with_suffix(".part")
    draft.write_bytes(data)
    draft.replace(path)


class Archive:
    """The stand-in's messages on disk, beside a database.

    It saves only what the bot changes, so the database's lock guards this folder too.
    """

    def __init__(self, world: World, database: Path) -> None:
        self._world = world
        self._folder = Path(f"{database.resolve()}.chat")
        self._index = self._folder / "chat.json"
        self._due: asyncio.TimerHandle | None = None
        world.watchers.append(self._on_change)

    def load(self, *, stale: bool) -> None:
        """Put the saved messages back in the world, or with `stale`, discard them.

        They are stale once their database is gone: their buttons would play other games.
        """
        try:
            if stale:
                self._index.unlink()
            saved = json.loads(self._index.read_bytes())
            channels = {channel["id"]: channel for channel in saved["channels"]}
            messages = {message["id"]: message for message in saved["messages"]}
            files = {path.stem: path.read_bytes() for path in self._files()}
        except (FileNotFoundError, NotADirectoryError):
            return
        except (OSError, ValueError, LookupError, TypeError) as error:
            log.warning("Cannot read the demo's messages in %s: %s", self._index, error)
            return
        self._world.channels |= channels
        self._world.messages |= messages
        self._world.files |= files

    def flush(self) -> None:
        if not self._due:
            return
        self._due.cancel()
        self._due = None
        try:
            self._save()
        except OSError as error:
            log.warning("Cannot keep the demo's messages in %s: %s", self._folder, error)

    def _on_change(self, message: Json) -> None:
        if not self._due:
            self._due = asyncio.get_running_loop().call_later(LINGER_SECONDS, self.flush)

    def _files(self) -> list[Path]:
        return sorted(self._folder.glob("*.attachment"))

    def _save(self) -> None:
        messages = _recent(self._world)
        shown = {str(file["id"]) for message in messages for file in message["attachments"]}
        self._folder.mkdir(exist_ok=True)
        stored = {path.stem: path for path in self._files()}
        for file_id in shown - stored.keys():
            if data := self._world.files.get(file_id):
                _write_whole(self._folder / f"{file_id}.attachment", data)
        saved = {"channels": list(self._world.channels.values()), "messages": messages}
        _write_whole(self._index, json.dumps(saved).encode())
        for file_id in stored.keys() - shown:
            stored[file_id].unlink()
