"""The touch board's links, and its socket as a program uses it. The benchmarks use this too."""

import asyncio
import socket

from yarl import URL


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def web_settings():
    return {"DAMES_WEB_URL": f"http://127.0.0.1:{free_port()}"}


async def link_for(table, who):
    """Press Open board under the channel's latest game."""
    (game_id,) = table.column("id")
    answer = await table.tap(who, table.newest, custom_id=f"dames:open:{game_id}")
    return answer["data"]["components"][0]["components"][0]["url"]


def written(route):
    return ("x" if route["captured"] else "-").join(map(str, route["path"]))


class Socket:
    def __init__(self, line):
        self.line = line
        self.game = self.state = None

    @classmethod
    async def to(cls, session, link, **options):
        url = URL(link).with_fragment(None).with_query(None) / "socket"
        return cls(await session.ws_connect(url, **options))

    @classmethod
    async def open(cls, session, link, *, looking=True, language="en", until="state"):
        page = await cls.to(session, link)
        await page.send("hello", token=URL(link).fragment, language=language, looking=looking)
        page.greeting = await page.next(until)
        return page

    async def send(self, kind, **fields):
        await self.line.send_json({"type": kind, **fields})

    async def act(self, kind, **fields):
        seen = {"game": self.game["game"], "revision": self.state["revision"]}
        await self.send(kind, **seen | fields)

    async def receive(self):
        frame = await self.line.receive_json()
        if frame["type"] in ("game", "state"):
            setattr(self, frame["type"], frame)
        return frame

    async def next(self, kind, wanted=lambda frame: True):
        async with asyncio.timeout(20):
            while True:
                frame = await self.receive()
                if frame["type"] == kind and wanted(frame):
                    return frame
                assert frame["type"] != "refused", frame

    async def reaches(self, revision):
        if self.state["revision"] < revision:
            await self.next("state", lambda state: state["revision"] >= revision)

    async def move(self):
        """Play the first legal move, and wait for the bot to confirm it."""
        await self.act("move", move=written(self.state["legal"][0][0]))
        await self.reaches(self.state["revision"] + 1)
